import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { penult, scratch } from '../cli.js';

const HALL = '....\n..##\n.#..\n.#..\n';

test('what one command prints, the next reads', () => {
  const grid = penult('rooks grid-with 4').out;
  const listed = penult('rooks list - --json', { input: grid });
  const verified = penult('rooks verify - --json', { input: listed.out });
  expect([verified.exit, verified.json.map((verdict) => verdict.class)]).toEqual([
    0,
    Array(4).fill('complete'),
  ]);
  const most = penult('rooks most -', { input: '. .|.\n-\n. # .\n. . .' }).out;
  const partial = penult('rooks verify - --json', { input: most });
  expect(partial).toMatchObject({
    exit: 1,
    json: [{ class: 'partial', bars: { right: [[0, 1]], below: [[0, 0]] } }],
  });
});

test('no placement is an answer, with a certificate and a picture of the offending words', () => {
  const cwd = scratch({ 'hall.txt': HALL });
  const found = penult('rooks find hall.txt --json --certificate proof --out hall.svg', { cwd });
  expect(found).toMatchObject({
    exit: 0,
    json: [{ status: 'none', certified: true, across: 6, down: 6, rooks: null }],
  });
  expect(readFileSync(join(cwd, 'hall.svg'), 'utf8')).toContain('shaded');
  expect(penult('check proof --json', { cwd }).json[0].claim).toContain(found.json[0].reason);
  expect(penult('rooks list hall.txt --json', { cwd })).toMatchObject({
    exit: 0,
    out: '',
    err: expect.stringContaining('cross only'),
  });
});

test('a placement that is not complete fails the check', () => {
  expect(penult('rooks verify -', { input: 'R .\n. .' })).toMatchObject({
    exit: 1,
    out: expect.stringContaining('has no rook'),
  });
});

test('a range of surveys makes a b-file', () => {
  const cwd = scratch();
  expect(penult('rooks survey 3..6 --permutations --out b000000.txt', { cwd }).exit).toBe(0);
  expect(readFileSync(join(cwd, 'b000000.txt'), 'utf8')).toContain('3 1\n4 5\n5 17\n6 73\n');
});

test.each([
  ['rooks count', 'give one grid'],
  ['rooks count 2143', '--permutation'],
  ['rooks count --permutation 21 --certify', "unknown option '--certify'"],
  ['rooks survey 4..7', 'limit of 6'],
])('%s is bad usage', (line, cause) => {
  expect(penult(line)).toMatchObject({ exit: 2, out: '', err: expect.stringContaining(cause) });
});

test.each([
  'rooks count --permutation 2143',
  'rooks list --permutation 2143',
  'rooks survey 2',
  'rooks survey 1..2',
  'rooks grid-with 2',
  'grundy nim:3',
])('%s says that it is not certified', (line) => {
  expect(penult(line).out).toMatch(/Not certified|Uncertified/);
});
