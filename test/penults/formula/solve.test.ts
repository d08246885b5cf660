import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { verifyBoard } from '../../../src/penults/commands/verify.js';
import { capacityOf, runSweep } from '../../../src/penults/count/run.js';
import { penultRecurrence } from '../../../src/penults/formula/counts.js';
import { polynomialInWords, termsOf } from '../../../src/penults/formula/recurrence.js';
import { maxPenultFormula, minPenultFormula } from '../../../src/penults/formula/solve.js';
import { countTokens } from '../../../src/trusted/base/board.js';
import { expressionAt, shortest, valueAt } from '../../../src/trusted/strips/formula.js';
import { atLength, repeated } from '../../../src/trusted/strips/question.js';
import { runs } from '../../arbitrary.js';

/** Holds the formulas and the recurrence to the plain count, which shares no table with them. */
async function expectAgreement(query, lengths: number[]) {
  const [min, max] = [await minPenultFormula(query), await maxPenultFormula(query)];
  const terms = termsOf((await penultRecurrence(query)).recurrence, Math.max(...lengths));
  for (const n of lengths) {
    const counts = await runSweep(
      { question: atLength(min.question, n), tokens: [0, Infinity], only: null },
      { signal: new AbortController().signal, threads: 1, capacity: capacityOf(), onProgress: () => {} },
    );
    const sizes = [...counts.keys()].filter((tokens) => counts[tokens] > 0n);
    expect([valueAt(min.formula, n), valueAt(max.formula, n), terms[n - 1]], `n = ${n}`).toEqual([
      sizes[0] ?? null,
      sizes.at(-1) ?? null,
      counts.reduce((a, b) => a + b),
    ]);
  }
}

const valuesOf = ({ formula }, first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, i) => valueAt(formula, first + i));

describe('a formula for every length', () => {
  test('is 2n - 2 for Tak on four rows, with a band that the rules accept', async () => {
    const { formula, bands, ...rest } = await minPenultFormula({ game: 'tak', size: [4, 'n'] });
    expect(formula).toEqual({ from: 3, period: 1, step: 2, values: [null, 0, 4] });
    expect(rest).toMatchObject({ status: 'optimal', certified: false, lowerBasis: 'sweep' });
    const board = repeated(bands[0], 1, 50);
    expect(verifyBoard('tak', board)).toMatchObject({ class: 'penult' });
    expect(countTokens(board)).toBe(2 * board[0].length - 2);
  });

  test.each([
    { game: 'tak-king', size: [3, 'n'] },
    { game: 'dual-tic', size: ['n', 3] },
    { game: 'tak', size: [3, 'n'], symmetry: ['top-bottom'] },
    { game: 'tak', size: [1, 'n'] },
    { game: { shapes: ['XXX'], wrap: 'cylinder' }, size: [2, 'n'], class: 'saturated' },
    {
      game: {
        steps: [
          [0, 1],
          [1, 0],
        ],
        sides: 'left-right',
      },
      size: [3, 'n'],
      class: 'live',
    },
    { game: { shapes: ['X../..X'] }, size: [2, 'n'] },
    { game: 'tic', size: [2, 'n'] },
    { game: 'tak', size: [2, 'n'], class: 'ult', where: ['no XXX'] },
    { game: 'tak', size: [3, 'n'], where: ['connected', 'column 0 = 1'] },
    { game: 'subsets', size: [3, 'n'], where: ['acyclic', 'some X./.X', 'row 1 <= 2'] },
    { game: 'subsets', size: 'torus:nx2', where: ['each neighbourhood >= 1'] },
    { game: 'subsets', size: 'knight:2xn', where: ['each token has 0 neighbours'] },
  ])('agrees with the count for %j', (query) => expectAgreement(query, [1, 2, 3, 5, 6, 37, 38]));

  test('agrees with the count for random steps, shapes, classes and conditions', async () => {
    const step = fc.constantFrom([0, 1], [1, 1], [1, -1], [0, 2], [1, 2], [2, -1], [2, 0]);
    const shape = fc.constantFrom(
      'XX',
      'XXX',
      'X.X',
      'XX.X',
      'XX.XX',
      'X..X',
      'X./.X',
      'XX/X.',
      'X.X/.X.',
      'X../..X',
    );
    const condition = fc.constantFrom(
      'no XX',
      'no ../..',
      'some X.X',
      'each 111 <= 2',
      'each column >= 1',
      'each row >= 2',
    );
    // A shape that holds a smaller one is refused.
    const areAlike = (shapes) => new Set(shapes.map((each) => each.split('X').length)).size === 1;
    const queries = fc.record({
      game: fc.oneof(
        fc.uniqueArray(step, { maxLength: 2 }).map((steps) => ({ steps: [[1, 0], ...steps] })),
        {
          weight: 3,
          arbitrary: fc.record({
            shapes: fc.uniqueArray(shape, { minLength: 1, maxLength: 2 }).filter(areAlike),
          }),
        },
      ),
      size: fc.constantFrom([2, 'n'], ['n', 2]),
      class: fc.constantFrom('penult', 'saturated', 'live'),
      where: fc.array(condition, { maxLength: 1 }),
    });
    await fc.assert(
      fc.asyncProperty(queries, (query) => expectAgreement(query, [4, 7, 35, 70])),
      runs(8),
    );
  });

  test('has bands that stay optimal where a shorter one would only keep pace', async () => {
    const pairs = await maxPenultFormula({ game: { shapes: ['X./.X'] }, size: [2, 'n'], class: 'live' });
    expect(valuesOf(pairs, 2, 9)).toEqual([2, 4, 4, 6, 6, 8, 8, 10]);
    const split = await maxPenultFormula({ game: { shapes: ['XX.XX'] }, size: [1, 'n'] });
    expect(valuesOf(split, 5, 19)).toEqual([3, 4, 4, 5, 6, 6, 6, 6, 7, 8, 9, 9, 9, 9, 10]);
  });

  test('is floor((5n + 3)/3) for the domination of seven rows', async () => {
    const result = await minPenultFormula({
      game: 'subsets',
      size: [7, 'n'],
      where: ['each neighbourhood >= 1'],
    });
    expect(valuesOf(result, 7, 400)).toEqual(
      Array.from({ length: 394 }, (_, i) => Math.floor((5 * (7 + i) + 3) / 3)),
    );
  });

  test.each(['column 3 = 0', 'column -3 = 0', 'cell 0,4 - cell 0,-5 = 1'])(
    'has plain lines between an end and those that "%s" names',
    (condition) =>
      expectAgreement({ game: 'subsets', size: [2, 'n'], where: [condition] }, [9, 10, 11, 12, 13]),
  );

  test('counts fixed tokens towards a sum along the strip', async () => {
    // The pattern fills the top row.
    const least = (sum: string) =>
      minPenultFormula({ game: 'subsets', size: [2, 'n'], where: ['no ./?', sum] });
    expect(valuesOf(await least('board <= 8'), 7, 10)).toEqual([7, 8, null, null]);
    expect(valuesOf(await least('row 0 >= 8'), 6, 9)).toEqual([null, null, 8, 9]);
  });

  test.each([
    [{ size: [9, 'n'] }, 'more than 8 cells across'],
    [{ size: ['n', 'n'] }, 'one side of 1 to 16'],
    [{ tokens: 5 }, 'tokens'],
    [{ score: 'border' }, 'score'],
    [{ where: ['row 0 = row 1'] }, 'at most 60'],
    [{ where: ['row 0 >= 300*cell 1,0'] }, 'at most 60'],
    [{ where: ['board <= 80'] }, 'at most 60'],
    [{ size: 'queen:3xn' }, 'king: or knight:'],
    [{ game: { collinear: 3 } }, 'collinear'],
    [{ fix: ['?', '?', '?'] }, 'fixed cells'],
    [{ symmetry: ['half-turn'] }, 'half-turn symmetry'],
    [{ game: 'tic-diagonals' }, 'square board'],
    [{ game: { winningSets: [[[0, 0]]] } }, 'winning sets'],
    [{ game: { steps: [[0, 900]] } }, 'more than 28'],
    [{ game: { steps: [[0, 2]] } }, 'on every long board'],
    [{ game: { steps: [[0, 3]] } }, 'on every long board'],
  ])('refuses %j', async (change, message) => {
    await expect(minPenultFormula({ game: 'tak', size: [3, 'n'], ...change })).rejects.toThrow(message);
  });

  test('is undecided when it is stopped', async () => {
    expect(await minPenultFormula({ game: 'tak', size: [7, 'n'] }, { timeLimit: 0.2 })).toMatchObject({
      status: 'undecided',
      formula: null,
    });
  });
});

