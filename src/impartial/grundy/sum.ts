import type { MemoryLimit } from '../../solve/memory.js';
import { LIMIT_KEYS, refuseUnknownKeys } from '../../trusted/base/keys.js';
import { deadline, type Limits } from '../../trusted/base/limits.js';
import { offThread } from '../../trusted/base/threads.js';
import { type Placement, startOf } from '../../trusted/impartial/question.js';
import { tableBytes } from '../memo/table.js';
import type { Outcome } from './game.js';
import { type GrundyQuery, type GrundyQuestion, grundyQuestionOf } from './question.js';
import { nothingKnown, type SumMove, type SumReport, type SumTask, solveSumTask } from './solve.js';

export type GrundyOptions = Limits & MemoryLimit;

export type GrundyResult = {
  question: GrundyQuestion;
  /** Values rest on the search. `findWinner` certifies the outcome of a placement game. */
  certified: false;
  /** A move to a P-position. */
  move: SumMove | null;
  /** How many positions were searched. */
  searched: number;
} & (
  | {
      status: 'complete';
      /** The Sprague-Grundy value of the sum, and of each summand. */
      value: number;
      values: number[];
      outcome: Outcome;
    }
  /** The outcome may be known when the value is not. */
  | { status: 'undecided'; value: null; values: (number | null)[]; outcome: Outcome | null }
);

/** With more empty cells than this, a board is worth the start of a SAT solver. */
const FEW_CELLS = 25;

/** The value of a sum of Nim heaps, graph games and placement games, and a winning move in it. */
export async function evaluateSum(query: GrundyQuery, options: GrundyOptions = {}): Promise<GrundyResult> {
  refuseUnknownKeys('the options of evaluateSum', options, { ...LIMIT_KEYS, memory: true });
  const question = grundyQuestionOf(query);
  const task: SumTask = { summands: [], bytes: tableBytes(options.memory) };
  const signal = deadline(options);
  for (const summand of question.summands) {
    task.summands.push(
      'size' in summand
        ? await boardToSolve(summand, signal)
        : 'heaps' in summand
          ? { heaps: summand.heaps }
          : summand,
    );
  }
  let known = nothingKnown(task);
  const onReport = (report: SumReport): void => {
    known = report;
    options.onProgress?.({ task: `${report.searched} positions searched` });
  };
  const solved = await offThread(solveSumTask, task, { signal, onReport });
  if (solved) return { question, status: 'complete', certified: false, ...solved };
  return { question, status: 'undecided', certified: false, ...known };
}

/** A board that the second player wins by a mirror is the empty sum. */
async function boardToSolve(placement: Placement, signal: AbortSignal): Promise<SumTask['summands'][number]> {
  const start = startOf(placement);
  if (start.filled.filter((token) => !token).length <= FEW_CELLS) return start;
  const { unprovedMirror } = await import('../placement/mirror.js');
  const mirror = await unprovedMirror(placement, signal);
  if (!mirror) return start;
  return mirror.opening ? { ...start, opening: mirror.opening } : { heaps: [] };
}
