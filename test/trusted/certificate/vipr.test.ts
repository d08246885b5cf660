import { cpSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { maxPenult } from '../../../src/penults/commands/extremal.js';
import { checkCertificate } from '../../../src/trusted/check.js';
import { checkViprProof } from '../../../src/trusted/proof-files.js';
import { scratch } from '../../cli.js';
import { PARITY, TRIANGLE } from '../proofs/vipr-samples.js';

const FIXTURE = 'test/fixtures/v1/certificates/max-dual-tic-5-ilp';
const PROOF = 'tokens-13-25.vipr';

function altered(file: string, edit: (text: string) => string) {
  const folder = scratch();
  cpSync(FIXTURE, folder, { recursive: true });
  const text = readFileSync(join(folder, file), 'utf8');
  expect(edit(text)).not.toBe(text);
  writeFileSync(join(folder, file), edit(text));
  return folder;
}

test('a VIPR file on its own is stated in words', async () => {
  const folder = scratch({
    a: TRIANGLE,
    b: PARITY,
    c: TRIANGLE.replace('range 1 1', 'range -inf 3/2'),
    d: 'VER',
  });
  const results = await Promise.all([...'abcd'].map((name) => checkViprProof(join(folder, name))));
  expect(results.map(({ claim, reason }) => claim?.replace(folder, '') ?? reason)).toEqual([
    'The maximum of the program in /a is 1.',
    'There is no solution of the program in /b.',
    'The maximum of the program in /c is at most 3/2, if it has a solution.',
    'line 1: the file ends where a version should be',
  ]);
  await expect(checkViprProof(join(folder, 'absent'))).rejects.toThrow(/no such file/);
  expect(await checkViprProof(join(folder, 'a'), { signal: AbortSignal.abort() })).toMatchObject({
    valid: null,
  });
});

test.each([
  ['range to prove', 'range -inf 12', 'range -inf 11'],
  ['range to prove', 'range -inf 12', 'range -inf 13'],
  ['objective', 'OBJ max', 'OBJ min'],
  ['objective', '\n25 0 1', '\n25 0 0'],
  ['constraints', 'upper_x_0_0 L 1', 'upper_x_0_0 L 0'],
  ['constraints', 'row_0 G 3', 'row_0 G 4'],
  ['integer variables', 'INT 35\n0 ', 'INT 34\n'],
  ['variables', '\nx_0_0 x_0_1', '\nx_0_1 x_0_0'],
])('a certificate whose file has another %s is rejected', async (part, from, to) => {
  const result = await checkCertificate(altered(PROOF, (text) => text.replace(from, to)));
  expect(result).toMatchObject({ valid: false, reason: expect.stringContaining(`in its ${part}`) });
});

test('a proof is rejected with any one branch removed, or with its bound tightened throughout', async () => {
  const splits = [...readFileSync(join(FIXTURE, PROOF), 'utf8').matchAll(/uns (\d+) (\d+) (\d+) (\d+)/g)];
  expect(splits.length).toBeGreaterThan(3);
  const edits = splits.flatMap(([split, one, , other]) =>
    [one, other].map((kept) => (text: string) => text.replace(split, `lin 1 ${kept} 1`)),
  );
  const tightened = (text: string) => text.replace('-inf 12', '-inf 11').replaceAll('L 12 OBJ', 'L 11 OBJ');
  for (const edit of [...edits, tightened]) {
    expect(await checkViprProof(join(altered(PROOF, edit), PROOF))).toMatchObject({ valid: false });
  }
});

test.each([
  ['"game": "dual-tic"', '"game": "tic"', /witness 0 fails/],
  ['"tokens": [13, 25]', '"tokens": [12, 25]', /range to prove/],
  ['"symmetryBreaking": true', '"symmetryBreaking": false', /constraints/],
  ['"name": "penult-programs"', '"name": "other"', /uses the encoding "other"/],
  [`"file": "${PROOF}"`, '"file": null', /not kept/],
  [`"file": "${PROOF}"`, `"file": "../${PROOF}"`, /not a plain name/],
])('a manifest with %s changed to %s is rejected', async (from, to, reason) => {
  const result = await checkCertificate(altered('certificate.json', (text) => text.replace(from, to)));
  expect(result).toMatchObject({ valid: false, reason: expect.stringMatching(reason) });
});

test('resuming keeps a proof that holds, and makes again one that is damaged or missing', async () => {
  const certificate = altered(PROOF, (text) => text.slice(0, -200));
  const resume = async () => {
    const result = await maxPenult({ game: 'dual-tic', size: 5 }, { method: 'ilp', certificate });
    expect([result.certified, (await checkCertificate(certificate)).valid]).toEqual([true, true]);
    return statSync(join(certificate, PROOF)).mtimeMs;
  };
  expect(await resume()).toBe(await resume());
  rmSync(join(certificate, PROOF));
  await resume();
});

test("a checkpoint's unproved refutation is proved when proofs are asked for", async () => {
  const [checkpoint, certificate] = ['state.json', 'proofs'].map((name) => join(scratch(), name));
  const query = { game: 'dual-tic', size: 5 } as const;
  await maxPenult(query, { method: 'ilp', checkpoint });
  await maxPenult(query, { method: 'ilp', checkpoint, certificate });
  expect(await checkCertificate(certificate)).toMatchObject({ valid: true, finished: true });
});
