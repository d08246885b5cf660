// An exact bound on a program, from the duals of its LP relaxation.
//
// Any prices of the right signs give a bound, so the solver's duals may be rounded freely (Neumaier and Shcherbina), and
// the rest is integer arithmetic. With the objective as a cost to be made least, every point satisfies
//
//   scale * cost = sum of price * (the row's sum) + sum of reduced * value >= least.

import type { Model } from 'highs';
import type { LinearModel, Row, Term } from '../../../encodings/formula/linear.js';
import type { Spend } from '../problem/budget.js';
import { dive } from './dive.js';
import { withHighs, workOf } from './highs.js';

/** Every number is a safe integer. The cost is the objective, negated under `max`. The objective's goal plays no part. */
export interface Prices {
  /** 0 if the prices show that no point meets the rows. `least` is then positive. */
  scale: number;
  /** One for each row: not negative under `>=`, and not positive under `<=`. */
  prices: number[];
  /** For each variable, `scale` times its cost, less what the rows pay for it. */
  reduced: number[];
  /** No point has `scale` times its cost below this. */
  least: number;
}

export interface Relaxation extends Prices {
  /** No integer point has a better objective. It is infinite, on the worse side, if there is no point. */
  bound: number;
}

/** Every number up to 16 divides it, so prices such as 1/5 are exact. */
const SCALE = 720_720;
/** Callers may add up a few sums of this size and stay exact. */
const LARGEST = 2 ** 50;

/**
 * Solves the LP by the interior-point method. Its duals lie in the middle of the optimal ones, so they put a price on
 * every row that can have one, and prune a search far better than a vertex does. This blocks, so it belongs on a pool thread.
 */
export function relaxationOf(model: LinearModel, spend: Spend = () => {}): Promise<Relaxation> {
  return relax(model, spend, 'off', (relaxation) => relaxation);
}

/** Reports the bound of a 0-1 program, and then dives from a vertex for a point that meets it. */
export function boundAndPoint(
  model: LinearModel,
  onBound: (bound: number) => void,
  spend: Spend,
): Promise<Float64Array | null> {
  return relax(model, spend, 'on', (relaxation, { solver, again }) => {
    onBound(relaxation.bound);
    return again ? dive(solver, again, leastCost(relaxation), spend) : null;
  });
}

async function relax<T>(
  model: LinearModel,
  spend: Spend,
  crossover: 'on' | 'off',
  use: (relaxation: Relaxation, solved: Solved) => T,
): Promise<T> {
  const sign = model.objective.sense === 'min' ? 1 : -1;
  const costs = model.objective.terms.map(([variable, cost]): Term => [variable, sign * cost]);
  const priced = (duals: number[]): Relaxation => {
    const prices = pricesFrom(model, costs, duals);
    return { ...prices, bound: sign * leastCost(prices) + 0 };
  };
  const feasible = await solveRelaxed(model, costs, spend, crossover, (solved) =>
    solved.duals ? [use(priced(solved.duals), solved)] : null,
  );
  if (feasible) return feasible[0];
  return solveRelaxed(...leastViolation(model), spend, 'off', (solved) => {
    const refuting = pricesFrom(model, [], solved.duals ?? []);
    const relaxation = refuting.least > 0 ? { ...refuting, scale: 0, bound: sign * Infinity } : priced([]);
    return use(relaxation, { ...solved, again: undefined });
  });
}

/** The least whole cost that the prices allow. */
export function leastCost({ scale, least }: Pick<Prices, 'scale' | 'least'>): number {
  const rest = least % scale;
  return (least - rest) / scale + (rest > 0 ? 1 : 0);
}

/** Rounds any multipliers, however wrong, to sound prices. A row with no multiplier gets the price 0. */
export function pricesFrom(
  { variables, rows }: Pick<LinearModel, 'variables' | 'rows'>,
  costs: readonly Term[],
  duals: readonly number[],
): Prices {
  const usable = rows.map(({ sense }, r) =>
    Number.isFinite(duals[r]) && sense !== (duals[r] > 0 ? '<=' : '>=') ? duals[r] : 0,
  );
  const size = (terms: readonly Term[]): number =>
    terms.reduce((sum, [variable, weight]) => sum + Math.abs(weight) * variables[variable].upper, 0);
  // Rounding at most doubles a price.
  const paid = rows.reduce(
    (sum, row, r) => sum + 2 * Math.abs(usable[r]) * (size(row.terms) + Math.abs(row.rhs)),
    0,
  );
  const scale = Math.min(SCALE, Math.floor(LARGEST / (size(costs) + paid)));
  if (scale === 0 && paid > 0) return pricesFrom({ variables, rows }, costs, []);

  const prices = usable.map((dual) => Math.round(dual * scale) + 0);
  const reduced = variables.map(() => 0);
  for (const [variable, cost] of costs) reduced[variable] += (scale || 1) * cost;
  let least = 0;
  for (const [r, { terms, rhs }] of rows.entries()) {
    least += prices[r] * rhs;
    for (const [variable, weight] of terms) reduced[variable] -= prices[r] * weight;
  }
  for (const [variable, { upper }] of variables.entries()) least += Math.min(0, reduced[variable]) * upper;
  return { scale: scale || 1, prices, reduced, least };
}

/** An LP that HiGHS has solved, and still holds. */
interface Solved {
  solver: Model;
  /** Null if it has no point, or HiGHS failed. */
  duals: number[] | null;
  /** Solves it again from where it stands, and says whether it has an optimum. Absent if it had none. */
  again?(): boolean;
}

function solveRelaxed<T>(
  model: LinearModel,
  costs: Term[],
  spend: Spend,
  crossover: 'on' | 'off',
  use: (solved: Solved) => T,
): Promise<T> {
  const program: LinearModel = { ...model, objective: { sense: 'min', terms: costs, goal: null } };
  return withHighs(
    program,
    { seed: 0, relaxed: true },
    (solver, { constants: { modelStatus, callbackType }, errors }) => {
      // Presolve would move the duals to a vertex, as crossover does.
      solver.options.set({ solver: 'ipm', run_crossover: crossover, presolve: 'off' });
      const work = workOf(solver);
      spend(work.startUp);
      // The interior-point method can break down on an LP with no point. Any prices are sound, so that costs only pruning.
      const run = (...callbacks: Parameters<Model['run']>): number | null => {
        try {
          return solver.run(...callbacks).modelStatus;
        } catch (error) {
          if (error instanceof errors.HighsError) return null;
          throw error;
        }
      };
      const status = run({ [callbackType.ipmInterrupt]: () => void spend(4 * work.run) });
      const { optimal, infeasible, unboundedOrInfeasible } = modelStatus;
      const hasPoint = status !== null && status !== infeasible && status !== unboundedOrInfeasible;
      const duals = hasPoint ? [...solver.getSolution().rowDual] : null;
      const again = (): boolean => run() === optimal;
      return use({ solver, duals, ...(status === optimal && { again }) });
    },
  );
}

/** The same rows, each of which may be missed at a cost. The duals of that program refute an infeasible one. */
function leastViolation(model: LinearModel): [LinearModel, Term[]] {
  const variables = [...model.variables];
  const costs: Term[] = [];
  const rows = model.rows.map((row): Row => {
    const signs = { '>=': [1], '<=': [-1], '=': [1, -1] }[row.sense];
    const misses = signs.map((sign): Term => {
      const variable = variables.push({ name: 'miss', upper: Infinity, integer: false }) - 1;
      costs.push([variable, 1]);
      return [variable, sign];
    });
    return { ...row, terms: [...row.terms, ...misses] };
  });
  return [{ ...model, variables, rows }, costs];
}
