import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { verifyBoard } from '../../src/penults/index.js';
import { boardWhere } from '../../src/trusted/base/board.js';
import { busiestCell, isAllowed, islands, WINDOW_NAMES, weightIn } from '../../src/trusted/windows/rules.js';
import { windowBound } from '../../src/windows/index.js';
import { Sweep } from '../../src/windows/sweep.js';
import { runs } from '../arbitrary.js';
import { allows, bruteMinimum, maskOf, windows } from './patterns.js';

test('the rules allow the patterns that the definition does', () => {
  const side = fc.integer({ min: 1, max: 5 });
  fc.assert(
    fc.property(side, side, fc.noBias(fc.nat(2 ** 25 - 1)), (rows, columns, bits) => {
      const pattern = boardWhere({ rows, columns }, (cell) => Boolean((bits >> cell) & 1));
      expect(isAllowed(pattern)).toBe(allows(rows, columns)(maskOf(pattern)));
    }),
    runs(1000),
  );
  expect(islands(['X....', '.XX.X', '.X.X.', '.....'])).toEqual([[6, 7, 11], [13]]);
});

test('a mixture counts each pattern in its eight images', () => {
  const mixture = [
    { pattern: ['.X.', '...', '...'], times: '4' },
    { pattern: ['...', '.X.', '...'], times: '1' },
  ];
  expect(busiestCell(mixture)).toEqual({ covering: 8n, patterns: 40n });
  expect(busiestCell([{ pattern: ['.X..', '....', '....', '....'], times: '1' }])).toEqual({
    covering: 1n,
    patterns: 8n,
  });
});

test.each([3, 4, 5])('the sweep finds the lightest pattern of side %i', (side) => {
  const sweep = new Sweep(side);
  fc.assert(
    fc.property(fc.noBias(windows({ least: side, most: side }, 20)), (weights) => {
      const { pattern, weight } = sweep.lightest(weights.flat());
      const least = bruteMinimum(weights);
      expect([isAllowed(pattern), weightIn(weights, pattern), weight]).toEqual([true, least, least]);
    }),
    runs(20),
  );
});

test('the sweep keeps apart as many groups as a side of 10 has room for', () => {
  const sweep = new Sweep(10);
  const teeth = ['..........', '.X.X.X..X.', '.X.X.X..X.', '.X.X.XX.X.', ...Array(6).fill('XXXXXXXXXX')];
  const lightest = (board: string[]) =>
    sweep.lightest([...board.join('')].map((mark) => (mark === 'X' ? 0 : 1)));
  const joined = teeth.with(1, '.X.X.XX.X.').with(2, '.X.X..X.X.').with(3, '.X.X..X.X.');
  const cutOff = joined.with(4, '..........');
  expect([isAllowed(joined), lightest(joined).weight]).toEqual([true, 0]);
  expect([isAllowed(lightest(cutOff).pattern), lightest(cutOff).weight > 0]).toEqual([true, true]);
});

describe.each(['sat', 'ilp'] as const)('by %s', (method) => {
  test('the Crosses hold 1, 3 and 7, and real penults attain that', async () => {
    const found = [];
    for (const window of WINDOW_NAMES) {
      const { certified, minimum, density, weights, board, offset } = await windowBound(
        { window },
        { method, certify: true },
      );
      found.push([certified, minimum, density]);
      expect(verifyBoard('tak', board ?? []).class).toBe('penult');
      expect(weightIn(weights ?? [], board ?? [], offset ?? [0, 0])).toBe(minimum);
    }
    expect(found).toEqual([
      [true, 1, '1/5'],
      [true, 3, '1/4'],
      [true, 7, '7/26'],
    ]);
  });

  test.each([5, 1_000_000])(
    'random windows with weights up to %i have the minimum that brute force finds',
    (greatest) =>
      fc.assert(
        fc.asyncProperty(fc.noBias(windows({ least: 2, most: 5 }, greatest)), async (window) => {
          const result = await windowBound({ window }, { method, certify: true, threads: 1 });
          expect(result).toMatchObject({ status: 'optimal', certified: true, minimum: bruteMinimum(window) });
        }),
        runs(6),
      ),
  );
});

test('the best weights of sides 3 to 5 are the Crosses, and 6 gives 3/11', async () => {
  for (const [i, window] of WINDOW_NAMES.entries()) {
    const { weights, density } = await windowBound({ window });
    expect(await windowBound({ best: i + 3 })).toMatchObject({
      status: 'optimal',
      certified: false,
      weights,
      density,
    });
  }
  expect(await windowBound({ best: 6 }, { certify: true })).toMatchObject({
    certified: true,
    minimum: 12,
    density: '3/11',
  });
});

test('a search that is stopped states no minimum and no bound', async () => {
  const window = Array(20).fill(Array(20).fill(1));
  const unknown = {
    status: 'undecided',
    certified: false,
    minimum: null,
    density: null,
    bound: null,
    board: null,
  };
  const result = await windowBound({ window }, { timeLimit: 0.1, certify: true });
  expect(result).toMatchObject({ ...unknown, lower: 0, upper: weightIn(window, result.pattern ?? []) });
  expect(await windowBound({ best: 12 }, { timeLimit: 0.1 })).toMatchObject({
    ...unknown,
    weights: null,
    upper: null,
  });
});
