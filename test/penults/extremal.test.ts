import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findPenult, maxPenult, minPenult, penultSizes } from '../../src/penults/commands/extremal.js';
import { listPenults } from '../../src/penults/commands/list.js';
import { checkCertificate } from '../../src/trusted/check.js';
import { restrictedGames, runs, sizedGames } from '../arbitrary.js';
import { scratch } from '../cli.js';
import { penultsMeeting, sizesAmong } from '../definition.js';

const sat = { method: 'sat', certify: true } as const;
const span = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, i) => from + i);

describe('known values, certified', () => {
  test.each([
    [2, 0],
    [3, 3],
    [4, 6],
    [5, 10],
    [6, 16],
    [7, 21],
  ])('L(%i) = %i', async (size, tokens) => {
    expect(await minPenult({ game: 'tak', size }, sat)).toMatchObject({
      status: 'optimal',
      tokens,
      lower: tokens,
      upper: tokens,
      certified: true,
    });
  });

  test.each(span(2, 12))('U(%i) = n^2 - 2n', async (n) => {
    expect(await maxPenult({ game: 'tak', size: n }, sat)).toMatchObject({
      status: 'optimal',
      tokens: n * n - 2 * n,
      certified: true,
    });
  });

  test.each(span(4, 8))('the sizes of dual Tic on side %i', async (n) => {
    const sizes = n === 4 ? [8, 9] : span(2 * n, 4 * (n - 2));
    expect(await penultSizes({ game: 'dual-tic', size: n }, sat)).toMatchObject({
      status: 'complete',
      sizes,
      open: [],
      certified: true,
    });
  });

  test.each([
    [1, 1],
    [1, 3],
  ])('%ix%i has no penult', async (...size) => {
    const none = { status: 'none', tokens: null, board: null, lower: null, upper: null, certified: true };
    expect(await minPenult({ game: 'tak', size }, sat)).toMatchObject(none);
  });
});

describe('against exhaustive search', () => {
  test('min, max and find, under any restrictions', async () => {
    await fc.assert(
      fc.asyncProperty(restrictedGames(4), async (query) => {
        const truth = penultsMeeting(query);
        const sizes = sizesAmong(truth);
        const results = [
          await minPenult(query, sat),
          await maxPenult(query, sat),
          await findPenult(query, sat),
        ];
        expect(results.slice(0, 2).map(({ tokens }) => tokens)).toEqual([
          sizes[0] ?? null,
          sizes.at(-1) ?? null,
        ]);
        expect(results.map(({ status }) => status)).toEqual(
          truth.length > 0 ? ['optimal', 'optimal', 'found'] : ['none', 'none', 'none'],
        );
        if (truth.length > 0) for (const { board } of results) expect(truth).toContainEqual(board);
      }),
      runs(40),
    );
  });

  test('sizes for rules files of both kinds, with certificates that check', async () => {
    const folder = scratch();
    let number = 0;
    await fc.assert(
      fc.asyncProperty(sizedGames(4, { named: false, minSide: 2 }), async (query) => {
        const certificate = join(folder, String(number++));
        expect((await penultSizes(query, { certificate })).sizes).toEqual(sizesAmong(penultsMeeting(query)));
        expect(await checkCertificate(certificate)).toMatchObject({ valid: true, finished: true });
      }),
      runs(40),
    );
  });

  test('list, under any restrictions', async () => {
    await fc.assert(
      fc.asyncProperty(restrictedGames(4), async (query) => {
        const boards: string[][] = [];
        expect(await listPenults(query, ({ board }) => boards.push(board), sat)).toMatchObject({
          status: 'complete',
        });
        expect(boards.sort()).toEqual(penultsMeeting(query).sort());
      }),
      runs(25),
    );
  });
});

test('tokens "min" and "max" mean the extreme, whatever the command', async () => {
  const query = { game: 'tak', size: [4, 5] } as const;
  const sizes = sizesAmong(penultsMeeting(query));
  expect((await maxPenult({ ...query, tokens: 'min' })).tokens).toBe(sizes[0]);
  expect((await findPenult({ ...query, tokens: 'max' })).tokens).toBe(sizes.at(-1));
  expect((await penultSizes({ ...query, tokens: 'min' })).sizes).toEqual([sizes[0]]);
  expect((await listPenults({ game: 'tak', size: 5, tokens: 'min' }, () => {})).listed).toBe(8);
});

test('the built-in engines agree, with and without symmetry breaking', async () => {
  for (const solver of ['cadical-wasm', 'logic-solver']) {
    for (const symmetryBreaking of [true, false]) {
      expect(await minPenult({ game: 'tak', size: 5 }, { solver, symmetryBreaking })).toMatchObject({
        tokens: 10,
        certified: false,
      });
    }
  }
});

test('a score among the sparsest rests on the solver that settled the tokens', async () => {
  const result = await maxPenult({ game: 'tak', size: [3, 4], tokens: 'min', score: 'board' });
  expect(result).toMatchObject({ status: 'optimal', score: 4, upperBasis: 'solver' });
});

test('one thread and one seed give one answer', async () => {
  const board = async (seed: number) =>
    (await minPenult({ game: 'tak', size: [5, 7] }, { threads: 1, seed })).board;
  expect(await board(5)).toEqual(await board(5));
});

test('a time limit keeps the best board, and counting gives a bound', async () => {
  const result = await minPenult({ game: 'tak', size: 13 }, { timeLimit: 0.1 });
  expect(result).toMatchObject({
    status: 'undecided',
    tokens: 69,
    upper: 69,
    lower: 41,
    lowerBasis: 'counting',
  });
  expect(result.board).toHaveLength(13);
  expect(result).not.toHaveProperty('provedBound');
});
