import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { onTestFinished } from 'vitest';

export const MAIN = resolve('dist/src/cli/main.js');

/** Where NODE_EXTRA_CA_CERTS is set, Node takes a tenth of a second longer to start. */
export const ENV = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

/** A folder that is deleted after the test, holding the given files. */
export function scratch(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'penult-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

const words = (line: string | string[]) => (typeof line === 'string' ? line.split(' ') : line);

const outcome = (exit: number | null, out: string, err: string) => ({
  exit,
  out,
  err,
  /** The objects that --json printed. */
  get json() {
    return out
      .split('\n')
      .filter((line) => line.startsWith('{'))
      .map((line) => JSON.parse(line));
  },
});

/** Runs the built program to its end. */
export function penult(
  line: string | string[],
  options: { cwd?: string; input?: string | Uint8Array; env?: NodeJS.ProcessEnv } = {},
) {
  const env = { ...ENV, ...options.env };
  const ran = spawnSync(process.execPath, [MAIN, ...words(line)], {
    ...options,
    env,
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
  return outcome(ran.status, ran.stdout, ran.stderr);
}

/** A scratch folder with the given files, in which to run the program and read what it wrote. */
export function inFolder(files: Record<string, string | Uint8Array> = {}) {
  const cwd = scratch(files);
  return {
    cwd,
    run: (line: string | string[]) => penult(line, { cwd }),
    read: (name: string) => readFileSync(join(cwd, name), 'utf8'),
  };
}

/** Starts the built program, and kills it after the test. */
export function startPenult(
  line: string | string[],
  options: { cwd?: string; env?: NodeJS.ProcessEnv } = {},
) {
  const child = spawn(process.execPath, [MAIN, ...words(line)], {
    ...options,
    env: { ...ENV, ...options.env },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const seen = { out: '', err: '' };
  child.stdout.on('data', (text) => {
    seen.out += text;
  });
  child.stderr.on('data', (text) => {
    seen.err += text;
  });
  const ended = new Promise<ReturnType<typeof outcome>>((done) =>
    child.on('close', (exit) => done(outcome(exit, seen.out, seen.err))),
  );
  return { child, seen, ended };
}

/** Waits for a condition. The test's own time-out bounds the wait. */
export async function until(condition: () => unknown) {
  let over = false;
  onTestFinished(() => {
    over = true;
  });
  while (!over && !(await condition())) await setTimeout(25);
}
