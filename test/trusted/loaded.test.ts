// What a referee must read. A thread loads only threads.js and the module of its task, which the caller has imported.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { minPenult } from '../../src/index.js';
import { scratch } from '../cli.js';

const ENTRIES = ['dist/src/trusted/check.js', 'dist/src/trusted/proof-files.js'];

const sourceOf = (compiled: string) => relative('dist', compiled).replace(/\.js$/, '.ts');

/** The compiled code has no imports of types alone. */
function loadable(): string[] {
  const found = new Set(ENTRIES);
  for (const file of found) {
    const code = readFileSync(file, 'utf8');
    for (const [, path] of code.matchAll(/(?:from |import\(?)\s*'(\.[^']+)'/g))
      found.add(join(dirname(file), path));
    const computed = code.match(/import\([^']/g) ?? [];
    expect(computed, file).toHaveLength(file.endsWith('base/threads.js') ? 1 : 0);
  }
  return [...found].map(sourceOf);
}

test('all that check can load is in the trusted folders', () => {
  const files = loadable();
  expect(files).toEqual(
    expect.arrayContaining(['src/trusted/hex/strategy.ts', 'src/trusted/proofs/vipr.ts']),
  );
  expect(files.filter((file) => !/^(src\/trusted|encodings)\//.test(file))).toEqual([]);
});

test('a check of the fewest tokens in Tak loads only a part of it', async () => {
  const certificate = join(scratch(), 'tak7');
  await minPenult({ game: 'tak', size: 7 }, { certificate, threads: 1 });
  const script = `
    import { Session } from 'node:inspector';
    const { checkCertificate } = await import('./${ENTRIES[0]}');
    const { valid } = await checkCertificate(process.argv[1]);
    const [session, urls] = [new Session(), []];
    session.connect();
    session.on('Debugger.scriptParsed', ({ params }) => urls.push(params.url));
    session.post('Debugger.enable');
    console.log(JSON.stringify({ valid, urls }));`;
  const { valid, urls } = JSON.parse(
    execFileSync(process.execPath, ['--input-type=module', '-e', script, certificate], { encoding: 'utf8' }),
  );
  const files = urls
    .filter((url: string) => /^file:.*\.js$/.test(url) && !url.includes('node_modules'))
    .map((url: string) => sourceOf(fileURLToPath(url)));
  expect(valid).toBe(true);
  expect(files).toContain('src/trusted/proofs/lrat.ts');
  expect(loadable()).toEqual(expect.arrayContaining(files));
  expect(files.filter((file: string) => /trusted\/(hex|rooks|windows|impartial)\/|vipr/.test(file))).toEqual(
    [],
  );
});
