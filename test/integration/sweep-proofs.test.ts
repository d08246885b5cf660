import { readdirSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countPenults } from '../../src/penults/commands/count.js';
import { findPenult, maxPenult, minPenult, penultSizes } from '../../src/penults/commands/extremal.js';
import { penultRecurrence } from '../../src/penults/formula/counts.js';
import { optimumFormula } from '../../src/penults/formula/solve.js';
import { checkCertificate } from '../../src/trusted/check.js';
import { runs } from '../arbitrary.js';
import { inFolder, scratch } from '../cli.js';
import { tokensIn } from '../definition.js';
import { boardQuestions, questions } from '../penults/questions.js';

const DOMINATION = { game: 'subsets', where: ['each neighbourhood >= 1'] };
const kindsIn = (folder: string) =>
  JSON.parse(readFileSync(join(folder, 'certificate.json'), 'utf8')).refutations.map(({ kind }) => kind);

test('random questions get the answers of brute force, with proofs by sweeps that check', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(questions(4, 12), boardQuestions(10)),
      fc.nat(4),
      async ({ query, answers, score }, pick) => {
        const [certificate, boards] = [scratch(), answers()];
        const options = { certificate, threads: 1, method: 'sweep' };
        const least = (values: number[]) => (values.length > 0 ? Math.min(...values) + 0 : null);
        const [result, expected] = await [
          async () => [await minPenult(query, options), { tokens: least(boards.map(tokensIn)) }],
          async () => [
            await minPenult({ ...query, score: score.text }, options),
            { score: least(boards.map(score.value)) },
          ],
          async () => [
            await penultSizes(query, options),
            { sizes: [...new Set(boards.map(tokensIn))].sort((a, b) => a - b) },
          ],
          async () => [
            await countPenults(query, { certificate, threads: 1 }),
            { total: String(boards.length) },
          ],
          async () => [
            await findPenult({ ...query, tokens: 3 }, options),
            { status: boards.some((board) => tokensIn(board) === 3) ? 'found' : 'none' },
          ],
        ][pick]();
        expect(result).toMatchObject(expected);
        expect(await checkCertificate(certificate)).toMatchObject({ valid: true, finished: true });
        expect(kindsIn(certificate).filter((kind) => kind !== 'sweep')).toEqual([]);
      },
    ),
    runs(40),
  );
});

test.each([
  ['a long strip', minPenult, { game: 'tak', size: [5, 40] }, 81],
  ['the most on a long strip', maxPenult, { game: 'tak-hex', size: [40, 4] }, 80],
  ['domination, with prices', minPenult, { ...DOMINATION, size: 12 }, 35],
])('%s is certified by a sweep', async (_, solve, query, tokens) => {
  const certificate = scratch();
  expect(await solve(query, { certificate, method: 'sweep' })).toMatchObject({ tokens, certified: true });
  expect(kindsIn(certificate)).toEqual(['sweep']);
});

test('a count is certified past the length of any list', async () => {
  const counted = await countPenults({ ...DOMINATION, size: 6 }, { certify: true });
  expect(counted).toMatchObject({ total: '16031828359', certified: true });
});

test.each([
  ['max', { game: 'tak-king', size: ['n', 4], symmetry: ['left-right'] }],
  [
    'min',
    { game: 'tak', size: [3, 'n'], class: 'saturated', where: ['no XX/XX', 'some X.X', 'column 0 = 1'] },
  ],
  ['min', { game: { shapes: ['XXX'] }, size: [3, 'n'] }],
  ['min', { game: 'tak', size: [1, 'n'] }],
  ['min', { ...DOMINATION, size: 'torus:3xn' }],
  ['min', { ...DOMINATION, size: 'knight:3xn' }],
  ['min', { game: 'subsets', size: [3, 'n'], where: [...DOMINATION.where, 'connected'] }],
  ['max', { game: 'subsets', size: [3, 'n'], where: ['acyclic'] }],
  ['max', { game: 'subsets', size: [2, 'n'], where: ['each row <= 2', 'each column <= 1'] }],
])('the formula for %s of %j is certified', async (command, query) => {
  const certificate = scratch();
  expect(await optimumFormula(command, query, { certificate })).toMatchObject({ certified: true });
  expect(await checkCertificate(certificate)).toMatchObject({ valid: true, finished: true });
});

test('a recurrence is certified', async () => {
  expect(await penultRecurrence({ ...DOMINATION, size: [3, 'n'] }, { certify: true })).toMatchObject({
    certified: true,
  });
});

test('a formula that has no certificate is refused, and one that lacks the memory is not certified', async () => {
  const certificate = join(scratch(), 'out');
  await expect(optimumFormula('min', { game: 'tic', size: [3, 'n'] }, { certificate })).rejects.toThrow(
    /cannot be certified with the game tic/,
  );
  const notices = [];
  const onProgress = ({ notice }) => notice && notices.push(notice);
  const result = await optimumFormula(
    'min',
    { game: 'tak', size: [5, 'n'] },
    { certificate, memory: 5, onProgress },
  );
  expect(result).toMatchObject({ status: 'optimal', certified: false, lowerBasis: 'sweep' });
  expect(notices).toEqual(['Not certified: the states of the proof do not fit in 5 MiB.']);
  expect(readdirSync(join(certificate, '..'))).toEqual([]);
});

test.each(['min tak 3xn', 'count tak 4', 'min tak 4x12 --method sweep'])(
  '%s resumes, and mends a damaged proof',
  (line) => {
    const { cwd, run } = inFolder();
    const first = run(`${line} --certificate out`);
    expect(first.out).toContain('Certified: every proof has been checked. The certificate is in out.');
    expect(run(`${line} --certificate out`).out).toBe(first.out);
    truncateSync(
      join(
        cwd,
        'out',
        readdirSync(join(cwd, 'out')).find((name) => name.endsWith('.sweep')),
      ),
      300,
    );
    expect(run('check out').exit).toBe(1);
    expect(run(`${line} --certificate out`).out).toBe(first.out);
    expect(run('check out').exit).toBe(0);
  },
);

test('a checkpoint stands in for a proof by a sweep and says so, unless a proof is wanted', async () => {
  const [query, options] = [
    { game: 'tak', size: [4, 12] },
    { checkpoint: join(scratch(), 'saved'), method: 'sweep', certify: true },
  ];
  expect(await minPenult(query, options)).toMatchObject({ tokens: 22, certified: true });
  expect(await minPenult(query, { ...options, certify: false })).toMatchObject({
    tokens: 22,
    certified: false,
    restsOnCheckpoint: ['tokens-0-21'],
  });
  expect(await minPenult(query, options)).toMatchObject({ tokens: 22, certified: true, lowerBasis: 'proof' });
});

test('each width of a range has its own certificate', () => {
  const { run } = inFolder();
  expect(run('max tak 2..3xn --certificate out').exit).toBe(0);
  expect(run('check out').out).toMatch(/2xn penults[\s\S]*3xn penults/);
});
