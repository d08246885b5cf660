import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import {
  checkCertificate,
  countPenults,
  encodeQuestion,
  evaluateSum,
  findWinner,
  listPenults,
  maxPenult,
  minPenult,
  minPenultFormula,
  readRules,
  rulesFromFunction,
  verifyBoard,
} from '../../src/index.js';
import { listWithProof } from '../../src/penults/commands/certified-list.js';
import { questionOf } from '../../src/trusted/placement/query.js';
import { boardsListed } from '../../src/trusted/placement/stages.js';
import { penult, scratch } from '../cli.js';

async function altered(folder: string, change: (manifest) => void) {
  const copy = scratch();
  cpSync(folder, copy, { recursive: true });
  const manifest = JSON.parse(readFileSync(join(copy, 'certificate.json'), 'utf8'));
  change(manifest);
  writeFileSync(join(copy, 'certificate.json'), JSON.stringify(manifest));
  return checkCertificate(copy);
}

test('a certified list does not check with a board removed or repeated, or a condition altered', async () => {
  const certificate = join(scratch(), 'list');
  const query = { game: 'tak', size: 5, tokens: 'min', where: ['each row<=3'] };
  const { listed, certified } = await listPenults(query, () => {}, { certificate, upToSymmetry: true });
  const { total, classes } = await countPenults(query);
  expect([String(listed), certified]).toEqual([classes, true]);
  expect((await checkCertificate(certificate)).claim).toMatch(
    `each row <= 3 and the fewest tokens possible is ${total}.`,
  );
  const looser = questionOf('list', { ...query, where: ['each row <= 4'] }).where;
  const changes = [
    ({ witnesses }) => witnesses.pop(),
    ({ witnesses }) => witnesses.push(witnesses[0].toReversed()),
    ({ question }) => Object.assign(question, { where: looser }),
    ({ question }) => Object.assign(question.where[0], { bound: 4 }),
    ({ question }) => Object.assign(question.where[0], { text: 'each row <= 4' }),
    ({ question }) => Object.assign(question, { class: 'live' }),
    ({ refutations }) => refutations.shift(),
    ({ refutations }) => refutations.pop(),
    ({ refutations }) => Object.assign(refutations[1].subject, { unlisted: 'boards' }),
  ];
  for (const change of changes)
    expect(await altered(certificate, change), String(change)).toMatchObject({ valid: false });
  await expect(listPenults(query, () => {}, { certificate })).rejects.toThrow(
    'the stored list is up to symmetry',
  );
  expect(await listPenults(query, () => {}, { certificate, upToSymmetry: true })).toMatchObject({
    listed,
    certified,
  });
});

test('a refuted range of scores says nothing of the tokens', async () => {
  const certificate = join(scratch(), 'score');
  await minPenult({ game: 'tak', size: 4, score: 'border' }, { certificate });
  const stripped = await altered(certificate, ({ question }) => delete question.score);
  expect(stripped.reason).toMatch('another kind of question');
});

test.each([
  ['each row <= two', 'at "two" (character 13): expected a whole number'],
  ['bordr = 0', 'at "bordr" (character 1): expected a number or a region; did you mean border?'],
  ['border != 0', 'at "!=" (character 8): expected one of'],
  ['border = 0 connected', 'at "connected" (character 12): expected the end'],
  ['border = 0.5', 'at ".5"'],
  ['no XX/X', 'the rows differ in length'],
  ['no XO', '(character 4): expected a pattern'],
  ['cell 1 = 0', 'expected a comma'],
  ['board < 1000001', 'past the limit of 1000000'],
  [`${'1+'.repeat(300)}1 = 0`, 'past the limit of 500 characters'],
])('%s is refused', (condition, cause) => {
  expect(() => questionOf('min', { game: 'tak', size: 4, where: [condition] })).toThrow(cause);
});

