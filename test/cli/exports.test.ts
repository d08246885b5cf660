import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { takRecords } from '../../src/cli/common/page.js';
import { exhibit } from '../../src/cli/common/questions.js';
import { render } from '../../src/cli/common/render.js';
import { penult, scratch } from '../cli.js';
import { TAK7 } from '../io/samples.js';

const reader = (cwd: string) => (name: string) => readFileSync(join(cwd, name), 'utf8');

test('draw writes every format of a board, and its output reads back as that board', () => {
  const cwd = scratch({ 'in.txt': TAK7.join('\n') });
  const outs = ['svg', 'png', 'tex', 'html', 'lean', 'txt', 'json'].map((ending) => `--out b.${ending}`);
  expect(penult(`draw tak in.txt --replies ${outs.join(' ')}`, { cwd })).toMatchObject({ exit: 0, err: '' });
  const read = reader(cwd);
  expect(read('b.svg')).toContain('Tak, 7×7: penult, 21 tokens');
  expect(read('b.svg')).toContain('>1′</text>');
  expect(read('b.png').slice(1, 4)).toBe('PNG');
  expect(read('b.tex').match(/circle\[/g)).toHaveLength(21);
  expect(read('b.html').match(/ data-move=/g)).toHaveLength(28);
  expect(read('b.lean')).toContain('tokens board = 21');
  for (const file of ['b.txt', 'b.json'])
    expect(penult(`verify tak ${file} --json`, { cwd }).json).toMatchObject([{ board: TAK7 }]);
});

test('draw draws a board that is no penult, but proves nothing of it', () => {
  const cwd = scratch();
  const ran = penult('draw tak - --plain --caption Mine --out a.svg --out a.lean', {
    cwd,
    input: 'X.\n..\n',
  });
  expect(ran).toMatchObject({ exit: 2, err: 'penult: a.lean was not written: the board is not a penult\n' });
  expect(reader(cwd)('a.svg')).toContain('<title>Mine</title>');
  expect(existsSync(join(cwd, 'a.lean'))).toBe(false);
  expect(penult('draw tak -', { input: 'X.' })).toMatchObject({
    exit: 2,
    err: expect.stringContaining('--out'),
  });
});

test('a range makes a table, a b-file, a sheet and a plot', () => {
  const cwd = scratch();
  penult('min tak 2..4 --threads 1 --out t.tex --out t.csv --out b000001.txt --out t.svg --out t.html', {
    cwd,
  });
  const read = reader(cwd);
  expect(read('t.tex')).toContain('4 & optimal & 6 & 6 & 6 & uncertified');
  expect(read('t.csv')).toMatch(
    /^size,status,tokens,lower,upper,certified,standing,question,notes\n2x2,optimal,0,0,0,false,uncertified,/,
  );
  expect(read('b000001.txt')).toMatch(/^(#.*\n)+2 0\n3 3\n4 6\n$/);
  expect(read('t.svg')).toContain('(3) Tak, 4×4');
  expect(read('t.html')).toContain('on the solver&#39;s word');
  expect(read('t.html')).not.toContain('proof checked');
});

test('what a file leaves out is said', async () => {
  const said: string[] = [];
  const say = (message: string) => said.push(message);
  const report = (board: string[], n = 0, value: string | null = null) => ({
    json: {},
    text: '',
    exhibits: [exhibit({ game: 'tak' }, board)],
    term: { n, value },
  });
  const written = (format, reports) =>
    render({ format, folder: '.' }, { title: null, notes: [], reports, transcript: [] }, {}, say);
  const empty = report(['..', '..']);
  await written('svg', Array(1000).fill(empty));
  expect(said).toEqual([]);
  expect(await written('svg', Array(1001).fill(empty))).toMatch(/\(1000 of 1001\).*only the first 1000/s);
  const mixed = [report(TAK7, 1, '5'), report(['XX'], 2)];
  expect(await written('lean', mixed)).toMatch(/leaves out 1 board.*theorem board_is_penult/s);
  expect(await written('b-file', mixed)).toMatch(/# The b-file stops before n = 2.*\n1 5\n$/);
  expect(said).toEqual([
    'The .svg file has room for only the first 1000 of 1001 pictures.',
    'The .lean file leaves out 1 board: the board is not a penult.',
    'The b-file stops before n = 2, which has no exact value.',
  ]);
});

test('the plot takes only what is known of L(n)', () => {
  const question = { command: 'min', game: 'tak', size: [7, 7] };
  const skipped = {
    question,
    outcome: 'skipped',
    result: null,
    witness: TAK7,
    expected: { status: 'optimal', tokens: 21 },
    recorded: { proofChecked: false },
  };
  const of = (change: object) =>
    takRecords([{ json: { results: [{ cases: [{ ...skipped, ...change }] }] } }]);
  expect(of({})).toEqual([{ n: 7, upper: 21, basis: 'solver', recorded: true }]);
  expect(of({ expected: { upper: 21 } })).toEqual([{ n: 7, upper: 21, basis: 'open' }]);
  const solved = { question, status: 'optimal', tokens: 21, certified: true };
  expect(of({ outcome: 'passed', result: solved })).toEqual([{ n: 7, upper: 21, basis: 'proof' }]);
  expect(of({ outcome: 'failed' })).toEqual([]);
  for (const other of [{ symmetry: ['diagonal'] }, { game: 'tak-hex' }, { size: [7, 8] }, { command: 'max' }])
    expect(of({ question: { ...question, ...other } })).toEqual([]);
});

test.each([
  ['window weighted-cross', '', 'total weight 26'],
  ['crossword -', '..#\n...\n#..\n', '<polygon'],
  ['hex -', '_ A\n. .\n', '<circle'],
  ['records instances/records/tak.json', '', 'as recorded by earlier runs'],
])('draw %s', (what, input, expected) => {
  const cwd = scratch();
  expect(penult(`draw ${what} --out a.svg`, { cwd, input })).toMatchObject({ exit: 0, err: '' });
  expect(reader(cwd)('a.svg')).toContain(expected);
});

test('draw refuses what applies only to boards', () => {
  const cwd = scratch();
  expect(penult('draw window cross --out a.lean', { cwd }).exit).toBe(2);
  expect(penult('draw window cross --replies --out a.svg', { cwd }).exit).toBe(2);
});
