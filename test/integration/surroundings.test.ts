// Pipes, files, limits and other processes.

import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, existsSync, lstatSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { encodePenults, tokenVariable } from '../../encodings/penults.js';
import { enumerateModels, listingEngine, satEngine } from '../../src/solve/sat/engines.js';
import { runProgram } from '../../src/solve/sat/program.js';
import { MAIN, penult, scratch, startPenult, until } from '../cli.js';
import { onPath } from '../programs.js';

describe('with nobody to read the output', () => {
  const instance = JSON.parse(readFileSync('instances/paper/proposition-03.json', 'utf8'));
  const FILES = {
    'boards.txt': 'X..\n.X.\n..X\n\nXXX\n...\n...\n',
    'bad/certificate.json': '{}',
    'set/5x5/certificate.json': '{}',
    'wrong.json': JSON.stringify({
      ...instance,
      cases: [
        {
          label: '3',
          question: { ...instance.cases[0].question, size: [3, 3] },
          expected: { winner: 'second' },
        },
      ],
    }),
    'patterns.txt': '_ A\n . .\n\n_ A\n . _\n',
  };

  test.each([
    ['check bad', 1],
    ['check set', 1],
    ['check set/4x4', 0],
    ['verify tak boards.txt', 1],
    ['run wrong.json', 1],
    ['hex patterns.txt', 1],
    ['min tak 12 --time-limit 0.1', 3],
    ['min tak 2..12 --certify', 3],
    ['min tak 2..12', 0],
  ])('%s exits %i', async (line, exit) => {
    const cwd = scratch(FILES);
    for (const name of ['1-first', '2-second', '4x4'])
      cpSync('test/fixtures/v1/certificates/min-tak-4', join(cwd, 'set', name), { recursive: true });
    const { child, ended } = startPenult(line, { cwd });
    child.stdout.destroy();
    expect(await ended).toMatchObject({ exit, err: '' });
  });
});

test('a list waits for a reader who has paused', async () => {
  const { child, seen, ended } = startPenult('list subsets 6 --json');
  await once(child.stdout, 'data');
  child.stdout.pause();
  // Unhindered, the search would list hundreds of thousands of boards in this time.
  await setTimeout(2000);
  child.kill('SIGTERM');
  await until(() => seen.err.includes('\n'));
  child.stdout.resume();
  const { exit, err } = await ended;
  expect(exit).toBe(143);
  expect(Number(/Stopped after (\d+)/.exec(err)?.[1])).toBeLessThan(20_000);
});

test('--out keeps a mode and a link, and refuses a read-only file or a way round to the checkpoint', () => {
  const cwd = scratch({ 'shared.txt': '', 'kept.txt': 'kept' });
  chmodSync(join(cwd, 'shared.txt'), 0o660);
  chmodSync(join(cwd, 'kept.txt'), 0o444);
  symlinkSync('new.txt', join(cwd, 'link.txt'));
  expect(penult('construct tak 3 --out shared.txt --out link.txt', { cwd }).exit).toBe(0);
  expect(statSync(join(cwd, 'shared.txt')).mode & 0o777).toBe(0o660);
  expect([lstatSync(join(cwd, 'link.txt')).isSymbolicLink(), existsSync(join(cwd, 'new.txt'))]).toEqual([
    true,
    true,
  ]);
  expect(penult('construct tak 3 --out kept.txt', { cwd })).toMatchObject({
    exit: 2,
    out: '',
    err: expect.stringMatching(/read-only/),
  });
  expect(readFileSync(join(cwd, 'kept.txt'), 'utf8')).toBe('kept');
  symlinkSync('saved', join(cwd, 'link.json'));
  expect(penult('min tak 3 --checkpoint saved --out link.json', { cwd }).err).toMatch(/would replace/);
});

test.each(['dimacs', 'icnf', 'lp', 'opb'])('a formula in %s that breaks symmetry says so', (format) => {
  const warning = expect.stringMatching(/constraint that you add.*without --symmetry-breaking/is);
  expect(penult(`encode tak 3 --format ${format} --symmetry-breaking`)).toMatchObject({
    exit: 0,
    out: warning,
  });
  const { out, err } = penult(`encode tak 3 --format ${format}`);
  expect(out + err).not.toMatch('constraint that you add');
});

