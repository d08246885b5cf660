import fc from 'fast-check';
import { expect, test } from 'vitest';
import { leastRecurrence } from '../../../src/solve/sweep/recurrence.js';
import { runs } from '../../arbitrary.js';

function recurrenceOf(term: (n: bigint) => bigint, skipped: number, order: number) {
  let n = 0n;
  const { from, coefficients } = leastRecurrence(() => term(n++), skipped, order);
  return { from, coefficients };
}

test('a sum of powers has the product of x - base as its least recurrence, whatever order is promised', () => {
  const bases = fc.uniqueArray(fc.bigInt({ min: -(10n ** 12n), max: 10n ** 12n }).filter(Boolean), {
    maxLength: 6,
  });
  fc.assert(
    fc.property(bases, fc.nat(5), (bases, spare) => {
      let product = [1n];
      for (const base of bases)
        product = [...product, 0n].map((factor, i, all) => factor - base * (all[i - 1] ?? 0n));
      expect(
        recurrenceOf((n) => bases.reduce((sum, base) => sum + base ** n, 0n), 0, bases.length + spare),
      ).toEqual({
        from: bases.length,
        coefficients: product.slice(1).map((factor) => -factor),
      });
    }),
    runs(50),
  );
});

test('a pattern that breaks late is not taken for the recurrence', () => {
  expect(recurrenceOf((n) => (n === 39n ? 2n : 1n), 0, 41)).toEqual({ from: 41, coefficients: [1n] });
  expect(recurrenceOf((n) => (n === 39n ? 2n : 1n), 40, 1)).toEqual({ from: 41, coefficients: [1n] });
});

test('a prime that divides every term does not shorten the recurrence', () => {
  const firstPrimes = 67_108_859n * 67_108_837n;
  expect(recurrenceOf((n) => firstPrimes * 3n ** n, 0, 2)).toEqual({ from: 1, coefficients: [3n] });
});
