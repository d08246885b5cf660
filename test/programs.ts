import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The full path of a program. A missing one fails the test. */
export function onPath(name: string) {
  const found = (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
  if (!found) throw new Error(`this test needs ${name} on PATH`);
  return found;
}

export function runProgram(name: string, args: string[], cwd: string) {
  const { status, stdout, stderr } = spawnSync(onPath(name), args, {
    cwd,
    encoding: 'utf8',
    timeout: 600_000,
  });
  return { exit: status, output: stdout + stderr };
}
