import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeAnswer, encodeQuestion } from '../../src/penults/commands/exchange.js';
import { InputError } from '../../src/trusted/base/errors.js';
import { uncovered } from '../../src/trusted/proofs/cover.js';
import { readDimacs } from '../../src/trusted/proofs/dimacs.js';
import { mutants, runs } from '../arbitrary.js';
import { penultsMeeting } from '../definition.js';
import { modelsOver } from '../models.js';

const query = { game: 'tak', size: 3 } as const;
const DIAGONAL = ['X..', '.X.', '..X'];
const VALUES = '1 2 -3 -4 -5 6 -7 -8 -9 10';
const ANSWERS = [
  `c a solver\r\ns SATISFIABLE\r\nv ${VALUES.replace(' 6', '\r\nv 6')} 0\r\n`,
  `SAT\n${VALUES} 0\n`,
  `s OPTIMUM FOUND\nv ${VALUES.replace(/\d+/g, 'x$&')}\n`,
  'Optimal - objective value 3.00000000\n      0 x_0_0  1  1\n      4 x_1_1  0.9999999  1\n      8 x_2_2  1  1\n',
];

test('the comments of DIMACS name the variables whose values are the penults', async () => {
  const { formula } = await encodeQuestion(
    { game: 'tak', size: [3, 4], tokens: 'min' },
    { symmetryBreaking: false },
  );
  const named = [...formula.matchAll(/^c var (\d+) x_\d_\d$/gm)].map(([, variable]) => Number(variable));
  const boards = (await modelsOver(readDimacs(formula), named)).map((values) =>
    values.map((value) => '.X'[value]).join(''),
  );
  const all = penultsMeeting({ game: 'tak', size: [3, 4] }).map((board) => board.join(''));
  const tokens = (board: string) => board.replaceAll('.', '').length;
  expect(boards.sort()).toEqual(all.filter((board) => tokens(board) === Math.min(...all.map(tokens))).sort());
});

test.each(['tak', 'tic'] as const)('the cubes of iCNF cover %s', async (game) => {
  const { formula } = await encodeQuestion({ game, size: 6, tokens: { max: 24 } }, { format: 'icnf' });
  const cubes = [...formula.matchAll(/^a (.*) 0$/gm)].map(([, literals]) => literals.split(' ').map(Number));
  expect([cubes.length, uncovered(cubes)]).toEqual([8, []]);
});

test.each(ANSWERS)('%j is decoded', async (answer) => {
  expect(await decodeAnswer(query, answer)).toMatchObject({
    status: 'found',
    board: DIAGONAL,
    tokens: 3,
    certified: false,
  });
});

test.each([
  ['s UNSATISFIABLE', 'none'],
  ['UNSAT', 'none'],
  ['s UNKNOWN', 'undecided'],
  ['INDET', 'undecided'],
])('%s is %s, and not certified', async (answer, status) => {
  expect(await decodeAnswer(query, answer)).toMatchObject({ status, board: null, certified: false });
});

test('a board that the rules refuse is not shown', async () => {
  expect(await decodeAnswer(query, ANSWERS[1].replace('-3', '3'))).toMatchObject({
    board: null,
    reason: expect.stringMatching(/ult/),
  });
  expect(await decodeAnswer({ ...query, tokens: 4 }, ANSWERS[1])).toMatchObject({
    board: null,
    reason: expect.stringMatching(/4\.\.4/),
  });
});

test.each([
  ['s SATISFIABLE\nv 1 2 -3', /no value for variable 4/],
  [`SAT\n${VALUES} -2 0`, /both values/],
  ['s SATISFIABLE\ns UNSATISFIABLE', /line 2: a second answer/],
  [ANSWERS[3].replace('0.9999999', '0.5'), /neither 0 nor 1/],
  [ANSWERS[3].replace('x_2_2', 'x_3_3'), /off this board/],
  ['Dear colleague,', /expected a SAT solver's output/],
])('%j is refused', async (answer, cause) => {
  await expect(decodeAnswer(query, answer)).rejects.toThrow(cause);
});

test('an altered answer gives a penult, no board or an InputError', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(...ANSWERS.map((answer) => mutants(answer, '0123456789 -\nxv.'))),
      async (bytes) => {
        const outcome = await decodeAnswer(query, bytes).catch((error) => error);
        if (outcome instanceof Error) expect(outcome).toBeInstanceOf(InputError);
        else expect([null, ...penultsMeeting({ game: 'tak', size: [3, 3] })]).toContainEqual(outcome.board);
      },
    ),
    runs(300),
  );
});
