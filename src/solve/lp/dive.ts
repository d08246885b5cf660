// Looks for a whole point that meets the LP's bound. Where the LP is tight, a few fixed variables often lead to one.

import type { Model } from 'highs';
import type { Spend } from '../problem/budget.js';
import { workOf } from './highs.js';

const TOLERANCE = 1e-6;

/**
 * The solver is at an optimal vertex of a 0-1 program. This raises the largest fractional variable to 1 and solves again,
 * until the point is whole. Null once the cost passes `least`. The point is in floating point, and only a hint.
 */
export function dive(
  solver: Model,
  solveAgain: () => boolean,
  least: number,
  spend: Spend,
): Float64Array | null {
  const work = workOf(solver);
  solver.options.set('solver', 'simplex');
  while (solver.getObjectiveValue() <= least + TOLERANCE) {
    const point = solver.getSolution().colValue;
    const largest = point.reduce((most, value) => (value < 1 - TOLERANCE ? Math.max(most, value) : most), 0);
    if (largest < TOLERANCE) return point.slice();
    solver.changeColBounds(point.indexOf(largest), 1, 1);
    if (!solveAgain()) return null;
    spend(work.run + work.iteration * Number(solver.info.get('simplex_iteration_count')));
  }
  return null;
}
