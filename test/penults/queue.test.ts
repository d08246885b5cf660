// What is refused before Redis is tried. test/integration/ has the rest.

import { expect, test } from 'vitest';
import { freePort } from '../../bench/redis.js';
import { minPenult } from '../../src/penults/commands/extremal.js';
import { runWorker } from '../../src/penults/commands/worker.js';
import { penult } from '../cli.js';

const queue = `redis://127.0.0.1:${await freePort()}`;
const query = { game: 'tak', size: 5 } as const;

test('a search needs a folder for proofs exactly when it asks for them', async () => {
  await expect(minPenult(query, { queue, certify: true })).rejects.toThrow(/give --proofs/);
  await expect(minPenult(query, { queue, proofs: 'proofs' })).rejects.toThrow(/only with --certify/);
});

test("a worker's options are checked", async () => {
  await expect(runWorker({ queue: '' })).rejects.toThrow(/a queue is named as redis:/);
  await expect(runWorker({ queue, threads: 0 })).rejects.toThrow(/threads/);
  await expect(runWorker({ queue, idleExit: 25 * 24 * 3600 })).rejects.toThrow(/at most 24 days/);
  await expect(runWorker({ queue, solver: 'highs' })).rejects.toThrow(/needs a SAT engine/);
});

test('there is no default address', () => {
  const { exit, err } = penult('worker', { env: { PENULT_QUEUE: '' } });
  expect([exit, err]).toEqual([2, expect.stringMatching(/needs --queue/)]);
});

test('calls that are already stopped return without connecting', async () => {
  const signal = AbortSignal.abort();
  expect((await minPenult(query, { queue, signal })).status).toBe('undecided');
  expect(await runWorker({ queue, signal })).toEqual({ status: 'stopped', cubes: 0, failed: 0 });
});
