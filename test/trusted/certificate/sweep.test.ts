import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { modelOf } from '../../../encodings/model.js';
import { proveBound } from '../../../src/solve/sweep-proofs/bound.js';
import { SweepWriter } from '../../../src/solve/sweep-proofs/writer.js';
import { checkCertificate } from '../../../src/trusted/check.js';
import { faultOf } from '../../../src/trusted/strips/bands.js';
import { readStrip, servesEveryLength } from '../../../src/trusted/strips/sweeps.js';
import { scratch } from '../../cli.js';
import { STORED, storedProof } from '../../sweep-proofs.js';

const CLAIMS = {
  connected: 'the most tokens are 15.',
  'count-tak-4': 'The number of 4x4 penults of Tak is 378. They form 59 classes',
  'domination-3xn': '(3n + 1)/4 for n = 1, 5, 9, ...; (3n + 2)/4 for n = 2, 6, 10, ...',
  'domination-9': 'the fewest tokens are 20.',
  'hex-nx3': 'Among the nx3 penults of hex Tak, the fewest tokens are n/2 for n = 4, 8, 12, ...',
  recurrence: 'the number a(n) of 3xn penults of Tak is the sum of c(i) a(n-i)',
  'score-saturated': 'the greatest score (board - 2*border) is',
  'sizes-king': 'are exactly 4..7.',
  'tak-3xn': 'the fewest tokens are n for every n >= 3. For n = 1..2: none, 0.',
  'ult-mirror': 'the most tokens are 12.',
};

test.each(readdirSync(STORED).filter((name) => !name.includes('.')))(
  'the stored certificate %s holds',
  async (name) => {
    const claim = expect.stringContaining(CLAIMS[name]);
    expect(await checkCertificate(join(STORED, name))).toMatchObject({ valid: true, finished: true, claim });
  },
);

/** `alter` may change the manifest, and may return other text for the first proof, a character to a byte. */
async function reasonAfter(name: string, alter: (manifest, proof: string) => unknown) {
  const [folder, { manifest, proof }] = [scratch(), storedProof(name)];
  cpSync(join(STORED, name), folder, { recursive: true });
  const { file } = manifest.refutations[0];
  const text = alter(manifest, proof.toString('latin1'));
  if (typeof text === 'string') writeFileSync(join(folder, file), text, 'latin1');
  writeFileSync(join(folder, 'certificate.json'), JSON.stringify(manifest));
  return (await checkCertificate(folder)).reason;
}

const subjectOf = (manifest) => manifest.refutations[0].subject;
const bandOf = (manifest) => manifest.witnesses.find(({ board }) => board);
const inHeader = (fields: object) => (_, proof: string) =>
  proof.replace(/\{.*\}/, (header) => JSON.stringify({ ...JSON.parse(header), ...fields }));
/** Replaces the arcs of the first sweep from some byte on. */
const inArcs = (at: number, bytes: string) => (_, proof: string) => {
  const start = proof.indexOf('}\n') + 2 + at;
  return proof.slice(0, start) + bytes + proof.slice(start + bytes.length);
};

/** The same proof written afresh, but that it leaves out one node that it needs. */
function withStateDropped(manifest, proof: string) {
  const [file, header] = [join(scratch(), 'proof.sweep'), JSON.parse(proof.split('\n')[1])];
  const [writer, model] = [new SweepWriter(file, Infinity, () => {}), modelOf(manifest.question)];
  const layers = writer.layers.bind(writer);
  // In each sweep, the first arc is the only one into its node.
  writer.layers = (automaton, reading, cuts) => {
    let arcs = 0;
    return layers(automaton, reading, (arc, surplus) => arcs++ === 0 || cuts(arc, surplus));
  };
  proveBound(writer, model, header, subjectOf(manifest).tokens[1]);
  return readFileSync(file, 'latin1');
}

describe('a bound fails when', () => {
  test.each([
    [
      'it is raised',
      (manifest) => subjectOf(manifest).tokens[1]++,
      /shows at least 20, which does not rule out 0 to 20/,
    ],
    ['a price is negative', (_, proof) => proof.replace('"prices":[', '"prices":[-'), /a price is negative/],
    ['a price is not whole', inHeader({ prices: [0.5] }), /not an integer/],
    ['a price is too large to add exactly', inHeader({ prices: [2 ** 52] }), /too large/],
    ['the prices are left out', inHeader({ prices: [] }), /does not rule out/],
    ['the sign is turned', inHeader({ sign: -1 }), /does not rule out/],
    ['a cell is read twice', inHeader({ order: Array(81).fill(0) }), /each cell once/],
    [
      'every state is dropped',
      (_, proof) => `${inHeader({ shows: 'bound' })(_, proof).split('}\n')[0]}}\n\0\0`,
      /does not rule out/,
    ],
    ['one state is dropped', withStateDropped, /does not rule out/],
    ['two states are merged', inArcs(0, '\x01\x02'), /a node with another state/],
    ['an arc leads nowhere', inArcs(0, '\x7f'), /a node that is not there/],
    ['a number has no end', inArcs(0, '\xff'.repeat(9)), /more than four bytes/],
    ['the proof is cut short', (_, proof) => proof.slice(0, -1), /ends too soon/],
    ['the proof goes on', (_, proof) => `${proof}\0`, /goes on after/],
    [
      'the proof is of another format',
      (_, proof) => proof.replace('sweep 1', 'sweep 2'),
      /does not begin with/,
    ],
    ['the header has no end', () => `penult-sweep 1\n{${' '.repeat(2 ** 24)}`, /past the limit of 16 MB/],
    [
      'the automaton is of another version',
      (manifest) => manifest.refutations[0].encoding.version++,
      /version 2/,
    ],
  ])('%s', async (_, alter, reason) => {
    expect(await reasonAfter('domination-9', alter)).toMatch(reason);
  });

  test('the lines of its loop differ', async () => {
    expect(await reasonAfter('sizes-king', inHeader({ loop: [1, 9] }))).toMatch(/not alike/);
  });
});

