// The projects of `penult lean`, built by Lake. They share the library in lean/, so that it is built once.

import { cpSync, existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  exportLean,
  findPenult,
  findWinner,
  maxPenult,
  minPenult,
  penultSizes,
  windowBound,
} from '../../src/index.js';
import { restrictedGames, runs, sizedGames } from '../arbitrary.js';
import { scratch } from '../cli.js';
import { inThreeCubes, isCovered, release11, stopped, stored } from '../lean/certificates.js';
import { boardQuestions } from '../penults/questions.js';
import { runProgram } from '../programs.js';

async function project(certificate: string) {
  const folder = scratch();
  const { theorem, trusts } = await exportLean(certificate, folder, { threads: 1 });
  rmSync(join(folder, 'library'), { recursive: true });
  symlinkSync(resolve('lean'), join(folder, 'library'));
  return { folder, name: theorem?.split('.')[0], trusts };
}

async function certificateOf(solve, query, options = {}) {
  const certificate = scratch();
  await solve(query, { certificate, threads: 1, ...options });
  return certificate;
}

/** Builds a module that imports them all. Each must have just the axioms that its export said, which are returned. */
async function proveTogether(certificates: string[]) {
  const projects = new Map();
  for (const certificate of certificates) {
    const { name, ...rest } = await project(certificate);
    projects.set(name, rest);
  }
  const required = [...projects].map(
    ([name, { folder }]) => `[[require]]\nname = "${name}"\npath = "${folder}"\n`,
  );
  const cwd = scratch({
    'lakefile.toml': `name = "all"\n${required.join('')}[[lean_lib]]\nname = "All"\n`,
    'lean-toolchain': readFileSync('lean/lean-toolchain'),
    'All.lean': [...projects.keys()].map((name) => `import ${name}\n`).join(''),
  });
  const { exit, output } = runProgram('lake', ['build', '--wfail', 'All'], cwd);
  expect(exit, output).toBe(0);
  return [...projects].map(([name, { trusts }]) => {
    const axioms = new RegExp(`'${name}.claim' depends on axioms: \\[([^\\]]*)`)
      .exec(output)[1]
      .split(/,\s+/);
    const others = axioms.filter((axiom) => !['propext', 'Classical.choice', 'Quot.sound'].includes(axiom));
    expect(others.filter((axiom) => !axiom.includes('._native.'))).toEqual([]);
    expect([name, trusts]).toEqual([name, others.length > 0 ? 'compiler' : 'kernel']);
    return trusts;
  });
}

const BY_SAT = { method: 'sat' };

test('a theorem of each kind is proved, and they can be imported together', async () => {
  const free = Array(3).fill('????');
  const trusted = await proveTogether([
    await certificateOf(findPenult, {
      game: 'tak',
      size: 4,
      fix: ['X.??', ...free],
      symmetry: ['half-turn'],
    }),
    await certificateOf(minPenult, { game: 'tic', size: 3 }, BY_SAT),
    await certificateOf(findWinner, { game: 'tak', size: 3 }, { mirror: false }),
    await certificateOf(
      minPenult,
      { game: 'tak-king', size: 4, tokens: { min: 3 }, symmetry: ['quarter-turn'] },
      BY_SAT,
    ),
    await certificateOf(minPenult, { game: { collinear: 3 }, size: 3, class: 'saturated', where: ['no XX'] }),
    await certificateOf(
      maxPenult,
      { game: { subgraphs: ['cycle:3'] }, size: 'edges:complete:5', class: 'live' },
      BY_SAT,
    ),
    await certificateOf(
      minPenult,
      { game: 'subsets', size: 'queen:5', where: ['each neighbourhood >= 1'] },
      BY_SAT,
    ),
    await certificateOf(
      minPenult,
      {
        game: 'subsets',
        size: { mask: ['#...', '....', '..#.'] },
        where: ['no token has 1.. neighbours'],
        tokens: 'max',
        score: 'column 0 - 2*row 1 - 1',
      },
      BY_SAT,
    ),
    release11('torus-domination'),
    stored('max-dual-tic-5-ilp'),
    stopped('sizes-winning-sets'),
    stored('window-sat'),
    stored('winner-tak-4-mirror'),
  ]);
  expect(trusted.slice(0, 3)).toEqual(['kernel', 'kernel', 'kernel']);
});

