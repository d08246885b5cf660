import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gridWithRooks, readCrosswords, writeIpuz } from '../../src/rooks/index.js';
import { smallGrid } from '../../src/rooks/survey/small-grid.js';
import { runs } from '../arbitrary.js';
import { crosswords, placementsByDefinition } from './grids.js';

const countOf = (grid: string[]) => placementsByDefinition({ grid, bars: { right: [], below: [] } }).length;
const isSymmetric = (grid: string[]) => grid.join('') === [...grid.join('')].reverse().join('');

test.each([false, true])('the side is the least that brute force finds (half-turn: %s)', (halfTurn) => {
  const least = new Map<number, number>();
  for (const side of [3, 2, 1]) {
    for (let bits = 0; bits < 2 ** (side * side); bits++) {
      const marks = bits
        .toString(2)
        .padStart(side * side, '0')
        .replaceAll('0', '.')
        .replaceAll('1', '#');
      const grid = marks.match(new RegExp(`.{${side}}`, 'g')) as string[];
      if (!halfTurn || isSymmetric(grid)) least.set(countOf(grid), side);
    }
  }
  for (let placements = 0; placements <= 8; placements++) {
    const grid = smallGrid({ placements, halfTurn, seed: 0 }, () => {});
    expect([countOf(grid), Math.min(grid.length, 4)]).toEqual([placements, least.get(placements) ?? 4]);
    if (halfTurn) expect(isSymmetric(grid)).toBe(true);
  }
});

test("a result's question is a query, with no field that was not used", async () => {
  const [built, searched] = [
    await gridWithRooks({ placements: 4 }),
    await gridWithRooks({ placements: 4, symmetry: 'half-turn' }),
  ];
  expect(built.question).toStrictEqual({ command: 'rooks grid-with', placements: 4 });
  expect(built).not.toHaveProperty('smallest');
  expect(searched).toMatchObject({ count: '4', smallest: true, question: { small: true } });
  for (const result of [built, searched]) expect(await gridWithRooks(result.question)).toEqual(result);
});

test('a stopped search has no grid, and claims nothing', async () => {
  const result = await gridWithRooks({ placements: 997, small: true }, { signal: AbortSignal.abort() });
  expect(result).toMatchObject({ status: 'undecided', grid: null, count: null, smallest: false });
});

test.each([
  [{ placements: 1e9, small: true }, 'the limit of'],
  [{ placements: 501 }, 'the search for a small grid goes to'],
  [{ placements: 4, symmetry: 'diagonal' }, 'half-turn'],
  [{ placements: 4, symmetry: 'half-turn', small: false }, 'only the search'],
])('%j is refused', async (query, cause) => {
  await expect(gridWithRooks(query as never)).rejects.toThrow(cause);
});

test('an .ipuz file reads back, and is numbered as in a newspaper', () => {
  fc.assert(
    fc.property(crosswords(5), (crossword) => {
      expect(readCrosswords(writeIpuz(crossword))).toEqual([{ ...crossword, rooks: null }]);
    }),
    runs(30),
  );
  const { puzzle, clues } = JSON.parse(writeIpuz({ grid: ['...', '.#.', '...'] }));
  expect(JSON.stringify([puzzle, clues])).toBe(
    '[[[1,0,2],[0,"#",0],[3,0,0]],{"Across":[[1,""],[3,""]],"Down":[[1,""],[2,""]]}]',
  );
});
