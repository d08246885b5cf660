import { readdirSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Cnf } from '../../../encodings/formula/cnf.js';
import { penultProblem } from '../../../src/penults/solver/problem.js';
import { decide } from '../../../src/solve/cubes/decide.js';
import { satSession } from '../../../src/solve/cubes/problem.js';
import { withLedger } from '../../../src/solve/ledger/ledger.js';
import { satProblem } from '../../../src/solve/method.js';
import { checkLratRefutation } from '../../../src/trusted/certificate/evidence.js';
import { questionOf } from '../../../src/trusted/placement/query.js';
import { scratch } from '../../cli.js';

const question = questionOf('find', { game: 'tak', size: 5 });
const atMost = (tokens: number) =>
  satProblem(penultProblem(question, { tokens: [0, tokens], symmetryBreaking: true }));

/** Decides a problem with each job passed through `solve`, which gets the honest solver. */
function decideWith(problem, options, solve) {
  return withLedger(question, options, async (ledger) => {
    ledger.claiming(() => ({ claim: null, finished: false, words: '', notes: '' }));
    const session = await satSession(ledger, { threads: 1, ...options });
    const runner = {
      ...session.runner,
      solve: (job, signal) => solve(job, (changed = job) => session.runner.solve(changed, signal)),
    };
    return decide(problem, { ...session, runner });
  });
}

/** Every cube of fewer than three literals uses up its budget. */
const splitting =
  (seen: number[][] = []) =>
  (job, honest) => {
    seen.push(job.literals);
    return job.literals.length < 3 && job.conflicts ? { status: 'exhausted' } : honest();
  };

const refutationIn = (folder: string) =>
  JSON.parse(readFileSync(join(folder, 'certificate.json'), 'utf8')).refutations[0];

test('cubes that use up their budget are split again, and their proofs cover the formula', async () => {
  const certificate = scratch();
  expect(await decideWith(atMost(9), { certificate, threads: 2 }, splitting())).toEqual({
    status: 'none',
    certified: true,
  });
  const refutation = refutationIn(certificate);
  expect(refutation.cubes.length).toBeGreaterThan(4);
  await expect(
    checkLratRefutation(refutation, atMost(9).encode, {
      folder: certificate,
      signal: new AbortController().signal,
      threads: 2,
    }),
  ).resolves.toBeUndefined();
});

test('a witness in one cube ends the search, and leaves no proofs', async () => {
  const certificate = scratch();
  expect(await decideWith(atMost(10), { certificate }, splitting())).toMatchObject({ status: 'found' });
  expect(readdirSync(certificate).sort()).toEqual(['.gitattributes', 'README.md', 'certificate.json']);
});

test('resuming solves again only a cube whose proof is damaged', async () => {
  const certificate = scratch();
  await decideWith(atMost(9), { certificate }, splitting());
  const [damaged] = refutationIn(certificate).cubes.sort((a, b) => b.proof.bytes - a.proof.bytes);
  truncateSync(join(certificate, damaged.proof.file), 10);
  const seen: number[][] = [];
  expect(await decideWith(atMost(9), { certificate }, splitting(seen))).toEqual({
    status: 'none',
    certified: true,
  });
  expect(seen).toEqual([damaged.literals]);
});

test('a failure part-way loses no finished cube, and cubes without proofs are not taken as certified', async () => {
  const checkpoint = join(scratch(), 'saved');
  const [before, after, proved]: number[][][] = [[], [], []];
  const failing = (job, honest) =>
    before.filter((cube) => cube.length > 2).length < 2
      ? splitting(before)(job, honest)
      : Promise.reject(new Error('full'));
  await expect(decideWith(atMost(9), { checkpoint }, failing)).rejects.toThrow('full');
  expect(await decideWith(atMost(9), { checkpoint }, splitting(after))).toEqual({
    status: 'none',
    certified: false,
  });
  expect(after.filter((cube) => before.map(String).includes(String(cube)))).toEqual([]);
  expect(await decideWith(atMost(9), { checkpoint, certify: true }, splitting(proved))).toEqual({
    status: 'none',
    certified: true,
  });
  expect(proved).toHaveLength([...before, ...after].filter((cube) => cube.length > 2).length);
});

test.each([
  ['a false model', { status: 'satisfiable', model: new Uint8Array(9999).fill(1) }, /does not satisfy/],
  ['"unsatisfiable" with no proof', { status: 'unsatisfiable' }, /left no proof/],
])('%s is an error, never an answer', async (_, lie, cause) => {
  await expect(
    decideWith(atMost(10), { certify: true }, (job, honest) => (job.rejected.length > 0 ? honest() : lie)),
  ).rejects.toThrow(cause);
});

test('a model that the rules reject is cut, and the proof is of the formula with its cuts', async () => {
  const encode = (cuts) => {
    const cnf = new Cnf();
    const cells = [cnf.variable(), cnf.variable()];
    cnf.clause(cells);
    for (const [cell] of cuts) cnf.clause([-cells[cell]]);
    return cnf.formula({ name: 'toy', version: 1 });
  };
  const [certificate, problem] = [
    scratch(),
    { name: 'toy', subject: null, encode, judge: (model) => ({ cuts: [[model[2] ? 0 : 1]] }) },
  ];
  expect(await decideWith(problem, { certificate }, (_, honest) => honest())).toEqual({
    status: 'none',
    certified: true,
  });
  expect(refutationIn(certificate).cubes[0].cuts.sort()).toEqual([[0], [1]]);
});

test('a small formula is split only for other threads, or for a later run', async () => {
  const firstBudget = async (options) => {
    const budgets: number[] = [];
    await decideWith({ ...atMost(9), depth: 2 }, options, (job, honest) => {
      budgets.push(job.conflicts);
      return honest();
    });
    return budgets[0];
  };
  const short = await firstBudget({ threads: 2 });
  expect(await firstBudget({ checkpoint: join(scratch(), 'saved') })).toBe(short);
  expect(await firstBudget({ certify: true })).toBeGreaterThan(100 * short);
});
