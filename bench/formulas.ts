// The formulas for up to seven rows.

import { type Benchmark, runPenult } from './measure.js';
import { checkFormulas } from './recorded-formulas.js';

export const benchmark: Benchmark = async function* () {
  runPenult(['min', 'tak', '5xn'], {
    formula: { from: 6, period: 1, step: 2, values: [null, 0, 5, 8, 10, 13] },
  });
  yield 'min tak 5xn: 2n + 1 from n = 6';
  yield* checkFormulas(1, 7);
};
