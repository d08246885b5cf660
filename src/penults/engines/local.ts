// Boards from the local search, on a thread of its own.

import { budgetedTask, type Spend } from '../../solve/problem/budget.js';
import { seedOf } from '../../solve/sat/engines.js';
import type { Board } from '../../trusted/base/board.js';
import { type PenultQuestion, questionGame } from '../../trusted/placement/question.js';
import { extremeBoard } from '../construct/boards.js';
import { hasLocalSearch, LocalSearch } from '../local/search.js';
import type { Engine } from '../record/engine.js';

const WORK_PER_STEP = 3;

interface Job {
  question: PenultQuestion;
  seed: number;
  /** For each cell of the best board at the start of the turn, 1 if it holds a token; and last, how often that board has changed. */
  best: Int32Array;
}

export const engine: Engine = async ({ question, record, options, budget, signal }) => {
  if (!hasLocalSearch(question, record.game)) return;
  const cells = record.game.rows * record.game.columns;
  const best = new Int32Array(new SharedArrayBuffer(4 * (cells + 1)));
  let known: Board | undefined;
  budget.onTurn = () => {
    const [board] = record.stated().witnesses;
    if (board === known || !record.measure.extreme) return;
    known = board;
    best.set([...[...board.join('')].map((mark) => Number(mark === 'X')), best[cells] + 1]);
  };
  const onReport = (board: Board): void => {
    if (record.addBoard(board)) known = board;
  };
  await budget.run(searchTask, { question, seed: seedOf(options), best }, { signal, onReport });
};

function searchLocally({ question, seed, best }: Job, report: (board: Board) => void, spend: Spend): void {
  const search = new LocalSearch(question, questionGame(question), seed, extremeBoard);
  for (let adopted = 0; ; ) {
    if (best.at(-1) !== adopted) search.adopt(best.subarray(0, -1));
    adopted = best[best.length - 1];
    const before = search.steps;
    const board = search.next();
    if (board) report(board);
    spend(WORK_PER_STEP * (search.steps - before));
  }
}

const searchTask = budgetedTask(import.meta.url, searchLocally);
