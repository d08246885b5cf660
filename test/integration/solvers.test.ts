import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { encodePenults, tokenVariable } from '../../encodings/penults.js';
import { listPenults } from '../../src/penults/commands/list.js';
import { verifyBoard } from '../../src/penults/commands/verify.js';
import { enumerateModels, satEngine } from '../../src/solve/sat/engines.js';
import { MAIN, penult, scratch } from '../cli.js';

/** .ci/run installs it here. Debian's older CaDiCaL is the one on PATH. */
const CADICAL_3 = resolve('.tools/bin/cadical');
const span = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, i) => from + i);

describe.each(['cadical-wasm', 'logic-solver', 'cadical', 'minisat', CADICAL_3])('%s', (solver) => {
  const answers = (line: string, field: string) =>
    penult(`${line} --json --solver ${solver}`).json.map((result) => result[field]);

  test('finds the known extremes and sizes', () => {
    expect(answers('min tak 1..7', 'tokens')).toEqual([null, 0, 3, 6, 10, 16, 21]);
    expect(answers('max tak 2..9', 'tokens')).toEqual(span(2, 9).map((n) => n * n - 2 * n));
    expect(answers('sizes dual-tic 4..7', 'sizes')).toEqual([
      [8, 9],
      ...span(5, 7).map((n) => span(2 * n, 4 * n - 8)),
    ]);
  });

  test('lists the penults of 3x3', () => {
    expect(answers('list tak 3', 'tokens')).toEqual([3, 3, 3, 3, 3, 3]);
  });
});

test('a native CaDiCaL certifies in cubes', () => {
  const folder = scratch();
  expect(penult(`min tak 8 --json --solver ${CADICAL_3} --certificate ${folder}`).json).toMatchObject([
    { tokens: 28, certified: true },
  ]);
  expect(readdirSync(folder).filter((name) => name.endsWith('.lrat')).length).toBeGreaterThan(1);
  expect(penult(`check ${folder}`).exit).toBe(0);
});

test.each([[[]], [['--no-binary']], [['--factor', '--factordelay=0']]])(
  "check reads CaDiCaL's own proof with %j",
  (options) => {
    const cwd = scratch();
    penult('min tak 6 --method sat --certificate c', { cwd });
    expect(
      spawnSync(CADICAL_3, ['--lrat', ...options, 'c/tokens-0-15.cnf', 'own.lrat'], { cwd }).status,
    ).toBe(20);
    expect(penult('check c/tokens-0-15.cnf own.lrat', { cwd }).exit).toBe(0);
  },
);

test.each(['cadical', 'minisat'])("Debian's %s is refused for certifying", (solver) => {
  expect(penult(`min tak 4 --certify --solver ${solver}`)).toMatchObject({
    exit: 2,
    err: expect.stringMatching(/no LRAT.*cadical-wasm/),
  });
});

test('logic-solver out of memory is a clear error, and prints nothing else', () => {
  expect(penult('find tak 64 --tokens 100 --solver logic-solver --json')).toMatchObject({
    exit: 2,
    out: '',
    err: expect.stringMatching(/^penult: logic-solver ran out.*\n$/),
  });
});

const withSmallFiles = (line: string) =>
  spawnSync('bash', ['-c', 'ulimit -f 1000; exec "$@"', '-', process.execPath, MAIN, ...line.split(' ')], {
    encoding: 'utf8',
  });
const CANNOT_WRITE = { status: 2, stderr: expect.stringMatching(/^penult: cannot write .*size.*\n$/) };

test.each(['cadical-wasm', CADICAL_3])(
  'with %s, a proof that cannot be written is a clear error, and the search resumes',
  (solver) => {
    const folder = join(scratch(), 'c');
    const line = `min tak 7 --json --solver ${solver} --certificate ${folder}`;
    expect(withSmallFiles(line)).toMatchObject(CANNOT_WRITE);
    expect(penult(`check ${folder}`).exit).toBe(3);
    expect(penult(line).json).toMatchObject([{ tokens: 21, certified: true }]);
  },
);

test('a native solver that meets a full disk is not blamed for its cut proof', () => {
  // Like a full disk, this makes the solver's writes fail without ending it.
  const folder = scratch({ solver: `#!/bin/sh\ntrap '' XFSZ\nexec ${CADICAL_3} "$@"\n` });
  chmodSync(join(folder, 'solver'), 0o755);
  expect(withSmallFiles(`min tak 7 --certify --solver ${join(folder, 'solver')}`)).toMatchObject(
    CANNOT_WRITE,
  );
});

test('the formula for 5x5 Tak has exactly 28,611 boards', async () => {
  const { clauses } = encodePenults(
    { game: 'tak', size: [5, 5], fix: null, symmetry: [] },
    { tokens: [0, 25], symmetryBreaking: false },
  );
  const classes: string[] = [];
  const judge = (values) =>
    classes.push(
      verifyBoard(
        'tak',
        span(0, 4).map((row) =>
          span(0, 4)
            .map((column) => '.X'[values[5 * row + column]])
            .join(''),
        ),
      ).class,
    );
  await enumerateModels(
    await satEngine('logic-solver'),
    { clauses, over: span(0, 24).map(tokenVariable), seed: 0 },
    judge,
    new AbortController().signal,
  );
  expect([classes.length, new Set(classes)]).toEqual([28_611, new Set(['penult'])]);
  expect((await listPenults({ game: 'tak', size: 5 }, () => {}, { upToSymmetry: true })).listed).toBe(3688);
});
