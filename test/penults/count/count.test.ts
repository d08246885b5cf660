import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { countPenults } from '../../../src/penults/commands/count.js';
import { takConstruction } from '../../../src/penults/construct/boards.js';
import { countBySweep } from '../../../src/penults/count/count.js';
import type { Progress } from '../../../src/trusted/base/limits.js';
import { GAME_NAMES, type Game } from '../../../src/trusted/placement/games.js';
import type { PenultQuestion } from '../../../src/trusted/placement/question.js';
import { objection, questionSymmetries } from '../../../src/trusted/placement/restrictions.js';
import { permutationOf, SYMMETRY_NAMES } from '../../../src/trusted/placement/symmetry.js';
import { definition } from '../../definition.js';

const GAMES = GAME_NAMES.filter((name) => name !== 'subsets');

type Question = PenultQuestion<'count'>;

const ask = (game: Game, rows: number, columns = rows, rest: Partial<Question> = {}): Question => ({
  command: 'count',
  game,
  size: [rows, columns],
  tokens: null,
  fix: null,
  symmetry: [],
  ...rest,
});

const penultsByDefinition = (game: Game, rows: number, columns: number) =>
  definition(game, rows, columns)
    .penults()
    .map((board) => board.join(''));
const tokensOf = (board: string) => board.split('X').length - 1;
const moved = (board: string, image: number[]) => image.map((cell) => board[cell]).join('');
const rowsOf = (board: string, columns: number) => board.match(new RegExp(`.{${columns}}`, 'g')) ?? [];

function tally(boards: string[]) {
  const counts: Record<string, string> = {};
  for (const board of boards) counts[tokensOf(board)] = String(Number(counts[tokensOf(board)] ?? 0) + 1);
  return counts;
}

/** Filters `penults` by the question, and finds the classes by least images rather than by Burnside's lemma. */
function expected(question: Question, penults: string[]) {
  const { size, tokens, fix, symmetry } = question;
  const images = symmetry.map((name) => permutationOf(name, { rows: size[0], columns: size[1] }));
  const pattern = new RegExp(`^${fix?.join('').replaceAll('.', '\\.').replaceAll('?', '.') ?? ''}`);
  const allowed = penults.filter(
    (board) => pattern.test(board) && images.every((image) => moved(board, image) === board),
  );
  const extreme = Math[tokens === 'min' ? 'min' : 'max'](...allowed.map(tokensOf));
  const { min, max } = typeof tokens === 'string' ? { min: extreme, max: extreme } : (tokens ?? {});
  const boards = allowed.filter(
    (board) => tokensOf(board) >= (min ?? 0) && tokensOf(board) <= (max ?? Infinity),
  );
  const group = questionSymmetries(question);
  const classes = [...new Set(boards.map((board) => group.map((image) => moved(board, image)).sort()[0]))];
  return {
    status: 'complete',
    total: String(boards.length),
    classes: String(classes.length),
    byTokens: tally(boards),
    classesByTokens: tally(classes),
  };
}

async function expectCount(
  question: Question,
  penults: string[],
  ...settings: Parameters<typeof countBySweep> extends [unknown, ...infer Rest] ? Rest : never
) {
  const { status, total, classes, byTokens, classesByTokens } = await countBySweep(question, ...settings);
  expect({ status, total, classes, byTokens, classesByTokens }).toEqual(expected(question, penults));
}

const sizes = fc.constantFrom([1, 1], [1, 4], [2, 2], [2, 5], [3, 2], [3, 3], [3, 3], [3, 4], [4, 3], [6, 2]);

function games(rows: number, columns: number) {
  const cell = fc.tuple(fc.nat(rows - 1), fc.nat(columns - 1));
  const step = fc
    .tuple(fc.integer({ min: 0, max: 2 }), fc.integer({ min: -2, max: 2 }))
    .filter(([a, b]) => a !== 0 || b !== 0);
  return fc.oneof(
    fc.constantFrom(...GAMES.filter((name) => name !== 'tic-diagonals' || rows === columns)),
    fc.record({ steps: fc.array(step, { minLength: 1, maxLength: 4 }) }),
    fc.record({
      winningSets: fc.array(fc.array(cell, { minLength: 3, maxLength: 6 }), { maxLength: 50, size: 'max' }),
    }),
  );
}

function restrictions(rows: number, columns: number) {
  const count = fc.option(fc.nat(rows * columns));
  const mark = fc.constantFrom(...'????????????X.');
  const row = fc.array(mark, { minLength: columns, maxLength: columns }).map((marks) => marks.join(''));
  const names = SYMMETRY_NAMES.filter((name) => rows === columns || !/diagonal|quarter/.test(name));
  return fc.record({
    tokens: fc.oneof(
      fc.constantFrom(null, null, 'min' as const, 'max' as const),
      fc.record({ min: count, max: count }),
    ),
    fix: fc.option(fc.array(row, { minLength: rows, maxLength: rows }), { freq: 2 }),
    symmetry: fc.oneof(fc.constant([]), fc.subarray(names, { maxLength: 2 })),
  });
}

