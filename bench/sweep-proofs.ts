// Proofs by sweeps: what a certified answer costs, and what checking it costs beside finding it.

import { join } from 'node:path';
import { type Benchmark, runPenult } from './measure.js';
import { argumentsOf, DOMINATING, nameOf, type Question, scratch } from './own-questions.js';

/** Some have a time that they are allowed. */
const QUESTIONS: [Question, seconds?: number][] = [
  [['min 5x40', 'tak'], 15],
  [['min 14', ...DOMINATING], 30],
  [['min 7x60', ...DOMINATING]],
  [['min 5xn', 'tak']],
  [['min 6xn', 'tak']],
  [['min 7xn', ...DOMINATING]],
  [['count 5x12', 'tak']],
];

export const benchmark: Benchmark = async function* () {
  for (const [i, [question, allowed]] of QUESTIONS.entries()) {
    const [name, words, folder] = [nameOf(question), argumentsOf(question), join(scratch, `sweep-${i}`)];
    const found = runPenult(words, { certified: false }).seconds;
    const certified = runPenult([...words, '--certificate', folder], { certified: true }).seconds;
    const checked = runPenult(['check', folder], { valid: true }).seconds;
    yield allowed
      ? {
          name: `${name}, certified / its allowance`,
          numerator: certified,
          denominator: allowed,
          target: { atMost: 1 },
        }
      : { name: `${name}, certified / not`, numerator: certified, denominator: found };
    yield {
      name: `${name}, checking / finding with no proof`,
      numerator: checked,
      denominator: found,
      target: { atMost: 3 },
    };
  }
};