describe.runIf(process.platform === 'linux')('under ulimit -v', () => {
  const limited = (...words: string[]) =>
    spawnSync('bash', ['-c', 'ulimit -v 8000000; exec "$@"', '-', process.execPath, ...words], {
      encoding: 'utf8',
    });

  test.each([
    ['min tak 6 --certify --threads 64', { tokens: 16, certified: true }],
    ['min dual-tic 4 --method ilp --certify', { tokens: 8, certified: true }],
  ])('%s is answered', (line, answer) => {
    const { status, stdout } = limited(MAIN, ...line.split(' '), '--json');
    expect([status, JSON.parse(stdout)]).toMatchObject([0, answer]);
  });

  test('the library names the remedy', () => {
    const call = `import('./dist/src/index.js').then((penult) => penult.minPenult({ game: 'tak', size: 4 }))`;
    expect(limited('-e', call).stderr).toMatch(/RunError: out of memory.*--disable-wasm-trap-handler/);
  });
});

describe('a native solver', () => {
  const withSolver = (script: string) => {
    const cwd = scratch({ solver: `#!/bin/sh\n${script}\n` });
    chmodSync(join(cwd, 'solver'), 0o755);
    return cwd;
  };

  test('ends with Penult, even after kill -9', async () => {
    const cwd = withSolver('[ "$1" = --help ] && exit\nsleep 60 &\necho $! > pid.new\nmv pid.new pid\nwait');
    const { child } = startPenult('min tak 6 --solver ./solver', { cwd, env: { TMPDIR: cwd } });
    await until(() => existsSync(join(cwd, 'pid')));
    const pid = readFileSync(join(cwd, 'pid'), 'utf8').trim();
    const isRunning = () => /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid]).stdout.toString());
    expect(isRunning()).toBe(true);
    child.kill('SIGKILL');
    await until(() => !isRunning());
  }, 20_000);

  test('is stopped where signalling its group is an error, as on macOS once it is a zombie', async () => {
    const kill = vi.spyOn(process, 'kill').mockImplementation(() => {
      throw Object.assign(new Error('kill EPERM'), { code: 'EPERM' });
    });
    onTestFinished(() => kill.mockRestore());
    expect(await runProgram('sleep', ['60'], AbortSignal.timeout(50))).toMatchObject({ exit: 'SIGKILL' });
  });

  test('that is slow to give its help is still known for a CaDiCaL', async () => {
    const cwd = withSolver('sleep 3.5; echo "usage: cadical --lrat=bool"');
    expect(await satEngine(join(cwd, 'solver'))).toMatchObject({ proves: true, budgets: true });
  });

  test.each([
    ['usage: kissat\\n  --seed=0..  random seed [0]', /^--seed=7 /, /^$/],
    ['usage: other', /^\//, /takes no seed/],
  ])('whose help says %j gets the seed, or the user is told', (help, given, told) => {
    const cwd = withSolver(
      `[ "$1" = --help ] && printf '${help}' && exit\necho "$@" > given\nfor last; do :; done\nexec ${onPath('cadical')} "$last"`,
    );
    const { exit, err } = penult('min tak 4 --solver ./solver --seed 7', { cwd });
    expect([exit, err]).toEqual([0, expect.stringMatching(told)]);
    expect(readFileSync(join(cwd, 'given'), 'utf8')).toMatch(given);
  });
});

test('a listing goes on with the spare engine when logic-solver runs out of memory', async () => {
  const { clauses } = encodePenults(
    { game: 'tak', size: [3, 3], fix: null, symmetry: [] },
    { tokens: [0, 9], symmetryBreaking: false },
  );
  const over = Array.from({ length: 9 }, (_, cell) => tokenVariable(cell));
  const { signal } = new AbortController();
  const list = async (solver?: string) => {
    const [engine, found] = [await listingEngine(clauses, solver, signal), new Set()];
    // Variables that no clause names still take room.
    const task = { clauses: { ...clauses, variables: 1_000_000 }, over, seed: 0 };
    await enumerateModels(engine, task, (values) => found.add(values.join('')), signal);
    return found.size;
  };
  await expect(list('logic-solver')).rejects.toThrow(/fixed 64 MB.*cadical-wasm/);
  expect(await list()).toBe(6);
});
