// The bound of the LP relaxation. It is worked out in integers from rounded prices, so it is exact. If proofs are wanted,
// ILP is then asked about the range beyond the bound, and refutes it at its first node.

import { encodeModelProgram, MODEL_PROGRAM } from '../../../encodings/model-program.js';
import { relaxationOf } from '../../solve/lp/prices.js';
import { budgetedTask, type Spend } from '../../solve/problem/budget.js';
import { scoreWeights } from '../../trusted/placement/conditions.js';
import type { PenultQuestion } from '../../trusted/placement/question.js';
import type { Asked } from '../../trusted/placement/stages.js';
import type { Engine } from '../record/engine.js';
import { Refuter } from '../record/refuter.js';
import { forcedMethod } from '../solver/options.js';

type End = 'min' | 'max';

export const engine: Engine = async (search) => {
  const { question, record, ledger, options, budget, signal } = search;
  const { extreme, allowed, asking, isDirect } = record.measure;
  if (!isDirect) return;
  const constant = question.score ? scoreWeights(question.score, record.game).constant : 0;
  const proves = ledger.certifying && (forcedMethod(options) ?? 'ilp') === 'ilp';
  for (const end of extreme ? [extreme] : (['min', 'max'] as const)) {
    const bound = await budget.run(boundTask, { question, all: asking(allowed), end }, { signal });
    if (bound === null) return;
    const [least, most] =
      end === 'min'
        ? [allowed[0], Math.min(allowed[1], bound + constant - 1)]
        : [Math.max(allowed[0], bound + constant + 1), allowed[1]];
    if (least > most) continue;
    const range = asking([least, most]);
    record.ruleOut(range, 'relaxation');
    if (proves && record.isWorthAsking(range))
      await new Refuter('ilp', search).ask(range, { program: MODEL_PROGRAM.name });
  }
};

/** Of the objective without its constant. */
async function lpBound(
  { question, all, end }: { question: PenultQuestion; all: Asked; end: End },
  _report: unknown,
  spend: Spend,
): Promise<number> {
  const program = encodeModelProgram(question, all);
  const { bound } = await relaxationOf(
    { ...program, objective: { ...program.objective, sense: end } },
    spend,
  );
  return bound;
}

const boundTask = budgetedTask(import.meta.url, lpBound);
