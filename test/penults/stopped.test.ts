// What a search has to show when it is stopped.

import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkCertificate, minPenult } from '../../src/index.js';
import { scratch } from '../cli.js';

/** Options that stop a search when its progress passes the test. */
function stoppedWhen(isDue) {
  const stop = new AbortController();
  return { signal: stop.signal, onProgress: (progress) => isDue(progress) && stop.abort() };
}
const atTheSolver = () => stoppedWhen(({ task }) => /^at most|^a score/.test(task));

test.each([
  [
    { game: 'tak', size: [20, 21] },
    { lower: 114, lowerBasis: 'counting' },
  ],
  [
    { game: 'tak', size: [5, 40] },
    { lower: 81, upper: 81, lowerBasis: 'sweep' },
  ],
  [
    { game: 'tak', size: [4, 30], score: 'board + 1' },
    { lower: 59, upper: 59, lowerBasis: 'sweep', provedBound: 1 },
  ],
])(
  '%j has its bound though the proof is missing, and its certificate claims no more than it proves',
  async (query, bounds) => {
    const certificate = join(scratch(), 'stopped');
    const result = await minPenult(query, { certificate, ...atTheSolver() });
    expect(result).toMatchObject({ status: 'undecided', certified: false, provedBound: 0, ...bounds });
    expect(await checkCertificate(certificate)).toMatchObject({
      valid: true,
      finished: false,
      claim: expect.stringContaining(`at least ${result.provedBound} and at most ${result.upper}.`),
    });
  },
);

test('a wide board has a witness that meets its conditions', async () => {
  const result = await minPenult(
    { game: 'tak', size: 12, where: ['corners = 4'] },
    stoppedWhen(() => true),
  );
  expect(result).toMatchObject({ status: 'undecided', lower: 34, upperBasis: 'witness' });
});

test('the bound on a score rises with proofs, and the search resumes from them', async () => {
  const [query, certificate] = [{ game: 'tak', size: 11, score: 'board + border' }, join(scratch(), 'score')];
  const upTo = (least) => minPenult(query, { certificate, ...stoppedWhen(({ lower }) => lower >= least) });
  const first = await upTo(3);
  expect(first.provedBound).toBeGreaterThanOrEqual(3);
  expect(await checkCertificate(certificate)).toMatchObject({
    valid: true,
    claim: expect.stringContaining(`at least ${first.provedBound} and at most ${first.score}.`),
  });
  expect((await upTo(first.provedBound + 1)).provedBound).toBeGreaterThan(first.provedBound);
  expect((await checkCertificate(certificate)).valid).toBe(true);
});
