import { chmodSync, lstatSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { instanceFiles } from '../../../src/instances/run.js';
import { minPenult } from '../../../src/penults/commands/extremal.js';
import { withLedger } from '../../../src/solve/ledger/ledger.js';
import { checkCertificate } from '../../../src/trusted/check.js';
import { scratch } from '../../cli.js';

const TAK4 = { game: 'tak', size: 4 } as const;

test("a file manager's litter blocks neither a certificate nor a folder of instances", async () => {
  const certificate = scratch({ '.DS_Store': '\0', '._certificate.json': '\0', 'Thumbs.db': '\0' });
  expect(await minPenult(TAK4, { certificate })).toMatchObject({ tokens: 6, certified: true });
  const folder = scratch({ 'x.json': '', '._x.json': '\0', '__MACOSX/y.json': '\0', 'Z.JSON': '' });
  expect(instanceFiles([folder])).toEqual([join(folder, 'Z.JSON'), join(folder, 'x.json')]);
});

test('a link to a checkpoint, made before or after it, shares its lock and stays a link', async () => {
  const folder = scratch();
  const [checkpoint, link] = [join(folder, 'saved'), join(folder, 'link')];
  symlinkSync('saved', link);
  const whileHeld = () =>
    withLedger({ command: 'min' }, { checkpoint }, () => minPenult(TAK4, { checkpoint: link }));
  await expect(whileHeld()).rejects.toThrow(/is in use/);
  await minPenult(TAK4, { checkpoint: link });
  expect([lstatSync(link).isSymbolicLink(), lstatSync(checkpoint).isFile()]).toEqual([true, true]);
  const { question } = JSON.parse(readFileSync(checkpoint, 'utf8'));
  await expect(
    withLedger(question, { checkpoint }, () => minPenult(TAK4, { checkpoint: link })),
  ).rejects.toThrow(/is in use/);
});

test('a checkpoint keeps its mode, and a read-only one is resumed and left as it is', async () => {
  const text = readFileSync('test/fixtures/v1/checkpoint.json', 'utf8');
  const checkpoint = join(scratch({ saved: text }), 'saved');
  const notices: unknown[] = [];
  chmodSync(checkpoint, 0o444);
  const result = await minPenult(TAK4, { checkpoint, onProgress: ({ notice }) => notices.push(notice) });
  expect([result.tokens, readFileSync(checkpoint, 'utf8')]).toEqual([6, text]);
  expect(notices).toContainEqual(expect.stringMatching(/read-only/));
  chmodSync(checkpoint, 0o660);
  await minPenult(TAK4, { checkpoint });
  expect(readFileSync(checkpoint, 'utf8')).not.toBe(text);
  expect(statSync(checkpoint).mode & 0o777).toBe(0o660);
});

test("a certificate's proofs turn into text, and its README names the checkers of each form", async () => {
  const certificate = scratch();
  const read = (name: string) => readFileSync(join(certificate, name), 'latin1');
  await minPenult(TAK4, { certificate });
  expect(read('README.md')).toMatch(/binary LRAT.*`lrat-check` reads only text/s);
  await minPenult(TAK4, { certificate, proofFormat: 'text' });
  const lines = read('tokens-0-5.lrat').trimEnd().split('\n');
  expect(lines.filter((line) => !/^\d+ (d|(-?[1-9]\d* )*0) (-?[1-9]\d* )*0$/.test(line))).toEqual([]);
  expect(await checkCertificate(certificate)).toMatchObject({ valid: true, finished: true });
  await minPenult(TAK4, { certificate });
  expect(read('README.md')).toMatch(/in text.*`lrat-check F.cnf F.lrat`/s);
  await expect(minPenult(TAK4, { certify: true, proofFormat: 'text' })).rejects.toThrow(
    /only to a certificate/,
  );
});
