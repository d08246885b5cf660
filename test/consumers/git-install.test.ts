import { test } from 'vitest';
import { scratch } from '../cli.js';
import { expectMainJob, GIT, run } from '../installed.js';

test('a global install from git runs the main job', () => {
  const cwd = scratch();
  run(`npm install --prefer-offline --global --prefix ${cwd}/global ${GIT}`, cwd);
  expectMainJob('global/bin/penult', cwd);
});

test('an install from git runs the main job', () => {
  const cwd = scratch({ 'package.json': '{}' });
  run(`npm install --prefer-offline ${GIT}`, cwd);
  expectMainJob('npx penult', cwd);
});
