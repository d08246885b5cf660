// Each engine alone against brute force, and what the record makes of their reports.

import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encodeModelProgram } from '../../../encodings/model-program.js';
import { maxPenult, minPenult } from '../../../src/penults/commands/extremal.js';
import { engine as relaxation } from '../../../src/penults/engines/relaxation.js';
import { tokenMeasure } from '../../../src/penults/record/measure.js';
import { SearchRecord } from '../../../src/penults/record/record.js';
import { isLinear } from '../../../src/penults/solver/traits.js';
import { branchAndBound } from '../../../src/solve/lp/branch-and-bound.js';
import { boundAndPoint, relaxationOf } from '../../../src/solve/lp/prices.js';
import { Budget } from '../../../src/solve/problem/budget.js';
import { checkCertificate } from '../../../src/trusted/check.js';
import { questionOf } from '../../../src/trusted/placement/query.js';
import { allowedTokens, questionGame } from '../../../src/trusted/placement/question.js';
import { runs } from '../../arbitrary.js';
import { scratch } from '../../cli.js';
import { tokensIn } from '../../definition.js';
import { boardQuestions } from '../questions.js';

test("a model's program has a solution for every board, and for no other unless roads or clumps are left out", () =>
  fc.assert(
    fc.asyncProperty(boardQuestions(10), fc.nat(10), fc.nat(4), async ({ query, answers }, least, more) => {
      const [question, counts] = [questionOf('min', query), answers().map(tokensIn)];
      const { bound } = await relaxationOf(encodeModelProgram(question, { tokens: allowedTokens(question) }));
      expect(bound).toBeLessThanOrEqual(Math.min(...counts));
      const model = encodeModelProgram(question, { tokens: [least, least + more] });
      const isFeasible =
        (
          await branchAndBound(
            { model, seed: 0 },
            () => {},
            () => {},
          )
        ).status === 'feasible';
      const hasBoard = counts.some((count) => count >= least && count <= least + more);
      if (hasBoard || isLinear(question)) expect(isFeasible).toBe(hasBoard);
    }),
    runs(40),
  ));

test("the LP's bound settles the domination of kings, and has a VIPR proof", async () => {
  const query = { game: 'subsets', size: 'king:13', where: ['each neighbourhood >= 1'] };
  const certificate = join(scratch(), 'kings');
  const record = recordOf(query);
  const search = {
    question: record.question,
    record,
    ledger: {},
    budget: new Budget(),
    signal: new AbortController().signal,
  };
  void search.budget.give(1e9);
  await relaxation(search);
  expect([record.stated().claim.lower, record.basis()]).toEqual([25, 'relaxation']);
  expect(await minPenult(query, { method: 'ilp', certificate })).toMatchObject({
    tokens: 25,
    lowerBasis: 'proof',
    certified: true,
  });
  expect(await checkCertificate(certificate)).toMatchObject({ valid: true, finished: true });
});

test('a dive finds a board that meets a tight bound, and none where the bound is not met', async () => {
  const dived = async (size) => {
    const question = questionOf('min', { game: 'subsets', size, where: ['each neighbourhood >= 1'] });
    const bounds = [];
    const program = encodeModelProgram(question, { tokens: allowedTokens(question) });
    const point = await boundAndPoint(
      program,
      (bound) => bounds.push(bound),
      () => {},
    );
    return [...bounds, point?.filter((value) => value > 0.5).length];
  };
  expect([await dived('king:13'), await dived(8)]).toEqual([
    [25, 25],
    [15, undefined],
  ]);
});

test("a checkpoint keeps the sweep's bound, which a later run believes unless it wants a proof", async () => {
  const query = { game: 'subsets', size: 8, where: ['each neighbourhood >= 1'] };
  const options = { method: 'sweep', checkpoint: join(scratch(), 'checkpoint.json') };
  expect(await minPenult(query, options)).toMatchObject({ tokens: 16, lowerBasis: 'sweep' });
  expect(await minPenult(query, options)).toMatchObject({
    tokens: 16,
    lowerBasis: 'checkpoint',
    restsOnCheckpoint: ['tokens-0-15'],
  });
  expect(await minPenult(query, { ...options, certify: true })).toMatchObject({
    tokens: 16,
    certified: true,
  });
});

test('with every engine at work, one thread and one seed give one board', async () => {
  const query = { game: { shapes: ['XXX', 'X../.X./..X'] }, size: 7, class: 'live' };
  const [one, again] = await Promise.all([1, 2].map(() => maxPenult(query, { threads: 1, seed: 3 })));
  expect(one).toMatchObject({ status: 'optimal', tokens: 26 });
  expect(again).toEqual(one);
});

function recordOf(query: object = { game: 'tak', size: 3 }, isDecisive?) {
  const question = questionOf('min', query);
  return new SearchRecord(question, questionGame(question), tokenMeasure(question), isDecisive);
}

test('the record keeps only boards that the rules accept, and refuses facts that contradict them', () => {
  const record = recordOf();
  expect(record.addBoard(['X..', '...', '...'])).toBe(false);
  expect(record.addBoard(['X..', '.X.', '..X'])).toBe(true);
  record.ruleOut({ tokens: [0, 3] }, 'solver');
  expect(() => record.stated()).toThrow('both witnessed and refuted');
});

test('a bound rests on the most certain facts that reach it, and only decisive ones end the search', () => {
  const record = recordOf(undefined, (basis) => basis === 'proof');
  record.addBoard(['X..', '.X.', '..X']);
  record.ruleOut({ tokens: [0, 0] }, 'proof');
  record.ruleOut({ tokens: [0, 2] }, 'checkpoint');
  expect(record.basis()).toBe('checkpoint');
  record.ruleOutBeyond([3, Infinity], 'relaxation');
  expect([record.basis(), record.stated().claim.status, record.settled().claim.lower]).toEqual([
    'relaxation',
    'optimal',
    1,
  ]);
  expect(record.nextRange()).toEqual({ tokens: [0, 2] });
  record.ruleOut({ tokens: [0, 2] }, 'proof');
  expect([record.basis(), record.nextRange()]).toEqual(['proof', null]);
});
