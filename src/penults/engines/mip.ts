// Boards from HiGHS's own search, whose cuts and rounding often find the best one at once. Its bounds are in floating point,
// so they are not used.

import { encodeModelProgram } from '../../../encodings/model-program.js';
import { withHighs, workOf } from '../../solve/lp/highs.js';
import { budgetedTask, type Spend } from '../../solve/problem/budget.js';
import { seedOf } from '../../solve/sat/engines.js';
import { boardWhere } from '../../trusted/base/board.js';
import type { PenultQuestion } from '../../trusted/placement/question.js';
import type { Asked } from '../../trusted/placement/stages.js';
import type { Engine } from '../record/engine.js';
import { isLinear } from '../solver/traits.js';

interface Job {
  question: PenultQuestion;
  /** The values that are better than the best board so far. */
  range: Asked;
  sense: 'min' | 'max';
  seed: number;
}

export const engine: Engine = async ({ question, record, options, budget, signal }) => {
  const [range, { extreme, isDirect }] = [record.nextRange(), record.measure];
  if (!range || !isDirect || !isLinear(question)) return;
  const job = { question, range, sense: extreme ?? 'min', seed: seedOf(options) };
  const onReport = (values: Float64Array): boolean =>
    record.addBoard(boardWhere(record.game, (cell) => values[cell] > 0.5));
  await budget.run(solutionsTask, job, { signal, onReport });
};

async function betterSolutions(
  { question, range, sense, seed }: Job,
  report: (values: Float64Array) => void,
  spend: Spend,
): Promise<void> {
  const program = encodeModelProgram(question, range);
  const objective = { ...program.objective, sense, goal: null };
  await withHighs(
    { ...program, objective },
    { seed, relaxed: false },
    (solver, { constants: { callbackType } }) => {
      const work = workOf(solver);
      let counted = 0;
      spend(work.startUp);
      solver.run({
        [callbackType.mipImprovingSolution]: ({ data }) =>
          void (data.mip_solution && report(data.mip_solution.slice())),
        [callbackType.mipInterrupt]: ({ data }) => {
          const iterations = Math.max(counted, Number(data.mip_total_lp_iterations));
          spend(work.run + 2 * work.iteration * (iterations - counted));
          counted = iterations;
        },
      });
    },
  );
}

const solutionsTask = budgetedTask(import.meta.url, betterSolutions);
