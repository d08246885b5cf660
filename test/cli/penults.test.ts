import { chmodSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { penult, scratch, startPenult, until } from '../cli.js';

const manifestIn = (folder: string) => JSON.parse(readFileSync(join(folder, 'certificate.json'), 'utf8'));

test('the main job: a board, a picture and a certificate, each of which reads back', () => {
  const cwd = scratch();
  const ran = penult('min tak 7 --certificate out/tak7 --out out/tak7.svg --out out/a.txt --out out/a.json', {
    cwd,
  });
  expect(ran).toMatchObject({
    exit: 0,
    err: expect.not.stringMatching(/Warning|penult:/),
    out: expect.stringMatching(/fewest tokens are 21[\s\S]*Certified/),
  });
  expect(readFileSync(join(cwd, 'out/tak7.svg'), 'utf8').match(/<circle/g)).toHaveLength(21);
  expect(penult('check out/tak7', { cwd })).toMatchObject({
    exit: 0,
    out: expect.stringMatching(/^Valid.*21/),
  });
  const { board } = JSON.parse(readFileSync(join(cwd, 'out/a.json'), 'utf8'));
  for (const file of ['a.txt', 'a.json'])
    expect(penult(`verify tak out/${file} --json`, { cwd }).json).toMatchObject([{ class: 'penult', board }]);
});

test("a solver's proof is checked from standard input", () => {
  const cwd = scratch();
  penult('min tak 4 --method sat --certificate c', { cwd });
  const input = readFileSync(join(cwd, 'c/tokens-0-5.lrat'));
  expect(penult('check c/tokens-0-5.cnf -', { cwd, input }).exit).toBe(0);
});

test('a range gives a table, and a certificate for each size', () => {
  const cwd = scratch();
  expect(penult('min tak 1..2x2..3 --certificate c', { cwd }).out).toMatch(
    /^size +status.*\n1x2 +none.*\n1x3 +none.*\n2x2 +optimal +0/,
  );
  expect(penult('check c --json', { cwd }).json.map(({ valid }) => valid)).toEqual([true, true, true, true]);
});

test('verify gives each board its answer and its reason, and its text reads back', () => {
  const ran = penult('verify tak -', { input: 'XX/..\nX./..\n../..\n.../.../...' });
  expect(ran.exit).toBe(1);
  expect(ran.out).toMatch(
    /the road \[0, 0\] \[0, 1\][\s\S]*move at \[1, 0\][\s\S]*after \[0, 0\], play[\s\S]*no reply that does: \[0, 0\]/,
  );
  expect(penult('verify tak - --json', { input: ran.out }).json.map((verdict) => verdict.class)).toEqual([
    'terminal',
    'ult',
    'penult',
    'other',
  ]);
});

test.each([
  ['mn tak 4', /Did you mean min/],
  ['help mn', /Did you mean min/],
  ['draw windwo cross --out a.svg', /did you mean window/],
  ['grundy arc-kayles:cylce:3', /did you mean cycle/],
  ['min tak 4 --tokens 2 --tokens 3', /once/],
  ['min tak 3..4 --certificate .', /neither empty nor a set of certificates.*: it holds \S/],
  ['min takk 4', /did you mean tak\?/],
  ['min tak 4y5', /"4y5" is not a size/],
  ['min tak 2..65', /64x64, not 65x65/],
  ['min tak 4 --tokens 9..3', /9\.\.3 is empty/],
  ['min tak 4x5 --symmetry diagonal', /square board/],
  ['min tak 4 --fix b.txt', /is 2x2, but the size is 4x4/],
  ['min r.json 2', /winningSets\[0\]\[1\]: cell \[2, 2\] is off the 2x2 board/],
  ['min tak 4 --time-limit soon', /90s/],
  ['min tak 4 --threads 0', /threads/],
  ['min tak 4 --solver logic-solver --certificate c', /no LRAT.*cadical-wasm/],
  ['min tak 4 --solver no-such-solver', /not on PATH/],
  ['min tak 12 --out a.doc', /a\.doc: this command writes/],
  ['min tak 12 --out b.txt/a.svg', /not a folder/],
  ['min tak 12 --certificate .', /neither empty nor a certificate/],
  ['min tak 12 --checkpoint r.json', /not a Penult checkpoint/],
  ['verify tak b.txt --out ./b.txt', /would replace the input/],
  ['verify tak b.txt --certify', /unknown option/],
  ['verify tak missing.txt', /missing.txt: no such file/],
  ['check missing', /no such file/],
])('penult %s is bad usage, and changes nothing', (line, message) => {
  const cwd = scratch({ 'b.txt': 'X.\n..', 'r.json': '{"winningSets":[[[0,0],[2,2]]]}' });
  const ran = penult(line, { cwd });
  expect(ran).toMatchObject({ exit: 2, out: '', err: expect.stringMatching(/^penult: [^\n]+\n$/) });
  expect(ran.err).toMatch(message);
  expect(readdirSync(cwd).sort()).toEqual(['b.txt', 'r.json']);
});

test("another question's certificate or checkpoint is refused, not overwritten", () => {
  const cwd = scratch();
  penult('min tak 4 --method sat --certificate c --checkpoint k', { cwd });
  const stored = () => ['c/certificate.json', 'k'].map((file) => readFileSync(join(cwd, file), 'utf8'));
  const before = stored();
  for (const flag of ['--certificate c', '--checkpoint k']) {
    expect(penult(`max tak 4 ${flag}`, { cwd })).toMatchObject({
      exit: 2,
      err: expect.stringMatching(/another question/),
    });
  }
  expect(penult('min tak 4 --method sat --certificate c --no-symmetry-breaking', { cwd }).err).toMatch(
    /used symmetry breaking/,
  );
  expect(stored()).toEqual(before);
});

describe('stopping', () => {
  test.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
  ] as const)('%s reports the best board, and leaves an unfinished certificate', async (signal, exit) => {
    const folder = join(scratch(), 'c');
    const { child, ended } = startPenult(`min tak 12 --method sat --json --certificate ${folder}`);
    await until(
      () => existsSync(folder) && readdirSync(folder).some((name) => /^tokens.*partial$/.test(name)),
    );
    expect(penult(`min tak 12 --certificate ${folder}`).err).toMatch(/is in use by process/);
    child.kill(signal);
    expect(await ended).toMatchObject({ exit, json: [{ status: 'undecided', tokens: 60, upper: 60 }] });
    expect(readdirSync(folder).filter((name) => /partial|lock/.test(name))).toEqual([]);
    expect(penult(`check ${folder}`)).toMatchObject({
      exit: 3,
      out: expect.stringMatching(/not finished.*at most 60/),
    });
  });

  test('SIGTERM ends a child solver, and what it started', async () => {
    const cwd = scratch({
      solver: '#!/bin/sh\n[ "$1" = --help ] && exit\nsleep 60 &\necho $! > pid.new\nmv pid.new pid\nwait\n',
    });
    chmodSync(join(cwd, 'solver'), 0o755);
    const { child, ended } = startPenult('min tak 6 --solver ./solver', { cwd, env: { TMPDIR: cwd } });
    await until(() => existsSync(join(cwd, 'pid')));
    child.kill('SIGTERM');
    // The solver's pipes are held until the sleep has ended too.
    expect((await ended).exit).toBe(143);
    expect(readdirSync(cwd).sort()).toEqual(['pid', 'solver']);
  }, 20_000);

  test('a solver that crashes after saying "unsatisfiable" gives no bound', () => {
    const cwd = scratch({ solver: '#!/bin/sh\necho s UNSATISFIABLE\necho out of memory >&2\nexit 1\n' });
    chmodSync(join(cwd, 'solver'), 0o755);
    expect(penult('min tak 6 --solver ./solver', { cwd })).toMatchObject({
      exit: 2,
      out: '',
      err: expect.stringMatching(/out of memory/),
    });
  });

  test('a search killed part-way resumes from its finished cubes', async () => {
    const folder = join(scratch(), 'c');
    const line = `min tak 8 --method sat --threads 1 --json --certificate ${folder}`;
    const { child, ended } = startPenult(line);
    await until(
      () =>
        existsSync(join(folder, 'certificate.json')) && manifestIn(folder).refutations[0]?.cubes.length > 0,
    );
    child.kill('SIGKILL');
    await ended;
    const [{ proof }] = manifestIn(folder).refutations[0].cubes;
    const written = statSync(join(folder, proof.file)).mtimeMs;
    expect(penult(`check ${folder}`).exit).toBe(3);
    expect(penult(line).json).toMatchObject([{ status: 'optimal', tokens: 28, certified: true }]);
    expect(statSync(join(folder, proof.file)).mtimeMs).toBe(written);
    expect(penult(`check ${folder}`).exit).toBe(0);
  });

  test('a list cut short by time exits 3, and a closed pipe ends it quietly', async () => {
    expect(penult('list tak 7 --json --time-limit 0.5').exit).toBe(3);
    const { child, seen, ended } = startPenult('list tak 7');
    await until(() => seen.out);
    child.stdout.destroy();
    expect(await ended).toMatchObject({ exit: 0, err: '' });
  });
});
