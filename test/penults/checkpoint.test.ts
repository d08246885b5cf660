import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { minPenult, penultSizes } from '../../src/penults/commands/extremal.js';
import { checkCertificate } from '../../src/trusted/check.js';
import { windowBound } from '../../src/windows/window.js';
import { penult, scratch } from '../cli.js';

test('the kept checkpoint resumes, with its witness and its finished cubes', async () => {
  const text = readFileSync('test/fixtures/v1/checkpoint.json', 'utf8');
  const checkpoint = join(scratch({ saved: text }), 'saved');
  const [before, result] = [JSON.parse(text), await minPenult({ game: 'tak', size: 4 }, { checkpoint })];
  expect(result).toMatchObject({ status: 'optimal', tokens: 6, board: before.witnesses[0] });
  const [{ cubes, open }] = before.refutations;
  const after = JSON.parse(readFileSync(checkpoint, 'utf8')).refutations[0].cubes;
  expect(after.map(({ literals }) => literals).sort()).toEqual(
    [...cubes, ...open].map(({ literals }) => literals).sort(),
  );
});

test("a certificate begun from a checkpoint claims none of the checkpoint's refutations", async () => {
  const [query, folder] = [{ game: 'tak', size: 4 } as const, scratch()];
  const [checkpoint, certificate] = [join(folder, 'saved'), join(folder, 'certificate')];
  await penultSizes(query, { checkpoint });
  await penultSizes(query, { checkpoint, certificate, signal: AbortSignal.abort() });
  expect(await checkCertificate(certificate)).toMatchObject({ valid: true, finished: false });
  expect(await penultSizes(query, { certificate })).toMatchObject({ sizes: [6, 7, 8], certified: true });
});

test('a range that is proved again by another method rests on the new proof alone', async () => {
  const [query, folder] = [{ game: 'tic', size: 4 } as const, scratch()];
  const [checkpoint, certificate] = [join(folder, 'saved'), join(folder, 'certificate')];
  for (const stored of [{ checkpoint }, { certificate }]) {
    await minPenult(query, { ...stored, method: 'sweep' });
    expect(await minPenult(query, { ...stored, method: 'sat', certify: true })).toMatchObject({
      certified: true,
    });
  }
  const { refutations } = JSON.parse(readFileSync(join(certificate, 'certificate.json'), 'utf8'));
  expect(refutations.map(({ kind }) => kind)).toEqual(['lrat']);
  expect(await checkCertificate(certificate)).toMatchObject({ valid: true, finished: true });
});

test('a checkpoint that contradicts itself is refused, and left as it is', async () => {
  const checkpoint = join(scratch(), 'saved');
  await minPenult({ game: 'tak', size: 4 }, { checkpoint });
  const altered = readFileSync(checkpoint, 'utf8').replace('[0, 5]', '[0, 6]');
  writeFileSync(checkpoint, altered);
  await expect(minPenult({ game: 'tak', size: 4 }, { checkpoint })).rejects.toThrow(/contradicts itself/);
  expect(readFileSync(checkpoint, 'utf8')).toBe(altered);
});

test('a bound taken from a checkpoint is said to rest on it, and a certificate proves it afresh', async () => {
  const [query, cwd] = [{ game: 'tak', size: [4, 5] } as const, scratch()];
  const checkpoint = join(cwd, 'saved');
  await minPenult(query, { checkpoint, certify: true });
  const { out } = penult('min tak 4x5 --certify --checkpoint saved --out result.json', { cwd });
  expect(out).toMatch(/Not certified: this run took the checkpoint's word/);
  expect(out).not.toMatch(/every proof has been checked/);
  const result = JSON.parse(readFileSync(join(cwd, 'result.json'), 'utf8'));
  expect(result).toMatchObject({
    tokens: 8,
    certified: false,
    lowerBasis: 'checkpoint',
    restsOnCheckpoint: ['tokens-0-7'],
  });
  const proved = await minPenult(query, { checkpoint, certificate: join(cwd, 'c') });
  expect([proved.tokens, proved.certified, 'restsOnCheckpoint' in proved]).toEqual([8, true, false]);
});

test('a forged checkpoint is refused where a construction shows it to be false', () => {
  const cwd = scratch({ forged: readFileSync('test/fixtures/forged-checkpoint.json') });
  expect(penult('min tak 4x5 --certify --checkpoint forged', { cwd })).toMatchObject({
    exit: 2,
    out: '',
    err: expect.stringContaining('8 tokens are both witnessed and refuted'),
  });
});

test('only what was not solved again rests on a checkpoint', async () => {
  const [window, checkpoint] = ['cross', join(scratch(), 'saved')] as const;
  expect(await windowBound({ window }, { checkpoint })).not.toHaveProperty('restsOnCheckpoint');
  expect(await windowBound({ window }, { checkpoint })).toHaveProperty('restsOnCheckpoint', ['weight-0-0']);
  expect(await windowBound({ window }, { checkpoint, certify: true })).not.toHaveProperty(
    'restsOnCheckpoint',
  );
});

test.each([
  ['its subject', { subject: { tokens: [0, 3], symmetryBreaking: true } }],
  ['its subject and name', { name: 'tokens-0-7', subject: { tokens: [0, 7], symmetryBreaking: true } }],
  ['a literal', { cubes: [], open: [{ literals: [999_999], cuts: [] }] }],
  ['a cut', { cubes: [], open: [{ literals: [], cuts: [[997, 998, 999]] }] }],
])('a certificate is refused by name if a refutation has had %s edited', async (_, edit) => {
  const [query, certificate] = [{ game: 'tak', size: 4 } as const, scratch()];
  await minPenult(query, { certificate });
  const manifest = JSON.parse(readFileSync(join(certificate, 'certificate.json'), 'utf8'));
  Object.assign(manifest.refutations[0], edit);
  writeFileSync(join(certificate, 'certificate.json'), JSON.stringify(manifest));
  await expect(minPenult(query, { certificate })).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringContaining(`${certificate}: the stored search contradicts itself`),
  });
});
