// The bound of the LP relaxation, and a board that meets it if one is easy to find. The bound is worked out in integers from
// rounded prices, so it is exact. If proofs are wanted, ILP is then asked about the range beyond the bound, and refutes it at
// its first node.

import { MODEL_PROGRAM } from '../../../encodings/model-program.js';
import { boardWhere } from '../../trusted/base/board.js';
import { scoreWeights } from '../../trusted/placement/conditions.js';
import type { Asked } from '../../trusted/placement/stages.js';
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
    let beyond: Asked | undefined;
    const onReport = (bound: number): void => {
      const [least, most] =
        end === 'min'
          ? [allowed[0], Math.min(allowed[1], bound + constant - 1)]
          : [Math.max(allowed[0], bound + constant + 1), allowed[1]];
      if (least > most) return;
      beyond = asking([least, most]);
      record.ruleOut(beyond, 'relaxation');
    };
    const point = await budget.run(
      lpBoundTask,
      { question, all: asking(allowed), end },
      { signal, onReport },
    );
    if (point) record.addBoard(boardWhere(record.game, (cell) => point[cell] > 0.5));
    if (proves && beyond && !signal.aborted && record.isWorthAsking(beyond))
      await new Refuter('ilp', search).ask(beyond, { program: MODEL_PROGRAM.name });
  }
};
