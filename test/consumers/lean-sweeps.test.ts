// Theorems that Lean proves by a sweep. Its automata share no code with those in encodings/, so each also tests the other.

import { readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { exportLean, maxPenult, maxPenultFormula, minPenultFormula } from '../../src/index.js';
import { scratch } from '../cli.js';
import { runProgram } from '../programs.js';

const DOMINATION = { game: 'subsets', where: ['each neighbourhood >= 1'] };
const stored = (name: string) => `test/fixtures/sweep-proofs/${name}`;

async function certificateOf(solve, query, options = {}) {
  const certificate = scratch();
  await solve(query, { certificate, ...options });
  return certificate;
}

/** Every project uses the library in lean/, so that it is built once. */
async function project(certificate: string) {
  const folder = scratch();
  const { theorem, statement, solvedAgain } = await exportLean(certificate, folder, { threads: 1 });
  expect(solvedAgain).toEqual([]);
  rmSync(join(folder, 'library'), { recursive: true });
  symlinkSync(resolve('lean'), join(folder, 'library'));
  return { folder, name: String(theorem).split('.')[0], statement };
}

function expectProved(folder: string) {
  const { exit, output } = runProgram('lake', ['build', '--wfail'], folder);
  expect(exit, output).toBe(0);
  expect(output).toContain('depends on axioms');
  expect(output).not.toContain('sorryAx');
}

/** The build must get as far as the sweep, and fail there. */
function expectRefuted(folder: string, file: string, from: string, to: string) {
  const text = readFileSync(join(folder, file), 'utf8');
  writeFileSync(join(folder, file), text.replaceAll(from, to));
  expect(runProgram('lake', ['build'], folder).output).toMatch(/native_decide.*is false/s);
}

test('the domination of 5xn is the formula of Chang and Clark, and no other', async () => {
  const { folder, name, statement } = await project(
    await certificateOf(minPenultFormula, { ...DOMINATION, size: [5, 'n'] }),
  );
  expect(statement).toContain('else some ((6 * n + 8) / 5)');
  expectProved(folder);
  expectRefuted(folder, `${name}/Evidence.lean`, '6 * n + 8', '6 * n + 7');
});

test.each([
  [minPenultFormula, { game: 'tak', size: [4, 'n'] }],
  // Only odd lengths have a board.
  [minPenultFormula, { game: 'subsets', size: [2, 'n'], where: ['each neighbourhood = 1'] }],
  [minPenultFormula, { game: 'tak-hex', size: ['n', 3] }],
  [minPenultFormula, { game: { shapes: ['XX/X.'] }, size: [2, 'n'], class: 'saturated' }],
  [
    maxPenultFormula,
    {
      game: 'tak-king',
      size: ['n', 3],
      class: 'live',
      symmetry: ['left-right'],
      where: ['no X?/.X', 'each token has 1..2 neighbours', 'each row <= 2'],
    },
  ],
  [
    minPenultFormula,
    { game: 'subsets', size: 'knight:nx2', where: ['no empty cell has 0 neighbours', 'each 1,-2/0,1 < 2'] },
  ],
])('a formula is proved for every length: case %#', async (solve, query) => {
  expectProved((await project(await certificateOf(solve, query))).folder);
});

test('one board is bounded by a sweep with the prices of its certificate, and no further', async () => {
  const { folder, name } = await project(stored('domination-9'));
  expectProved(folder);
  const [module] = readdirSync(join(folder, name)).filter((file) => file.startsWith('Swept'));
  expectRefuted(folder, `${name}/${module}`, 'Excludes 0 19', 'Excludes 0 20');
});

test('so are the sizes on a narrow board of roads, and a score in a game of shapes', async () => {
  const saturated = {
    game: { shapes: ['XX/XX'] },
    size: [9, 3],
    class: 'saturated',
    symmetry: ['left-right'],
  };
  for (const certificate of [
    stored('sizes-king'),
    await certificateOf(maxPenult, { ...saturated, score: 'board - 2*border' }, { method: 'sweep' }),
  ]) {
    const { folder, name } = await project(certificate);
    expect(readdirSync(join(folder, name)).join()).toContain('Swept');
    expectProved(folder);
  }
});
