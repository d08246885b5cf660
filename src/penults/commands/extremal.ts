// `min`, `max`, `find` and `sizes`.

import { withBoardFile } from '../../io/readers/board-files.js';
import type { Resumed } from '../../solve/ledger/ledger.js';
import { type Board, countTokens } from '../../trusted/base/board.js';
import { refuseUnknownKeys } from '../../trusted/base/keys.js';
import { scoreOf } from '../../trusted/placement/conditions.js';
import { type PenultQuery, questionOf } from '../../trusted/placement/query.js';
import { type PenultCommand, type PenultQuestion, questionGame } from '../../trusted/placement/question.js';
import { extremeOf } from '../../trusted/placement/spectrum.js';
import { scoreMeasure } from '../record/measure.js';
import type { Basis } from '../record/record.js';
import { type Outcome, settle, settleBy } from '../search/search.js';
import { PENULT_OPTION_KEYS, type PenultOptions } from '../solver/options.js';
import { sweepBytes } from '../sweep/choice.js';

export interface SearchResult<Command extends PenultCommand> extends Resumed {
  question: PenultQuestion<Command>;
  /** Whether every bound stated has a checked proof. A board needs none: the rules have accepted it. */
  certified: boolean;
}

/** A board that the rules have accepted, and its number of tokens. */
export interface Witness {
  tokens: number;
  board: Board;
}

export type NoWitness = Record<keyof Witness, null>;

export type FindResult = SearchResult<'find'> & {
  /** What it rests on that there is no board, or none more extreme. */
  basis: Basis | null;
} & (({ status: 'found' } & Witness) | ({ status: 'none' | 'undecided' } & NoWitness));

/** `lower` and `upper` are inclusive bounds on the optimum, and `board` is the best found. */
export type OptimumResult = SearchResult<'min' | 'max'> & {
  /** What each bound rests on. Where there is no penult, the one that would have no witness says what that rests on. */
  lowerBasis: Basis | null;
  upperBasis: Basis | null;
  /** Here only if proofs were wanted and stopped short of the bound that is stated: how far they go. */
  provedBound?: number | null;
  /** Of `board`. It is here only if the question has a score, which is then the optimum that is bounded. */
  score?: number | null;
} & (
    | ({ status: 'optimal'; lower: number; upper: number } & Witness)
    | ({ status: 'none'; lower: null; upper: null } & NoWitness)
    | ({ status: 'undecided'; lower: number | null; upper: number | null } & (Witness | NoWitness))
  );

export interface SizesResult extends SearchResult<'sizes'> {
  status: 'complete' | 'undecided';
  /** What it rests on that the other counts do not occur. */
  basis: Basis;
  /** The token counts that occur, ascending. */
  sizes: number[];
  /** One for each of `sizes`. */
  boards: Board[];
  /** The counts that are not settled. */
  open: number[];
}

/** A penult with the fewest tokens. */
export function minPenult(query: PenultQuery, options: PenultOptions = {}): Promise<OptimumResult> {
  return optimum('min', query, options);
}

/** A penult with the most tokens. */
export function maxPenult(query: PenultQuery, options: PenultOptions = {}): Promise<OptimumResult> {
  return optimum('max', query, options);
}

/** Any penult that meets the restrictions. */
export async function findPenult(query: PenultQuery, options: PenultOptions = {}): Promise<FindResult> {
  const question = questionAsked('find', 'findPenult', query, options);
  const settled = await settle(question, options);
  const status = settled.status as FindResult['status'];
  // Under `tokens: 'min'`, a board that is not yet known to be the sparsest is not what was asked for.
  const { tokens, board } = best(status === 'found' ? settled.boards : []);
  const basis = status === 'undecided' ? null : board && !extremeOf(question) ? 'witness' : settled.basis;
  return { question, status, ...certainty(settled), basis, tokens, board } as FindResult;
}

/** Every token count that occurs, with a board for each. */
export async function penultSizes(query: PenultQuery, options: PenultOptions = {}): Promise<SizesResult> {
  const question = questionAsked('sizes', 'penultSizes', query, options);
  const settled = await settle(question, options);
  const open = settled.open.flatMap(([from, to]) =>
    Array.from({ length: to - from + 1 }, (_, i) => from + i),
  );
  const common = {
    question,
    status: settled.status as SizesResult['status'],
    ...certainty(settled),
    basis: settled.basis,
  };
  if (typeof question.tokens === 'string' && open.length > 0) {
    return { ...common, sizes: [], boards: [], open: [...open, ...settled.sizes].sort((a, b) => a - b) };
  }
  return { ...common, sizes: settled.sizes, boards: settled.boards, open };
}

async function optimum(
  command: 'min' | 'max',
  query: PenultQuery,
  options: PenultOptions,
): Promise<OptimumResult> {
  const question = questionAsked(command, `${command}Penult`, query, options);
  const { score } = question;
  const settled = await (score
    ? settleBy(scoreMeasure({ ...question, score }, questionGame(question)), question, options)
    : settle(question, options));
  const { status, lower, upper, basis, provedBound } = settled;
  // With no bound on a score, the board is not yet known to have the fewest or the most tokens that were asked for.
  const isUnranked = score && status === 'undecided' && (lower ?? upper) === null;
  const [found, ground] = isUnranked ? [best([]), null] : [best(settled.boards), basis];
  const witness = found.board && 'witness';
  const [lowerBasis, upperBasis] =
    (score ? command : extremeOf(question)) === 'min'
      ? ([ground, witness] as const)
      : ([witness, ground] as const);
  return {
    question,
    status,
    ...certainty(settled),
    ...found,
    ...(score && { score: found.board && scoreOf(score, found.board) }),
    lower,
    upper,
    lowerBasis,
    upperBasis,
    ...(provedBound !== undefined && { provedBound }),
  } as OptimumResult;
}

function questionAsked<Command extends PenultCommand>(
  command: Command,
  call: string,
  query: PenultQuery,
  options: PenultOptions,
): PenultQuestion<Command> {
  refuseUnknownKeys(`the options of ${call}`, options, PENULT_OPTION_KEYS);
  sweepBytes(options);
  return questionOf(command, withBoardFile(query));
}

function best([board]: Board[]): { tokens: number | null; board: Board | null } {
  return board ? { tokens: countTokens(board), board } : { tokens: null, board: null };
}

function certainty({ certified, restsOnCheckpoint }: Outcome): Resumed & { certified: boolean } {
  return { certified, ...(restsOnCheckpoint && { restsOnCheckpoint }) };
}
