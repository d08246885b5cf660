import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { satisfies, withCube } from '../../../encodings/formula/cnf.js';
import { encodeJob } from '../../../src/penults/commands/worker.js';
import { digestOf, readReply } from '../../../src/solve/queue/job.js';
import { solveJob, type WorkerSetup } from '../../../src/solve/queue/solve-job.js';
import { satEngine } from '../../../src/solve/sat/engines.js';
import { InputError } from '../../../src/trusted/base/errors.js';
import { questionOf } from '../../../src/trusted/placement/query.js';
import { checkLratFiles } from '../../../src/trusted/proofs/lrat-files.js';
import { scratch } from '../../cli.js';

const { signal } = new AbortController();
const setup: WorkerSetup = { version: 'v', engine: await satEngine(), encode: async (job) => encodeJob(job) };

/** The sparsest 4x4 penult of Tak has 6 tokens. */
function atMost(tokens: number) {
  const subject = { tokens: [0, tokens], symmetryBreaking: false };
  const formula = { question: questionOf('min', { game: 'tak', size: 4 }), subject, cuts: [] };
  const clauses = encodeJob(formula);
  const rest = { version: 'v', literals: [-2], conflicts: null, seed: 0, proof: false, round: 0 };
  return { clauses, job: { ...formula, ...rest, digest: digestOf(clauses) } };
}

test('a model is of the cube, and only a refutation leaves a proof', async () => {
  const proofs = scratch({ 'search/other': '' });
  const ask = async ({ clauses, job }: ReturnType<typeof atMost>) => ({
    ...readReply(
      await solveJob('search', { ...job, proof: true }, { ...setup, proofs }, signal),
      clauses.variables,
    ),
    expected: withCube(clauses, job.literals),
  });
  const found = await ask(atMost(6));
  expect(found.answer.status === 'satisfiable' && satisfies(found.answer.model, found.expected)).toBe(true);
  const { expected, proof } = await ask(atMost(5));
  expect(readdirSync(join(proofs, 'search')).sort()).toEqual([proof, 'other']);
  expect(checkLratFiles({ expected, proof: join(proofs, 'search', `${proof}`) }).bytes).toBeGreaterThan(0);
});

test.each([
  [{ version: 'w' }, /for version "w"/],
  [{ proof: true }, /no --proofs folder/],
  [{ digest: atMost(5).job.digest }, /encodes the question differently/],
  [{ literals: [1e9] }, /variable that the formula does not have/],
  [{ literals: Array(201).fill(2) }, /literals/],
  [{ cuts: [[15, 16]] }, /off the board/],
  [{ seed: -1 }, /seed/],
  [{ conflicts: 0 }, /conflicts/],
  [{ subject: { tokens: 6 } }, /the subject: tokens/],
  [{ question: { command: 'winner' } }, /the question: command/],
])('declines a job with %j', async (change, reason) => {
  const declined = solveJob('search', { ...atMost(6).job, ...change }, setup, signal);
  await expect(declined).rejects.toThrow(reason);
  await expect(declined).rejects.toThrow(InputError);
});

test('an engine that counts no conflicts gives up in time, which a cancellation does not resemble', async () => {
  const solve = async (_: unknown, stop: AbortSignal) =>
    stop.aborted ? null : once(stop, 'abort').then(() => null);
  const slow = { ...setup, engine: { name: 'slow', proves: false, budgets: false, solve } };
  const job = { ...atMost(5).job, conflicts: 10 };
  expect(await solveJob('search', job, slow, signal)).toEqual({ status: 'exhausted' });
  expect(await solveJob('search', job, slow, AbortSignal.abort())).toBe(null);
});
