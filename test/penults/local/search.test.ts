import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { maxPenult, minPenult } from '../../../src/penults/commands/extremal.js';
import { hasLocalSearch, LocalSearch } from '../../../src/penults/local/search.js';
import { countTokens } from '../../../src/trusted/base/board.js';
import { scoreOf } from '../../../src/trusted/placement/conditions.js';
import { questionOf } from '../../../src/trusted/placement/query.js';
import { questionGame } from '../../../src/trusted/placement/question.js';
import { objection } from '../../../src/trusted/placement/restrictions.js';
import { runs } from '../../arbitrary.js';
import { penultsMeeting, sizesAmong } from '../../definition.js';
import { questions } from '../questions.js';

function boardsFound(command, query, steps, seed = 0) {
  const question = questionOf(command, query);
  const search = new LocalSearch(question, questionGame(question), seed);
  const boards: string[][] = [];
  while (search.steps < steps) boards.push(...[search.next()].filter((board) => board !== null));
  expect(boards.map((board) => objection(question, board)).filter(Boolean)).toEqual([]);
  return boards;
}

describe('local search', () => {
  it.each([
    { game: 'tak', size: [3, 4] },
    { game: 'tak-king', size: [4, 3], symmetry: ['half-turn'] },
    { game: 'tak-hex', size: [3, 4], fix: ['X???', '??.?', '????'] },
    { game: 'dual-tic', size: [3, 4], fix: ['X???', '??.?', '????'] },
    { game: 'tic', size: [3, 4], tokens: { min: 4, max: 12 } },
    {
      game: {
        steps: [
          [1, 2],
          [1, 0],
        ],
      },
      size: [4, 3],
    },
  ])('reaches both extremes of %j', (query) => {
    const sizes = sizesAmong(penultsMeeting(query));
    expect(Math.min(...boardsFound('min', query, 5000).map(countTokens))).toBe(sizes[0]);
    expect(Math.max(...boardsFound('max', query, 5000).map(countTokens))).toBe(sizes.at(-1));
  });

  it.each([
    ['max', { game: { collinear: 3 }, size: 5, class: 'live' }, 10],
    ['min', { game: { collinear: 3 }, size: 5, class: 'saturated' }, 6],
    ['max', { game: 'tak', size: 5, class: 'saturated' }, 20],
  ])('reaches the %s of %j', (command, query, tokens) => {
    expect(Math[command](...boardsFound(command, query, 8000).map(countTokens))).toBe(tokens);
  });

  it('gives only answers, whatever the conditions and the score', () => {
    const tally = { answerable: 0, answered: 0 };
    fc.assert(
      fc.property(questions(4, 12), fc.boolean(), ({ query, score, answers }, isScored) => {
        const asked = { ...query, score: isScored ? score.text : null };
        const question = questionOf('min', asked);
        const [boards, expected] = [boardsFound('min', asked, 1500), answers()];
        expect(expected).toEqual(expect.arrayContaining(boards));
        tally.answerable += Number(expected.length > 0 && hasLocalSearch(question, questionGame(question)));
        tally.answered += Number(boards.length > 0);
      }),
      runs(80),
    );
    // It may miss the boards under a hard condition, but not often.
    expect(tally.answered).toBeGreaterThan(0.8 * tally.answerable);
  });

  it.each([
    ['min', { game: 'tak', size: [5, 6], where: ['corners = 4'] }],
    ['max', { game: 'tak-hex', size: 5, where: ['each row <= 3', 'some X.X'] }],
    ['max', { game: { collinear: 3 }, size: 4, class: 'saturated', where: ['connected'] }],
    ['min', { game: 'tak', size: [5, 6], score: '3*border - board' }],
    ['max', { game: 'dual-tic', size: 5, score: 'diagonal - row 0' }],
    ['max', { game: 'tak-king', size: 5, tokens: 'min', score: 'border' }],
  ])('reaches what the solver finds for the %s of %j', async (command, query) => {
    const best = await (command === 'min' ? minPenult : maxPenult)(query, { method: 'sat' });
    const boards = boardsFound(command, query, 30_000);
    const rivals = query.tokens ? boards.filter((board) => countTokens(board) === best.tokens) : boards;
    const values = rivals.map((board) =>
      query.score ? scoreOf(best.question.score, board) : countTokens(board),
    );
    expect(Math[command](...values)).toBe(best.lower);
  });

  it('finds an exact count on a large symmetric board', () => {
    const query = { game: 'tak-hex', size: [12, 14], tokens: 90, symmetry: ['half-turn'] };
    expect(boardsFound('find', query, 50_000)).not.toEqual([]);
  });

  it('gives the same boards for the same seed, and others for another', () => {
    const [one, again, other] = [1, 1, 2].map((seed) =>
      boardsFound('min', { game: 'tak-king', size: 7 }, 15_000, seed),
    );
    expect(again).toEqual(one);
    expect(other).not.toEqual(one);
  });

  it.each([
    { game: 'tak', size: [1, 60] },
    { game: 'tak', size: 3, fix: ['XX?', '???', '???'] },
    { game: { winningSets: [[[0, 0]]] }, size: 8 },
  ])('ends at once where no board is safe: %j', (query) => {
    expect(boardsFound('min', query, Infinity)).toEqual([]);
  });
});
