import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { solve } from '../../../src/solve/sat/cadical-wasm.js';
import { writeDimacs } from '../../../src/solve/sat/dimacs.js';
import { uncovered } from '../../../src/trusted/proofs/cover.js';
import { readDimacs } from '../../../src/trusted/proofs/dimacs.js';
import { checkLrat } from '../../../src/trusted/proofs/lrat.js';
import { scratch } from '../../cli.js';
import { clausesOf, pigeons } from '../../models.js';

const SQUARE = [
  [1, 2],
  [-1, 2],
  [1, -2],
  [-1, -2],
];
const checking = (formula: number[][], proof: string | number[]) => () =>
  checkLrat(clausesOf(formula), [Buffer.from(proof)]);

describe('the LRAT checker accepts', () => {
  test.each([
    ['text', '5 2 0 1 2 0\n6 0 5 3 4 0\n'],
    ['comments, deletions and CRLF', 'c a proof\r\n5 2 0 1 2 0\r\n5 d 1 2 0\r\n6 0 5 3 4 0'],
    ['binary', [0x61, 10, 4, 0, 2, 4, 0, 0x64, 2, 4, 0, 0x61, 12, 0, 10, 6, 8, 0]],
    ['a definition of a new variable', '5 3 -2 0 0\n6 -3 2 0 -5 0\n7 3 0 5 1 2 0\n8 0 7 6 3 4 0\n'],
    ['a RAT step with hints', '5 1 0 -2 1 -4 3 0\n6 0 5 2 4 0\n'],
  ])('%s', (_, proof) => expect(checking(SQUARE, proof)).not.toThrow());

  test('a formula that holds the empty clause, and ends', () => {
    expect(checking([[1], []], '')).not.toThrow();
  });

  test('repeated literals', () => {
    expect(
      checking(
        [
          [1, 1],
          [-1, -1],
        ],
        '3 0 1 2 0',
      ),
    ).not.toThrow();
  });

  test("a solver's long proof, however the stream is cut into pieces", async () => {
    const [clauses, proof] = [pigeons(7), join(scratch(), 'proof')];
    expect(await solve({ clauses, seed: 0, proof }, null, () => {})).toEqual({ status: 'unsatisfiable' });
    const bytes = readFileSync(proof);
    for (const step of [1, 7, bytes.length]) {
      const pieces = function* () {
        for (let at = 0; at < bytes.length; at += step) yield bytes.subarray(at, at + step);
      };
      expect(() => checkLrat(clauses, pieces())).not.toThrow();
    }
    expect(() => checkLrat(clauses, [bytes.subarray(0, -1)])).toThrow(/ends in the middle/);
  });
});

describe('the LRAT checker rejects', () => {
  test.each([
    ['an empty clause with no hints', '5 0 0\n', /no conflict/],
    ['no proof', '', /ends before/],
    ['a proof without the empty clause', '5 2 0 1 2 0\n', /ends before/],
    ['a hint that is no unit', '5 0 1 2 3 4 0\n', /hint 1 is not a unit/],
    ['a deleted hint', '4 d 2 0\n5 2 0 1 2 0\n', /hint 2 names no live clause/],
    ['a lemma that cites itself', '5 2 0 5 0\n', /hint 5 names no live clause/],
    ['a number in use', '4 2 0 1 2 0\n', /in use already/],
    ['a RAT step that leaves out a clause', '5 1 0 -2 1 0\n6 0 5 2 4 0\n', /no conflict/],
    ['a RAT step for the empty clause', '5 0 -1 0\n', /no conflict/],
    ['a number too large', '5 99999999999 0 0\n', /past the limit/],
    ['a variable too large', '5 2000000000 0 0\n', /past the limit/],
    ['words', '5 two 0', /expected a number/],
  ])('%s', (_, proof, reason) => expect(checking(SQUARE, proof)).toThrow(reason));
});

describe('DIMACS', () => {
  test('reads back as it was written', () => {
    expect(readDimacs(writeDimacs(pigeons(3), new Map([[1, 'a\nb']]), ['x\n1 0']))).toEqual(pigeons(3));
    expect(readDimacs('c hi\r\np cnf 2 2\r\n1\r\n-2 0 2 0')).toEqual(clausesOf([[1, -2], [2]]));
  });

  test.each([
    ['p cnf 1 1\n1 0\n-1 0\n', /promises 1 clauses, but there are 2/],
    ['p cnf 1 3\n1 0\n-1 0\n', /promises 3/],
    ['p cnf 1 1\n2 0\n', /line 2: literal "2" is past/],
    ['p cnf 1 1\n1\n', /does not end with 0/],
    ['1 0\n', /expected the header/],
    ['p cnf 99999999999 0\n', /limit/],
  ])('refuses %j', (text, reason) => expect(() => readDimacs(text)).toThrow(reason));
});

test('cubes cover only when no branch is missing', () => {
  expect(uncovered([[]])).toEqual([]);
  expect(uncovered([])).toEqual([[]]);
  expect(uncovered([[1, 2], [-1], [1, -2]])).toEqual([]);
  expect(
    uncovered([
      [1, 2],
      [1, 2],
      [-1, 3],
    ]),
  ).toEqual([
    [1, -2],
    [-1, -3],
  ]);
  expect(() => uncovered([[1], [-2]])).toThrow(/one variable/);
});
