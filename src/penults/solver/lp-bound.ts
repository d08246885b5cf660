// The LP relaxation of a question, on a thread of its own. It imports little, so that the thread starts quickly.

import { encodeModelProgram } from '../../../encodings/model-program.js';
import type { PenultSpec } from '../../../encodings/penults.js';
import type { Ranges } from '../../../encodings/restrictions.js';
import { boundAndPoint } from '../../solve/lp/prices.js';
import { budgetedTask, type Spend } from '../../solve/problem/budget.js';

interface Job {
  question: PenultSpec;
  all: Ranges;
  end: 'min' | 'max';
}

/** Reports the bound, which is on the objective without its constant. Then it looks for a point that meets the bound. */
function lpBound(
  { question, all, end }: Job,
  report: (bound: number) => void,
  spend: Spend,
): Promise<Float64Array | null> {
  const program = encodeModelProgram(question, all);
  return boundAndPoint({ ...program, objective: { ...program.objective, sense: end } }, report, spend);
}

export const lpBoundTask = budgetedTask(import.meta.url, lpBound);
