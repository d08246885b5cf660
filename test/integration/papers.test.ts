// From a range of sizes to what a paper and its referee need.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inFolder, penult } from '../cli.js';

test('a certified matrix in each format, its index, its check and its replay', () => {
  const { cwd, run, read } = inFolder();
  const outs = ['m.txt', 'm.csv', 'm.tex', 'm.html', 'm.json', 'b000000.txt'].map((name) => `--out ${name}`);
  expect(run(`min tak 3..4x3..5 --layout matrix --certificate c --quiet ${outs.join(' ')}`)).toMatchObject({
    exit: 0,
    out: '',
  });
  expect(read('m.txt')).toMatch(
    /^m \\ n {2}3 {2}4 {2}5\n {4}3 {2}3 {2}4 {2}5\n {4}4 {2}4 {2}6 {2}8\n\nThe fewest/,
  );
  expect(read('m.csv')).toMatch(/^"m \\ n: The fewest tokens.*",3,4,5\n3,3,4,5\n4,4,6,8\n$/);
  expect(read('m.tex')).toMatch(
    /4 & 4 & 6 & 8.*\$m \\times n\$ penults of Tak. An entry with no mark is certified/s,
  );
  expect(read('m.html')).toMatch(/scope="row">4<\/th>(<td[^>]*>[468]<\/td>){3}/);
  expect(read('b000000.txt')).toMatch(/antidiagonals.*\n3 3\n4 4\n5 4\n6 5\n7 6\n$/s);
  expect(run('run m.json --json').json).toMatchObject([{ passed: 6, failed: 0 }]);

  expect(run('check c/README.md --out c/index.csv').exit).toBe(0);
  expect(read('c/index.csv')).toMatch(/^c\/4x5,valid,".*fewest tokens are 8\."$/m);
  expect(run('min tak 2..3 --certificate c').exit).toBe(0);
  expect(read('c/README.md')).toMatch(
    /\[2x2\].*\[4x5\]\(4x5\/README.md\)\s+Among the 4x5 penults of Tak, the fewest tokens are 8/s,
  );
  writeFileSync(join(cwd, 'c/README.md'), 'Mine');
  expect([run('min tak 2..3 --certificate c').exit, read('c/README.md')]).toEqual([2, 'Mine']);
});

test('an open entry of a matrix is a range', () => {
  const { exit, out } = penult('min tak 14..14x14 --layout matrix --time-limit 2');
  expect([exit, out]).toEqual([3, expect.stringMatching(/ 14 +\d+\.\.\d+\n.*is open/s)]);
});

test('a count of the sparsest gives their tokens, and --quiet alone keeps the answer', () => {
  expect(penult('count tak 3..4 --tokens min --quiet')).toMatchObject({
    out: expect.stringMatching(/tokens +standing\n3x3 .* 3 +uncertified\n4x4 .* 6 +uncertified\n/),
    err: '',
  });
});

test.each(['min tak 4', 'min tak 2..4', 'min tak 3..4xn'])('%s has no matrix', (line) => {
  expect(penult(`${line} --layout matrix`)).toMatchObject({
    exit: 2,
    err: expect.stringMatching(/\d\.\.\dx\d/),
  });
});
