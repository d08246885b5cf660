// The LP relaxation of a question, on a thread of its own. It imports little, so that the thread starts quickly.

import { encodeModelProgram } from '../../../encodings/model-program.js';
import type { PenultSpec } from '../../../encodings/penults.js';
import type { Ranges } from '../../../encodings/restrictions.js';
import { relaxationOf } from '../../solve/lp/prices.js';
import { budgetedTask, type Spend } from '../../solve/problem/budget.js';

interface Job {
  question: PenultSpec;
  all: Ranges;
  end: 'min' | 'max';
}

/** The bound is on the objective without its constant. The values are those of a vertex, which is often a board. */
async function lpBound(
  { question, all, end }: Job,
  _report: unknown,
  spend: Spend,
): Promise<{ bound: number; values: number[] }> {
  const program = encodeModelProgram(question, all);
  const objective = { ...program.objective, sense: end };
  const { bound, values } = await relaxationOf({ ...program, objective }, spend, { atVertex: true });
  return { bound, values };
}

export const lpBoundTask = budgetedTask(import.meta.url, lpBound);
