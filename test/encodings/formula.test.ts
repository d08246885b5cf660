import { describe, expect, test } from 'vitest';
import { Cnf, FALSE, TRUE } from '../../encodings/formula/cnf.js';
import { lexAtMost } from '../../encodings/formula/lex.js';
import { atLeast, atMost, mergingNetwork, tally } from '../../encodings/formula/totalizer.js';
import { modelsOver } from '../models.js';

async function solutions(size: number, state: (cnf: Cnf, inputs: number[]) => unknown) {
  const cnf = new Cnf();
  const inputs = Array.from({ length: size }, () => cnf.variable());
  const more = state(cnf, inputs);
  return modelsOver(cnf.formula({ name: 'test', version: 0 }).clauses, [
    ...inputs,
    ...(Array.isArray(more) ? more : []),
  ]);
}

const between =
  (least: number, most: number, tree = (inputs: number[]) => inputs) =>
  (cnf: Cnf, inputs: number[]) => {
    atLeast(cnf, tree(inputs), least);
    atMost(cnf, tree(inputs), most);
  };
const ones = (values: number[]) => values.filter(Boolean).length;

describe('cardinality', () => {
  test('exactly k of 6 has the binomial number of solutions, free variables and all', async () => {
    const counts = [];
    for (let k = -1; k <= 7; k++) counts.push((await solutions(6, between(k, k))).length);
    expect(counts).toEqual([0, 1, 6, 15, 20, 15, 6, 1, 0]);
    expect(await solutions(3, () => {})).toHaveLength(8);
  });

  test('exactly 10 of 3 is unsatisfiable', async () => {
    expect(await solutions(3, between(10, 10))).toEqual([]);
  });

  test('a repeated literal counts each time, and constants count as they are', async () => {
    expect(
      await solutions(
        2,
        between(2, 2, ([a, b]) => [a, a, b]),
      ),
    ).toEqual([[1, 0]]);
    expect(
      (
        await solutions(
          2,
          between(2, 2, ([a, b]) => [a, -a, TRUE, FALSE, b]),
        )
      ).sort(),
    ).toEqual([
      [0, 0],
      [1, 0],
    ]);
  });

  test('an exact tally is the count in unary, up to its cap', async () => {
    const found = await solutions(6, (cnf, inputs) => tally(cnf, inputs, { cap: 3, exact: true }));
    expect(found).toHaveLength(64);
    for (const values of found)
      expect(values.slice(6)).toEqual([1, 2, 3].map((k) => Number(ones(values.slice(0, 6)) >= k)));
  });

  test('the merging network sorts two sorted lists of any lengths', () => {
    const unary = (length: number, count: number) =>
      Array.from({ length }, (_, i) => (i < count ? TRUE : FALSE));
    for (let m = 0; m <= 9; m++) {
      for (let n = 0; n <= 9; n++) {
        for (let i = 0; i <= m; i++) {
          for (let j = 0; j <= n; j++)
            expect(mergingNetwork(new Cnf(), unary(m, i), unary(n, j))).toEqual(unary(m + n, i + j));
        }
      }
    }
  });

  test.each([
    [130, 1],
    [131, 0],
  ])('a count large enough for the network allows %i of at most 130: %i', async (count, models) => {
    const cnf = new Cnf();
    const inputs = Array.from({ length: 400 }, () => cnf.variable());
    atMost(cnf, inputs, 130);
    for (const [i, input] of inputs.entries()) cnf.clause([i % 3 === 0 && i < 3 * count ? input : -input]);
    expect(await modelsOver(cnf.formula({ name: 'test', version: 0 }).clauses, inputs)).toHaveLength(models);
  });
});

test('lexAtMost keeps exactly the words that are not after their image', async () => {
  const found = await solutions(6, (cnf, inputs) => lexAtMost(cnf, inputs.slice(0, 3), inputs.slice(3)));
  expect(found).toHaveLength(36);
  expect(found.every((values) => values.slice(0, 3).join('') <= values.slice(3).join(''))).toBe(true);
});
