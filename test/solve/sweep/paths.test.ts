import { expect, test } from 'vitest';
import { Paths } from '../../../src/solve/sweep/paths.js';

test('a layer whose nodes could be mistaken for each other is refused', () => {
  const layers = [new Int32Array(2 * (2 ** 24 + 1))];
  expect(() => new Paths({ root: 1, layers }, [1])).toThrow(/limit of 16777216 nodes/);
});
