// Tables use all that is known, show each entry's standing, and can be drawn again from saved results.

import { readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { reportOf as countReport } from '../../src/cli/commands/count.js';
import { statusLine } from '../../src/cli/common/progress.js';
import { formulaRow, recurrenceRow } from '../../src/cli/common/strip-rows.js';
import {
  countPenults,
  findPenult,
  minPenult,
  minPenultFormula,
  penultSizes,
  verifyBoard,
} from '../../src/index.js';
import { verifiedResults } from '../../src/instances/results.js';
import { inFolder, startPenult, until } from '../cli.js';

const outs = (...names: string[]) => names.map((name) => `--out ${name}`).join(' ');

describe('a size and its transpose', () => {
  test('are solved once, and each has its own board', () => {
    const { run, cwd } = inFolder();
    const { json } = run('min tak-hex 3..4x3..4 --certificate c --json');
    expect(json.map(({ transposeOf }) => transposeOf)).toEqual([undefined, undefined, [3, 4], undefined]);
    expect(json[2]).toMatchObject({ question: { size: [4, 3] }, tokens: json[1].tokens, certified: true });
    expect(verifyBoard('tak-hex', json[2].board)).toMatchObject({ class: 'penult', size: [4, 3] });
    expect(readdirSync(join(cwd, 'c')).sort()).toEqual(['3x3', '3x4', '4x4', 'README.md']);
  });

  test('use the certificate that is there, whichever way round', () => {
    const { run } = inFolder();
    run('min tak 4x3 --certificate c/4x3');
    expect(run('min tak 3..4x3..4 --certificate c --json').json[1]).toMatchObject({
      tokens: 4,
      transposeOf: [4, 3],
    });
  });

  test('are both solved if the question tells rows from columns', () => {
    const { json } = inFolder().run([
      ...'max tak 2..3x2..3 --class any --json --where'.split(' '),
      'each row <= 1',
    ]);
    expect(json.map(({ tokens }) => tokens)).toEqual([2, 2, 3, 3]);
  });
});

test('a matrix of bounds takes exact values from the formulas, and its b-file has no others', () => {
  const { run, read } = inFolder();
  const { out } = run('bounds tak 8..9x12..13 --layout matrix --out b000001.txt');
  expect(out).toMatch(/^ +8 +36\* +38\*\n +9 +\d+\.\.\d+ /m);
  expect(read('b000001.txt')).toMatch(/Not certified.*\n8 36\n9 38\n$/s);
});

test('each format marks every standing, with a legend', async () => {
  const results = [
    await minPenult({ game: 'tak', size: [4, 3] }, { certify: true }),
    await minPenult({ game: 'tak', size: [4, 4] }),
    await minPenult({ game: 'tak', size: [4, 5] }, { signal: AbortSignal.abort() }),
  ];
  const { run, read } = inFolder({ 'r.json': results.map((result) => JSON.stringify(result)).join('\n') });
  const names = ['t.txt', 't.csv', 't.tex', 't.html'];
  run(`draw results r.json ${outs(...names, 'b000001.txt')}`);
  for (const name of names)
    expect(read(name)).toMatch(/optimal.*\bcertified.*optimal.*\buncertified.*undecided.*\bopen/s);
  for (const name of names) expect(read(name)).toMatch(/Certified: .*Uncertified: .*Open: /s);
  expect(read('b000001.txt')).toMatch(/no proof was checked for n = 4\..*before n = 5.*\n3 4\n4 6\n$/s);

  run(`draw results r.json --layout matrix ${outs(...names)}`);
  expect(read('t.txt')).toMatch(/^ +4 +4 +6\* +(\?|>=\d+|\d+\.\.\d+)$/m);
  expect(read('t.csv')).toMatch(/^4,4,6\*,/m);
  expect(read('t.tex')).toContain('4 & 4 & 6\\rlap{*} &');
  expect(read('t.html')).toContain('6<span class="mark">*</span>');
  for (const name of names) expect(read(name)).toMatch(/no mark is certified.*is uncertified.*is open/s);
});

test('an optimum whose proof was cut short is uncertified, and not open', async () => {
  const stopped = { ...(await minPenult({ game: 'tak', size: 4 })), status: 'undecided' };
  const { run, read } = inFolder({ 'r.json': JSON.stringify(stopped) });
  expect(run('draw results r.json --layout matrix --out b000001.txt').out).toMatch(/^ +4 +6\*$/m);
  expect(read('b000001.txt')).toMatch(/Not certified.*\n4 6\n$/s);
});

test('a count that was asked for with a proof, and has none, keeps its row and is no success', async () => {
  const result = await countPenults({ game: 'tak', size: 3 });
  expect(countReport(result, { inRange: true, certify: true })).toMatchObject({
    entry: '6',
    standing: 'uncertified',
    exit: 3,
  });
});

describe('formulas', () => {
  test('and recurrences keep sets of certificates, which resume, check, and are replayed and drawn again', () => {
    const { run, read, cwd } = inFolder();
    run('min tak 2xn --certificate c/min/2xn');
    expect(run('min tak 2..3xn --certificate c/min --out f.json').exit).toBe(0);
    expect(read('c/min/README.md')).toMatch(/\[2xn\].*\[3xn\].*fewest tokens are n for every n >= 3/s);
    run('count subsets torus:3xn --certificate c/count --out r.json');

    writeFileSync(join(cwd, 'day.json'), read('f.json') + read('r.json'));
    expect(run('run day.json').out).toMatch(/3 cases +passed +checked proof +certified/);
    run('draw results day.json --out t.csv');
    expect(read('t.csv')).toMatch(
      /,n for n >= 3,true,certified,.*,a\(n\) = 8a\(n-1\) for n >= 2,true,certified/s,
    );

    renameSync(join(cwd, 'c/min/2xn'), join(cwd, 'c/min/4xn'));
    expect(run('check c --out c/index.html').out).toMatch(/named 4xn, but its certificate is about 2xn/);
    expect(read('c/index.html')).toMatch(
      /lines can be repeated.*proof by a sweep.*3×\d+: penult.*repeat column/s,
    );
  });

  test('have a row for each width', () => {
    const { run, read } = inFolder();
    run('min tak 2..4xn --out f.tex');
    expect(read('f.tex').match(/^ +\$\d.*/gm)).toEqual([
      expect.stringContaining('$2 \\times n$ & $0$'),
      expect.stringContaining('$3 \\times n$ & $n$'),
      '  $4 \\times n$ & $2n - 2$ & $n \\geq 3$ & none, 0 at $n = 1, 2$ & uncertified \\\\',
    ]);
  });

  test.each([
    [[4, 6, 7, 8, 9], 6, 'floor(6n/5)'],
    [[2, 3, 3], 1, 'floor((n + 4)/3)'],
    [[2, 4], 1, 'n/2 if n mod 2 = 0; (n + 3)/2 if n mod 2 = 1'],
    [[2, null], 1, 'n/2 if n mod 2 = 0; none if n mod 2 = 1'],
  ])('the values %j from n = 4, with the step %i, are %s', (late, step, text) => {
    const formula = { from: 4, period: late.length, step, values: [null, 0, 1, ...late] };
    expect(formulaRow('3xn', formula).tokens).toMatchObject({ text });
  });

  test('a recurrence is set with subscripts', () => {
    expect(
      recurrenceRow('2xn', { from: 4, coefficients: ['-1', '0', '12'], values: ['1', '2', '3'] }),
    ).toMatchObject({
      recurrence: { text: 'a(n) = -a(n-1) + 12a(n-3)', latex: 'a_{n} = -a_{n-1} + 12a_{n-3}' },
      'first values': '1, 2, 3 at n = 1..3',
    });
  });
});

describe('draw results', () => {
  test.each([
    ['min tak 3..4x3..5', '--layout matrix', 't.tex t.csv t.html t.svg b000001.txt'],
    ['sizes tak 4', '', 't.tex t.html'],
    ['count tak 3..4', '', 't.tex t.txt t.html'],
    ['list tak 4 --limit 3 --up-to-symmetry', '', 't.svg t.txt t.json'],
    ['max tak 3..4xn', '', 't.tex t.html'],
    ['winner tak 2..3', '', 't.csv'],
    ['count tak 2..3xn', '', 't.tex'],
    ['window cross', '', 't.txt'],
    ['rooks most --permutation 2143', '', 't.txt'],
    ['grundy nim:3,5', '', 't.txt'],
    ['run instances/paper/proposition-03.json', '', 't.tex t.html'],
  ])('writes the files of %s again', (line, layout, files) => {
    const [{ run, read }, names] = [inFolder(), files.split(' ')];
    const words = (text: string) => text.split(' ').filter(Boolean);
    run(words(`${line} ${layout} ${outs('r.json', ...names)}`));
    expect(
      run(words(`draw results r.json ${layout} ${outs(...names.map((name) => `again/${name}`))}`)).exit,
    ).toBe(0);
    for (const name of names) expect(read(`again/${name}`)).toBe(read(name));
  });

  test('takes the better of two results of one question, and names each of several questions', async () => {
    const query = { game: 'tak', size: 4 };
    const results = [
      await minPenult(query),
      await minPenult(query, { signal: AbortSignal.abort() }),
      await penultSizes(query),
    ];
    const { run, read } = inFolder({ 'r.json': JSON.stringify(results) });
    expect(run('draw results r.json --out t.csv').exit).toBe(0);
    expect(read('t.csv')).toMatch(
      /\nThe fewest tokens in 4x4 penults of Tak,6,.*\nThe token counts of .*,6\.\.8,.*\n$/,
    );
  });

  test('refuses a result that its board does not bear out', async () => {
    const query = { game: 'tak', size: 4 };
    const [least, found] = [await minPenult(query), await findPenult(query)];
    const formula = await minPenultFormula({ game: 'tak', size: [3, 'n'] });
    const faults = [
      [{ ...least, board: ['XXXX', 'XX..', '....', '....'] }, 'the rules refuse its board'],
      [{ ...least, tokens: 5 }, 'it has 6 tokens, not 5'],
      [{ ...least, lower: 5, upper: 5 }, 'not the value that it states'],
      [{ ...least, board: null }, 'has no board'],
      [{ ...least, lower: '6' }, 'lower'],
      [{ ...found, status: 'none' }, 'has a board'],
      [{ ...formula, formula: { ...formula.formula, step: 2 } }, 'the rules refuse its board'],
      [{ ...least, question: { ...least.question, command: 'encode' } }, 'its command is "encode"'],
      [{ board: least.board, tokens: 6 }, 'no question'],
    ];
    for (const [result, cause] of faults) expect(() => verifiedResults([result], 'r.json')).toThrow(cause);
  });
});

describe('a range', () => {
  test('shows where it is, and an estimate only where there is a basis for one', () => {
    const progress = { task: 'is there a penult with 34 tokens or fewer?', lower: 17, upper: 35 };
    const position = { name: '9x9', number: 61, total: 88 };
    const times = { spent: 600, spentOnSize: 20 };
    const line = `9x9 (61 of 88): ${progress.task} | bounds 17..35 | 20 s on this size, 10 min in all`;
    expect(statusLine(progress, times, position)).toBe(line);
    expect(statusLine(progress, { ...times, limit: 60 }, position)).toBe(
      `${line} | at most 28 min left in all`,
    );
  });

  test('tells a log where it is, and a signal leaves the matrix so far', async () => {
    const { child, seen, ended } = startPenult('min tak 12..12x12..13 --layout matrix --threads 1');
    await until(() => seen.err.includes('\n'));
    child.kill('SIGTERM');
    expect(await ended).toMatchObject({
      exit: 143,
      err: expect.stringMatching(/^12x12 \(1 of 2\): .* on this size/),
      out: expect.stringMatching(/ 12 +\d+\.\.60 +\?\n.*stopped at 12x12/s),
    });
  });

  test('makes each question when its turn comes', async () => {
    const { cwd } = inFolder();
    writeFileSync(join(cwd, 'r.json'), '{"shapes": ["XXX", "X../.X./..X"]}');
    const { child, seen, ended } = startPenult('max r.json 1..64x1..64 --class live --threads 1', { cwd });
    await until(() => seen.out.includes('1x2'));
    child.kill('SIGTERM');
    expect(await ended).toMatchObject({
      exit: 143,
      out: expect.stringMatching(/stopped at 1x\d+ \(\d+ of 4096\)/),
    });
  });
});
