// Boards too wide to settle: the bounds after 20 seconds, against those of release 1.1.

import { type Benchmark, lastRelease, runPenult } from './measure.js';

const QUESTIONS = [
  'tak 12x16',
  'tak 14x20',
  'tak 20x21',
  'tak 30x60',
  'tak-hex 12',
  'tak-king 12',
  'tak-king 16',
];

export const benchmark: Benchmark = async function* () {
  const release = lastRelease();
  for (const question of QUESTIONS) {
    const words = ['min', ...question.split(' '), '--time-limit', '20'];
    const [now, before] = [undefined, release].map((build) =>
      JSON.parse(runPenult(words, { status: 'undecided' }, build).output),
    );
    const ratio = (bound: 'lower' | 'upper') => ({
      name: `min ${question}, the ${bound} bound / 1.1's`,
      numerator: now[bound],
      denominator: before[bound],
      unit: 'tokens',
    });
    yield { ...ratio('upper'), target: { atMost: 1 } };
    yield { ...ratio('lower'), target: { atLeast: 1 } };
  }
};
