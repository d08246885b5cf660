// Workers that lie, fail, decline or are stopped, and jobs that are wrong.

import { spawn } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Queue, Worker } from 'bullmq';
import { expect, onTestFinished, test } from 'vitest';
import { until } from '../cli.js';
import { cluster, expectLocalResult, installation, says, stop } from './cluster.js';

const SEARCH = 'min tak 5 --certify';
const QUEUED = `${SEARCH} --proofs proofs`;
const HANG_UNTIL_GO = 'echo $$ >> pids; while [ ! -e go ] && kill -0 $PPID; do sleep 0.2; done';

test.each([
  ['a false witness', 'echo "s SATISFIABLE"; echo "v 1 0"; exit 10', /wrong answer \(its model.*dismissed/],
  [
    'a false proof',
    'echo "999999 0 1 0" > $proof; echo "s UNSATISFIABLE"; exit 20',
    /wrong answer.*dismissed/,
  ],
])('a worker that returns %s is dismissed, and an honest one goes on', async (_, script, verdict) => {
  const { cwd, redis, start, worker, solver, jobs, searches, expectClean } = await cluster();
  const search = start(QUEUED);
  // The liar holds the first cube until the honest worker is there.
  const liar = await worker(`--proofs proofs ${solver('liar', `${HANG_UNTIL_GO}\n${script}`)}`);
  await until(async () => (await jobs('active')).length > 0);
  const honest = await worker();
  const [id] = await searches();
  await until(async () => (await redis.hvals('penult:workers')).every((entry) => entry.includes(id)));
  writeFileSync(join(cwd, 'go'), '');

  const err = await expectLocalResult(search, SEARCH);
  expect(err).toMatch(verdict);
  expect(err).not.toMatch(/this machine/);
  expect((await stop(liar)).json[0].cubes).toBe(1);
  expect((await stop(honest)).json[0].cubes).toBeGreaterThan(0);
  await expectClean();
});

test.each([
  ['says "unsatisfiable" of a board that exists', 'echo "s UNSATISFIABLE"; exit 20', /is missing/],
  ['crashes', 'echo "out of memory" >&2; exit 1', /failed on a cube: .*out of memory/],
])('a search whose only worker %s ends on this machine', async (_, script, cause) => {
  const { start, worker, solver } = await cluster();
  await worker(`--proofs proofs ${solver('liar', script)}`);
  const line = 'min tic 4 --method sat --certify --threads 1';
  const err = await expectLocalResult(start(`${line} --proofs proofs`), line);
  expect(err).toMatch(cause);
  expect(err).toMatch(/on this machine/);
});

test('a worker that gives up on everything is found out', async () => {
  const { start, worker, solver } = await cluster();
  await worker(solver('idler', 'exit 0'));
  const err = await expectLocalResult(start('min tak 5'), 'min tak 5');
  expect(err).toMatch(/gives up on easy cubes, and is dismissed/);
});

test('a client that keeps answering nonsense, though dismissed, cannot hold a cube', async () => {
  const { start, searches, port } = await cluster();
  const search = start('min tak 5');
  await until(async () => (await searches()).length > 0);
  const connection = { host: '127.0.0.1', port };
  const nonsense = new Worker((await searches())[0], async () => ({ status: 'satisfiable', model: 7 }), {
    connection,
    prefix: 'penult',
  });
  onTestFinished(() => nonsense.close(true));
  expect(await expectLocalResult(search, 'min tak 5')).toMatch(/solving it on this machine/);
});

test('workers decline what they cannot serve, and the search says why', async () => {
  const { start, worker, url, cwd } = await cluster();
  const search = start(QUEUED);
  for (const [options, reason] of [
    ['', /no --proofs folder/],
    ['--proofs proofs --solver logic-solver', /writes no LRAT/],
    ['--proofs elsewhere', /folder is not the search's/],
  ] as const) {
    const unfit = await worker(options);
    await says(unfit, reason);
    await says(search, new RegExp(`waiting for a worker.*1 declined: .*${reason.source}`));
    expect((await stop(unfit)).json).toEqual([{ status: 'stopped', cubes: 0, failed: 0 }]);
  }
  const main = installation({ version: '0.0.1' });
  const old = spawn(process.execPath, [main, 'worker', '--queue', url, '--proofs', 'proofs'], { cwd });
  onTestFinished(() => void old.kill('SIGKILL'));
  await says(search, /1 declined: the search has version .*, and the worker has 0\.0\.1/);
  await worker();
  await expectLocalResult(search, SEARCH);
});

test('a worker survives bad jobs', async () => {
  const { start, worker, redis, searches, jobs } = await cluster();
  const search = start('min tak 5');
  await until(async () => (await jobs('wait')).length > 0);
  // A coordinator would remove jobs that are not its own.
  await stop(search, 'SIGKILL');
  const queue = new Queue((await searches())[0], { connection: redis, prefix: 'penult' });
  const [{ data }] = await queue.getJobs('wait');
  const bad = [
    'text',
    { ...data, version: '9.0.0 (penults 9)' },
    { ...data, solver: 'another' },
    { ...data, proof: '../outside.lrat' },
    { ...data, question: { ...data.question, size: [65, 65] } },
    { ...data, question: { ...data.question, game: 'rules.json' } },
    { ...data, digest: 'another' },
  ];
  const added = await queue.addBulk(bad.map((each) => ({ name: 'cube', data: each, opts: { lifo: true } })));
  const ended = await (await worker('--idle-exit 2s')).ended;
  expect([ended.exit, ended.json]).toEqual([0, [{ status: 'idle', cubes: 1, failed: bad.length }]]);
  for (const { id } of added) expect((await queue.getJob(id ?? ''))?.failedReason).toMatch(/^declined: /);
});

test('a stopped worker gives its cube back, and a stopped search ends the solver', async () => {
  const { cwd, start, worker, solver, jobs, expectClean } = await cluster();
  const hanging = solver('hang', HANG_UNTIL_GO);
  const pids = () =>
    existsSync(join(cwd, 'pids')) ? readFileSync(join(cwd, 'pids'), 'utf8').split('\n').slice(0, -1) : [];
  const search = start('min tak 6');
  const first = await worker(hanging);
  await until(() => pids().length === 1);
  const held = await jobs('active');
  expect((await stop(first)).exit).toBe(143);
  expect([await jobs('wait'), await jobs('active'), isRunning(pids()[0])]).toEqual([held, [], false]);

  const second = await worker(hanging);
  await until(() => pids().length === 2);
  const { exit, json } = await stop(search, 'SIGINT');
  expect([exit, json[0].status]).toEqual([130, 'undecided']);
  await until(() => !isRunning(pids()[1]));
  expect(second.child.exitCode).toBe(null);
  await expectClean();
});

test('a witness cancels the other cubes, while the search goes on', async () => {
  const { cwd, start, worker, solver, jobs } = await cluster();
  // It gives up on the whole formula, and never finishes the first part of it.
  await worker(solver('hang', `[ -e asked ] || { touch asked; exit 0; }\n${HANG_UNTIL_GO}`));
  // The local search takes no condition on neighbours. So only a worker finds boards, and the first formula is easy to satisfy.
  const search = start([
    'min',
    'tak-king',
    '9',
    '--score',
    'board',
    '--where',
    'each cell has ..8 neighbours',
  ]);
  await until(() => existsSync(join(cwd, 'pids')) && readFileSync(join(cwd, 'pids'), 'utf8').endsWith('\n'));
  const pid = readFileSync(join(cwd, 'pids'), 'utf8').trim();
  expect((await jobs('wait')).length).toBeGreaterThan(0);
  await worker('');
  await until(() => !isRunning(pid));
  expect(search.seen.err).not.toMatch(/failed|dismissed/);
  expect((await stop(search)).json[0].status).toBe('undecided');
});

function isRunning(pid: string) {
  try {
    return process.kill(Number(pid), 0);
  } catch {
    return false;
  }
}
