// Every command takes every board, and refuses by name what has no meaning on it.

import { readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseSizes } from '../../src/cli/common/sizes.js';
import { inFolder } from '../cli.js';

const FILES = {
  'ring.txt': '....\n.#..\n....\n',
  'full.txt': '....\n....\n....\n....\n',
  'paw.txt': 'a b\nb c\nc a\nc d\n',
  // The path and the cycle on four vertices, and the complete graph.
  'three.g6': 'Ch\nCl\nC~\n',
};
const DOMINATING = ['--where', 'each neighbourhood >= 1'];

function folder() {
  const { run, ...rest } = inFolder(FILES);
  return { ...rest, run, dominate: (line: string) => run([...line.split(' '), ...DOMINATING]) };
}

test.each([
  ['torus:3..4', ['torus:3x3', 'torus:4x4']],
  ['Cylinder:2x3..4', ['cylinder:2x3', 'cylinder:2x4']],
  ['2x2..3×2', ['2x2x2', '2x3x2']],
  ['edges:complete:4..5', ['edges:complete:4', 'edges:complete:5']],
  [
    '2..3',
    [
      [2, 2],
      [3, 3],
    ],
  ],
])('%s is %j', (word, sizes) => {
  expect(parseSizes(word)).toEqual(sizes);
});

test.each([
  ['tours:4', 'did you mean torus'],
  ['torus:5..3', 'is empty'],
  ['hexagon:3x3', 'takes 1 number'],
  ['1..99x1..99', 'limited to 4096'],
  ['queen:', 'is not a size'],
])('%s is refused', (word, cause) => {
  expect(() => parseSizes(word)).toThrow(cause);
});

describe.each([
  ['torus:4', 4],
  ['queen:4', 2],
  ['2x2x2', 2],
  ['hexagon:2', 1],
  ['mask:ring.txt', 4],
  ['graph:paw.txt', 1],
  ['edges:complete:4', 2],
])('the least dominating set of %s', (board, least) => {
  test(`has ${least} tokens, and its certificate, text and JSON all read back`, () => {
    const { run, dominate, read } = folder();
    const ran = dominate(`min subsets ${board} --certificate c --out a.txt --out a.json`);
    expect([ran.exit, ran.err, JSON.parse(read('a.json'))]).toMatchObject([
      0,
      '',
      { tokens: least, certified: true },
    ]);
    expect(run('check c --out c.html').exit).toBe(0);
    expect(read('c.html')).toContain('<figure');
    const { board: found, question } = JSON.parse(read('a.json'));
    for (const words of [`${board} a.txt`, 'a.json'])
      expect(dominate(`verify subsets ${words} --json`)).toMatchObject({
        exit: 0,
        json: [{ board: found, size: question.size }],
      });
    expect(dominate(`count subsets ${board} --fix a.txt --json`).json).toMatchObject([{ total: '1' }]);
  });
});

test('a printed position is never taken for one on a rectangle', () => {
  const { run, dominate } = folder();
  dominate('min subsets torus:5 --out torus.txt');
  expect(dominate('verify subsets torus.txt')).toMatchObject({
    exit: 0,
    out: expect.stringMatching(/on torus:5x5/),
  });
  expect(dominate('verify subsets 5 torus.txt').exit).toBe(1);
  dominate('min subsets graph:paw.txt --out graph.txt');
  expect(run('verify subsets graph.txt')).toMatchObject({
    exit: 2,
    err: expect.stringMatching(/name their board/),
  });
});

