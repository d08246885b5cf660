// A descent in one SAT solver: each board that it finds moves the bound, and the solver keeps all that it has learnt.
// The whole descent then costs about what its last refutation costs alone. It writes no proof.

import { gridOf } from '../../../encodings/boards.js';
import { type Clauses, Cnf, eachClause } from '../../../encodings/formula/cnf.js';
import { reaches, type Tally, tally } from '../../../encodings/formula/totalizer.js';
import { encodePenults, type PenultSpec, tokenVariable } from '../../../encodings/penults.js';
import { budgetedTask, type Spend } from '../../solve/problem/budget.js';
import { startCounted } from '../../solve/sat/cadical-wasm.js';

export interface Descent {
  question: PenultSpec;
  /** The tokens that the question allows. */
  tokens: [least: number, most: number];
  extreme: 'min' | 'max';
  /** The least and the most tokens that are still of interest. Other engines may narrow them at any time. */
  open: Float64Array;
  seed: number;
  symmetryBreaking: boolean;
  /** It gives up on a step after so many. */
  conflicts?: number;
}

/** Reports the cells of ever better models. Returns the count up to which it has refuted them, or null if it gave up. */
async function descend(
  { question, tokens, extreme, open, seed, symmetryBreaking, conflicts }: Descent,
  report: (isToken: boolean[]) => void,
  spend: Spend,
): Promise<number | null> {
  const grid = gridOf(question.size);
  // A board costs its tokens under `min`, and its other places under `max`.
  const costs = grid.cells.map((cell) => (extreme === 'min' ? 1 : -1) * tokenVariable(cell));
  const flipped = (count: number): number => (extreme === 'min' ? count : costs.length - count);
  const wanted = (): number => Math.min(costs.length, flipped(open[extreme === 'min' ? 1 : 0]));
  const { clauses } = encodePenults(question, { tokens, symmetryBreaking });
  let most = wanted();
  const solver = await startCounted(clauses, seed, spend, () => wanted() < most);
  let counter: Tally | undefined;
  for (; ; most = Math.min(most, wanted())) {
    if (most < 0) return null;
    if (!counter && most < costs.length) {
      const cnf = after(clauses);
      counter = tally(cnf, grid.rowsOf(costs), { cap: most + 1 });
      const added = cnf.formula({ name: 'counter', version: 1 }).clauses;
      solver.ensureVars(added.variables);
      solver.addClauses(eachClause(added));
      for (const output of counter) solver.freeze(output);
    }
    if (counter) solver.addClause([-reaches(counter, most + 1)]);
    const status = solver.solve(conflicts === undefined ? {} : { conflicts });
    if (status === 'unsatisfiable') return flipped(most);
    if (status === 'unknown' && wanted() >= most) return null;
    if (status === 'unknown') continue;
    report(grid.cells.map((cell) => solver.value(tokenVariable(cell))));
    most = costs.filter((cost) => solver.value(cost)).length - 1;
  }
}

/** A formula whose new variables follow those of the clauses. */
function after({ variables }: Clauses): Cnf {
  const cnf = new Cnf();
  for (let last = 1; last < variables; ) last = cnf.variable();
  return cnf;
}

export const descentTask = budgetedTask(import.meta.url, descend);
