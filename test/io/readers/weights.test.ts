import { expect, test } from 'vitest';
import { readMatrix } from '../../../src/io/readers/weights.js';

test.each(['-1 0\n20 +3', '−1;\n20;3', '[[-1, 0], [20, 3]]', 'array([[-1,  0],\n [20,  3]])'])(
  '%j has a weight below 0',
  (text) => {
    expect(readMatrix(text)).toEqual([
      [-1, 0],
      [20, 3],
    ]);
  },
);

test('a blank rim is kept where it goes all round, or gives the size that is expected', () => {
  expect(readMatrix(',,\n,1,\n,,')).toEqual([
    [0, 0, 0],
    [0, 1, 0],
    [0, 0, 0],
  ]);
  expect(readMatrix('\t\t\t\n\t1\t1\t\n\t\t\t')).toHaveLength(3);
  expect(readMatrix('1,\n,')).toEqual([[1]]);
  expect(readMatrix('1,\n,', 'f', { rows: 2, columns: 2 })).toEqual([
    [1, 0],
    [0, 0],
  ]);
});

test('whole weights may be saved as floats', () => {
  expect(readMatrix('1.200000e+01 -0.0\n-3.0 2.000000')).toEqual([
    [12, 0],
    [-3, 2],
  ]);
  expect(() => readMatrix('1.5e+00 1\n1 1')).toThrow('line 1');
});