describe('a formula fails when', () => {
  test.each([
    ['a state is dropped', (_, proof) => `${proof.slice(0, -1)}\0`, /an arc is cut/],
    ['its step is raised', (manifest) => subjectOf(manifest).step++, /does not move by/],
    ['its step is lowered', (manifest) => subjectOf(manifest).step--, /does not keep pace/],
    ['its period is shortened', (manifest) => subjectOf(manifest).period--, /does not move by/],
    ['its period is lengthened', (manifest) => subjectOf(manifest).period++, /does not keep pace/],
    [
      'it is said to repeat too soon',
      (manifest) => Object.assign(subjectOf(manifest), { from: 1 }),
      /before the loop/,
    ],
    ['the loop is said to come sooner', (manifest) => subjectOf(manifest).swept--, /no loop that serves/],
    ['a value is raised', (manifest) => manifest.claim.formula.values[1]++, /stated claim is not/],
    ['a band is lengthened', (manifest) => bandOf(manifest).length++, /witness \d+ fails|keep pace/],
    [
      'a band is moved off its board',
      (manifest) => Object.assign(bandOf(manifest), { first: 900 }),
      /off the board/,
    ],
    [
      'a token of a band is taken away',
      (manifest) => bandOf(manifest).board.splice(1, 1, bandOf(manifest).board[1].replace('X', '.')),
      /witness \d+ fails/,
    ],
    ['a band is left out', (manifest) => manifest.witnesses.pop(), /no witness attains/],
    [
      'a short board is left out',
      (manifest) => manifest.witnesses.shift(),
      /no witness attains the bound of 1 at length 1/,
    ],
    [
      'it has a condition far from the ends',
      (manifest) => Object.assign(manifest.question, { tokens: { min: null, max: 50 } }),
      /cannot be certified with "tokens"/,
    ],
  ])('%s', async (_, alter, reason) => {
    expect(await reasonAfter('domination-3xn', alter)).toMatch(reason);
  });

  test('the first road fits only on a board far longer than the one that is swept', () => {
    const { question } = storedProof('tak-3xn').manifest;
    const game = { steps: [[1, 3]], sides: 'top-bottom' };
    expect(servesEveryLength({ ...question, game, size: [8, 'n'], class: 'live' }, 3, 1)).toBe(false);
  });

  test('a band fails only once it is longer than the rules are asked about', () => {
    const { manifest } = storedProof('domination-3xn');
    const { diagram } = readStrip(
      manifest.question,
      subjectOf(manifest).swept,
      join(STORED, 'domination-3xn/every-length.sweep'),
    );
    const [full, bare] = [Array(3 * diagram.shortest).fill(1), [0, 0, 0]];
    expect(diagram.acceptsEvery(full, [0, 1, 0], full)).toBe(true);
    // Two bare columns are dominated from their sides, and three are not.
    expect(diagram.acceptsEvery(full, bare, full)).toBe(false);
    const band = { board: ['X.X', 'X.X', 'X.X'], first: 1, length: 1 };
    expect(faultOf(manifest.question, band, diagram)).toMatch(/with its band there 3 times/);
  });
});

test.each([
  [
    'count-tak-4',
    'a symmetry is left out',
    (manifest) => subjectOf(manifest).symmetries.pop(),
    /has no sweep/,
  ],
  [
    'count-tak-4',
    'a symmetry is there twice',
    (manifest) => subjectOf(manifest).symmetries.push(subjectOf(manifest).symmetries[0]),
    /conjugate to an earlier/,
  ],
  ['count-tak-4', 'a state is dropped', (_, proof) => `${proof.slice(0, -1)}\0`, /an arc is cut/],
  [
    'count-tak-4',
    'the total is raised',
    (manifest) => Object.assign(manifest.claim, { total: '379' }),
    /stated claim is not/,
  ],
  [
    'recurrence',
    'a coefficient is changed',
    (manifest) => subjectOf(manifest).coefficients.splice(0, 1, '6'),
    /recurrence fails at/,
  ],
  [
    'recurrence',
    'it starts too soon',
    (manifest) => subjectOf(manifest).from--,
    /recurrence (fails|reaches back)/,
  ],
])('%s fails when %s', async (name, _, alter, reason) => {
  expect(await reasonAfter(name, alter)).toMatch(reason);
});