test('a formula is written with its least period, from as early as that holds', () => {
  const formula = shortest({ from: 6, period: 4, step: 6, values: [9, 3, null, 6, null, 9, null, 12, null] });
  expect(formula).toEqual({ from: 2, period: 2, step: 3, values: [9, 3, null] });
  expect([2, 3].map((n) => expressionAt(formula, n))).toEqual(['3n/2', null]);
  expect(expressionAt({ from: 1, period: 3, step: 7, values: [1, 2, 3] }, 1)).toBe('(7n - 4)/3');
});

describe('a recurrence', () => {
  const words = ({ generatingFunction }) => Object.values(generatingFunction).map(polynomialInWords);

  test("is Fibonacci's for the independent sets of a path", async () => {
    const result = await penultRecurrence({ game: 'subsets', size: [1, 'n'], where: ['no XX'] });
    expect(result.recurrence).toEqual({ from: 3, coefficients: ['1', '1'], values: ['2', '3'] });
    expect(words(result)).toEqual(['2x + x^2', '1 - x - x^2']);
  });

  test('is certified round a cylinder, where a pattern laps the shortest boards', async () => {
    const query = { game: 'subsets', size: 'cylinder:1xn', where: ['no XXX'] } as const;
    const { certified, recurrence } = await penultRecurrence(query, { certify: true });
    expect([certified, termsOf(recurrence, 6)]).toEqual([true, [1n, 3n, 7n, 11n, 21n, 39n]]);
  });

  test('is that of a polynomial for a fixed number of tokens, and empty if there is no board', async () => {
    const pairs = await penultRecurrence({ game: 'subsets', size: [2, 'n'], tokens: 2 });
    expect(pairs.recurrence).toEqual({ from: 4, coefficients: ['3', '-3', '1'], values: ['1', '6', '15'] });
    const none = await penultRecurrence({ game: 'subsets', size: [2, 'n'], where: ['no X', 'no .'] });
    expect([none.recurrence, words(none)]).toEqual([{ from: 1, coefficients: [], values: [] }, ['0', '1']]);
  });
});
