import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../cli.js';
import { expectMainJob, run } from '../installed.js';

test('a tarball holds only what it needs, and runs the main job without the queue, and has types', () => {
  const cwd = scratch({ 'package.json': '{"type": "module"}' });
  const [{ filename, files }] = JSON.parse(run(`npm pack --json --pack-destination ${cwd}`, '.'));
  const needed =
    /^(dist\/(src|encodings)\/.*\.(js|d\.ts)|instances\/.*|docs\/.*|lean\/[^.].*|(README|CHANGELOG)\.md|LICENSE|package\.json)$/;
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
