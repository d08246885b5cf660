// A Redis, a folder and Penult's processes around them, all ended after the test.

import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { Redis } from 'ioredis';
import { expect, onTestFinished } from 'vitest';
import { freePort, startRedis } from '../../bench/redis.js';
import { penult, scratch, startPenult, until } from '../cli.js';

type Started = ReturnType<typeof startPenult>;

export async function cluster(settings: string[] = [], password?: string) {
  const [cwd, port] = [scratch(), await freePort()];
  const all = ['--port', String(port), ...settings, ...(password ? ['--requirepass', password] : [])];
  let server = await startRedis(cwd, all);
  const redis = new Redis({
    host: '127.0.0.1',
    port,
    password,
    retryStrategy: () => 50,
    maxRetriesPerRequest: null,
  });
  redis.on('error', () => {});
  onTestFinished(async () => {
    redis.disconnect();
    await server.kill();
  });
  const url = `redis://${password ? `:${encodeURIComponent(password)}@` : ''}127.0.0.1:${port}`;
  const start = (line: string | string[], env = {}) =>
    startPenult(Array.isArray(line) ? [...line, '--json'] : `${line} --json`, {
      cwd,
      env: { PENULT_QUEUE: url, ...env },
    });
  const searches = () => redis.hkeys('penult:searches');

  return {
    cwd,
    port,
    url,
    redis,
    start,
    searches,
    server: () => server,
    restartRedis: async () => {
      server = await startRedis(cwd, all);
    },
    /** Resolves once the worker is connected. */
    worker: async (options = '--proofs proofs', env = {}) => {
      const worker = start(`worker --threads 1 ${options}`.trim(), env);
      await says(worker, /serves redis/);
      return worker;
    },
    /** The ids of the only search's jobs in one of BullMQ's states. */
    jobs: async (state: 'wait' | 'active' | 'completed' | 'failed') => {
      const key = `penult:${(await searches())[0]}:${state}`;
      return state === 'wait' || state === 'active' ? redis.lrange(key, 0, -1) : redis.zrange(key, 0, -1);
    },
    /** Moves the time at which the only search was last heard from. */
    shiftLastSeen: async (seconds: number) => {
      const [[id, text]] = Object.entries(await redis.hgetall('penult:searches'));
      const { entry, seen } = JSON.parse(text);
      await redis.hset('penult:searches', id, JSON.stringify({ entry, seen: seen + seconds }));
    },
    /** A program that passes for a CaDiCaL with LRAT. `$proof` is where its proof should go. */
    solver: (name: string, script: string) => {
      const help = '[ "$1" = --help ] && echo "usage: cadical --lrat=bool" && exit';
      writeFileSync(join(cwd, name), `#!/bin/sh\n${help}\nfor proof; do :; done\n${script}\n`);
      chmodSync(join(cwd, name), 0o755);
      return `--solver ./${name}`;
    },
    expectClean: async () => {
      expect((await redis.keys('*')).filter((key) => key !== 'penult:workers')).toEqual([]);
      if (existsSync(join(cwd, 'proofs'))) expect(readdirSync(join(cwd, 'proofs'))).toEqual([]);
    },
  };
}

/** Waits for the words on standard error, and fails if the program ends without them. */
export async function says({ seen, ended }: Started, words: RegExp) {
  let over = false;
  void ended.then(() => {
    over = true;
  });
  await until(() => over || words.test(seen.err));
  expect(seen.err).toMatch(words);
}

export async function stop({ child, ended }: Started, signal: NodeJS.Signals = 'SIGTERM') {
  child.kill(signal);
  return ended;
}

const local = new Map<string, unknown>();

/** The search must end with the result that it has on local threads. */
export async function expectLocalResult(search: Started, line: string) {
  const { exit, err, json } = await search.ended;
  expect(exit, err).toBe(0);
  if (!local.has(line)) local.set(line, penult(`${line} --json`, { env: { PENULT_QUEUE: '' } }).json[0]);
  expect(json).toEqual([local.get(line)]);
  expect(json[0].certified).toBe(line.includes('--certify'));
  return err;
}

/** The main file of a second installation, with another version or without some packages. */
export function installation({ version, without = [] }: { version?: string; without?: string[] }) {
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  const folder = scratch({
    'package.json': JSON.stringify({ ...manifest, version: version ?? manifest.version }),
  });
  cpSync('dist', join(folder, 'dist'), { recursive: true, filter: (path) => !path.endsWith('.d.ts') });
  mkdirSync(join(folder, 'node_modules'));
  for (const name of readdirSync('node_modules').filter((name) => !without.includes(name)))
    symlinkSync(resolve('node_modules', name), join(folder, 'node_modules', name));
  return join(folder, 'dist/src/cli/main.js');
}
