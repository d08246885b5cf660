import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { decideHex } from '../../src/hex/index.js';
import { hexQuestion } from '../../src/hex/query.js';
import { instanceFiles } from '../../src/instances/run.js';
import { readInstance } from '../../src/io/instance-file.js';
import { checkCertificate } from '../../src/trusted/check.js';
import { fromRows, marked, type Pattern } from '../../src/trusted/hex/pattern.js';
import { penult, scratch } from '../cli.js';
import { redWins } from './definition.js';

const CASES = instanceFiles(['instances/hex']).flatMap((file) => readInstance(file).cases);
const SMALL = CASES.filter(
  ({ question }) => marked(fromRows(hexQuestion(question).pattern), '.').length <= 25,
);
const ESCAPE = { pattern: '+R./+../+..', kind: 'escape3' } as const;

describe('the recorded patterns of up to 25 empty cells', () => {
  // The 5th-row escapes that need Theorem 11 take seconds, and are in the integration tests.
  const quick = SMALL.filter(({ expected }) => !String(expected.theorem).startsWith('Theorem 11'));

  test.each(quick)(
    '$label has its verdict, and a certificate that checks',
    async ({ question, expected }) => {
      const certificate = scratch();
      const { spare, minimal, ...verdict } = expected;
      const result = await decideHex({ ...hexQuestion(question), minimal: false }, { certificate });
      expect(result).toMatchObject({ ...verdict, certified: true });
      expect(await checkCertificate(certificate)).toMatchObject({ valid: true, finished: true });
      const weighed = await decideHex(hexQuestion(question));
      expect(weighed).toMatchObject({ ...verdict, minimal: minimal ?? null, certified: false });
      expect(weighed.spare ?? []).toEqual(
        expect.arrayContaining((spare as { includes?: object[] })?.includes ?? []),
      );
    },
  );
});

describe('a refutation', () => {
  const play = (position: Pattern, cell: { column: number; row: number } | null, mark: 'R' | 'B') =>
    position.map((each) =>
      each.column === cell?.column && each.row === cell.row ? { ...each, mark } : each,
    );

  test("gives the least distance and Blue's winning move", async () => {
    const result = await decideHex({ pattern: '+./+./+R', kind: 'escape3' });
    expect(result).toMatchObject({ status: 'invalid', theorem: null, lowerLadders: [], replies: null });
    expect(result.lost).toEqual([`L3@${result.distance}`]);
    expect(result.won).toHaveLength(result.distance ?? -1);
    expect(redWins(play(fromRows(result.position ?? []), result.move, 'B'), true)).toBe(false);
  });

  test('answers every first move where Red has it', async () => {
    const { position, move, replies } = await decideHex(
      { pattern: '+./+./+./+.', kind: 'parallel24' },
      { certify: true },
    );
    const start = fromRows(position ?? []);
    expect([move, replies?.length]).toEqual([null, marked(start, '.').length]);
    for (const each of replies ?? [])
      expect(redWins(play(play(start, each.move, 'R'), each.reply, 'B'), true)).toBe(false);
  });
});