test('a condition has one spelling, whatever its spacing', () => {
  const where = ['row 0+row -1≤2 * block 0 .. 1 , -2..-1 - 1', ' -corners==-2', 'each neighborhood>=1'];
  expect(questionOf('min', { game: 'tak', size: 4, where }).where.map(({ text }) => text)).toEqual([
    'row 0 + row -1 <= 2*block 0..1,-2..-1 - 1',
    '-corners = -2',
    'each neighborhood >= 1',
  ]);
});

test.each([
  [{ shapes: ['XX'], steps: [] }, 'not both'],
  [{ shapes: ['XX/X'] }, 'rows differ'],
  [{ shape: ['XX'] }, 'did you mean shapes?'],
  [{ shapes: ['XX'], sides: 'top-bottom' }, 'no field "sides"'],
  [{ shapes: ['XX'], symmetries: [[1, 0, 2]] }, 'does not map the winning sets'],
  [{ shapes: ['XX'], symmetries: [[0, 0, 2]] }, 'not a permutation'],
])('the rules %j are refused', (game, cause) => {
  expect(() => questionOf('min', { game, size: [1, 3] })).toThrow(cause);
});

test('given symmetries count the triangle-free graphs on four vertices up to isomorphism', async () => {
  // The edges 01, 02, 03, 12, 13 and 23.
  const winningSets = ['013', '024', '125', '345'].map((set) => [...set].map((edge) => [0, Number(edge)]));
  const game = {
    winningSets,
    symmetries: [
      [0, 3, 4, 1, 2, 5],
      [3, 4, 0, 5, 1, 2],
    ],
  };
  expect(await countPenults({ game, size: [1, 6], class: 'live' }, { certify: true })).toMatchObject({
    total: '41',
    classes: '7',
    symmetries: 24,
    certified: true,
  });
});

test('rules for every size give the winners and values of their listed sets', async () => {
  const games = [
    { collinear: 3 },
    { shapes: ['XXX'], wrap: 'cylinder' },
    {
      steps: [
        [0, 1],
        [1, 0],
      ],
      sides: 'left-right',
    },
  ];
  for (const game of games) {
    const board = (has) => [0, 1, 2].map((r) => [0, 1, 2, 3].map((c) => (has(r, c) ? 'X' : '.')).join(''));
    const listed = rulesFromFunction([3, 4], (has) => verifyBoard(game, board(has)).class === 'terminal');
    const { value } = await evaluateSum({ summands: [{ game: listed, size: [3, 4] }] });
    expect(await evaluateSum({ summands: [{ game, size: [3, 4] }] })).toMatchObject({ value });
    expect(await findWinner({ game, size: [3, 4] }, { certify: true })).toMatchObject({
      winner: value > 0 ? 'first' : 'second',
      certified: true,
    });
  }
});

test('a game of sets has 4,096 cells in any shape, and many sets may share one', async () => {
  const winningSets = Array.from({ length: 30_000 }, (_, i) => [
    [0, 0],
    [0, 1 + (i % 2000)],
    [0, 2001 + Math.floor(i / 15)],
  ]);
  expect(verifyBoard({ winningSets }, ['X'.padEnd(4096, '.')]).unanswered).toHaveLength(95);
  expect(
    await maxPenult(
      { game: { shapes: ['X'] }, size: [1, 1100], class: 'terminal' },
      { symmetryBreaking: false },
    ),
  ).toMatchObject({ tokens: 1100 });
});

test('the command line reads a file of weights, captions the board, and warns of cells in no winning set', () => {
  const cwd = scratch({
    'w.csv': '-1,0,0\n0,5,0\n0,0,2\n',
    'g.json': '{"name": "A & B", "winningSets": [[[0,0],[1,1]]]}',
  });
  const ran = penult(
    [
      'max',
      'g.json',
      '3',
      '--class',
      'live',
      '--score',
      'w.csv',
      '--where',
      'row 0 < 3',
      '--json',
      '--out',
      'b.svg',
    ],
    { cwd },
  );
  expect(ran.json).toMatchObject([{ score: 7, lower: 7, upper: 7 }]);
  expect(ran.err).toMatch(/7 cells lie in no winning set/);
  expect(readFileSync(join(cwd, 'b.svg'), 'utf8')).toMatch(
    /A &amp; B, 3×3: live position, \d tokens?, row 0 &lt; 3, score 7/,
  );
  expect(penult('find tak 3 --score border')).toMatchObject({
    exit: 2,
    err: expect.stringContaining('--score'),
  });
});

