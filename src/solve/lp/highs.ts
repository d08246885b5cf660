// HiGHS, as WebAssembly.

import type { Highs, Model } from 'highs';
import { type LinearModel, rowsWithGoal } from '../../../encodings/formula/linear.js';
import { RunError } from '../../trusted/base/errors.js';
import { threadTask } from '../../trusted/base/threads.js';
import type { LpSolve } from './engine.js';

let loaded: Promise<Highs> | undefined;

/** Runs `use` on the model, with its goal as the last row. `relaxed` drops integrality. */
export async function withHighs<T>(
  model: LinearModel,
  { seed, relaxed }: { seed: number; relaxed: boolean },
  use: (solver: Model, highs: Highs) => T,
): Promise<T> {
  // The package's types describe its CommonJS build, whose default export sits one level deeper.
  loaded ??= ((await import('highs')).default as unknown as () => Promise<Highs>)();
  const highs = await loaded;
  const { variables, objective } = model;
  const rows = rowsWithGoal(model);
  const costs = new Float64Array(variables.length);
  for (const [variable, coefficient] of objective.terms) costs[variable] = coefficient;
  const starts = [0];
  for (const { terms } of rows) starts.push(starts[starts.length - 1] + terms.length);
  const entries = rows.flatMap(({ terms }) => terms);
  const size = { numRows: rows.length, numCols: variables.length };

  const solver = highs.createModel();
  try {
    solver.options.set({ output_flag: false, random_seed: seed, mip_rel_gap: 0 });
    solver.passModel({
      ...size,
      sense: highs.constants.objectiveSense[objective.sense === 'min' ? 'minimize' : 'maximize'],
      colCost: costs,
      colLower: variables.map(() => 0),
      colUpper: variables.map(({ upper }) => upper),
      rowLower: rows.map(({ sense, rhs }) => (sense === '<=' ? -highs.infinity : rhs)),
      rowUpper: rows.map(({ sense, rhs }) => (sense === '>=' ? highs.infinity : rhs)),
      matrix: {
        format: 'csr',
        ...size,
        starts,
        indices: entries.map(([variable]) => variable),
        values: entries.map(([, coefficient]) => coefficient),
      },
      integrality: relaxed ? undefined : variables.map(({ integer }) => (integer ? 1 : 0)),
    });
    return use(solver, highs);
  } finally {
    solver.dispose();
  }
}

/** The work of loading HiGHS, of an iteration of the simplex method, and of setting out on a run. */
export function workOf(solver: Model): { startUp: number; iteration: number; run: number } {
  const { numRows, numCols, numNonzeros } = solver.getDimensions();
  const lines = numRows + numCols;
  return { startUp: 100_000, iteration: 5 + lines / 30, run: 100 + lines + numNonzeros / 10 };
}

export const solve: LpSolve = ({ model, seed, anySolution }, report) => {
  const relaxed = !model.variables.some(({ integer }) => integer);
  return withHighs(model, { seed, relaxed }, (solver, { constants }) => {
    if (anySolution) solver.options.set('mip_max_improving_sols', 1);
    const { modelStatus } = solver.run({
      [constants.callbackType.mipImprovingSolution]: ({ data }) => {
        if (data.mip_solution) report([...data.mip_solution]);
      },
    });
    const { optimal, solutionLimit, infeasible, unboundedOrInfeasible } = constants.modelStatus;
    // Every variable is bounded.
    if (modelStatus === infeasible || modelStatus === unboundedOrInfeasible) return { status: 'infeasible' };
    if (modelStatus !== optimal && modelStatus !== solutionLimit) {
      throw new RunError(`highs stopped without an answer (model status ${modelStatus})`);
    }
    const { colValue, rowDual } = solver.getSolution();
    return {
      status: modelStatus === optimal ? 'optimal' : 'feasible',
      values: [...colValue],
      duals: relaxed ? [...rowDual] : null,
    };
  });
};

export const solveTask = threadTask(import.meta.url, solve);
