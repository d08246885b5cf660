import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { boardPicture, takRecordsPicture, writeLatexTable, writeTikz } from '../../src/index.js';
import { MAX_TIKZ_SHAPES } from '../../src/io/pictures/tikz.js';
import { matrixOf } from '../../src/io/tables/matrix.js';
import { penult, scratch } from '../cli.js';
import { AWKWARD, samplePenults, TAK7 } from '../io/samples.js';
import { runProgram } from '../programs.js';

const LETTERS = Array.from({ length: 0x400 }, (_, code) => String.fromCodePoint(code)).join('');
const SYMBOLS = '×≤≥≠′→←↔↑↓−·±²³⌊⌋⌈⌉∞⊕…–—‘’“”中😀';

function matrixTable(height: number) {
  const entries = Array.from({ length: height }, (_, m) =>
    ['7', '-3..5', '>=8', '?'].map((value, n) => ({ size: [m + 1, n + 1] as const, value })),
  );
  const { rows, headings } = matrixOf(entries.flat());
  return writeLatexTable(rows, { headings, matrix: true, notes: ['In m × n boards.', AWKWARD] });
}

const files = () => ({
  'board.tex': writeTikz(boardPicture('tak', TAK7, { caption: AWKWARD, replies: true })),
  'sheet.tex': writeTikz([
    ...samplePenults().map(({ game, board }) => boardPicture(game as 'tak', board, { caption: SYMBOLS })),
    boardPicture('tak-hex', ['.X.', '.X.', '...']),
  ]),
  'plot.tex': writeTikz(
    takRecordsPicture([
      { n: 6, upper: 16, basis: 'proof' },
      { n: 13, upper: 69, basis: 'open' },
    ]),
  ),
  'table.tex': writeLatexTable(
    ['(a)', '[b]', '*c', AWKWARD].map((name, n) => ({ name, n, claim: 'word '.repeat(30) })),
  ),
  'matrix.tex': matrixTable(3),
  'long-matrix.tex': matrixTable(45),
  'long.tex': writeLatexTable((LETTERS.match(/.{1,4}/gs) ?? []).map((letters, n) => ({ letters, n }))),
});

function pages(cwd: string, name: string) {
  const { exit, output } = runProgram(
    'pdflatex',
    ['-interaction=nonstopmode', '-halt-on-error', '-no-shell-escape', name],
    cwd,
  );
  expect(exit, output.slice(-1000)).toBe(0);
  const log = readFileSync(join(cwd, name.replace('.tex', '.log')), 'latin1');
  expect(log.match(/(Missing character|Overfull|\\end occurred).*/g), name).toBeNull();
  return Number(/\((\d+) pages?/.exec(log)?.[1]);
}

test('pictures and tables compile as they are', () => {
  const cwd = scratch(files());
  expect(['board.tex', 'sheet.tex', 'plot.tex', 'table.tex'].map((name) => pages(cwd, name))).toEqual([
    1, 1, 1, 1,
  ]);
  expect(pages(cwd, 'long.tex')).toBeGreaterThan(3);
});

test.each([
  ['window weighted-cross', ''],
  ['crossword -', 'R.#\n.R.\n#.R\n'],
  ['hex -', '_ A\n. .\n'],
])('so does the file of draw %s', (what, input) => {
  const cwd = scratch();
  expect(penult(`draw ${what} --out drawn.tex`, { cwd, input })).toMatchObject({ exit: 0, err: '' });
  expect(pages(cwd, 'drawn.tex')).toBe(1);
});

test.each(['article', 'amsart'])('they can be included in an %s, which goes on after them', (kind) => {
  const paper = String.raw`\documentclass{${kind}}
\usepackage{tikz,booktabs,array,longtable}
\begin{document}
\begin{figure}\centering\input{board}\resizebox{3cm}{!}{\input{board}}\caption{Two}\end{figure}
\noindent\input{sheet}\par\noindent\input{plot}\par
\begin{table}\centering\input{table}\caption{One}\end{table}
\input{long}
\typeout{THE PAPER GOES ON}
\end{document}`;
  const cwd = scratch({ ...files(), 'paper.tex': paper });
  expect(pages(cwd, 'paper.tex')).toBeGreaterThan(3);
  expect(readFileSync(join(cwd, 'paper.log'), 'latin1')).toContain('THE PAPER GOES ON');
});

test('the tables of ranges, formulas and recurrences compile, alone and in a paper', () => {
  const cwd = scratch();
  const lines = {
    matrix: 'min tak 3..4x3..4 --layout matrix --certify --time-limit 1m',
    open: 'min tak 13..14x14 --layout matrix --time-limit 0.5',
    formulas: 'min tak-king 2..4xn',
    recurrences: 'count tak 2..3xn',
  };
  for (const [name, line] of Object.entries(lines)) penult(`${line} --out ${name}.tex`, { cwd });
  const inputs = Object.keys(lines).map(
    (name) => String.raw`\begin{table}\centering\input{${name}}\caption{A}\end{table}`,
  );
  writeFileSync(
    join(cwd, 'paper.tex'),
    String.raw`\documentclass{article}\usepackage{booktabs,array}\begin{document}${inputs.join('\n')}\end{document}`,
  );
  expect(pages(cwd, 'matrix.tex')).toBe(1);
  expect(pages(cwd, 'paper.tex')).toBeGreaterThan(0);
});

test("the largest picture that is allowed fits in TeX's memory", () => {
  const board = Array.from({ length: 128 }, (_, row) => (row % 2 ? 'X.' : '.X').repeat(64));
  const picture = boardPicture('tak-hex', board, { explain: false });
  const shapes = picture.shapes.slice(-MAX_TIKZ_SHAPES);
  expect(shapes).toHaveLength(MAX_TIKZ_SHAPES);
  expect(pages(scratch({ 'large.tex': writeTikz({ ...picture, shapes }) }), 'large.tex')).toBe(1);
});
