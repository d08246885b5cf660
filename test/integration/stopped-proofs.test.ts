import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { maxPenult, minPenult } from '../../src/penults/commands/extremal.js';
import { checkCertificate } from '../../src/trusted/check.js';
import { scratch } from '../cli.js';

/** Options that stop the search once its progress passes the test. */
function until(isEnough) {
  const stop = new AbortController();
  return { signal: stop.signal, onProgress: (progress) => isEnough(progress) && stop.abort() };
}

test.each([1, 2])(
  'with %i threads, a stopped search has a proved bound, and resumes from it',
  async (threads) => {
    const [query, certificate] = [{ game: 'tak', size: 11 } as const, join(scratch(), 'certificate')];
    const stored = () => JSON.parse(readFileSync(join(certificate, 'certificate.json'), 'utf8')).refutations;
    const isProved = () => stored().some(({ open, subject }) => open.length === 0 && subject.tokens[1] >= 2);
    const result = await minPenult(query, { certificate, threads, ...until(isProved) });
    expect(result).toMatchObject({ status: 'undecided', lower: 27, upper: 51, lowerBasis: 'counting' });
    expect(result.provedBound).toBeGreaterThanOrEqual(3);
    const claim = { provedBound: result.provedBound, upper: 51 };
    expect(await checkCertificate(certificate)).toMatchObject({
      valid: true,
      finished: false,
      claim: expect.stringContaining(`at least ${result.provedBound} and at most 51`),
    });

    const longest = `tokens-0-${result.provedBound - 1}`;
    expect(
      stored()
        .map(({ name }) => name)
        .sort(),
    ).toEqual(['tokens-0-50', longest].sort());
    expect(readdirSync(certificate).filter((name) => /^tokens-0-(?!50)/.test(name))).toEqual([
      `${longest}.cnf`,
      `${longest}.lrat`,
    ]);
    const again = await minPenult(query, { certificate, threads, ...until(({ task }) => /50/.test(task)) });
    expect(again).toMatchObject(claim);
  },
);

test('a board that meets the counting bound needs no solver', async () => {
  const result = await maxPenult({ game: 'tak', size: [12, 15] });
  expect(result).toMatchObject({ status: 'optimal', tokens: 150, upperBasis: 'counting', certified: false });
});
