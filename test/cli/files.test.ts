// `--out` loses no work, and every file says what was asked and how far it can be trusted.

import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import {
  appendFileSync,
  cpSync,
  existsSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { sealed, sealOf } from '../../src/cli/common/seal.js';
import { Targets } from '../../src/cli/common/targets.js';
import { inFolder, scratch } from '../cli.js';

const STORED = 'test/fixtures/v1/certificates/min-tak-4';
const FORMATS = ['tex', 'lean', 'html', 'svg', 'json', 'txt', 'cnf'] as const;

describe('--out does not replace', () => {
  test("the user's paper, unless forced; its own file it replaces until that is edited", () => {
    const { run, read, cwd } = inFolder({ 'paper.tex': '\\documentclass{article}\n' });
    expect(run('min tak 4 --out paper.tex')).toMatchObject({
      exit: 2,
      out: '',
      err: expect.stringMatching(/did not write.*--force/),
    });
    expect(read('paper.tex')).toBe('\\documentclass{article}\n');
    expect(run('min tak 4 --out paper.tex --force').exit).toBe(0);
    expect([run('min tak 3 --out paper.tex').exit, read('paper.tex').match(/circle\[/g)?.length]).toEqual([
      0, 3,
    ]);
    appendFileSync(join(cwd, 'paper.tex'), '% My remark\n');
    expect(run('min tak 4 --out paper.tex').err).toMatch(/edited since/);
  });

  test.each(['tex', 'lean', 'html', 'svg'] as const)('a .%s file without a whole seal', (format) => {
    const own = sealed(format, 'first\nsecond\n');
    expect(
      [own, own.replaceAll('\n', '\r\n'), own.replace('second', 'mine'), `My paper\n${own}`].map(sealOf),
    ).toEqual(['whole', 'whole', 'broken', 'missing']);
    const path = join(scratch({ [`a.${format}`]: 'Mine' }), `a.${format}`);
    expect(() => new Targets({ out: [path] }, FORMATS)).toThrow('did not write');
  });

  test('a file that the user makes while the search runs', async () => {
    const folder = scratch();
    const [mine, other] = [join(folder, 'a.html'), join(folder, 'a.txt')];
    const targets = new Targets({ out: [mine, other] }, FORMATS);
    writeFileSync(mine, 'Mine');
    const answers = { title: null, notes: [], reports: [{ json: {}, text: 'Done' }], transcript: ['Done\n'] };
    await expect(targets.write(answers, () => {})).rejects.toThrow('did not write');
    expect([mine, other].map((path) => readFileSync(path, 'utf8'))).toEqual(['Mine', 'Done\n']);
  });

  test.each([
    ['c/certificate.json', 'a certificate'],
    ['link.json', 'a certificate'],
    ['set/5x5/certificate.json', 'a certificate'],
    ['c/tokens-0-5.1.cnf', 'a file in a certificate'],
    ['search.json', 'a stored checkpoint'],
    ['records.json', 'a stored instance'],
  ])('%s, which is %s', (name, what) => {
    const folder = scratch({ 'search.json': '{\n  "format": "penult-checkpoint"' });
    cpSync(STORED, join(folder, 'c'), { recursive: true });
    cpSync('instances/records/tak.json', join(folder, 'records.json'));
    symlinkSync('c/certificate.json', join(folder, 'link.json'));
    const out = [join(folder, name)];
    expect(() => new Targets({ out }, FORMATS)).toThrow(`would replace ${what};`);
    expect(() => new Targets({ out, force: true }, FORMATS)).not.toThrow();
  });

  test('an input, unless forced', () => {
    const { run, read } = inFolder({ 'b.txt': '..\n..\n' });
    expect(run('verify tak b.txt --out b.txt').exit).toBe(2);
    expect([run('verify tak b.txt --out b.txt --force').exit, read('b.txt')]).toEqual([
      0,
      expect.stringMatching(/penult/),
    ]);
  });
});

test('an older file that stays where there is nothing to write is no success', () => {
  const { run, read } = inFolder({ 'b000002.txt': '1 7\n' });
  expect(run('min tak-king 1..3 --out b000002.txt')).toMatchObject({
    exit: 2,
    err: expect.stringMatching(/older/),
  });
  expect(read('b000002.txt')).toBe('1 7\n');
  expect(run('min tak-king 1..3 --out b000003.txt').exit).toBe(0);
});

test('a range that fails keeps its finished rows, and says where it failed', () => {
  const blocked = inFolder({ 'k.4x4.lock': '1 another-machine\n' });
  expect(blocked.run('min tak 2..5 --checkpoint k --out c.csv --out c.json --out b000001.txt').exit).toBe(2);
  expect(blocked.read('c.csv')).toMatch(/^size.*\n2x2.*failed at 4x4 \(3 of 4\).*\n3x3,optimal,3,.*\n$/);
  expect(blocked.read('b000001.txt')).toMatch(/# Cut short.*\n2 0\n3 3\n$/);
});

test('every file of a range says what was asked, and that it is not certified', () => {
  const { run, read } = inFolder();
  const names = ['t.txt', 't.tex', 't.csv', 't.html', 't.svg', 't.lean', 'b000001.txt'];
  const { out } = run(`min tak 4..5 --symmetry half-turn ${names.map((name) => `--out ${name}`).join(' ')}`);
  for (const text of [out, ...names.map(read)]) {
    expect(text).toMatch(/half\W+turn/);
    expect(text).toMatch(/not certified/i);
  }
});

test('a picture of a stopped search does not pass for the optimum', () => {
  const { run, read } = inFolder();
  expect(run('min tak 14 --time-limit 0.5 --threads 1 --out a.svg --out a.tex').exit).toBe(3);
  for (const name of ['a.svg', 'a.tex']) expect(read(name)).toMatch(/Undecided/);
});

test('every file of a list says whether it was cut short', () => {
  const { run, read } = inFolder();
  run('list tak 4 --limit 2 --out l.html --out l.svg --out l.txt --out l.lean --out l.json');
  for (const name of ['l.html', 'l.svg', 'l.txt', 'l.lean']) expect(read(name)).toMatch(/Listed 2 of the/);
  const lines = read('l.json')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines).toMatchObject([
    { tokens: 6 },
    { tokens: 6, limit: 2, certified: false, question: { size: [4, 4] } },
  ]);
  expect(run('list tak 4 --out l.lean').out).toMatch(/Listed all 378 .*\nNot certified/);
  expect(read('l.lean')).toMatch(/only the first 200 of 378/);
});

test('a count says that it is not certified', () => {
  expect(inFolder().run('count tak 3').out).toMatch(/Not certified/);
});

test('the files of a formula: a page, and a Lean file that says how little it proves', () => {
  const { run, read } = inFolder();
  expect(run('min tak 4xn --out g.html --out s.lean').exit).toBe(0);
  expect(read('g.html')).toMatch(/<h1>The fewest tokens in 4.n penults.*<figure/s);
  expect(read('s.lean')).toMatch(/^-- This file proves only .* nothing about other boards or sizes/);
});

test('the table of `run` says what ran', () => {
  const formulas = JSON.parse(readFileSync('instances/formulas/tak.json', 'utf8'));
  const cases = formulas.cases.filter(({ label }) => /min [28]xn/.test(label));
  const { run, read } = inFolder({ 'i.json': JSON.stringify({ ...formulas, cases }) });
  expect(run('run i.json --out r.tex --out r.html').exit).toBe(0);
  for (const name of ['r.tex', 'r.html']) {
    expect(read(name)).toMatch(/min \$?2.*?n.*1 passed, 1 skipped.*min \$?8.*?n\$?: skipped/s);
    expect(read(name)).not.toMatch('2 to 8 rows');
  }
});

test('a set fails its check if a certificate has lost its manifest, or a listed folder is gone', () => {
  const { run, cwd } = inFolder();
  run('min tak 2..3 --certificate set');
  run('winner tak 3 --certificate set/winner');
  expect(run('check set').exit).toBe(0);
  rmSync(join(cwd, 'set/winner/certificate.json'));
  rmSync(join(cwd, 'set/2x2'), { recursive: true });
  expect(run('check set --json')).toMatchObject({
    exit: 1,
    json: [{ valid: false }, { valid: true }, { valid: false }],
  });
});

test('a text certificate checks after git has cloned it under core.autocrlf', () => {
  const { run, cwd } = inFolder();
  run('min tak 4 --method sat --certificate repo/c --proof-format text');
  const git = (line: string) =>
    execFileSync('git', `-c core.autocrlf=true -c user.name=a -c user.email=a@b ${line}`.split(' '), {
      cwd,
      stdio: 'pipe',
    });
  for (const line of ['init repo', '-C repo add .', '-C repo commit -m c', 'clone repo clone']) git(line);
  expect(existsSync(join(cwd, 'clone/c/tokens-0-5.lrat'))).toBe(true);
  expect(run('check clone')).toMatchObject({ exit: 0, err: '' });
});

test.each([
  'min tak 4 --queue redis://:hunter2@',
  'worker --queue=redis://me:hunter2@',
  'find tak 4 --queue redis://hunter2@',
])('%s is refused, and the password is not repeated', async (line) => {
  const server = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const { exit, err } = inFolder().run(`${line}127.0.0.1:${server.address().port}`);
  expect([exit, err]).toEqual([2, expect.stringMatching(/^(?!.*hunter2).*PENULT_QUEUE/)]);
});
