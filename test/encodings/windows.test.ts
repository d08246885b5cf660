import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Cnf, withCube } from '../../encodings/formula/cnf.js';
import { weightedAtMost } from '../../encodings/formula/weighted.js';
import { encodeWindow, encodeWindowProgram } from '../../encodings/windows.js';
import { branchAndBound } from '../../src/solve/lp/branch-and-bound.js';
import { isAllowed, islands, weightsOf } from '../../src/trusted/windows/rules.js';
import { runs } from '../arbitrary.js';
import { modelsOver } from '../models.js';
import { allows } from '../windows/patterns.js';

const maskOf = (values: number[]) => values.reduce((mask, value, i) => mask | (value << i), 0);
const masks = (bits: number) => [...Array(2 ** bits).keys()];
const ones = (rows: number, columns: number) => Array(rows).fill(Array(columns).fill(1));

test.each([9, 2000, 1_000_000])('a sum of weights up to %i is bounded exactly', (greatest) =>
  fc.assert(
    fc.asyncProperty(
      fc.noBias(fc.array(fc.nat(greatest), { minLength: 1, maxLength: 6 })),
      fc.nat(63),
      fc.constantFrom(0, 1),
      async (weights, subset, less) => {
        const sum = (mask: number) =>
          weights.reduce((total, weight, i) => total + weight * ((mask >> i) & 1), 0);
        const [cnf, most] = [new Cnf(), sum(subset) - less];
        const literals = weights.map(() => cnf.variable());
        weightedAtMost(cnf, literals, weights, most, (subtrees) => subtrees);
        const models = await modelsOver(cnf.formula({ name: 'test', version: 1 }).clauses, literals);
        expect(models.map(maskOf).sort((a, b) => a - b)).toEqual(
          masks(weights.length).filter((mask) => sum(mask) <= most),
        );
      },
    ),
    runs(15),
  ),
);

test.each([
  [3, 4, 12],
  [4, 4, 4],
  [4, 5, 4],
])(
  'the models of a %ix%i window are its allowed patterns of weight %i or less',
  async (rows, columns, most) => {
    const { clauses } = encodeWindow(ones(rows, columns), { most, symmetryBreaking: false });
    const cells = Array.from({ length: rows * columns }, (_, cell) => cell + 2);
    const light = (mask: number) => mask.toString(2).replaceAll('0', '').length <= most;
    const expected = masks(rows * columns)
      .filter(allows(rows, columns))
      .filter(light);
    expect((await modelsOver(clauses, cells)).map(maskOf).sort((a, b) => a - b)).toEqual(expected);
  },
);

test('a cut rules out a ring of links, and keeps the ring that is joined to the rim', async () => {
  const ring = ['.....', '.XXX.', '.X.X.', '.XXX.', '.....'];
  const solvable = async (pattern: string[], cuts: number[][]) => {
    const marks = [...pattern.join('')];
    const subject = { most: 25, symmetryBreaking: false };
    const cube = marks.map((mark, cell) => (mark === 'X' ? cell + 2 : -cell - 2));
    const models = await modelsOver(withCube(encodeWindow(ones(5, 5), subject, cuts).clauses, cube), [2]);
    const model = encodeWindowProgram(ones(5, 5), subject, cuts);
    model.rows.push(
      ...marks.map((mark, cell) => ({
        terms: [[cell, 1] as const],
        sense: '=' as const,
        rhs: Number(mark === 'X'),
      })),
    );
    return [
      models.length > 0,
      (
        await branchAndBound(
          { model, seed: 0 },
          () => {},
          () => {},
        )
      ).status === 'feasible',
    ];
  };
  expect([isAllowed(ring), await solvable(ring, [])]).toEqual([false, [true, true]]);
  expect(await solvable(ring, islands(ring))).toEqual([false, false]);
  expect(await solvable(ring.with(0, '..X..'), islands(ring))).toEqual([true, true]);
  expect(() => encodeWindow(ones(5, 5), { most: 9, symmetryBreaking: true }, [[0, 6]])).toThrow(RangeError);
});

test('version 1 of the encodings is fixed', () => {
  const hash = (value: unknown) =>
    createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);
  const cross = weightsOf('weighted-cross');
  const heavy = cross.map((row, r) => row.map((weight) => 1000 * weight + r));
  const cuts = [[6, 7, 8, 11, 13]];
  expect([
    hash([...encodeWindow(cross, { most: 6, symmetryBreaking: true }, cuts).clauses.literals]),
    hash([...encodeWindow(heavy, { most: 7000, symmetryBreaking: true }).clauses.literals]),
    hash({ ...encodeWindowProgram(cross, { most: 6, symmetryBreaking: false }, cuts), branching: null }),
  ]).toMatchInlineSnapshot(`
    [
      "933fdb75f8187dd6",
      "e5bc8c779877f069",
      "c94b6cfb94aaf8b9",
    ]
  `);
});
