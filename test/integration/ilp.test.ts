import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { penultSizes } from '../../src/penults/commands/extremal.js';
import { listPenults } from '../../src/penults/commands/list.js';
import { isAllowed, WINDOW_NAMES } from '../../src/trusted/windows/rules.js';
import { windowBound } from '../../src/windows/index.js';
import { Sweep } from '../../src/windows/sweep.js';
import { runs } from '../arbitrary.js';
import { penult, scratch } from '../cli.js';
import { leastOn, windows } from '../windows/patterns.js';

const rectangles = (rows: number, columns: number) =>
  Array.from({ length: rows }, (_, r) =>
    Array.from({ length: columns - r }, (_, c): [number, number] => [r + 1, r + c + 1]),
  ).flat();

test.each([
  ['tic', rectangles(10, 10).filter(([rows, columns]) => columns - rows <= 1 || columns <= 6)],
  ['dual-tic', rectangles(7, 7).filter(([rows, columns]) => rows === columns)],
  ['tak', rectangles(4, 5)],
] as const)('ILP and SAT give the same sizes for %s', async (game, sizes) => {
  for (const size of sizes) {
    const bySat = await penultSizes({ game, size }, { method: 'sat' });
    const byIlp = await penultSizes({ game, size }, { method: 'ilp', certify: true });
    expect(byIlp, String(size)).toMatchObject({ status: 'complete', certified: true, sizes: bySat.sizes });
  }
});

test('no penult up to 5x5 is lighter in any window than its minimum', async () => {
  const boards: string[][] = [];
  for (const size of [3, 4, 5].flatMap((rows) => [3, 4, 5].map((columns) => [rows, columns] as const))) {
    await listPenults({ game: 'tak', size }, ({ board }) => boards.push(board));
  }
  expect(boards.filter((board) => board.join('').length === 25)).toHaveLength(28_611);
  expect(boards.filter((board) => !isAllowed(board))).toEqual([]);
  for (const window of [
    ...WINDOW_NAMES,
    ...fc.sample(fc.noBias(windows({ least: 3, most: 5 }, 9)), runs(12)),
  ]) {
    const { minimum, weights } = await windowBound({ window });
    expect(leastOn(boards, weights ?? [])).toBeGreaterThanOrEqual(minimum ?? Infinity);
  }
});

test('the sweep, SAT and ILP agree on 7x7 windows', async () => {
  const sweep = new Sweep(7);
  for (const window of fc.sample(fc.noBias(windows({ least: 7, most: 7 }, 6)), runs(3))) {
    for (const method of ['sat', 'ilp'] as const) {
      const result = await windowBound({ window }, { method, certify: true });
      expect(result).toMatchObject({ certified: true, minimum: sweep.lightest(window.flat()).weight });
    }
  }
});

test('max dual-tic 20 is 72, and its certificate checks', () => {
  const cwd = scratch();
  expect(penult('max dual-tic 20 --certificate c --json', { cwd }).json).toMatchObject([
    { tokens: 72, certified: true },
  ]);
  expect(penult('check c/tokens-73-400.vipr', { cwd }).out).toContain('at most 72');
});

test("the paper's Weighted Cross passes, and fails once its answer is edited", () => {
  const file = join(scratch(), 'claim.json');
  cpSync('instances/paper/proposition-13.json', file);
  expect(penult(['run', file])).toMatchObject({
    exit: 0,
    out: expect.stringMatching(/every n >= 5 +passed +checked proof/),
  });
  writeFileSync(file, readFileSync(file, 'utf8').replace('"minimum": 7', '"minimum": 8'));
  expect(penult(['run', file])).toMatchObject({
    exit: 1,
    out: expect.stringContaining('minimum is 7, not 8'),
  });
});
