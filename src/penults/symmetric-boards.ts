// Good boards from a smaller search. The best boards often include a symmetric one, which has a half or a quarter of
// the cells to choose.

import { holds } from '../../encodings/formula/cnf.js';
import { encodePenults, tokenVariable } from '../../encodings/penults.js';
import { satEngine } from '../solve/sat/engines.js';
import { type Board, boardWhere, countTokens } from '../trusted/base/board.js';
import { type PenultQuestion, questionGame } from '../trusted/placement/question.js';
import { objection } from '../trusted/placement/restrictions.js';
import { claimFrom, extremeOf } from '../trusted/placement/spectrum.js';

/** On a smaller board the whole search is as quick. */
const LEAST_CELLS = 81;
const CONFLICTS = 60_000;

/** Ever better boards of a class other than penults, which have searches of their own. */
export async function* symmetricBoards(
  question: PenultQuestion,
  seed: number,
  signal: AbortSignal,
): AsyncGenerator<Board> {
  const game = questionGame(question);
  const cells = game.rows * game.columns;
  const isPlainExtreme = extremeOf(question) && !question.score && question.symmetry.length === 0;
  if (!question.class || !isPlainExtreme || cells < LEAST_CELLS) return;
  const engine = await satEngine();
  const found: number[] = [];
  for (const name of game.rows === game.columns
    ? (['quarter-turn', 'half-turn'] as const)
    : (['half-turn'] as const)) {
    for (;;) {
      const [tokens] = claimFrom(question, found, []).open;
      if (!tokens) return;
      const { clauses } = encodePenults(
        { ...question, symmetry: [name] },
        { tokens, symmetryBreaking: true },
      );
      const answer = await engine.solve({ clauses, conflicts: CONFLICTS, seed }, signal);
      if (answer?.status !== 'satisfiable') break;
      const board = boardWhere(game, (cell) => holds(answer.model, tokenVariable(cell)));
      if (objection(question, board, game)) break;
      found.push(countTokens(board));
      yield board;
    }
  }
}