test('a condition that grows when it is spaced evenly still has a valid certificate', async () => {
  const certificate = join(scratch(), 'long');
  await minPenult({ game: 'tak', size: 2, where: [`${'1+'.repeat(200)}1>0`] }, { certificate });
  expect(await checkCertificate(certificate)).toMatchObject({ valid: true });
});

test('a rules file of shapes has no list of sets, in a sentence or at every length', async () => {
  const rules = '{"shapes": ["XXX"]}';
  expect(
    penult('verify rules.json -', { cwd: scratch({ 'rules.json': rules }), input: 'X..\n' }).out,
  ).toMatch('a penult in the game with winning shapes XXX.');
  const { formula } = await minPenultFormula({ game: readRules(rules), size: [1, 'n'] });
  expect(formula).toMatchObject({ period: 5, step: 1 });
});

test('false symmetries are refused where a board is only judged', () => {
  const game = { shapes: ['XX'], symmetries: [[1, 0, 2]] };
  expect(() => verifyBoard(game, ['X..'])).toThrow('does not map the winning sets');
  const cwd = scratch({ 'rules.json': JSON.stringify(game) });
  expect(penult('draw rules.json - --out b.svg', { cwd, input: 'X..\n' }).err).toMatch('does not map');
});

test('an option that cannot be honoured is refused by name', async () => {
  await expect(
    encodeQuestion({ game: 'tic', size: 3, where: ['connected'] }, { format: 'opb' }),
  ).rejects.toThrow('"connected" needs flows');
  expect(penult('count tak 3 --proof-format text')).toMatchObject({
    exit: 2,
    err: expect.stringContaining('--proof-format'),
  });
});

test('a certified list of large boards is limited by their cells', () => {
  const question = questionOf('list', { game: 'tic', size: 64, class: 'any' });
  const boards = Array.from({ length: 2442 }, (_, i) => ['X'.padStart(i + 1, '.').padEnd(4096, '.')]);
  expect(() => boardsListed(question, boards, 'boards')).toThrow('past the limit of 2441 boards');
});

test('a list that was stopped short is resumed by listing, and not by a formula for each board', async () => {
  const question = questionOf('list', { game: 'tak', size: 4 });
  const [certificate, all] = [join(scratch(), 'list'), []];
  await listPenults(question, ({ board }) => all.push(board), { certificate });
  const file = join(certificate, 'certificate.json');
  writeFileSync(
    file,
    JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), witnesses: all.slice(0, 2) }),
  );
  const lister = vi.fn(async (_, onBoard) => all.forEach(onBoard));
  const { boards, certified } = await listWithProof(question, { certificate, threads: 1 }, lister);
  expect([boards.length, certified, lister.mock.calls.length]).toEqual([all.length, true, 1]);
  expect(await checkCertificate(certificate)).toMatchObject({ valid: true, finished: true });
});

test('a stopped search gives no score for a board that may not be among the sparsest', async () => {
  const query = { game: 'tak', size: 5, tokens: 'min', score: 'border' };
  expect(await maxPenult(query, { signal: AbortSignal.abort() })).toMatchObject({
    status: 'undecided',
    board: null,
    score: null,
  });
});

test('a window of heavy weights gives a small formula', async () => {
  const query = { game: 'tic', size: 8, class: 'any', where: ['each 100,101/102,103 <= 300'] };
  expect((await encodeQuestion(query)).formula.split('\n').length).toBeLessThan(20_000);
});
