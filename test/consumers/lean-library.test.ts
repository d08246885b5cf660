// The library in lean/, as another project uses it.

import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../cli.js';
import { runProgram } from '../programs.js';

test('the tests in Lean pass: a project with a `Test` library, which requires ours by path', () => {
  const { exit, output } = runProgram('lake', ['build', '--wfail'], 'lean/test');
  expect(exit, output).toBe(0);
});

test('every file is a module, so that any file can import it', () => {
  const files = readdirSync('lean/Penult', { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.lean'),
  );
  expect(files).toContain('Definitions.lean');
  expect(files.filter((file) => !/^module$/m.test(readFileSync(join('lean/Penult', file), 'utf8')))).toEqual(
    [],
  );
});

test('it can be required by git, and only what is imported is built', () => {
  const repository = scratch();
  cpSync('lean', join(repository, 'lean'), { recursive: true, filter: (path) => basename(path) !== '.lake' });
  for (const command of [
    'init -b main',
    'add .',
    '-c user.name=Test -c user.email=test@example.org commit -m Add',
  ])
    expect(runProgram('git', command.split(' '), repository).exit).toBe(0);
  const use = 'example : (Penult.cells 2 3).length = 6 := Penult.length_cells\n';
  const cwd = scratch({
    'lakefile.toml': `name = "mine"
[[require]]\nname = "penult"\ngit = "file://${repository}"\nrev = "main"\nsubDir = "lean"
[[lean_lib]]\nname = "Test"\n[[lean_lib]]\nname = "Plain"\n`,
    'lean-toolchain': readFileSync('lean/lean-toolchain'),
    'Test.lean': `module\nimport Penult.Basic\n${use}`,
    'Plain.lean': `import Penult.Basic\n${use}`,
  });
  const { exit, output } = runProgram('lake', ['build', '--wfail', 'Test', 'Plain'], cwd);
  expect(exit, output).toBe(0);
  expect(output.match(/(?<=Built )Penult\S*/g)).toEqual(['Penult.Definitions', 'Penult.Basic']);
});
