// What Lean makes of these projects is tested in test/consumers/lean-sweeps.test.ts.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exportLean } from '../../src/index.js';
import { scratch } from '../cli.js';
import { edited } from './certificates.js';

const stored = (name: string) => `test/fixtures/sweep-proofs/${name}`;
const exported = (certificate: string) => exportLean(certificate, scratch(), { threads: 1 });

test('a formula is stated for every length, with its early values and then in closed form', async () => {
  expect(await exported(stored('tak-3xn'))).toMatchObject({
    theorem: 'MinTak3xn.claim',
    statement: `∀ n, 0 < n → Fewest (tak 3 n).tokens
      (fun p => (tak 3 n).Penult p)
      (if n < 3 then [none, some 0][n - 1]! else some n)`,
  });
  expect((await exported(stored('domination-3xn'))).statement).toMatch(/\(some \(\(3 \* n \+ 4\) \/ 4\)\)$/);
  expect((await exported(stored('hex-nx3'))).statement).toMatch(
    /match n % 4 with.*\| 2 => some \(\(n \+ 2\) \/ 2\)/s,
  );
});

test('a false formula gets no project', async () => {
  const folder = join(scratch(), 'project');
  const certificate = edited(stored('tak-3xn'), ({ claim }) => claim.formula.step++);
  expect(await exportLean(certificate, folder)).toMatchObject({ status: 'invalid' });
  expect(existsSync(folder)).toBe(false);
});

test.each([
  ['"count" for every length', { command: 'count' }],
  ['a formula with a torus', { size: 'torus:3xn', game: 'subsets' }],
  ['the class "ult"', { class: 'ult' }],
  ['the class "penult"', { game: { shapes: ['XXX'] } }],
  ['the class "penult"', { game: { steps: [[1, 1]] } }],
  ['"sides" in the rules', { game: { steps: [[0, 1]], sides: 'left-right' } }],
  ['the condition "connected"', { where: ['connected'] }],
  ['the condition "each row <= 2"', { where: ['each row <= 2'] }],
  ['more than 17 cells', { where: ['no XXXXXX/XXXXXX/XXXXXX'] }],
])('a formula is refused by name: %s', async (words, fields) => {
  const certificate = edited(stored('tak-3xn'), ({ question }) => Object.assign(question, fields));
  await expect(exported(certificate)).rejects.toThrow(words);
});

test('a sweep that has no proved automaton is replaced by SAT, and the result says so', async () => {
  expect((await exported(stored('ult-mirror'))).solvedAgain).toEqual(['tokens-13-24']);
});
