import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sweep } from '../../src/rooks/count/sweep.js';
import { permutationGrid, unbarred } from '../../src/rooks/grid/grids.js';
import { familyGrid } from '../../src/rooks/grid-with.js';
import { countRooks, gridWithRooks } from '../../src/rooks/index.js';
import { runs } from '../arbitrary.js';
import { layered, placementsByDefinition, planted, smallGrids, transposed, white } from './grids.js';

const count = (grid: string[]) => sweep(unbarred(grid)).count;
const factorial = (n: number): bigint => (n === 0 ? 1n : BigInt(n) * factorial(n - 1));

test('the sweep agrees with brute force', () => {
  const seen = new Set<bigint>();
  fc.assert(
    fc.property(smallGrids, (crossword) => {
      const swept = sweep(crossword);
      seen.add(swept.count);
      expect(swept.count).toBe(BigInt(placementsByDefinition(crossword).length));
      expect(swept.obstruction === null).toBe(swept.count > 0n);
    }),
    runs(200),
  );
  expect(seen.size).toBeGreaterThan(10);
});

test('mirror images, which are swept in other orders, have one count', () => {
  const entries = Array.from({ length: 15 }, (_, i) => i + 1);
  fc.assert(
    fc.property(fc.shuffledSubarray(entries, { minLength: 15 }), (permutation) => {
      const grid = permutationGrid(permutation);
      const images = [transposed(unbarred(grid)).grid, grid.toReversed()];
      expect(images.map(count)).toEqual([count(grid), count(grid)]);
    }),
    runs(10),
  );
});

test.each([
  [[2, 7, 4, 8, 1, 6, 3, 5], 155n],
  [layered([5, 3, 1, 3, 5]), 104_476_798_194_769n],
  [layered([5, 3, 1, 1, 3, 5]), 2_949_333_362_474_113n],
])('the permutation %j has %s placements', (permutation, expected) => {
  expect(count(permutationGrid(permutation))).toBe(expected);
});

test('a white square has n! placements, and separate parts multiply', () => {
  for (const n of [1, 2, 12, 13, 14, 17]) expect(count(white(n))).toBe(factorial(n));
  const tiled = (row: number) => (row % 6 === 5 ? '#'.repeat(120) : '.....#'.repeat(20));
  expect(count(Array.from({ length: 120 }, (_, row) => tiled(row)))).toBe(120n ** 400n);
  expect(count(['##', '##'])).toBe(1n);
});

test('carries run through many limbs: a band three cells wide has a Fibonacci number of placements', () => {
  const side = 400;
  const band = white(side).map((marks, row) =>
    marks.replace(/\./g, (_, column) => (Math.abs(row - column) <= 1 ? '.' : '#')),
  );
  let [before, fibonacci] = [1n, 1n];
  for (let n = 2; n <= side; n++) [before, fibonacci] = [fibonacci, before + fibonacci];
  expect(count(band)).toBe(fibonacci);
});

test('forced rooks are taken first: a wide staircase has one placement', () => {
  expect(count(white(100).map((marks, row) => marks.slice(row).padEnd(100, '#')))).toBe(1n);
});

test('a long grid is swept along its length, whichever way it lies', () => {
  const tall = unbarred(familyGrid(60));
  expect([sweep(tall).count, sweep(transposed(tall)).count]).toEqual([60n, 60n]);
});

test('a large grid of short words has the count of its transpose', () => {
  for (const crossword of fc.sample(planted(70, 70, 3), { numRuns: 2, seed: 1 })) {
    expect(sweep(transposed(crossword)).count).toBe(sweep(crossword).count);
  }
});

test('a grid that is too wide is refused with the reason, unless it has no placement', async () => {
  await expect(countRooks({ grid: white(100) })).rejects.toThrow(/too wide to count.* 101 words open/);
  await expect(countRooks({ grid: white(28) })).rejects.toThrow(
    /too wide to count.* past the limit of 1.5 GB/,
  );
  expect(await countRooks({ grid: white(100, 101) })).toMatchObject({
    count: '0',
    obstruction: { kind: 'unequal' },
  });
});

test('a count that is stopped is undecided', async () => {
  expect(await countRooks({ grid: white(25) }, { timeLimit: 0.2 })).toMatchObject({
    status: 'undecided',
    count: null,
  });
});

test('the family has every count from 0 to 120, on the stated side', () => {
  for (let r = 0; r <= 120; r++) expect(count(familyGrid(r))).toBe(BigInt(r));
  for (const r of [0, 1, 2, 3, 4, 5]) expect(placementsByDefinition(unbarred(familyGrid(r)))).toHaveLength(r);
  expect([1, 3, 4, 120].map((r) => familyGrid(r).length)).toEqual([5, 5, 7, 239]);
});

test('gridWithRooks counts its grid, up to the limit', async () => {
  expect(await gridWithRooks({ placements: 500 })).toMatchObject({
    status: 'complete',
    count: '500',
    grid: { length: 999 },
  });
  for (const bad of [501, -1, 1.5])
    await expect(gridWithRooks({ placements: bad })).rejects.toThrow('limit of 500');
});
