import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { penult, scratch } from '../cli.js';

test('the best weights are certified, drawn, and read back from either output', () => {
  const cwd = scratch();
  const { exit, out } = penult('window --best 4 --certificate c --out w.txt --out w.json --out w.svg', {
    cwd,
  });
  expect([exit, out]).toEqual([
    0,
    expect.stringMatching(
      /L\(n\) >= \(n-3\)\^2\/4 .*no 4x4 weights .* above 1\/4.*attains 3.*\[X\].*Certified/s,
    ),
  ]);
  expect(readFileSync(join(cwd, 'w.svg'), 'utf8')).toContain('Least weight 3, of 12');
  expect(penult('check c', { cwd }).out).toMatch(/^Valid\. .*0110\/1111\/1111\/0110.* above 1\/4\.\n$/);
  for (const file of ['w.txt', 'w.json']) {
    expect(penult(`window ${file} --json`, { cwd }).json).toMatchObject([
      { minimum: 3, totalWeight: 12, certified: false },
    ]);
  }
});

test('a minimum that no penult is seen to attain is called a lower bound', () => {
  const { exit, out } = penult('window -', { input: '11011/11111/00100/11111' });
  expect([exit, out]).toEqual([
    0,
    expect.stringMatching(/at least 0 \(of 15\).*only a lower bound.*Not certified/s),
  ]);
});

test('an unfinished certificate claims only what it proves', () => {
  const cwd = scratch({ 'big.txt': `${'1'.repeat(20)}\n`.repeat(20) });
  expect(penult('window big.txt --time-limit 0.1 --certificate c', { cwd }).exit).toBe(3);
  expect(penult('check c', { cwd })).toMatchObject({
    exit: 3,
    out: expect.stringMatching(/not finished.* at least 0 /),
  });
});

test.each([
  ['window', /either a window or --best/],
  ['window crss', /neither a window's name nor a file; did you mean cross/],
  ['window cross --method sat --solver highs', /cannot serve/],
  ['window w.txt --out w.txt', /would replace the input/],
])('%s is refused', (line, message) => {
  expect(penult(line, { cwd: scratch({ 'w.txt': '1' }) })).toMatchObject({
    exit: 2,
    out: '',
    err: expect.stringMatching(message),
  });
});

test("a variant's bound names the game, and its text reads back", () => {
  const { out } = penult('window thick-cross --game tak-hex');
  expect(out).toContain('so for hex Tak, L(n) >=');
  expect(penult('window - --game tak-hex --json', { input: out }).json).toMatchObject([
    { totalWeight: 12, bound: expect.stringMatching(/^for hex Tak, /) },
  ]);
});

test("a minimum on a checkpoint's word is not certified", () => {
  const cwd = scratch();
  const ask = () => penult('window thick-cross --certify --checkpoint c.json --json', { cwd }).json;
  expect(ask()).toMatchObject([{ minimum: 3, certified: true }]);
  expect(ask()).toMatchObject([{ minimum: 3, certified: false, restsOnCheckpoint: ['weight-0-2'] }]);
});
