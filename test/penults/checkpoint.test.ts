import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { minPenult } from '../../src/penults/extremal.js';
import { scratch } from '../cli.js';

test('the kept checkpoint resumes, with its witness and its finished cubes', async () => {
  const text = readFileSync('test/fixtures/v1/checkpoint.json', 'utf8');
  const checkpoint = join(scratch({ saved: text }), 'saved');
  const [before, result] = [JSON.parse(text), await minPenult({ game: 'tak', size: 4 }, { checkpoint })];
  expect(result).toMatchObject({ status: 'optimal', tokens: 6, board: before.witnesses[0] });
  const [{ cubes, open }] = before.refutations;
  const after = JSON.parse(readFileSync(checkpoint, 'utf8')).refutations[0].cubes;
  expect(after.map(({ literals }) => literals).sort()).toEqual(
    [...cubes, ...open].map(({ literals }) => literals).sort(),
  );
});
