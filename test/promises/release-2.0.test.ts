// What release 2.0 stored. test/trusted/certificate/sweep.test.ts checks its other proofs by sweeps.

import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import * as library from '../../src/index.js';
import { penult, scratch } from '../cli.js';

const STORED = 'test/fixtures/v2';
const one = { threads: 1 };
const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), 'utf8'));

describe.each(readdirSync(join(STORED, 'searches')))('%s', (name) => {
  const stored = join(STORED, 'searches', name);
  const { call, query, options, answer, claim } = readJson(stored, 'search.json');

  test('checks, with the numbers that it had', async () => {
    const result = await library.checkCertificate(join(stored, 'certificate'), one);
    expect(result).toMatchObject({
      valid: true,
      finished: !name.endsWith('-stopped'),
      question: answer.question,
    });
    expect(result.claim.match(/\d+/g)).toEqual(claim.match(/\d+/g));
  });

  test('resumes, and keeps its proofs', async () => {
    const folder = scratch();
    cpSync(stored, folder, { recursive: true });
    const [certificate, checkpoint] = ['certificate', 'checkpoint.json'].map((each) => join(folder, each));
    const ask = (store: object) =>
      Reflect.get(library, call)(query, ...(call === 'listPenults' ? [() => {}] : []), {
        ...options,
        ...store,
        ...one,
      });
    const files = readdirSync(certificate);
    expect(await ask({ certificate })).toMatchObject({ ...answer, certified: true });
    expect(readdirSync(certificate)).toEqual(expect.arrayContaining(files));
    if (existsSync(checkpoint)) expect(await ask({ checkpoint })).toMatchObject(answer);
  });
});

test('the instance file passes', async () => {
  expect(await library.runInstances([join(STORED, 'instance.json')], one)).toMatchObject({
    passed: 4,
    failed: 0,
  });
});

test('the saved results are replayed, and drawn again', async () => {
  const file = join(STORED, 'results.json');
  const saved = readFileSync(file, 'utf8').trim().split('\n').length;
  expect(await library.runInstances([file], one)).toMatchObject({ passed: saved, failed: 0 });
  const { exit, json } = penult(`draw results ${file} --json --out ${join(scratch(), 'results.html')}`);
  expect([exit, json.length]).toEqual([0, saved]);
});
