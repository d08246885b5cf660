// Tables from the literature, and the costlier cases of users' own questions.

import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { rulesFromFunction, runInstances } from '../../src/index.js';
import { instanceFiles } from '../../src/instances/run.js';
import { readInstance } from '../../src/io/instance-file.js';
import { penult, scratch } from '../cli.js';

/** Cases whose recorded run took longer are left to `penult run`. */
const QUICK_SECONDS = 1;

describe.each(instanceFiles(['instances/classics']))('%s', (file) => {
  const instance = readInstance(file);

  test('its quick cases come out, all but Grundy values with a proof', async () => {
    const cases = instance.cases.filter(({ recorded }) => (recorded?.seconds ?? 0) <= QUICK_SECONDS);
    const { results } = await runInstances([
      scratch({ 'quick.json': JSON.stringify({ ...instance, cases }) }),
    ]);
    for (const { label, question, outcome, basis } of results[0].cases) {
      expect(outcome, label).toBe('passed');
      if (question.command !== 'grundy') expect(basis, label).toBe('proof');
    }
  });

  test('the rules accept its witnesses', async () => {
    // A run that is already stopped checks the witnesses and solves nothing.
    expect(await runInstances([file], { signal: AbortSignal.abort() })).toMatchObject({ failed: 0 });
  });
});

test('the sparsest 7x7 penults of Tak form three classes', () => {
  const folder = join(scratch(), 'list');
  expect(penult(`list tak 7 --tokens min --up-to-symmetry --json --certificate ${folder}`).json).toHaveLength(
    3,
  );
  expect(penult(`check ${folder}`)).toMatchObject({
    exit: 0,
    out: expect.stringContaining('They form 3 classes'),
  });
});

test('domination on 5x5 has its minimal dominating sets as winning sets', () => {
  const cells = [...Array(25).keys()].map((cell) => [Math.floor(cell / 5), cell % 5]);
  const { winningSets } = rulesFromFunction(5, (has) =>
    cells.every(([r, c]) => has(r, c) || has(r - 1, c) || has(r + 1, c) || has(r, c - 1) || has(r, c + 1)),
  );
  const least = Math.min(...winningSets.map(({ length }) => length));
  // The domination number of the 5x5 grid, and the number of its least dominating sets.
  expect([least, winningSets.filter(({ length }) => length === least).length]).toEqual([7, 22]);
});
