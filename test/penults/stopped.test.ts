// What a search has to show when it is stopped.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkCertificate, minPenult } from '../../src/index.js';
import { scratch } from '../cli.js';

const readJson = (path: string) => JSON.parse(readFileSync(path, 'utf8'));

/** Options that stop a search when its progress passes the test. */
function stoppedWhen(isDue) {
  const stop = new AbortController();
  return { signal: stop.signal, onProgress: (progress) => isDue(progress) && stop.abort() };
}

test.each([
  [
    { game: 'tak', size: [20, 21] },
    { lower: 114, lowerBasis: 'counting' },
  ],
  [
    { game: 'tak', size: [7, 60], class: 'any', where: ['each neighbourhood >= 1'] },
    { lower: 92, lowerBasis: 'relaxation' },
  ],
])(
  '%j has its bound though the proof is missing, and its certificate claims no more than it proves',
  async (query, bounds) => {
    const certificate = join(scratch(), 'stopped');
    const result = await minPenult(query, {
      certificate,
      method: 'sat',
      ...stoppedWhen(({ lower }) => lower >= bounds.lower),
    });
    expect(result).toMatchObject({ status: 'undecided', certified: false, provedBound: 0, ...bounds });
    expect(await checkCertificate(certificate)).toMatchObject({
      valid: true,
      finished: false,
      claim: expect.stringContaining(`at least ${result.provedBound}`),
    });
  },
);

test('a wide board has a witness that meets its conditions', async () => {
  const result = await minPenult(
    { game: 'tak', size: 12, where: ['corners = 4'] },
    stoppedWhen(({ board }) => board),
  );
  expect(result).toMatchObject({ status: 'undecided', lower: 34, upperBasis: 'witness' });
});

test('the bound on a score rises with proofs, and the search resumes from them', async () => {
  const [query, certificate] = [{ game: 'tak', size: 11, score: 'board + border' }, join(scratch(), 'score')];
  const upTo = (least) =>
    minPenult(query, {
      certificate,
      ...stoppedWhen(() => readJson(join(certificate, 'certificate.json')).claim.lower >= least),
    });
  const first = await upTo(3);
  expect(first.provedBound).toBeGreaterThanOrEqual(3);
  expect(await checkCertificate(certificate)).toMatchObject({
    valid: true,
    claim: expect.stringContaining(`at least ${first.provedBound} and at most ${first.score}.`),
  });
  expect((await upTo(first.provedBound + 1)).provedBound).toBeGreaterThan(first.provedBound);
  expect((await checkCertificate(certificate)).valid).toBe(true);
});
