import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countRooks, findRooks, gridWithRooks, listRooks, mostRooks } from '../../src/rooks/index.js';
import { crosswords, planted, white } from '../rooks/grids.js';

test.each(['sat', 'ilp'] as const)(
  'find and most answer by %s at 100x100, where count refuses',
  async (method) => {
    const [placeable] = fc.sample(planted(100, 100, 8), { numRuns: 1, seed: 1 });
    await expect(countRooks(placeable)).rejects.toThrow('too wide to count');
    expect(await findRooks(placeable, { method })).toMatchObject({ status: 'found', method });
    const [random] = fc.sample(crosswords(100, { minSide: 100 }), { numRuns: 1, seed: 1 });
    expect(await mostRooks(random, { method })).toMatchObject({
      status: 'optimal',
      method,
      most: (await mostRooks(random)).most,
    });
  },
);

test('the white 21x21, which has the most states of its size, has 21! placements', async () => {
  expect((await countRooks({ grid: white(21) })).count).toBe('51090942171709440000');
});

test('a native solver lists the placements that the sweep counts', async () => {
  const { count, grid } = await gridWithRooks({ placements: 6 });
  const { listed } = await listRooks({ grid: grid ?? [] }, () => {}, { solver: 'cadical' });
  expect([count, listed]).toEqual(['6', 6]);
});

test.each([
  [499, undefined],
  [59, 'half-turn'],
] as const)(
  'past the sides that are searched whole, a grid with %i placements is still found',
  async (placements, symmetry) => {
    const { grid, smallest } = await gridWithRooks({ placements, small: true, symmetry });
    const rows = grid ?? [];
    expect((await listRooks({ grid: rows }, () => {})).listed).toBe(placements);
    expect(smallest).toBe(rows.length === 7);
    expect(rows.length).toBeLessThan(12);
    if (symmetry) expect([...rows.join('')].reverse().join('')).toBe(rows.join(''));
  },
);
