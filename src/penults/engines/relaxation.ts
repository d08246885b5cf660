// The bound of the LP relaxation. It is worked out in integers from rounded prices, so it is exact. If the LP's
// optimum rounds to a board, that is reported too. If proofs are wanted, ILP is then asked about the range beyond the
// bound, and refutes it at its first node.

import { MODEL_PROGRAM } from '../../../encodings/model-program.js';
import { boardWhere } from '../../trusted/base/board.js';
import { scoreWeights } from '../../trusted/placement/conditions.js';
import type { Engine } from '../record/engine.js';
import { Refuter } from '../record/refuter.js';
import { lpBoundTask } from '../solver/lp-bound.js';
import { forcedMethod } from '../solver/options.js';

export const engine: Engine = async (search) => {
  const { question, record, ledger, options, budget, signal } = search;
  const { extreme, allowed, asking, isDirect } = record.measure;
  if (!isDirect) return;
  const constant = question.score ? scoreWeights(question.score, record.game).constant : 0;
  const proves = ledger.certifying && (forcedMethod(options) ?? 'ilp') === 'ilp';
  for (const end of extreme ? [extreme] : (['min', 'max'] as const)) {
    const solved = await budget.run(lpBoundTask, { question, all: asking(allowed), end }, { signal });
    if (!solved) return;
    const { bound, values } = solved;
    if (values.length > 0) record.addBoard(boardWhere(record.game, (cell) => values[cell] > 0.5));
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
