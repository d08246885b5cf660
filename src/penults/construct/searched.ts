import { type Board, countTokens } from '../../trusted/base/board.js';
import { MAX_SEARCH_SIDE } from '../../trusted/placement/query.js';
import { type PenultQuestion, questionGame } from '../../trusted/placement/question.js';
import { objection } from '../../trusted/placement/restrictions.js';
import { LocalSearch } from '../local/search.js';
import { extremeBoard } from './boards.js';

/** Under a second's work, and the same on every machine. */
const STEPS = { perCell: 1000, most: 300_000 };

/** The sparsest board that a short local search finds, or for `find` the first. The rules have accepted it. */
export function searchedBoard(question: PenultQuestion<'min' | 'find'>): Board | null {
  const game = questionGame(question);
  if (Math.max(game.rows, game.columns) > MAX_SEARCH_SIDE) return null;
  const search = new LocalSearch(question, game, 0, extremeBoard);
  let best: Board | null = null;
  while (search.steps < Math.min(STEPS.perCell * game.rows * game.columns, STEPS.most)) {
    const board = search.next();
    if (!board || (best && countTokens(board) >= countTokens(best)) || objection(question, board, game))
      continue;
    if (question.command === 'find') return board;
    best = board;
  }
  return best;
}
