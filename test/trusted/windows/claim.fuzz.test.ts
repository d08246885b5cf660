import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkCertificate } from '../../../src/trusted/check.js';
import { mutants, runs } from '../../arbitrary.js';
import { scratch } from '../../cli.js';
import { bruteMinimum } from '../../windows/patterns.js';

const [BY_SAT, BEST] = ['window-sat', 'window-best-4-ilp'];

function copyOf(name: string) {
  const folder = scratch();
  cpSync(join('test/fixtures/v1/certificates', name), folder, { recursive: true });
  const text = JSON.stringify(JSON.parse(readFileSync(join(folder, 'certificate.json'), 'utf8')));
  const checkWith = (manifest: string | Uint8Array) => {
    writeFileSync(join(folder, 'certificate.json'), manifest);
    return checkCertificate(folder);
  };
  return { text, checkWith };
}

test.each([BY_SAT, BEST])('no mutant of %s certifies a false minimum', async (name) => {
  const { text, checkWith } = copyOf(name);
  await fc.assert(
    fc.asyncProperty(mutants(text, '01234X.'), async (bytes) => {
      if (!(await checkWith(bytes)).valid) return;
      const { weights, lower, upper } = JSON.parse(String(bytes)).claim;
      expect([lower, upper]).toEqual(Array(2).fill(bruteMinimum(weights)));
    }),
    runs(200),
  );
});

test.each([
  [BY_SAT, /"lower":\d+/, '"lower":99', /not what the evidence shows/],
  [BY_SAT, /"most":\d+/, '"most":0', /not the encoding of the question/],
  [BY_SAT, /"refutations":.*/, '"refutations":[]}', /at least 0 /],
  [BY_SAT, /"witnesses":.*"refutations"/, '"witnesses":[],"refutations"', /no witness/],
  [BY_SAT, /"pattern":\[.*?\]/, '"pattern":["....","....","...."]', /is not allowed/],
  [BY_SAT, /"pattern":\[.*?\]/, '"pattern":["X"]', /not 3x4/],
  [BY_SAT, /"offset":\[.*?\]/, '"offset":[9,0]', /does not fit/],
  [BY_SAT, /"board":\[.*?\]/, '"board":["....","....","....","...."]', /not a penult/],
  [BY_SAT, /"penult":\{.*?\}/, '"penult":null', /only a lower bound/],
  [
    BEST,
    /"mixture":\[/,
    '"mixture":[{"pattern":["XXXX","XXXX","XXXX","XXXX"],"times":"1"},',
    /does not show/,
  ],
  [
    BEST,
    /"mixture":\[/,
    '"mixture":[{"pattern":["....","....","....","...."],"times":"1"},',
    /is not allowed/,
  ],
  [BEST, /"times":"\d+"/, '"times":"-1"', /times/],
  [BEST, /"best":4/, '"best":5', /not the size asked for/],
  [BEST, /"window":null,"best":4/, '"window":"thick-cross","best":null', /witness is for given weights/],
  [BEST, /"cuts":\[\]/, '"cuts":[[0]]', /not inside the rim/],
  [BEST, /"cuts":\[\]/, '"cuts":[[5,6]]', /in its constraints/],
])('%s is rejected with %s changed to %s', async (name, from, to, reason) => {
  const { text, checkWith } = copyOf(name);
  expect(await checkWith(text.replace(from, to))).toMatchObject({
    valid: false,
    reason: expect.stringMatching(reason),
  });
});
