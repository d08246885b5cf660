// Reaching Redis, sharing it, and doing without it.

import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../bench/redis.js';
import { scratch, startPenult, until } from '../cli.js';
import { cluster, expectLocalResult, installation, says, stop } from './cluster.js';

test('searches share one Redis, even two of the same question', async () => {
  const { start, worker, searches, expectClean } = await cluster();
  const lines = ['min tak 5 --certify', 'min tak 5 --certify', 'min tak-king 4 --certify'];
  const running = lines.map((line) => start(`${line} --proofs proofs`));
  await until(async () => (await searches()).length === lines.length);
  await Promise.all([worker(), worker()]);
  for (const [i, line] of lines.entries())
    expect(await expectLocalResult(running[i], line)).not.toMatch(/this machine/);
  await expectClean();
});

test('a search that was abandoned a week ago is removed by the next', async () => {
  const { start, worker, shiftLastSeen, jobs, expectClean } = await cluster();
  const abandoned = start('min tak 6 --certify --proofs proofs');
  await until(async () => (await jobs('wait')).length > 0);
  await stop(abandoned, 'SIGKILL');
  await shiftLastSeen(-8 * 24 * 3600);
  await worker();
  await expectLocalResult(start('min tak 5 --certify --proofs proofs'), 'min tak 5 --certify');
  await expectClean();
});

test('a password and TLS work, and the password is neither printed nor stored', async () => {
  const password = 'p@ss/w0rd#42';
  const [keys, tlsPort] = [scratch(), await freePort()];
  const [key, cert] = [join(keys, 'key.pem'), join(keys, 'cert.pem')];
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', cert], { stdio: 'pipe' });
  const tls = [
    '--tls-port',
    `${tlsPort}`,
    '--tls-cert-file',
    cert,
    '--tls-key-file',
    key,
    '--tls-auth-clients',
    'no',
  ];
  const { cwd, port, redis, start, worker, jobs } = await cluster(tls, password);
  const secure = `rediss://:${encodeURIComponent(password)}@127.0.0.1:${tlsPort}`;
  const trust = { NODE_EXTRA_CA_CERTS: cert };

  const search = start('min tak 5 --certificate out --checkpoint saved --proofs proofs', {
    ...trust,
    PENULT_QUEUE: secure,
  });
  await says(search, /waiting for a worker at rediss:\/\/127\.0\.0\.1/);
  const [searches, [job]] = [await redis.hgetall('penult:searches'), await jobs('wait')];
  const stored = [searches, await redis.hgetall(`penult:${Object.keys(searches)[0]}:${job}`)];
  const helper = await worker('--proofs proofs', {
    ...trust,
    PENULT_QUEUE: `rediss://127.0.0.1:${tlsPort}`,
    PENULT_QUEUE_PASSWORD: password,
  });
  await expectLocalResult(search, 'min tak 5 --certify');
  const files = ['saved', ...readdirSync(join(cwd, 'out')).map((name) => `out/${name}`)];
  const written = files.map((name) => readFileSync(join(cwd, name), 'latin1'));
  expect(JSON.stringify([stored, written, search.seen, await stop(helper)])).not.toContain('w0rd');

  for (const [url, cause] of [
    [secure, /certificate is not trusted/],
    [`redis://:wr0ng-w0rd@127.0.0.1:${port}`, /refused the user or the password/],
    [`redis://127.0.0.1:${port}`, /needs a password/],
    [`redis://:${encodeURIComponent(password)}@127.0.0.1:${port}/99`, /DB index/],
  ] as const) {
    const { exit, err } = await start('min tak 5', { PENULT_QUEUE: url }).ended;
    expect([exit, err.split('\n').length, err.includes('w0rd')], err).toEqual([2, 2, false]);
    expect(err).toMatch(cause);
  }
});

test('a Redis that refuses or never answers is an error', async () => {
  const silent = createServer((socket) => socket.on('error', () => {}).resume()).listen(0, '127.0.0.1');
  await once(silent, 'listening');
  onTestFinished(() => void silent.close());
  const ports = {
    'the connection was refused': await freePort(),
    'it does not answer': (silent.address() as AddressInfo).port,
  };
  const runs = Object.entries(ports).flatMap(([cause, port]) =>
    ['min tak 5', 'worker'].map(async (command) => {
      const env = { PENULT_QUEUE: `redis://:secret@127.0.0.1:${port}` };
      const { exit, out, err } = await startPenult(command, { env }).ended;
      expect([exit, out, err]).toEqual([
        2,
        '',
        `penult: cannot use the queue at redis://127.0.0.1:${port}: ${cause}\n`,
      ]);
    }),
  );
  await Promise.all(runs);
});

test.each(['SIGKILL', 'SIGSTOP'])(
  'Ctrl-C and a time limit end a search after Redis got %s',
  async (signal) => {
    const { start, server, searches } = await cluster();
    const [stopped, timed] = [start('min tak 6'), start('min tak 7 --time-limit 6')];
    await says(stopped, /waiting for a worker/);
    await until(async () => timed.child.exitCode !== null || (await searches()).length === 2);
    process.kill(server().pid, signal);
    // A process that had to be forced out would print nothing.
    const ends = await Promise.all([stop(stopped, 'SIGINT'), timed.ended]);
    expect(ends.map(({ exit, json }) => [exit, json[0].status])).toEqual([
      [130, 'undecided'],
      [3, 'undecided'],
    ]);
    expect(ends[0].err).toMatch(/may be left at/);
  },
);

test('without BullMQ, only a queue is refused', async () => {
  const main = installation({ without: ['bullmq', 'ioredis'] });
  const run = (line: string) => spawnSync(process.execPath, [main, ...line.split(' ')], { encoding: 'utf8' });
  expect(run('min tak 4').status).toBe(0);
  for (const command of ['min tak 4', 'worker']) {
    const { status, stderr } = run(`${command} --queue redis://127.0.0.1:${await freePort()}`);
    expect([status, stderr]).toEqual([
      2,
      expect.stringMatching(/^penult: .*npm install bullmq@6 ioredis@5\n$/),
    ]);
  }
});
