// `min`, `max`, `find` and `sizes`.

import type { Resumed } from '../solve/ledger/ledger.js';
import { wantsProofs } from '../solve/ledger/ledger.js';
import { type Board, countTokens } from '../trusted/base/board.js';
import { scoreOf } from '../trusted/placement/conditions.js';
import { type PenultQuery, questionOf } from '../trusted/placement/query.js';
import type { PenultQuestion } from '../trusted/placement/question.js';
import { extremeOf } from '../trusted/placement/spectrum.js';
import type { Basis, Grounds } from './grounds.js';
import { type BoundClaim, scoreMeasure } from './measures.js';
import type { PenultOptions } from './method.js';
import { settle, settleBy } from './search.js';

export interface FindResult<Command extends 'find' | 'decode' = 'find'> extends Resumed {
  question: PenultQuestion<Command>;
  status: 'found' | 'none' | 'undecided';
  /** Whether every bound stated has a checked proof. A board needs none: the rules have accepted it. */
  certified: boolean;
  /** What it rests on that there is no board, or none more extreme. */
  basis?: Basis | null;
  /** Of `board`. */
  tokens: number | null;
  board: Board | null;
}

export interface OptimumResult extends Resumed {
  question: PenultQuestion<'min' | 'max'>;
  status: 'optimal' | 'none' | 'undecided';
  certified: boolean;
  tokens: number | null;
  /** The best found. */
  board: Board | null;
  /** Inclusive bounds on the optimum. */
  lower: number | null;
  upper: number | null;
  /** What each rests on. Where there is no penult, the one that would have no witness says what that rests on. */
  lowerBasis?: Basis | null;
  upperBasis?: Basis | null;
  /** Here only if proofs were wanted and stopped short of the bound that counting or the sweep gives: how far they go. */
  provedBound?: number | null;
  /** Of `board`. It is here only if the question has a score, which is then the optimum that is bounded. */
  score?: number | null;
}

export interface SizesResult extends Resumed {
  question: PenultQuestion<'sizes'>;
  status: 'complete' | 'undecided';
  certified: boolean;
  /** What it rests on that the other counts do not occur. */
  basis?: Basis;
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
  const question = questionOf('find', query);
  const settled = await settle(question, options);
  const status = settled.status as FindResult['status'];
  // Under `tokens: 'min'`, a board that is not yet known to be the sparsest is not what was asked for.
  const { tokens, board } = best(status === 'found' ? settled.boards : []);
  const basis = status === 'undecided' ? null : board && !extremeOf(question) ? 'witness' : settled.basis;
  return { question, status, ...certainty(settled, options), basis, tokens, board };
}

/** Every token count that occurs, with a board for each. */
export async function penultSizes(query: PenultQuery, options: PenultOptions = {}): Promise<SizesResult> {
  const question = questionOf('sizes', query);
  const settled = await settle(question, options);
  const open = settled.open.flatMap(([from, to]) =>
    Array.from({ length: to - from + 1 }, (_, i) => from + i),
  );
  const common = {
    question,
    status: settled.status as SizesResult['status'],
    ...certainty(settled, options),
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
  const question = questionOf(command, query);
  const { score } = question;
  const settled = await (score
    ? settleBy((game) => scoreMeasure({ ...question, score }, game), question, options)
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
    status: status as OptimumResult['status'],
    ...certainty(settled, options),
    ...found,
    ...(score && { score: found.board && scoreOf(score, found.board) }),
    lower,
    upper,
    lowerBasis,
    upperBasis,
    ...(provedBound !== undefined && { provedBound }),
  };
}

function best([board]: Board[]): { tokens: number | null; board: Board | null } {
  return board ? { tokens: countTokens(board), board } : { tokens: null, board: null };
}

/** Never certified unless proofs were asked for, so that a script cannot take a search without them for one with. */
function certainty(
  { certified, status, restsOnCheckpoint }: Grounds & BoundClaim,
  options: PenultOptions,
): Resumed & { certified: boolean } {
  const wasAsked = wantsProofs(options);
  return {
    certified: certified && status !== 'undecided' && wasAsked,
    ...(restsOnCheckpoint && { restsOnCheckpoint }),
  };
}
