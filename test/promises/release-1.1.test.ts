// What release 1.1 stored. Each file must keep the claim that it proved, and must never answer a question that now means more.

import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import * as library from '../../src/index.js';
import { scratch } from '../cli.js';

const STORED = 'test/fixtures/v1.1';

const FLAT = 'only the shapes wrap, and conditions and symmetries are those of the flat board';
const [NEVER_LIVE, NO_TOKENS] = ['a full board is never live', 'off the board or reversed holds no tokens'];

/** The questions that now mean something else: words that their claims must have, and today's answer or refusal. */
const CHANGED = {
  'torus-domination': [FLAT, { tokens: 4 }],
  'torus-domination-stopped': [FLAT, { sizes: [4, 5, 6, 7, 8, 9] }],
  'torus-connected': [FLAT, { tokens: 2 }],
  'cylinder-pattern': [FLAT, { tokens: 2 }],
  'torus-classes': [FLAT, { total: '6', classes: '1' }],
  'live-no-set': [NEVER_LIVE, { tokens: 4 }],
  'saturated-no-road': [NEVER_LIVE, { sizes: [4] }],
  'region-off-board': [NO_TOKENS, /off the board/],
  'region-reversed': [NO_TOKENS, /ends before it starts/],
  'pointless-shape': ['as Penult 1.1 read this', /blank row or column/],
  'one-based': ['as Penult 1.1 read this', /counted from 0/],
  'winner-pointless-shape': ['XX, XXX on 3x3', /never ends play/],
};

describe.each(readdirSync(STORED).filter((name) => name !== 'README.md'))('%s', (name) => {
  const { call, query, options, answer, claim } = JSON.parse(
    readFileSync(join(STORED, name, 'search.json'), 'utf8'),
  );
  const [words, today] = CHANGED[name] ?? [];
  const check = (certificate: string) => library.checkCertificate(certificate, { threads: 1 });
  const ask = (asked, more = {}) => {
    const all = { ...options, ...more, ...(call !== 'findRooks' && { threads: 1 }) };
    return call === 'listPenults'
      ? library.listPenults(asked, () => {}, all)
      : Reflect.get(library, call)(asked, all);
  };
  function copy() {
    const folder = scratch();
    cpSync(join(STORED, name), folder, { recursive: true });
    const [certificate, checkpoint] = ['certificate', 'checkpoint.json'].map((each) => join(folder, each));
    return { certificate, stores: [{ certificate }, ...(existsSync(checkpoint) ? [{ checkpoint }] : [])] };
  }

  test('checks, with the numbers that it had', async () => {
    const result = await check(join(STORED, name, 'certificate'));
    expect(result).toMatchObject({ valid: true, finished: !name.endsWith('-stopped') });
    const numbers = (text: string) => text.replace(/\(as Penult 1\.1.*?\)|\d+x\d+/g, '').match(/\d+/g);
    expect(numbers(result.claim)).toEqual(numbers(claim));
    expect(result.claim).toEqual(words ? expect.stringContaining(words) : expect.not.stringContaining('1.1'));
  });

  test(`resumes, as ${words ? 'the question that check gives' : 'it was asked'}`, async () => {
    const { certificate, stores } = copy();
    const asked = words ? (await check(certificate)).question : query;
    for (const store of stores) expect(await ask(asked, store)).toMatchObject(answer);
    expect(await check(certificate)).toMatchObject({ valid: true, finished: true });
  });

  if (today instanceof RegExp)
    test('is refused today', () => expect(async () => ask(query)).rejects.toThrow(today));
  else if (today) {
    test("is left as it is by today's question, which has another answer", async () => {
      const { certificate, stores } = copy();
      for (const store of stores)
        await expect(ask(query, store)).rejects.toThrow(/of Penult 1\.1, whose meaning has since changed/);
      const manifest = (folder: string) => readFileSync(join(folder, 'certificate.json'), 'utf8');
      expect(manifest(certificate)).toBe(manifest(join(STORED, name, 'certificate')));
      const fresh = join(scratch(), 'today');
      expect(await ask(query, { certificate: fresh })).toMatchObject(today);
      expect(JSON.parse(manifest(fresh)).version).toBe(2);
    });
  }
});
