import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect } from 'vitest';

// What `npm run` puts in the environment would steer these installs.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|cafile|userconfig)$)/.test(name)),
);
env.PATH = process.env.PATH?.split(':')
  .filter((folder) => !folder.includes('node_modules'))
  .join(':');

export function run(line: string, cwd: string) {
  const ran = spawnSync('sh', ['-c', line], { cwd, env, encoding: 'utf8' });
  expect(ran.status, `${line}\n${ran.stderr}`).toBe(0);
  return ran.stdout;
}

export function expectMainJob(program: string, cwd: string) {
  expect(
    run(`${program} min tak 7 --certificate out/tak7 --out out/tak7.svg --out out/tak7.png`, cwd),
  ).toMatch(/are 21[\s\S]*Certified/);
  expect(run(`${program} check out/tak7`, cwd)).toMatch(/^Valid/);
  expect(readFileSync(join(cwd, 'out/tak7.svg'), 'utf8')).toContain('<svg');
}

export const GIT = `git+file://${resolve('.')}`;