describe('a certificate', () => {
  async function altered(
    query: Parameters<typeof decideHex>[0],
    name: string,
    change: (text: string) => string,
  ) {
    const certificate = scratch();
    await decideHex(query, { certificate });
    const before = readFileSync(join(certificate, name), 'utf8');
    expect(change(before)).not.toBe(before);
    writeFileSync(join(certificate, name), change(before));
    return { certificate, ...(await checkCertificate(certificate)) };
  }
  const manifest =
    (change: (json: { witnesses: object[]; question: object }) => unknown) => (text: string) => {
      const json = JSON.parse(text);
      change(json);
      return JSON.stringify(json);
    };

  test('that lacks a reply is rejected, and the same call mends it and keeps the rest', async () => {
    const { certificate, valid, reason } = await altered(ESCAPE, 'L3-1.json', (text) =>
      text.replace(/,\{"move":\d+,"step":\d+\}/, ''),
    );
    expect([valid, reason]).toEqual([
      false,
      expect.stringMatching(/^L3-1.json: step \d+ \(replies\): no reply/),
    ]);
    const kept = statSync(join(certificate, 'L3-0.json')).ino;
    expect(await decideHex(ESCAPE, { certificate })).toMatchObject({
      certified: true,
      won: ['L3@0', 'L3@1'],
    });
    expect([
      (await checkCertificate(certificate)).valid,
      statSync(join(certificate, 'L3-0.json')).ino,
    ]).toEqual([true, kept]);
  });

  test.each([
    ['a game', manifest((json) => json.witnesses.pop()), 'not what the evidence shows'],
    [
      'its own pattern',
      manifest((json) => Object.assign(json.question, { pattern: ['+ . R', ' + . .', '  + . .'] })),
      'L3-0.json',
    ],
    [
      'the right strategy',
      manifest((json) => Object.assign(json.witnesses[1], { file: 'L3-0.json' })),
      'not those of the game',
    ],
    [
      'a plain file name',
      manifest((json) => Object.assign(json.witnesses[1], { file: '../L3-1.json' })),
      'not a plain name',
    ],
    [
      'the right winner',
      manifest((json) => Object.assign(json.witnesses[1], { winner: 'blue' })),
      'not a strategy for blue',
    ],
    [
      'a game that bears on it',
      manifest((json) => Object.assign(json.witnesses[1], { trial: { kind: 'template', distance: 0 } })),
      'no bearing',
    ],
  ])('without %s is rejected', async (_, change, cause) => {
    expect(await altered(ESCAPE, 'certificate.json', change)).toMatchObject({
      valid: false,
      reason: expect.stringContaining(cause),
    });
  });

  test('of minimality needs a win of Blue for each weakening', async () => {
    const [query, certificate] = [{ pattern: '__A./_.../....', minimal: true }, scratch()];
    expect(await decideHex(query, { certificate })).toMatchObject({ minimal: true, certified: true });
    const others = ['.gitattributes', 'README.md', 'certificate.json'];
    expect(readdirSync(certificate).filter((name) => !others.includes(name))).toHaveLength(1 + 8);
    expect((await checkCertificate(certificate)).claim).toMatch(/is a valid edge template.*It is minimal\.$/);
    expect(
      (
        await altered(
          query,
          'certificate.json',
          manifest((json) => json.witnesses.pop()),
        )
      ).valid,
    ).toBe(false);
  });
});

test('a search that is stopped is undecided, and its certificate is unfinished', async () => {
  const [stopper, certificate] = [new AbortController(), scratch()];
  const hard = hexQuestion(CASES.find(({ label }) => label.startsWith('VI-1-a'))?.question);
  const result = await decideHex(hard, {
    certificate,
    signal: stopper.signal,
    onProgress: () => stopper.abort(),
  });
  expect(result).toMatchObject({
    status: 'undecided',
    certified: false,
    minimal: null,
    reason: 'the search was stopped',
  });
  expect(await checkCertificate(certificate)).toMatchObject({ valid: true, finished: false });
  await expect(decideHex(ESCAPE, { reach: 31 })).rejects.toThrow('from 3 to 30');
});

describe('penult hex', () => {
  test('writes what it reads back', () => {
    const cwd = scratch({ 'p.txt': '_A./.../...' });
    const first = penult('hex p.txt --json --out a.txt --out a.hexboard --out a.json --out a.svg', { cwd });
    expect([first.exit, first.json[0].status]).toEqual([1, 'invalid']);
    const input = ['a.txt', 'a.hexboard', 'a.json'].map((name) => readFileSync(join(cwd, name), 'utf8'));
    for (const pattern of input) expect(hexQuestion({ pattern })).toEqual(first.json[0].question);
    expect(readFileSync(join(cwd, 'a.svg'), 'utf8')).toContain('not a valid edge template');
  });

  test.each([
    ['hex https://hexworld.org/board/#2,b1', '', 0, 'is a valid edge template'],
    ['hex - --as terraced --reach 3', '_+R/_+R/+RR/+RR', 3, 'the theorem needs every k'],
    ['hex - --as escape3', '+R/+.', 2, 'standard input: the boundary does not fit escape3'],
  ])('%s', (line, input, exit, text) => {
    const ran = penult(line, { input });
    expect([ran.exit, ran.out + ran.err]).toEqual([exit, expect.stringContaining(text)]);
  });
});

test.each([
  ['switchback24', '+RR/+../+../+..', '(1,4)'],
  ['switchback35', '+../+V./+../+../+..', '(1,4)'],
])(
  'a %s with a red stone in a gap is refused, since the rule for that is not settled',
  async (kind, pattern, cell) => {
    await expect(decideHex({ kind, pattern })).rejects.toThrow(`${cell} is in a gap`);
  },
);

test('moving the boundary is not called spare where that brings a red stone into a gap', async () => {
  const { minimal, spare } = await decideHex({
    kind: 'switchback24',
    pattern: '+.R/+.R/+.R/+.R',
    minimal: true,
  });
  expect([minimal, spare.some(({ action }) => action === 'move-boundary')]).toEqual([false, false]);
});
