// Winners and values on every kind of board, against the brute force of test/boards.ts.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evaluateSum, findWinner } from '../../src/impartial/index.js';
import { checkCertificate } from '../../src/trusted/check.js';
import { runs } from '../arbitrary.js';
import { boardFor, playOn, upTo } from '../boards.js';
import { scratch } from '../cli.js';
import { boardQuestions } from '../penults/questions.js';
import { plainValues } from './grundy/plain.js';

const games = boardQuestions(12)
  .map(({ query: { game, size } }) => ({ game, size }))
  .filter(({ game }) => game !== 'subsets');

function plainGame({ game, size }) {
  const board = boardFor(size, game.wrap);
  const { wins } = playOn(board, game);
  const hasEnded = (mask) => mask === board.full || wins(mask);
  const options = (mask) =>
    hasEnded(mask) ? [] : upTo(board.cells.length).flatMap((i) => ((mask >> i) & 1 ? [] : mask | (1 << i)));
  const known = new Map();
  const winsMisere = (mask) => {
    if (!known.has(mask)) known.set(mask, hasEnded(mask) || options(mask).some((next) => !winsMisere(next)));
    return known.get(mask);
  };
  return {
    options,
    winsMisere,
    value: plainValues(options),
    full: board.full,
    text: (mask) => board.text(game === 'dual-tic' ? board.full ^ mask : mask),
    bit: (cell) => board.where(({ at }) => String(at) === String(cell)),
  };
}

test('the certified winner, in normal and in misère play, and the value are those of the definition', async () => {
  const starts = fc.array(fc.nat(11), { maxLength: 2 });
  await fc.assert(
    fc.asyncProperty(games, starts, async (query, played) => {
      const plain = plainGame(query);
      const mask = played.reduce((all, cell) => all | (1 << cell), 0) & plain.full;
      const position = mask === 0 ? query : { ...query, board: plain.text(mask) };
      for (const misere of [false, true]) {
        const wins = (from) => (misere ? plain.winsMisere(from) : plain.value(from) > 0);
        const { winner, move, certified } = await findWinner(
          { ...position, misere },
          { certify: true, threads: 1 },
        );
        expect([winner, certified]).toEqual([wins(mask) ? 'first' : 'second', true]);
        const winning = plain.options(mask).filter((next) => !wins(next));
        if (winning.length === 0) expect(move).toBeNull();
        else expect(winning).toContain(mask | plain.bit(move));
      }
      expect((await evaluateSum({ summands: [position] })).value).toBe(plain.value(mask));
    }),
    runs(80),
  );
});

test('both kinds of Kayles take every board as a graph', async () => {
  await fc.assert(
    fc.asyncProperty(games, async ({ size }) => {
      const { around, full } = boardFor(size);
      const left = (mask) => upTo(around.length).filter((v) => (mask >> v) & 1);
      const node = plainValues((mask) => left(mask).map((v) => mask & ~around[v] & ~(1 << v)));
      const arc = plainValues((mask) =>
        left(mask).flatMap((u) => left(mask & around[u]).map((v) => mask ^ (1 << u) ^ (1 << v))),
      );
      const summands = ['node-kayles', 'arc-kayles'].map((game) => ({ game, graph: size }));
      const { values, question } = await evaluateSum({ summands });
      expect(values).toEqual([node(full), arc(full)]);
      expect((await evaluateSum(question)).question).toEqual(question);
    }),
    runs(40),
  );
});

test('Node Kayles on the queen graph has the values of OEIS A344227', async () => {
  const summands = upTo(7).map((n) => ({ game: 'node-kayles', graph: `queen:${n + 1}` }));
  expect((await evaluateSum({ summands })).values).toEqual([1, 1, 2, 1, 3, 1, 2]);
});

test('edges whose names would be the same are refused as vertices', async () => {
  const edges = {
    edges: [
      ['a-b', 'c'],
      ['a', 'b-c'],
    ],
  };
  await expect(evaluateSum({ summands: [{ game: 'node-kayles', graph: { edges } }] })).rejects.toThrow(
    'same name',
  );
});

// Notakto: the first player wins, but only by taking the centre (Plambeck and Whitehead, arXiv:1301.1672).
const NOTAKTO = { game: 'tic-diagonals', size: [3, 3], misere: true };

test.each([
  [NOTAKTO, { winner: 'first', move: [1, 1] }, 'on 3x3 in misère play'],
  [{ ...NOTAKTO, board: ['XXX', '...', '...'] }, { winner: 'first', move: null }, 'has ended play'],
  [{ game: { shapes: ['XXX'] }, size: 'torus:6' }, { winner: 'second', mirror: 'half-turn' }, 'on torus:6x6'],
  [
    { game: 'tak', size: { mask: ['.#..#.', '......', '..##..'] } },
    { mirror: 'left-right' },
    '.#..#./......',
  ],
  [
    { game: { subgraphs: ['cycle:3'] }, size: 'edges:complete:6', misere: true },
    { winner: 'first' },
    'edges:complete:6',
  ],
])('%j has a certificate that says what was asked', async (query, expected, words) => {
  const certificate = scratch();
  if (query.misere && !query.board) expect(plainGame(query).winsMisere(0)).toBe(true);
  expect(await findWinner(query, { certificate })).toMatchObject({ ...expected, certified: true });
  expect(await checkCertificate(certificate)).toMatchObject({
    valid: true,
    claim: expect.stringContaining(words),
  });
});

test.each([
  ['a table of misère play, for normal play', NOTAKTO, ({ question }) => delete question.misere],
  [
    'a table of normal play, for misère play',
    { ...NOTAKTO, misere: false },
    ({ question }) => Object.assign(question, { misere: true }),
  ],
  [
    'a mirror, for misère play',
    { game: 'tic', size: 4 },
    ({ question }) => Object.assign(question, { misere: true }),
  ],
  ['a table that lacks a reply', NOTAKTO, ({ witnesses }) => witnesses[0].positions.pop()],
  ['a table in which play has ended', NOTAKTO, ({ witnesses }) => witnesses[0].positions.push('XXX/XXX/XXX')],
  [
    'an opening that ends play',
    { game: 'tic', size: [1, 2] },
    ({ question }) => Object.assign(question, { misere: true }),
  ],
  [
    'an opening in a hole',
    { game: 'tic', size: { mask: ['#.'] } },
    ({ witnesses, claim }) => [witnesses[0].opening, claim.move].map((cell) => cell.fill(0)),
  ],
])('%s is rejected', async (_, query, alter) => {
  const certificate = scratch();
  await findWinner(query, { certificate });
  const file = join(certificate, 'certificate.json');
  const manifest = JSON.parse(readFileSync(file, 'utf8'));
  alter(manifest);
  writeFileSync(file, JSON.stringify(manifest));
  expect(await checkCertificate(certificate)).toMatchObject({ valid: false });
});
