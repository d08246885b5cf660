// Version 2 of `penults` on boards too large for brute force.

import { expect, test } from 'vitest';
import { CLASSES } from '../../encodings/classes.js';
import { Cnf } from '../../encodings/formula/cnf.js';
import { gameOn, type Roads } from '../../encodings/games.js';
import { Grid } from '../../encodings/grid.js';
import { encodePenults, tokenVariable } from '../../encodings/penults.js';
import { walkFromCorners } from '../../encodings/penults-2.js';
import { encodeRoads } from '../../encodings/roads.js';
import { countPenults } from '../../src/index.js';
import { solve } from '../../src/solve/sat/cadical-wasm.js';
import { questionOf } from '../../src/trusted/placement/query.js';
import { allowedTokens } from '../../src/trusted/placement/question.js';
import { modelsOver } from '../models.js';

const PLANAR = ['tak', 'tak-hex', 'tak-king'] as const;

/** Whether some model of version 1, which has every penult, breaks one of the lemmas' clauses. */
async function lemmasFail(rules, rows: number, columns: number) {
  const [cnf, grid] = [new Cnf(), new Grid(rows, columns)];
  const tokens = grid.cells.map(() => cnf.variable());
  const game = gameOn(rules, grid) as Roads;
  const roads = encodeRoads(cnf, grid, game, tokens, CLASSES.penult);
  const broken: number[] = [];
  const negating = new Cnf();
  negating.clause = (literals) => void broken.push(cnf.and(literals.map((literal) => -literal)));
  walkFromCorners(negating, grid, roads, tokens);
  cnf.clause(broken);
  const { clauses } = cnf.formula({ name: 'lemmas', version: 1 });
  return (await solve({ clauses, seed: 0 }, null, () => {})).status === 'satisfiable';
}

test.each(PLANAR)('the corner and gap lemmas hold in every 6x7 penult of %s', async (game) => {
  expect(await lemmasFail(game, 6, 7)).toBe(false);
});

test('the lemmas fail where chains can jump over each other', async () => {
  const steps = [0, 1].flatMap((down) => [1, 2].map((length) => [down * length, (1 - down) * length]));
  expect(await lemmasFail({ steps }, 6, 6)).toBe(true);
});

test.each([
  { game: 'tak', size: [5, 5], tokens: { max: 10 } },
  { game: 'tak', size: [6, 6], symmetry: ['diagonal'], tokens: { max: 19 } },
  { game: 'tak', size: [5, 6], symmetry: ['left-right'], tokens: { min: 16 } },
  { game: 'tak', size: [8, 8], symmetry: ['quarter-turn'], tokens: { min: 32, max: 36 } },
  { game: 'tak-hex', size: [5, 5], tokens: { max: 8 } },
  { game: 'tak-hex', size: [6, 6], symmetry: ['antidiagonal'], tokens: { max: 15 } },
  { game: 'tak-hex', size: [6, 6], symmetry: ['left-right'] },
  { game: 'tak-king', size: [5, 6], tokens: { max: 9 } },
  { game: 'tak-king', size: [6, 6], symmetry: ['half-turn'], tokens: { min: 14 } },
])('there are as many models as the sweep counts penults: %j', async (query) => {
  const question = questionOf('list', query);
  const subject = { tokens: allowedTokens(question), symmetryBreaking: false, version: 2 as const };
  const cells = new Grid(...question.size).cells.map(tokenVariable);
  const { length } = await modelsOver(encodePenults(question, subject).clauses, cells);
  expect(length).toBeGreaterThan(0);
  expect(String(length)).toBe((await countPenults(question, { threads: 1 })).total);
});
