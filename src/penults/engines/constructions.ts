// Boards that are known without a search. docs/arguments/constructions.md describes them.

import { setImmediate } from 'node:timers/promises';
import type { Board } from '../../trusted/base/board.js';
import { isRectangle } from '../../trusted/boards/size.js';
import { allowedTokens, type PenultQuestion } from '../../trusted/placement/question.js';
import { extremeOf } from '../../trusted/placement/spectrum.js';
import { extremeBoard, takConstruction } from '../construct/boards.js';
import type { Engine } from '../record/engine.js';

export const engine: Engine = async ({ question, record, signal }) => {
  for await (const board of constructedBoards(question, signal)) record.addBoard(board);
};

/** Constructions that may answer the question with no solver. The caller holds each to the rules and the restrictions. */
export async function* constructedBoards(
  question: PenultQuestion,
  signal: AbortSignal,
): AsyncGenerator<Board> {
  if (question.class || !isRectangle(question.size)) return;
  const [n, columns] = question.size;
  if (question.game !== 'tak' || n !== columns) {
    for (const end of ['min', 'max'] as const) {
      const board = extremeBoard(question.game, { rows: n, columns }, end);
      if (board) yield board;
    }
    return;
  }
  const [least, most] = allowedTokens(question);
  const counts = Array.from({ length: Math.max(0, most - least + 1) }, (_, i) => least + i);
  const extreme = extremeOf(question);
  for (const tokens of extreme === 'max' ? counts.reverse() : counts) {
    const board = takConstruction(n, tokens);
    if (!board) continue;
    yield board;
    if (extreme || question.command !== 'sizes') return;
    // A large board has thousands of sizes, and Ctrl-C must be heard between them.
    await setImmediate();
    if (signal.aborted) return;
  }
}
