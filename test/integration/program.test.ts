import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../cli.js';
import { run } from '../installed.js';

test('a program that calls every part of the library compiles and runs', () => {
  const cwd = scratch({
    'package.json': '{"type": "module"}',
    'program.ts': readFileSync('test/fixtures/program.ts'),
  });
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(resolve('.'), join(cwd, 'node_modules/penult'));
  symlinkSync(resolve('node_modules/@types'), join(cwd, 'node_modules/@types'));
  const flags = '--strict --skipLibCheck --module nodenext --target es2023 --types node';
  // tsc reports on standard output, and a failure shows standard error.
  run(`${resolve('node_modules/.bin/tsc')} ${flags} program.ts >&2`, cwd);
  expect(run('node program.js', cwd)).toBe('done\n');
});
