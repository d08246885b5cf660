import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../cli.js';

// What `npm run` puts in the environment would steer these installs.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|cafile|userconfig)$)/.test(name)),
);
env.PATH = process.env.PATH?.split(':')
  .filter((folder) => !folder.includes('node_modules'))
  .join(':');

function run(line: string, cwd: string) {
  const ran = spawnSync('sh', ['-c', line], { cwd, env, encoding: 'utf8' });
  expect(ran.status, `${line}\n${ran.stderr}`).toBe(0);
  return ran.stdout;
}

function expectMainJob(program: string, cwd: string) {
  expect(
    run(`${program} min tak 7 --certificate out/tak7 --out out/tak7.svg --out out/tak7.png`, cwd),
  ).toMatch(/are 21[\s\S]*Certified/);
  expect(run(`${program} check out/tak7`, cwd)).toMatch(/^Valid/);
  expect(readFileSync(join(cwd, 'out/tak7.svg'), 'utf8')).toContain('<svg');
}

const GIT = `git+file://${resolve('.')}`;

test('a tarball holds only what it needs, and runs the main job without the queue, and has types', () => {
  const cwd = scratch({ 'package.json': '{"type": "module"}' });
  const [{ filename, files }] = JSON.parse(run(`npm pack --json --pack-destination ${cwd}`, '.'));
  const needed =
    /^(dist\/(src|encodings)\/.*\.(js|d\.ts)|instances\/.*|docs\/.*|README\.md|LICENSE|package\.json)$/;
  expect(files.filter(({ path }) => !needed.test(path))).toEqual([]);
  run(`npm install --prefer-offline ./${filename} && rm -r node_modules/bullmq node_modules/ioredis`, cwd);
  expectMainJob('npx penult', cwd);
  expect(JSON.parse(run('npx penult bounds tak 8 --json', cwd))).toMatchObject({ lower: 28, upper: 28 });
  writeFileSync(
    join(cwd, 'use.ts'),
    "import { minPenult } from 'penult';\nexport const tokens: number | null = (await minPenult({ game: 'tak', size: 3 })).tokens;\n",
  );
  run(`${resolve('node_modules/.bin/tsc')} --noEmit --strict --skipLibCheck --module nodenext use.ts`, cwd);
});

test('an install from git runs the main job', () => {
  const cwd = scratch({ 'package.json': '{}' });
  run(`npm install --prefer-offline ${GIT}`, cwd);
  expectMainJob('npx penult', cwd);
});

test('a global install from git runs the main job', () => {
  const cwd = scratch();
  run(`npm install --prefer-offline --global --prefix ${cwd}/global ${GIT}`, cwd);
  expectMainJob('global/bin/penult', cwd);
});
