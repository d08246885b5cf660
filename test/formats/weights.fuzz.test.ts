import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readWeights, weightsInline, writeWeights } from '../../src/formats/weights.js';
import { InputError } from '../../src/support/errors.js';
import { mutants, runs } from '../arbitrary.js';
import { windows } from '../windows/patterns.js';

test('what is written reads back', () => {
  fc.assert(
    fc.property(windows({ least: 2, most: 6 }, 1_000_000), (weights) => {
      for (const text of [writeWeights(weights), weightsInline(weights), JSON.stringify(weights)]) {
        expect(readWeights(text)).toEqual(weights);
      }
    }),
  );
});

test('a mutant is refused, or every digit of it is in the weights', () => {
  const samples = ['1 12 3\n4 5 67\n8 9 1\n', '123/456/789', '1,2,3\n4,5,6\n', '[[1,2],[3,4]]'];
  const digits = (text: string) => text.replace(/[^1-9]/g, '');
  fc.assert(
    fc.property(fc.oneof(...samples.map((text) => mutants(text, '0123 ,;./-\n\t"x'))), (bytes) => {
      try {
        expect(digits(String(readWeights(bytes)))).toBe(digits(String(bytes)));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }),
    runs(1000),
  );
});
