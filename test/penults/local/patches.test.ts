import { expect, test } from 'vitest';
import { aimsOf } from '../../../src/penults/local/aims.js';
import { Patches } from '../../../src/penults/local/patches.js';
import { Rung } from '../../../src/penults/local/rung.js';
import { Random } from '../../../src/solve/random.js';
import { countTokens } from '../../../src/trusted/base/board.js';
import { boardOf } from '../../../src/trusted/placement/games.js';
import { questionOf } from '../../../src/trusted/placement/query.js';
import { questionGame } from '../../../src/trusted/placement/question.js';
import { objection } from '../../../src/trusted/placement/restrictions.js';

/** The boards of some patches with no annealing, from a board that is filled in greedily. */
async function patched(command, query, attempts) {
  const question = questionOf(command, query);
  const game = questionGame(question);
  const marks = [...(question.fix?.join('') ?? '')];
  const fixed = new Map(marks.flatMap((mark, cell) => (mark === '?' ? [] : [[cell, Number(mark === 'X')]])));
  const [{ aim }] = aimsOf(question, game);
  const random = new Random(0);
  const rung = new Rung({ game, gap: 2, aim, symmetry: question.symmetry, fixed }, random);
  const first = rung.adopt([]);
  const patches = new Patches(question, rung, random);
  const boards: string[][] = [];
  for (let i = 0; i < attempts; i++) {
    const found = await patches.attempt();
    if (found) boards.push(boardOf(game, found.filled));
  }
  expect(boards.map((board) => objection(question, board)).filter(Boolean)).toEqual([]);
  return { first, boards };
}

test('patches mend a board that fails a hard condition, and keep its symmetry and fixed cells', async () => {
  const fix = Array.from({ length: 9 }, (_, row) => (row === 4 ? '????X????' : '?????????'));
  const query = { game: 'tak', size: 9, where: ['row 0 = 0'], symmetry: ['left-right'], fix };
  const { first, boards } = await patched('min', query, 6);
  expect(first).toBeNull();
  expect(boards).not.toEqual([]);
  expect((await patched('min', query, 6)).boards).toEqual(boards);
});

test.each([
  ['min', { game: 'tak', size: [5, 6], where: ['corners = 4', 'no XXX'] }, 13],
  ['max', { game: 'tak-king', size: 5 }, 9],
  ['max', { game: 'dual-tic', size: 5 }, 12],
])('patches reach the %s of %j', async (command, query, tokens) => {
  const { boards } = await patched(command, query, 20);
  expect(Math[command](...boards.map(countTokens))).toBe(tokens);
});
