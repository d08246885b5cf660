// `construct`: a Tak penult from a formula, held to the rules like any other witness.

import { z } from 'zod';
import { type Board, countTokens } from '../../trusted/base/board.js';
import { RunError } from '../../trusted/base/errors.js';
import { parseAs } from '../../trusted/base/json.js';
import { MAX_BOARD_SIDE } from '../../trusted/boards/rows.js';
import { objection } from '../../trusted/placement/restrictions.js';
import { type Construction, constructionFor, fewestConstructed, takConstruction } from './boards.js';
import { lowerBound } from './bounds.js';
import { longDiamond } from './dense.js';
import { asSearch, type TakQuery, type TakQuestion, takQuestion } from './question.js';
import { searchedBoard } from './searched.js';
import { stretchedBoard } from './stretched.js';

export interface ConstructQuery extends TakQuery {
  /** By default, as few as any construction has. */
  tokens?: number | null;
}

export type ConstructQuestion = TakQuestion<'construct'> & { tokens: number | null };

export type ConstructResult = {
  question: ConstructQuestion;
  /** No proof is checked here. A board needs none: the rules have accepted it. */
  certified: false;
} & (
  | { status: 'found'; tokens: number; board: Board; construction: Construction; reason: null }
  | { status: 'none' | 'undecided'; tokens: null; board: null; construction: null; reason: string }
);

export function constructQuestion(query: unknown): ConstructQuestion {
  const { tokens = null, ...rest } = parseAs(
    z.looseObject({ tokens: z.int().nonnegative().nullish() }),
    query,
  );
  return { ...takQuestion('construct', rest, ['tak'], () => MAX_BOARD_SIDE), tokens };
}

/** A verified Tak penult, for sides from 2 to 1000, with no solver call. The largest take about a second. */
export function constructPenult(query: ConstructQuery): ConstructResult {
  const question = constructQuestion(query);
  const [rows, columns] = question.size;
  const isOblong = rows !== columns;
  const sparse = isOblong ? stretchedBoard({ rows, columns }) : null;
  const fewest = sparse ? countTokens(sparse) : fewestConstructed(rows);
  const tokens = question.tokens ?? fewest;
  const dense = isOblong && tokens === mostOn(question) ? longDiamond({ rows, columns }) : null;
  const stretched = tokens === fewest ? sparse : dense;
  const construction = isOblong ? stretched && 'stretched board' : constructionFor(rows, tokens);
  const found = (board: Board, construction: Construction): ConstructResult => ({
    question,
    status: 'found',
    certified: false,
    tokens,
    board,
    construction,
    reason: null,
  });
  if (construction) {
    const board = stretched ?? takConstruction(rows, tokens);
    const fault = board ? objection(asSearch(question, tokens), board) : 'it gave no board';
    if (!board || fault) throw new RunError(`the ${construction} failed, which is a bug in Penult: ${fault}`);
    return found(board, construction);
  }
  const { status, reason } = whyNot(question, tokens, fewest);
  const searched = isOblong && status === 'undecided' ? searchedBoard(asSearch(question, tokens)) : null;
  if (searched) return found(searched, 'searched board');
  return { question, status, certified: false, tokens: null, board: null, construction: null, reason };
}

const mostOn = ({ size: [rows, columns] }: ConstructQuestion): number =>
  rows * columns - 2 * Math.max(rows, columns);

function whyNot(
  question: ConstructQuestion,
  tokens: number,
  fewest: number,
): { status: 'none' | 'undecided'; reason: string } {
  const [rows, columns] = question.size;
  const most = mostOn(question);
  if (tokens > most) {
    const line = rows < columns ? 'column' : 'row';
    return { status: 'none', reason: `each ${line} needs two empty cells, so the most tokens are ${most}` };
  }
  const lower = lowerBound(question);
  if (tokens < lower.tokens)
    return { status: 'none', reason: `the fewest tokens are at least ${lower.tokens}, by ${lower.reason}` };
  const built = rows === columns ? 'the constructions begin at' : 'the sparse construction has';
  return {
    status: 'undecided',
    reason: `${built} ${fewest} tokens, and only counts below ${lower.tokens} are ruled out`,
  };
}
