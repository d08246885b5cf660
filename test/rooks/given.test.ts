import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countRooks, findRooks, listRooks, mostRooks, readCrosswords, verifyRooks } from '../../src/index.js';
import { analyse } from '../../src/rooks/analysis.js';
import { sweep } from '../../src/rooks/count/sweep.js';
import type { Cell } from '../../src/trusted/base/board.js';
import { checkCertificate } from '../../src/trusted/check.js';
import { shownBy } from '../../src/trusted/rooks/claim.js';
import type { RookProblem } from '../../src/trusted/rooks/crossword.js';
import { runs } from '../arbitrary.js';
import { penult, scratch } from '../cli.js';
import { cellsOf, placementsByDefinition, smallGrids, white, wordsByDefinition } from './grids.js';

/** Of three random white cells, each that no earlier one attacks is given. */
const problems = smallGrids.chain((crossword) => {
  const cells = cellsOf(crossword.grid).filter(([row, column]) => crossword.grid[row][column] === '.');
  const words = wordsByDefinition(crossword).flat();
  const attacks = (a: Cell, b: Cell) => words.some((word) => word.includes(`${a}`) && word.includes(`${b}`));
  return fc.shuffledSubarray(cells, { maxLength: Math.min(3, cells.length) }).map((some) => ({
    ...crossword,
    given: some.filter((cell, i) => !some.slice(0, i).some((other) => attacks(cell, other))),
  }));
});

const holding = ({ given = [], ...crossword }: RookProblem) =>
  placementsByDefinition(crossword).filter((rooks) =>
    given.every((cell) => rooks.split(' ').includes(`${cell}`)),
  );

const cells = (text: string): Cell[] => JSON.parse(text);
const CORNER = { grid: ['...', '...', '..#'], given: cells('[[0,0],[1,1]]') };

test('the count, the unused cells and the witnesses agree with brute force', () => {
  const seen = new Set();
  fc.assert(
    fc.property(problems, (problem) => {
      const expected = holding(problem);
      expect(sweep(problem).count).toBe(BigInt(expected.length));
      const { rooks, cover, obstruction, unused } = analyse(problem);
      expect(shownBy(problem, obstruction ? { obstruction } : { rooks }).claim.status).toBe(
        expected.length ? 'found' : 'none',
      );
      expect(shownBy(problem, { rooks, cover }).claim.status).toBe('optimal');
      const whites = cellsOf(problem.grid).filter(([row, column]) => problem.grid[row][column] === '.');
      const used = new Set(expected.flatMap((placement) => placement.split(' ')));
      if (!obstruction) expect(unused).toEqual([...whites.keys()].filter((i) => !used.has(`${whites[i]}`)));
      if (placementsByDefinition(problem).length > expected.length) seen.add(obstruction?.kind ?? 'fewer');
    }),
    runs(200),
  );
  expect(seen).toEqual(new Set(['hall', 'fewer']));
});

test('the list and the solvers agree with brute force', async () => {
  await fc.assert(
    fc.asyncProperty(problems, async (problem) => {
      const [expected, listed] = [holding(problem), [] as string[]];
      const placements = listRooks(problem);
      for await (const { rooks } of placements) listed.push(rooks.join(' '));
      expect([listed.sort(), placements.result?.status]).toEqual([expected, 'complete']);
      for (const solver of ['logic-solver', 'javascript-lp-solver']) {
        const { rooks, question } = await findRooks(problem, { solver });
        expect(rooks ? expected.includes(rooks.join(' ')) : expected.length === 0).toBe(true);
        expect((await mostRooks(question, { solver })).rooks).toEqual(expect.arrayContaining(problem.given));
      }
    }),
    runs(10),
  );
});

test('the question has the given rooks once each, in order, and no such field without them', async () => {
  const asked = async (given: string) =>
    (await findRooks({ ...CORNER, given: cells(given) }, { solver: 'logic-solver' })).question;
  expect((await asked('[[1,1],[0,0],[1,1]]')).given).toEqual(CORNER.given);
  expect(await asked('[]')).not.toHaveProperty('given');
});

test.each([
  ['[[2,2]]', 'the rook at [2, 2] is not on a white cell'],
  ['[[0,3]]', 'the rook at [0, 3] is not on a white cell'],
  ['[[0,0],[2,0]]', 'share the down word at [0, 0]'],
  ['[0,0]', 'a list of [row, column]'],
])('the given rooks %s are refused', async (given, cause) => {
  await expect(countRooks({ ...CORNER, given: cells(given) })).rejects.toThrow(cause);
});

test.each([
  [CORNER, undefined, 'is not listed'],
  [CORNER, '[[0,0],[0,1]]', 'share the across word'],
  [CORNER, '[[1,1],[0,0]]', 'not written out in full'],
  [{ grid: white(2), given: cells('[[0,0]]') }, '[[0,1]]', 'the given rook at [0, 1] is missing'],
])('a certificate holds only for its own given rooks (%#)', async (problem, other, reason) => {
  const certificate = scratch();
  await findRooks(problem, { certificate, solver: 'logic-solver' });
  expect(await checkCertificate(certificate)).toMatchObject({
    valid: true,
    claim: expect.stringContaining('given'),
  });
  const file = join(certificate, 'certificate.json');
  const manifest = JSON.parse(readFileSync(file, 'utf8'));
  manifest.question.given = other && cells(other);
  writeFileSync(file, JSON.stringify(manifest));
  expect((await checkCertificate(certificate)).reason).toContain(reason);
});

test("a file's rooks are in every placement, unless --no-given", async () => {
  const input = '.#R.\n#...\n...#\n..#.';
  const [crossword] = readCrosswords(input);
  const result = await countRooks(crossword);
  expect(result.count).toBe('2');
  for (const file of [JSON.stringify(result), `Title: R\nAuthor: R\n\n\n${input}\n\n\n`])
    expect(readCrosswords(file)).toEqual([crossword]);
  expect(verifyRooks(crossword, [[0, 3]])).toMatchObject({
    class: 'invalid',
    reason: 'it lacks the given rook at [0, 2]',
  });
  expect(penult('rooks count - --json', { input })).toMatchObject({ json: [{ count: '2' }], err: '' });
  expect(penult('rooks count - --json --no-given', { input }).json).toMatchObject([{ count: '5' }]);
  expect(penult('rooks count - --given', { input: '..\n..' })).toMatchObject({
    exit: 2,
    err: expect.stringContaining('no rooks'),
  });
});

test('given rooks in JSON are read as the rooks of the file', () => {
  const files = [CORNER, { question: CORNER, rooks: null }, { permutation: '321', given: cells('[[0,0]]') }];
  expect(files.map((file) => readCrosswords(JSON.stringify(file))[0].rooks)).toEqual([
    CORNER.given,
    CORNER.given,
    [[0, 0]],
  ]);
});