test('a project builds after a commit and a clone that changes line endings, and the paper is not built', async () => {
  const repository = scratch();
  await exportLean(await inThreeCubes({ large: true }), join(repository, 'proofs'));
  await exportLean(stopped('min-cubes'), join(repository, 'no-data'));
  const clone = join(scratch(), 'clone');
  for (const command of [
    'init -b main',
    'add .',
    '-c user.name=Test -c user.email=test@example.org commit -m Add',
    `clone -c core.autocrlf=true . ${clone}`,
  ])
    expect(runProgram('git', command.split(' '), repository).exit).toBe(0);
  for (const folder of ['proofs', 'no-data'].map((name) => join(clone, name))) {
    expect(readFileSync(join(folder, 'Theorem.lean'), 'utf8')).toContain('\r\n');
    // Lake takes either line ending for the same file, so what is already built of the library serves.
    cpSync('lean/.lake', join(folder, 'library/.lake'), {
      recursive: true,
      filter: (path) => !/Paper|Sweep/.test(path),
    });
    const { exit, output } = runProgram('lake', ['build', '--wfail'], folder);
    expect(exit, output).toBe(0);
    expect(output).toContain("claim' depends on axioms");
    expect(existsSync(join(folder, 'library/.lake/build/lib/lean/Penult/Paper'))).toBe(false);
  }
});

// Too slow for every run. The formulas of random questions, where a mismatch would be, are tested in lean-encodings.
test.runIf(process.env.FUZZ_SCALE)('so are the answers to random questions', async () => {
  // The kernel takes 40 s over the first.
  const certificates = [await inThreeCubes()];
  const solvers = [minPenult, maxPenult, penultSizes, findPenult];
  for (const [i, query] of fc.sample(restrictedGames(4), runs(4)).entries())
    certificates.push(await certificateOf(solvers[i % 4], query));
  for (const [i, { query, score }] of fc.sample(boardQuestions(9), runs(4)).entries()) {
    const asked = i % 4 < 2 ? { ...query, score: score.text, tokens: i % 8 < 4 ? null : 'max' } : query;
    if (isCovered(query)) certificates.push(await certificateOf(solvers[i % 4], asked));
  }
  for (const query of fc.sample(sizedGames(3), runs(2)))
    certificates.push(await certificateOf(findWinner, query));
  const windows = fc
    .integer({ min: 1, max: 5 })
    .chain((length) =>
      fc.array(fc.array(fc.nat(6), { minLength: length, maxLength: length }), { minLength: 1, maxLength: 5 }),
    )
    .filter((weights) => weights.flat().some(Boolean));
  for (const window of fc.sample(windows, runs(2)))
    certificates.push(await certificateOf(windowBound, { window }));
  await proveTogether(certificates);
});

test('a project in cubes builds, and fails once it is tampered with', async () => {
  const { folder } = await project(await inThreeCubes({ large: true }));
  const build = () => runProgram('lake', ['build'], folder);
  expect(build()).toEqual({
    exit: 0,
    output: expect.stringContaining("'MinTak4x4.claim' depends on axioms"),
  });

  /** The modules that fail while the edits are in place. */
  const failing = (edits: Record<string, (text: string) => string>) => {
    const before = Object.keys(edits).map((file) => [file, readFileSync(join(folder, file), 'utf8')]);
    for (const [file, text] of before) writeFileSync(join(folder, file), edits[file](text));
    const { output } = build();
    for (const [file, text] of before) writeFileSync(join(folder, file), text);
    expect(output.length).toBeLessThan(20_000);
    return [...output.matchAll(/^- (?:MinTak4x4\.)?(\w+)$/gm)].map((match) => match[1]);
  };
  expect(failing({ 'Theorem.lean': (text) => text.replace('6 ≤', '7 ≤') })).toEqual(['Theorem']);
  expect(failing({ 'Theorem.lean': (text) => text.replace('= 6', '= 5') })).toEqual(['Theorem']);

  const dropped = (text: string) => text.replace(/\(\.byCases 8\s+(case\d)\s+case\d\)/, '$1');
  expect(failing({ 'MinTak4x4/Tokens0To5.lean': dropped })).toEqual(['Tokens0To5']);

  const withoutLastLine = (text: string) => text.replace(/.*\n$/, '');
  expect(failing({ 'data/tokens-0-5.1.lrat': withoutLastLine })).toEqual(['Tokens0To5Case1']);

  // A false clause makes each cube easy to refute, and only the comparison with the encoding is left to object.
  const count = Number(
    /^p cnf \d+ (\d+)/.exec(readFileSync(join(folder, 'data/tokens-0-5.cnf'), 'utf8'))?.[1],
  );
  const byClause = (id: number) =>
    Object.fromEntries([0, 1, 2].map((i) => [`data/tokens-0-5.${i}.lrat`, () => `${id + 3} 0 1 ${id} 0\n`]));
  const added = (text: string) => `${text}-1 0\n`;
  expect(failing({ 'data/tokens-0-5.cnf': added, ...byClause(count + 1) })).toEqual(['Tokens0To5']);
  const replaced = (text: string) => added(withoutLastLine(text));
  expect(failing({ 'data/tokens-0-5.cnf': replaced, ...byClause(count) })).toEqual(['Tokens0To5']);
});
