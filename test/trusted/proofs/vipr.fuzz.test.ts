import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { branchAndBound } from '../../../src/solve/lp/branch-and-bound.js';
import { Rejection } from '../../../src/trusted/base/errors.js';
import type { Rational } from '../../../src/trusted/base/rational.js';
import { readProblem, type Vector } from '../../../src/trusted/proofs/vipr-reader.js';
import { Words } from '../../../src/trusted/proofs/vipr-words.js';
import { mutants, runs } from '../../arbitrary.js';
import { scratch } from '../../cli.js';
import { cycle } from '../../integer-programs.js';
import { check, PARITY, ROUNDED, TRIANGLE } from './vipr-samples.js';

const number = ({ numerator, denominator }: Rational) => Number(numerator) / Number(denominator);

/** Whether the checker accepts the file. If it does, no point of a small grid may contradict the claim. */
function acceptedTruly(text: string | Uint8Array) {
  try {
    check(text);
  } catch (error) {
    if (error instanceof Rejection) return false;
    throw error;
  }
  const problem = readProblem(new Words([Buffer.from(text)].values()));
  const { variables, integers, constraints, objective, direction, relation } = problem;
  const points = variables.reduce<number[][]>(
    (partial, _, v) =>
      partial.flatMap((point) =>
        (integers.has(v) ? [-1, 0, 1, 2] : [0, 0.5, 1, 1.5]).map((x) => [...point, x]),
      ),
    [[]],
  );
  const at = (terms: Vector, point: number[]) =>
    [...terms].reduce((sum, [v, a]) => sum + number(a) * point[v], 0);
  const values = points
    .filter((point) =>
      constraints.every(({ terms, sense, rhs }) =>
        [0, sense].includes(Math.sign(at(terms, point) - number(rhs))),
      ),
    )
    .map((point) => at(objective, point));
  if (relation === 'infeasible') expect(values).toEqual([]);
  else if (direction === 'min' && relation.lower)
    expect(Math.min(...values)).toBeGreaterThanOrEqual(number(relation.lower));
  else if (direction === 'max' && relation.upper)
    expect(Math.max(...values)).toBeLessThanOrEqual(number(relation.upper));
  return true;
}

const WORDS = '0 1 2 3 4 5 6 7 8 9 -1 -2 1/2 -1/2 G L E OBJ asm sol lin rnd min max inf -inf'.split(' ');

function wordMutants(text: string) {
  const words = text.replace(/^%.*/, '').trim().split(/\s+/);
  const edit = fc.tuple(fc.noBias(fc.nat(words.length - 1)), fc.constantFrom(...WORDS));
  return fc
    .array(edit, { minLength: 1, maxLength: 2 })
    .map((edits) => edits.reduce((list, [at, word]) => list.with(at, word), words).join(' '));
}

test('no mutant of a sample certifies a false claim', () => {
  const samples = [TRIANGLE, ROUNDED, PARITY];
  const all = fc.oneof(
    ...samples.flatMap((text) => [wordMutants(text), mutants(text, '0123-/ .\n%GLE'), mutants(text)]),
  );
  let accepted = 0;
  fc.assert(
    fc.property(all, (text) => {
      accepted += Number(acceptedTruly(text));
    }),
    runs(3000),
  );
  expect(accepted).toBeGreaterThan(50);
});

test('no further edit rescues a proof whose claim has been made false', async () => {
  const proof = join(scratch(), 'proof.vipr');
  const model = cycle(5, 3);
  await branchAndBound(
    { model, seed: 0, proof },
    () => {},
    () => {},
  );
  const text = readFileSync(proof, 'utf8');
  expect(acceptedTruly(text)).toBe(true);
  const falsified = text.replace('range -inf 2', 'range -inf 1').replaceAll('L 2 OBJ', 'L 1 OBJ');
  expect(acceptedTruly(falsified)).toBe(false);
  fc.assert(
    fc.property(wordMutants(falsified), (mutant) => void acceptedTruly(mutant)),
    runs(1500),
  );
});
