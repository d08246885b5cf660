// Certified answers, against a build of release 1.1.

import { type Benchmark, lastRelease, type Ratio } from './measure.js';
import { OTHER_SIZES, SUITE, type SuiteQuestion, secondsToCertify, wordsOf } from './questions.js';

export const benchmark: Benchmark = async function* () {
  const release = lastRelease();
  yield* compare('the suite', SUITE, release);
  yield* compare('the other sizes', OTHER_SIZES, release);
};

function* compare(name: string, questions: SuiteQuestion[], release: string): Generator<Ratio> {
  const means = { numerator: 1, denominator: 1 };
  for (const question of questions) {
    const [numerator, denominator] = [secondsToCertify(question, release), secondsToCertify(question)];
    means.numerator *= numerator ** (1 / questions.length);
    means.denominator *= denominator ** (1 / questions.length);
    yield { name: `1.1 / now, ${wordsOf(question).join(' ')}`, numerator, denominator };
  }
  yield { name: `the geometric mean of ${name}`, ...means, target: { atLeast: 1 } };
}
