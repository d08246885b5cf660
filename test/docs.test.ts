// The examples in the README and the manual, run in an empty folder as a reader would.
//   ```console     each `$` line is run by a shell, and the lines after it must appear in order in its output.
//                  It must exit 0, or N if it ends in `# exits N`
//   ```js          is run as a module
//   ```text file=F is saved as F

import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ENV, MAIN, scratch } from './cli.js';

const filesIn = (folder: string, ending: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));

const PAGES = ['README.md', 'CHANGELOG.md', ...filesIn('docs', '.md')];

const blocksOf = (page: string) =>
  [...readFileSync(page, 'utf8').matchAll(/^```(\S*)(?: file=(\S+))?\n([\s\S]*?)^```$/gm)].map(
    ([, language, file, body]) => ({ language, file, body }),
  );

const proseOf = (page: string) => readFileSync(page, 'utf8').replace(/```[\s\S]*?```/g, '');

const linksOf = (page: string) =>
  [
    ...proseOf(page)
      .replace(/`[^`]*`/g, '')
      .matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)/g),
  ].map(([, path, anchor]) => ({
    path: path ? join(dirname(page), path) : page,
    anchor,
  }));

const anchorsOf = (page: string) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

function expectInOrder(output: string, expected: string[], command: string) {
  const lines = output.split('\n').map((line) => line.trimEnd());
  let at = 0;
  for (const line of expected.filter((each) => each.trim() !== '...' && each.trim() !== '')) {
    const matches = (found: string) =>
      line.endsWith(' ...') ? found.startsWith(line.slice(0, -4)) : found === line;
    at = lines.findIndex((found, i) => i >= at && matches(found)) + 1;
    expect(at, `${command}\nshould print\n${line}\nbut printed\n${output}`).toBeGreaterThan(0);
  }
}

describe.each(PAGES)('%s', (page) => {
  const blocks = blocksOf(page);

  test.each(blocks.some(({ language }) => ['console', 'js'].includes(language)) ? ['its examples run'] : [])(
    '%s',
    () => {
      const [cwd, bin] = [
        scratch(),
        scratch({ penult: `#!/bin/sh\nexec "${process.execPath}" "${MAIN}" "$@"\n` }),
      ];
      chmodSync(join(bin, 'penult'), 0o755);
      mkdirSync(join(cwd, 'node_modules'));
      symlinkSync(resolve('.'), join(cwd, 'node_modules/penult'));
      const options = {
        cwd,
        encoding: 'utf8',
        env: { ...ENV, PATH: `${bin}:${process.env.PATH}` },
      } as const;
      for (const { language, file, body } of blocks) {
        if (file) writeFileSync(join(cwd, file), body);
        else if (language === 'js') {
          writeFileSync(join(cwd, 'example.mjs'), body);
          expect(spawnSync(process.execPath, ['example.mjs'], options), body).toMatchObject({
            status: 0,
            stderr: '',
          });
        } else if (language === 'console') {
          for (const example of body.split(/^\$ /m).slice(1)) {
            const [command, ...expected] = example.split('\n');
            const ran = spawnSync('sh', ['-c', `{ ${command}\n} 2>&1`], options);
            expect(ran.status, `${command}\n${ran.stdout}`).toBe(
              Number(/# exits (\d+)$/.exec(command)?.[1] ?? 0),
            );
            expectInOrder(ran.stdout, expected, command);
          }
        }
      }
    },
  );

  test('its links lead somewhere', () => {
    const broken = linksOf(page).filter(
      ({ path, anchor }) => !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor)),
    );
    expect(broken).toEqual([]);
  });
});

test('the README leads to every page', () => {
  expect(['README.md', ...linksOf('README.md').map(({ path }) => path)]).toEqual(
    expect.arrayContaining(PAGES),
  );
});

test('the pages that the code names exist', () => {
  const named = ['src', 'encodings', 'bench']
    .flatMap((folder) => filesIn(folder, '.ts'))
    .flatMap((file) => readFileSync(file, 'utf8').match(/docs\/[\w/-]+\.md/g) ?? []);
  expect(named).toContain('docs/arguments/encodings.md');
  expect(PAGES).toEqual(expect.arrayContaining(named));
});