describe('count against the definition', () => {
  it('agrees on random games, sizes and restrictions', async () => {
    const cases = sizes.chain(([rows, columns]) =>
      fc.tuple(fc.constant([rows, columns]), games(rows, columns), restrictions(rows, columns)),
    );
    await fc.assert(
      fc.asyncProperty(cases, async ([[rows, columns], game, rest]) => {
        const penults = penultsByDefinition(game, rows, columns);
        await expectCount(ask(game, rows, columns), penults);
        await expectCount(ask(game, rows, columns, rest), penults);
      }),
    );
  });

  it.each(GAMES)('agrees on %s 4x4 under random restrictions', async (game) => {
    const penults = penultsByDefinition(game, 4, 4);
    expect(penults.length).toBeGreaterThan(0);
    await expectCount(ask(game, 4), penults);
    await fc.assert(
      fc.asyncProperty(restrictions(4, 4), (rest) => expectCount(ask(game, 4, 4, rest), penults)),
      { numRuns: 12 },
    );
  });

  it.each([
    ['shared between threads', { alone: 40, whole: 1e9, piece: 0 }],
    ['in pieces', { alone: 40, whole: 200, piece: 100 }],
  ])('agrees when the sweep is %s', async (name, room) => {
    const reports: Progress[] = [];
    for (const [game, threads] of [
      ['tak', 3],
      ['dual-tic', 1],
    ] as const) {
      await expectCount(
        ask(game, 3, 4),
        penultsByDefinition(game, 3, 4),
        { threads, onProgress: (report) => reports.push(report) },
        room,
      );
    }
    expect(reports.some(({ unit, done }) => unit === 'steps' && done)).toBe(true);
    expect(reports.some(({ notice }) => notice)).toBe(name === 'in pieces');
  });

  // The frontier takes 16 ends at side 11 and 32 at side 27, and a larger board is read whole.
  it.each([11, 12, 27, 28])('agrees with the verifier on a window of the spiral of side %i', async (n) => {
    const spiral = takConstruction(n)?.join('') ?? '';
    const free = [0, 1, 2].flatMap((row) => [1, 2, 3].map((column) => (n - 2 - row) * n + column + 2));
    const withMarks = (mark: (i: number) => string) =>
      [...spiral].map((own, cell) => (free.includes(cell) ? mark(free.indexOf(cell)) : own)).join('');
    const question = ask('tak', n, n, {
      fix: rowsOf(
        withMarks(() => '?'),
        n,
      ),
    });
    const penults = Array.from({ length: 2 ** free.length }, (_, bits) =>
      withMarks((i) => '.X'[(bits >> i) & 1]),
    ).filter((board) => objection(question, rowsOf(board, n)) === null);
    expect(penults.length).toBeGreaterThan(1);
    await expectCount(question, penults);
  });

  it('judges a wide board with no free cell', async () => {
    const spiral = takConstruction(30) ?? [];
    expect(await countBySweep(ask('tak', 30, 30, { fix: spiral }))).toMatchObject({ total: '1' });
    expect(await countBySweep(ask('tak', 30, 30, { fix: spiral.with(0, '.'.repeat(30)) }))).toMatchObject({
      total: '0',
    });
  });
});

describe('count', () => {
  it('stays exact under a cap on memory that it outgrows, and refuses a cap out of range', async () => {
    const notices: unknown[] = [];
    const onProgress = ({ notice }: Progress) => notice && notices.push(notice);
    const capped = await countPenults({ game: 'tak', size: [5, 6] }, { memory: 1, onProgress });
    expect(notices).not.toEqual([]);
    expect(capped).toEqual(await countPenults({ game: 'tak', size: [5, 6] }));
    await expect(countPenults({ game: 'tak', size: 3 }, { memory: 0 })).rejects.toThrow(
      'from 1 to 32768 MiB',
    );
  });

  it('gives the known numbers for Tak 5x5', async () => {
    expect(await countBySweep(ask('tak', 5))).toMatchObject({
      total: '28611',
      classes: '3688',
      symmetries: 8,
      byTokens: { 10: '8', 11: '5260', 12: '12928', 13: '9449', 14: '952', 15: '14' },
      classesByTokens: { 10: '1', 11: '677', 12: '1627', 13: '1243', 14: '135', 15: '5' },
    });
  });

  it('finds among the sparsest dual Tic penults the matrices with all line sums 2 (OEIS A001499)', async () => {
    expect((await countBySweep(ask('dual-tic', 6, 6, { tokens: 'min' }))).byTokens).toEqual({ 12: '67950' });
  });

  it('stays exact past 2^53', async () => {
    // Each of 64 separate columns keeps one token of three. A reflection keeps 1, 3^32 or (with the turn) 3^32 boards.
    const winningSets = Array.from({ length: 64 }, (_, column) =>
      [0, 1, 2].map((row): [number, number] => [row, column]),
    );
    expect(await countBySweep(ask({ winningSets }, 3, 64))).toMatchObject({
      total: String(3n ** 64n),
      classes: String((3n ** 64n + 1n + 2n * 3n ** 32n) / 4n),
    });
  });

  it('is undecided, with no number, when the time is up', async () => {
    expect(await countBySweep(ask('tak', 9), { timeLimit: 0.3 })).toMatchObject({
      status: 'undecided',
      total: null,
      classes: null,
      byTokens: null,
      classesByTokens: null,
    });
  });

  it('keeps a finished total when it is stopped among the classes', async () => {
    const stop = new AbortController();
    const onProgress = ({ task }: Progress) => task.includes('symmetric') && stop.abort();
    const result = await countBySweep(
      ask('tak', 4),
      { signal: stop.signal, onProgress },
      { alone: 40, whole: 1e9, piece: 0 },
    );
    expect(result).toMatchObject({ status: 'undecided', total: '378', classes: null });
  });
});
