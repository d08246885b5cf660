import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evaluateSum, findWinner } from '../../../src/impartial/index.js';
import { rulesFromFunction } from '../../../src/penults/commands/from-function.js';
import { checkCertificate } from '../../../src/trusted/check.js';
import { scratch } from '../../cli.js';
import { placements, plainPlacement } from '../grundy/plain.js';

test('the certified winner and move are those of the definition, for every kind of game', async () => {
  await fc.assert(
    fc.asyncProperty(placements, fc.boolean(), async ({ game, rows, columns, mask }, mirror) => {
      const plain = plainPlacement(game, rows, columns);
      const { winner, move, certified } = await findWinner(
        { game, board: plain.board(mask) },
        { mirror, certify: true, threads: 1 },
      );
      expect([winner, certified]).toEqual([plain.value(mask) ? 'first' : 'second', true]);
      if (winner === 'second') expect(move).toBeNull();
      else
        expect(plain.options(mask).filter((next) => plain.value(next) === 0)).toContain(
          mask | plain.bit(move),
        );
    }),
  );
});

test.each([
  ['tic', 7, { winner: 'first', move: [3, 3], mirror: 'half-turn' }],
  ['tak', [6, 5], { winner: 'second', move: null, mirror: 'top-bottom' }],
  ['tak', 5, { winner: 'first', move: [2, 2], mirror: null }],
  ['tak', [1, 2], { winner: 'first', mirror: null, positions: 0 }],
])('%s %j has a certificate that checks', async (game, size, expected) => {
  const certificate = scratch();
  expect(await findWinner({ game, size }, { certificate })).toMatchObject({
    ...expected,
    status: 'complete',
    certified: true,
  });
  expect(await checkCertificate(certificate)).toMatchObject({ valid: true, finished: true });
});

test('a board of more than 64 cells', async () => {
  // The 3x3 corner is all that is left to play in, and only its diagonal ends play.
  const board = [...Array(6).fill('XXXXXXXXX'), ...Array(3).fill('XXXXXX...')];
  const game = {
    size: 9,
    winningSets: [
      [
        [6, 6],
        [7, 7],
        [8, 8],
        [6, 8],
      ],
    ],
  };
  const corner = plainPlacement(
    {
      winningSets: [
        [
          [0, 0],
          [1, 1],
          [2, 2],
          [0, 2],
        ],
      ],
    },
    3,
    3,
  );
  const result = await findWinner({ game, board }, { certify: true });
  expect(result).toMatchObject({ winner: corner.value(0) ? 'first' : 'second', certified: true });
  expect(result.positions).toBeGreaterThan(1);
});

test('a game given as a function has a winner and a value', async () => {
  // Play ends at the third token, wherever it is.
  const cells = [0, 1, 2].flatMap((row) => [0, 1].map((column) => [row, column]));
  const game = rulesFromFunction(
    [3, 2],
    (hasToken) => cells.filter(([row, column]) => hasToken(row, column)).length >= 3,
  );
  expect(await findWinner({ game, size: [3, 2] }, { certify: true })).toMatchObject({
    winner: 'first',
    certified: true,
  });
  expect(await evaluateSum({ summands: [{ game, board: ['X.', '..', '..'] }] })).toMatchObject({ value: 0 });
});

test('nothing is certified unless that is asked', async () => {
  expect(await findWinner({ game: 'tak', size: 4 })).toMatchObject({ winner: 'second', certified: false });
});

test('a stopped search claims nothing', async () => {
  const [certificate, stop] = [scratch(), new AbortController()];
  const onProgress = ({ task }) => task.includes('searched') && stop.abort();
  const result = await findWinner({ game: 'tak', size: 7 }, { certificate, signal: stop.signal, onProgress });
  expect(result).toMatchObject({ status: 'undecided', winner: null, move: null, certified: false });
  expect(await checkCertificate(certificate)).toMatchObject({ valid: true, finished: false });
});

test('a stored strategy is reused if it holds, replaced if not, and kept if there is no time to tell', async () => {
  const certificate = scratch();
  const file = join(certificate, 'certificate.json');
  const run = (signal?) => findWinner({ game: 'tak', size: 3 }, { certificate, signal });
  expect((await run()).searched).toBeGreaterThan(0);
  const whole = readFileSync(file, 'utf8');
  expect(await run()).toMatchObject({ certified: true, searched: 0 });
  expect(await run(AbortSignal.abort())).toMatchObject({ status: 'undecided', winner: null });
  expect(readFileSync(file, 'utf8')).toBe(whole);
  writeFileSync(file, whole.replace('"opening": [1, 1]', '"opening": null'));
  expect(await run()).toMatchObject({ winner: 'first', certified: true });
  expect(readFileSync(file, 'utf8')).toBe(whole);
});

test.each([
  [{ game: 'tak' }, 'give a size or a board'],
  [{ game: 'tak', size: 65 }, '64x64'],
  [{ game: 'tak', size: 3, board: ['..'] }, 'it is 1x2, but the size is 3x3'],
  [{ game: 'subsets', size: 3 }, 'no game'],
  [{ game: 'tak', size: 'torus:3' }, 'no meaning on torus:3x3'],
  [{ game: 'tic', size: 3, misère: true }, 'did you mean misere?'],
  [{ game: 'tic', size: 3, misere: 'no' }, 'misere'],
  [{ game: 'tic-diagonals', size: [2, 3] }, 'square board'],
])('%j is refused', async (query, message) => {
  await expect(findWinner(query)).rejects.toThrow(message);
});
