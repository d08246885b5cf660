// Questions that lie next to others, with the answers that tell them apart.

import { expect, test } from 'vitest';
import { countPenults, maxPenult, minPenult, verifyBoard } from '../../src/index.js';

const one = { threads: 1 };
const onTorus = { game: { shapes: ['XX'], wrap: 'torus' }, class: 'any' };

test.each([
  // OEIS A094087. The flat board needs 7.
  [5, ['each neighbourhood >= 1'], 5],
  [5, ['each 010/111/010 >= 1'], 5],
  [5, ['connected', 'cell 0,0 + cell 0,4 + cell 4,0 + cell 4,4 = 4'], 4],
  [[1, 5], ['no ..'], 3],
])('on a torus of %j, %j needs %i tokens', async (size, where, tokens) => {
  expect(await minPenult({ ...onTorus, size, where }, { ...one, certify: true })).toMatchObject({
    tokens,
    certified: true,
  });
});

test('verify goes round a torus too', () => {
  const failures = (game) => verifyBoard(game, ['X.X'], { where: ['connected'] }).failed.length;
  expect([onTorus.game, { shapes: ['XX'] }].map(failures)).toEqual([0, 1]);
});

test('a full board is live and saturated where nothing fits on it', async () => {
  const most = async (size) => (await maxPenult({ game: { collinear: 3 }, size, class: 'live' }, one)).tokens;
  expect(await Promise.all([1, 2, 3, 4].map(most))).toEqual([1, 4, 6, 8]);
  const totals = { live: '16', saturated: '1', terminal: '1', ult: '4', penult: '6' };
  for (const game of [{ collinear: 3 }, { steps: [[0, 2]] }])
    for (const [name, total] of Object.entries(totals))
      expect(await countPenults({ game, size: 2, class: name }, one)).toMatchObject({ total });
});

test('a mask with no holes is the rectangle, and one with a hole is not', async () => {
  const least = (size) => minPenult({ game: 'tak', size }, one);
  expect(await least({ mask: Array(5).fill('.....') })).toMatchObject({
    question: { size: [5, 5] },
    tokens: 10,
  });
  expect(await least({ mask: ['...', '.#.', '...'] })).toMatchObject({
    board: [expect.any(String), expect.stringMatching(/^.#.$/), expect.any(String)],
  });
});

test.each([
  ['triangle:2', '?X/XX'],
  [{ mask: ['#.', '..'] }, '?X/X?'],
])('on %j, the ? of %s lies over a hole as the gap of a shape does', async (size, pattern) => {
  const shape = { shapes: [pattern.replaceAll('?', '.')], turn: false };
  const [byPattern, byShape] = [
    await countPenults({ game: 'subsets', size, where: [`no ${pattern}`] }, one),
    await countPenults({ game: shape, size, class: 'live' }, one),
  ];
  expect(byPattern.byTokens).toEqual(byShape.byTokens);
  expect(byPattern.byTokens).not.toHaveProperty('3');
});

test('on a graph, a failed condition names the vertex', () => {
  const size = { graph: { edges: [['hub', 'leaf']] } };
  const { failed } = verifyBoard('subsets', ['X.'], { size, where: ['each cell has 1.. neighbours'] });
  expect(JSON.stringify(failed)).toContain('0 tokens are next to hub');
});
