// The sweep as a method: on a thread of its own, so that it can be stopped.

import type { Board } from '../../trusted/base/board.js';
import type { Limits, Progress } from '../../trusted/base/limits.js';
import { offThread, threadTask } from '../../trusted/base/threads.js';
import type { PenultQuestion } from '../../trusted/placement/question.js';
import type { Permutation } from '../../trusted/placement/symmetry.js';
import { automatonOf } from './automaton.js';
import { type EngineOptions, sweepBudget } from './choice.js';
import { Reducer } from './diagram.js';
import { outgrown, type Swept, SweptPenults } from './penults.js';
import { planSweep } from './plan.js';
import { rankingWeights } from './ranking.js';

type Report = (progress: Progress) => void;

interface Job {
  question: PenultQuestion;
  bytes: number;
  /** Whether no other method may take over. */
  forced: boolean;
  symmetry?: Permutation;
}

function findDiagram({ question, bytes, forced, symmetry }: Job, report: Report): Swept | null {
  const plan = planSweep(question, { symmetry });
  const total = plan.lineEnds.size;
  const lines = automatonOf(plan, bytes, (done) => report({ task: 'sweeping', done, total, unit: 'lines' }));
  if (!lines && forced) throw outgrown(bytes);
  return lines && { cells: plan.cells, orbits: plan.orbits, diagram: new Reducer().diagramOf(lines) };
}

function findBoards(job: Job, report: Report): Board[] | null {
  const swept = findDiagram(job, report);
  if (!swept) return null;
  const penults = new SweptPenults(job.question, swept);
  const { score } = job.question;
  if (score) return penults.lightest(rankingWeights({ ...job.question, score }));
  const boards: Board[] = [];
  for (const tokens of penults.sizes()) {
    boards.push(penults.boardWith(tokens));
    if (job.question.command !== 'sizes') break;
  }
  return boards;
}

function findCounts(job: Job, report: Report): bigint[] | null {
  const swept = findDiagram(job, report);
  if (!swept) return null;
  const penults = new SweptPenults(job.question, swept);
  const counts = new Array<bigint>(swept.cells.length + 1).fill(0n);
  for (const tokens of penults.sizes()) counts[tokens] = penults.count(tokens);
  return counts;
}

const countsTask = threadTask(import.meta.url, findCounts);
const diagramTask = threadTask(import.meta.url, findDiagram);
const boardsTask = threadTask(import.meta.url, findBoards);

type Options = EngineOptions & Pick<Limits, 'signal' | 'onProgress'>;

function jobFor(question: PenultQuestion, options: Options): Job {
  return { question, bytes: sweepBudget(question, options), forced: options.method === 'sweep' };
}

/** A board for each token count of the whole answer, or the one with the best score. Null if the sweep does not suit, was stopped or gave way. */
export async function sweptBoards(question: PenultQuestion, options: Options): Promise<Board[] | null> {
  const [job, { signal, onProgress }] = [jobFor(question, options), options];
  return job.bytes > 0 ? offThread(boardsTask, job, { signal, onReport: onProgress }) : null;
}

/** By tokens, how many of the penults that `symmetry` keeps are the sparsest, or the densest. Null as above. */
export async function sweptExtremeCounts(
  question: PenultQuestion,
  symmetry: Permutation,
  options: Options,
): Promise<bigint[] | null> {
  const [job, { signal, onProgress }] = [{ ...jobFor(question, options), symmetry }, options];
  return job.bytes > 0 ? offThread(countsTask, job, { signal, onReport: onProgress }) : null;
}

/** All the penults, or null as above. */
export async function sweptPenults(question: PenultQuestion, options: Options): Promise<SweptPenults | null> {
  const [job, { signal, onProgress }] = [jobFor(question, options), options];
  const swept = job.bytes > 0 && (await offThread(diagramTask, job, { signal, onReport: onProgress }));
  return swept ? new SweptPenults(question, swept) : null;
}
