// The whole diagram of a question, made on a thread of its own, so that it can be stopped.

import { Reducer } from '../../solve/sweep/diagram.js';
import type { OnWork } from '../../solve/sweep/scanner.js';
import { tableOf } from '../../solve/sweep/table.js';
import type { Progress } from '../../trusted/base/limits.js';
import { threadTask } from '../../trusted/base/threads.js';
import type { Permutation } from '../../trusted/boards/geometry.js';
import type { PenultQuestion } from '../../trusted/placement/question.js';
import { tableBytes } from './choice.js';
import { outgrown, type Swept, SweptPenults } from './penults.js';
import { type Arrangement, arrange, automatonOf, linesOf, planOf } from './plan.js';

type Report = (progress: Progress) => void;

/** Null if it takes more than `bytes`. */
export function diagramOf(
  arrangement: Arrangement,
  bytes: number,
  report: Report,
  onWork?: OnWork,
): Swept | null {
  const { lineEnds, members } = arrangement;
  const plan = planOf(arrangement, lineEnds);
  const onLine = (done: number): void =>
    report({ task: 'sweeping', done, total: lineEnds.size, unit: 'lines' });
  const table = tableOf(automatonOf(plan), linesOf(plan, lineEnds), bytes, { onLine, onWork });
  return table && { members, diagram: new Reducer().diagramOf(table) };
}

interface Job {
  question: PenultQuestion;
  bytes: number;
  /** Whether no other method may take over. */
  forced?: boolean;
  /** Whether only a few of the boards are wanted. */
  wantsFew: boolean;
  symmetry?: Permutation;
}

/** Null if another method suits the question better. */
function findDiagram({ question, bytes, forced, wantsFew, symmetry }: Job, report: Report): Swept | null {
  const arrangement = arrange(question, { symmetry });
  const allowed = forced ? bytes : Math.min(bytes, tableBytes(arrangement, wantsFew));
  const swept = allowed > 0 ? diagramOf(arrangement, allowed, report) : null;
  if (!swept && forced) throw outgrown(bytes);
  return swept;
}

/** By tokens, how many boards have each count that the question means. */
function findCounts(job: Job, report: Report): bigint[] | null {
  const swept = findDiagram(job, report);
  if (!swept) return null;
  const penults = new SweptPenults(job.question, swept);
  const counts = new Array<bigint>(penults.stepOf.length + 1).fill(0n);
  for (const tokens of penults.sizes()) counts[tokens] = penults.count(tokens);
  return counts;
}

/** A state holds no more bits than there are free cells to read. */
function findWidth(question: PenultQuestion): number {
  const { width, bits } = arrange(question);
  return Math.min(width, bits.filter(({ length }) => length > 1).length);
}

export const widthTask = threadTask(import.meta.url, findWidth);
export const countsTask = threadTask(import.meta.url, findCounts);
export const diagramTask = threadTask(import.meta.url, findDiagram);