test('a range of tori has a table, a b-file and certificates, and is replayed and drawn again', () => {
  const { run, dominate, read, cwd } = folder();
  const { out } = dominate('min subsets torus:3..5 --certificate c --out b000001.txt --out r.json');
  expect(out).toMatch(/^torus:5x5 +optimal +5 .*positions on torus:nxn with each neighbourhood/ms);
  expect(read('b000001.txt')).toMatch(/\n3 3\n4 4\n5 5\n$/);
  expect(readdirSync(join(cwd, 'c')).sort()).toEqual(['README.md', 'torus-3x3', 'torus-4x4', 'torus-5x5']);
  expect(run('run r.json --json').json).toMatchObject([{ passed: 3 }]);
  expect(run('draw results r.json --out t.txt').out).toBe(out);
  renameSync(join(cwd, 'c/torus-5x5'), join(cwd, 'c/torus-6x6'));
  expect(run('check c').out).toMatch(/named torus-6x6, but its certificate is about torus:5x5/);
});

test('a matrix shares transposes on a torus, and not on a cylinder', () => {
  const { dominate } = folder();
  const shared = (kind) =>
    dominate(`min subsets ${kind}:3..4x3..4 --layout matrix --json`).json[2].transposeOf;
  expect([shared('torus'), shared('cylinder')]).toEqual(['torus:3x4', undefined]);
});

test('a file of several graphs is a range', () => {
  const { dominate, run } = folder();
  expect(dominate('min subsets graph:three.g6 --certificate c').out).toMatch(
    /board 1 +optimal +2.*board 3 +optimal +1/s,
  );
  expect(run('check c --json').json).toMatchObject(Array(3).fill({ valid: true }));
});

test('a mask with no holes is its rectangle', () => {
  const { run } = folder();
  expect(run('count tak mask:full.txt --json').json).toMatchObject([
    { question: { size: [4, 4] }, total: '378' },
  ]);
});

test("an instance file names a board's file from its own folder", () => {
  const question = { command: 'min', game: 'subsets', size: 'graph:paw.txt', where: [DOMINATING[1]] };
  const cases = [{ label: 'paw', question, expected: { tokens: 1 } }];
  const instance = JSON.stringify({
    format: 'penult-instance',
    version: 1,
    title: 'Paw',
    source: 'by hand',
    cases,
  });
  const { run } = inFolder({ 'in/i.json': instance, 'in/paw.txt': FILES['paw.txt'] });
  expect(run('run in/i.json --json').json).toMatchObject([{ passed: 1 }]);
});

test("another solver's answer on a mask is decoded with its holes", () => {
  const { dominate, run, cwd } = folder();
  expect(dominate('encode subsets mask:ring.txt --out f.lp').exit).toBe(0);
  writeFileSync(join(cwd, 'a.txt'), 's SATISFIABLE\nv 1 2 3 4 5 -6 -7 -8 -9 10 11 12 13 0\n');
  expect(run('decode subsets mask:ring.txt a.txt --json').json).toMatchObject([
    { board: ['XXXX', '.#..', 'XXXX'] },
  ]);
});

test.each([
  ['bounds tak torus:5', /bounds needs a plain rectangle, not torus:5x5/],
  ['construct tak mask:ring.txt', /construct needs a plain rectangle/],
  ['min tak torus:4', /roads has no meaning on torus:4x4/],
  ['min subsets hexagon:2..3 --layout matrix', /a matrix needs boards that have rows and columns/],
  ['min subsets torus:3..4 --layout matrix', /write torus:3..4x3..4/],
  ['encode subsets graph:three.g6', /takes one board/],
  ['min subsets graph:paw.txt --out paw.txt', /would replace the input/],
  ['min tic torus:3 --out a.lean', /only plain rectangles/],
  ['verify subsets full.txt --class penult', /subsets is no game/],
])('%s is refused', (line, cause) => {
  expect(folder().run(line)).toMatchObject({ exit: 2, out: '', err: expect.stringMatching(cause) });
});

test('listed sets are refused over a range of sizes', () => {
  const { run } = inFolder({ 'r.json': '{"winningSets": [[[0, 0], [1, 1]]]}' });
  for (const command of ['min', 'list', 'winner'])
    expect(run(`${command} r.json 2..3`)).toMatchObject({
      exit: 2,
      out: '',
      err: expect.stringMatching(/for one size/),
    });
});
