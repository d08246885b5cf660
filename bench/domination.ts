// Domination of grids, whose values are published (OEIS A104519), each against the time that it is allowed.

import { valueAt } from '../src/trusted/strips/formula.js';
import { type Benchmark, runPenult } from './measure.js';
import { argumentsOf, DOMINATING } from './own-questions.js';

export const benchmark: Benchmark = async function* () {
  const target = { atMost: 1 };
  const least = runPenult(argumentsOf(['min 16', ...DOMINATING]), { status: 'optimal', tokens: 60 });
  yield { name: 'domination of 16x16 / its allowance', numerator: least.seconds, denominator: 15, target };

  const all = runPenult(argumentsOf(['count 9', ...DOMINATING]), { status: 'complete' });
  yield {
    name: 'the dominating sets of 9x9 / their allowance',
    numerator: all.seconds,
    denominator: 60,
    target,
  };

  const strip = runPenult(argumentsOf(['min 7xn', ...DOMINATING]), {});
  const { formula } = JSON.parse(strip.output);
  for (let n = formula.from; n < formula.from + 3 * formula.period; n++)
    if (valueAt(formula, n) !== Math.floor((5 * n + 3) / 3))
      throw new Error(`7x${n} is not floor((5n + 3) / 3)`);
  yield `domination of 7xn is floor((5n + 3) / 3) from n = ${formula.from}, in ${strip.seconds.toFixed(1)} s`;
};
