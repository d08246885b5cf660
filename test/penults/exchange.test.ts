import { expect, test } from 'vitest';
import { encodeQuestion } from '../../src/penults/commands/exchange.js';
import { enumerateModels, listingEngine } from '../../src/solve/sat/engines.js';
import { boardWhere } from '../../src/trusted/base/board.js';
import { questionOf } from '../../src/trusted/placement/query.js';
import { questionGame } from '../../src/trusted/placement/question.js';
import { objection } from '../../src/trusted/placement/restrictions.js';

/** The boards of the DIMACS file's models, once the clauses of `more` are added. */
async function boardsOf(query, options = {}, more: number[] = []) {
  const { formula } = await encodeQuestion(query, options);
  const [variables] = /(?<=^p cnf )\d+/m.exec(formula).map(Number);
  const literals = Int32Array.from([
    ...formula
      .replace(/^[cp].*/gm, '')
      .trim()
      .split(/\s+/)
      .map(Number),
    ...more,
  ]);
  const clauses = { variables, literals, count: literals.filter((literal) => literal === 0).length };
  const game = questionGame(questionOf('encode', query));
  const over = Array.from({ length: game.rows * game.columns }, (_, cell) => cell + 2);
  const { signal } = new AbortController();
  const boards: string[][] = [];
  const onValues = (values) => void boards.push(boardWhere(game, (cell) => values[cell] === 1));
  await enumerateModels(
    await listingEngine(clauses, undefined, signal),
    { clauses, over, seed: 0 },
    onValues,
    signal,
  );
  return boards;
}

test('a clause that the user adds loses no board, unless symmetry breaking was asked for', async () => {
  const query = { game: 'tak', size: 4, tokens: 6 };
  expect(await boardsOf(query, {}, [-3, 0])).toHaveLength(128);
  expect(await boardsOf(query, { symmetryBreaking: true }, [-3, 0])).toHaveLength(0);
});

// In each, a ring of tokens could vouch for itself.
test.each([
  { game: 'subsets', size: [5, 3], fix: ['???', '???', 'X?X', 'X.X', 'X?X'], where: ['connected'] },
  { game: 'subsets', size: [3, 3], where: ['acyclic'] },
  { game: 'subsets', size: 'cycle:6', where: ['acyclic'] },
  { game: 'tak', size: 5, class: 'terminal', fix: ['.?...', '.XXX.', '?X.X?', '.XXX.', '...?.'] },
  { game: 'tak', size: 5, class: 'ult', fix: ['.?...', '.XXX.', '?X.X?', '.XXX.', '...?.'] },
  { game: 'tak-king', size: [3, 4] },
])('the models of %j are exactly its boards', async (query) => {
  const question = questionOf('encode', query);
  const game = questionGame(question);
  const marks = query.fix?.join('') ?? '?'.repeat(game.rows * game.columns);
  const free = [...marks].flatMap((mark, cell) => (mark === '?' ? cell : []));
  const all = Array.from({ length: 2 ** free.length }, (_, bits) =>
    boardWhere(
      game,
      (cell) => marks[cell] === 'X' || (free.includes(cell) && ((bits >> free.indexOf(cell)) & 1) === 1),
    ),
  );
  const wanted = all.filter((board) => !objection(question, board, game));
  expect((await boardsOf(query)).map(String).sort()).toEqual(wanted.map(String).sort());
});

test('a formula that is stopped is not written', async () => {
  const query = { game: { collinear: 3 }, size: 64, class: 'live' };
  expect(await encodeQuestion(query, { timeLimit: 0.01 })).toMatchObject({
    status: 'undecided',
    formula: null,
  });
});
