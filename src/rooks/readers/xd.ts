// .xd, in both dialects: sections in a fixed order with # for a block (century-arcade/xd), and sections under
// headings with . for a block and bars in a Design section (Puzzmo).

import { requireProse } from '../../io/readers/prose.js';
import { ragged } from '../../trusted/base/board.js';
import { InputError } from '../../trusted/base/errors.js';
import { quote } from '../../trusted/base/text.js';
import { type Crossword, Words } from '../../trusted/rooks/crossword.js';
import { cellsOfWord } from '../grid/grids.js';
import { requireSize } from '../grid/query.js';
import { CROSSWORD, rooksIn } from './rows.js';
import { fromSquares, type ReadCrossword, requireKnownMarks } from './squares.js';

interface Line {
  text: string;
  line: number;
}

interface Answer {
  direction: 'across' | 'down';
  letters: string;
  line: number;
}

const HEADING = /^##[ \t]+([a-z][a-z ]+)$/i;
const FIELD = /^[\w -]{1,40}:(\s|$)/;
const CLUE = /^[A-Z]?\d+\. /;

export function isXd(text: string): boolean {
  const lines = text
    .slice(0, 2 ** 21)
    .split('\n')
    .map((line) => line.trim());
  const filled = lines.filter(Boolean);
  const fields = filled.length > 1 && /^(Title|Author): /i.test(filled[0]) && FIELD.test(filled[1]);
  return (
    fields ||
    lines.some(
      (line) => /^##[ \t]+(metadata|clues)$/i.test(line) || (CLUE.test(line) && line.includes(' ~ ')),
    )
  );
}

export function readXd(text: string, file?: string): ReadCrossword {
  const sections = sectionsOf(text, file);
  const lines = sections.get('grid') ?? [];
  if (lines.length === 0) throw new InputError('this .xd file is cut short, or has no grid', { file });
  const cells = cellsOf(lines, file);
  const answers = (sections.get('clues') ?? []).flatMap(answerOn);
  const design = sections.get('design');
  // With no headings there can be no bars to come, so the two blank lines that end a section show the grid to be whole.
  const closed = !/^\s{0,80}##[ \t]/m.test(text) && text.slice(text.trimEnd().length).split('\n').length > 3;
  if (answers.length === 0 && !design && !closed) {
    throw new InputError('this .xd file is cut short: it has no clue with its answer', { file });
  }
  const rebus = sections.get('metadata')?.find((field) => /^rebus: *\S+=/i.test(field.text));
  // A digit or a sign is a white cell if the rebus field or an answer has it.
  const known = `#._${rebus?.text ?? ''}${answers.map(({ letters }) => letters).join('')}`;
  for (const [row, marks] of cells.entries())
    requireKnownMarks(marks, known, { file, line: lines[row].line });
  const barsAt = design ? designBars(design, cells, file) : () => '';
  const size = { rows: cells.length, columns: cells[0].length };
  const withBlocks = (blocks: string): ReadCrossword => ({
    ...fromSquares(
      size,
      (row, column) => ({ white: !blocks.includes(cells[row][column]), barred: barsAt(row, column) }),
      file,
    ),
    rooks: rooksIn(cells, { file }),
  });

  // Beside #, a dot is a white cell that is not filled in, unless the answers are all there without it.
  const marks = new Set(cells.flat());
  const dotted = withBlocks('#_.');
  const words = spellings(dotted, cells);
  const strays = answers.filter(({ direction, letters }) => !words[direction].has(letters));
  const dotsAreBlocks = !marks.has('#') && [...marks].some((mark) => !'._'.includes(mark));
  if (marks.has('.') && !dotsAreBlocks && (strays.length > 0 || answers.length === 0))
    return withBlocks('#_');

  // The format has no end mark, but the answers give away rows or bars that are missing.
  const gridIsLast = [...sections.keys()].at(-1) === 'grid';
  const isPiece = ({ direction, letters }: Answer): boolean =>
    [...words[direction]].some((word) => word.includes(letters));
  const lost = rebus
    ? undefined
    : strays.slice(0, 100).find((answer) => gridIsLast || (!design && isPiece(answer)));
  if (!lost) return dotted;
  const cause = `the answer ${quote(lost.letters)} is not a whole word of the grid, so the file is cut short or lacks its bars`;
  throw new InputError(cause, { file, line: lost.line });
}

/** The lines of each section that are not blank or comments, by its name in lower case. */
function sectionsOf(text: string, file?: string): Map<string, Line[]> {
  let inComment = false;
  const lines = text.split('\n').flatMap((raw, i) => {
    const line = { text: raw.trim(), line: i + 1 };
    const skipped = inComment || line.text.startsWith('<!--');
    inComment = skipped && !line.text.endsWith('-->');
    return skipped || line.text === '' ? [] : [line];
  });
  if (!lines.some((line) => /^grid$/i.test(HEADING.exec(line.text)?.[1] ?? ''))) {
    const grid = lines.findIndex((line) => !/\s/.test(line.text) && !FIELD.test(line.text));
    const clues = lines.findIndex((line, i) => i > grid && CLUE.test(line.text));
    if (grid < 0 || lines.some((line) => /^##[ \t]+metadata$/i.test(line.text))) return new Map();
    const end = clues < 0 ? lines.length : clues;
    const above = lines[grid - 1];
    if (above?.line === lines[grid].line - 1)
      requireProse({ ...above, file }, lines.slice(grid, grid + 1), true, CROSSWORD);
    return new Map([
      ['metadata', lines.slice(0, grid)],
      ['grid', lines.slice(grid, end)],
      ['clues', lines.slice(end)],
    ]);
  }
  const sections = new Map<string, Line[]>();
  let current: Line[] = [];
  for (const line of lines) {
    const name = HEADING.exec(line.text)?.[1].toLowerCase();
    if (name === undefined) current.push(line);
    else if (name === 'grid' && sections.has(name))
      throw new InputError('there is a second grid', { file, line: line.line });
    else {
      current = sections.get(name) ?? [];
      sections.set(name, current);
    }
  }
  return sections;
}

function cellsOf(lines: Line[], file?: string): string[][] {
  const marksOf = (text: string): string[] => [...text.normalize('NFC').replaceAll('\uFE0F', '')];
  const columns = marksOf(lines[0].text).length;
  requireSize({ rows: lines.length, columns }, { file, line: lines[0].line });
  return lines.map(({ text, line }, row) => {
    if (/\s/.test(text))
      throw new InputError('a row of an .xd grid has no spaces', {
        file,
        line,
        column: text.search(/\s/) + 1,
      });
    const marks = marksOf(text);
    if (marks.length !== columns) throw ragged(row, marks.length, columns, { file, line });
    return marks;
  });
}

const spelling = (text: string): string => text.toUpperCase().replace(/[^\p{L}\p{N}]/gu, '');

function answerOn({ text, line }: Line): Answer[] {
  const at = text.lastIndexOf(' ~ ');
  if (!CLUE.test(text) || at < 0) return [];
  // An alternative answer may follow two slashes.
  const [answer] = text.slice(at + 3).split('//');
  return [{ direction: text[0] === 'D' ? 'down' : 'across', letters: spelling(answer), line }];
}

function spellings(crossword: Crossword, cells: string[][]): Record<Answer['direction'], Set<string>> {
  const words = new Words(crossword);
  const found = { across: new Set<string>(), down: new Set<string>() };
  for (let number = 0; number < words.total; number++) {
    const word = words.describe(number);
    found[word.direction].add(
      spelling(
        cellsOfWord(word)
          .map(([row, column]) => cells[row][column])
          .join(''),
      ),
    );
  }
  return found;
}

/** A Design section is a style sheet, then a second grid whose marks name its styles. */
function designBars(
  design: Line[],
  cells: string[][],
  file?: string,
): (row: number, column: number) => string {
  const end = design.findIndex(({ text }) => text.includes('</style>')) + 1;
  const marks = design.slice(end).map(({ text }) => [...text]);
  if (end === 0 || marks.length !== cells.length || marks.some(({ length }) => length !== cells[0].length)) {
    const cause =
      'the Design section is cut short, or is not a <style> and then a layout of the size of the grid';
    throw new InputError(cause, { file, line: design.at(-1)?.line });
  }
  const sheet = design
    .slice(0, end)
    .map(({ text }) => text)
    .join('\n')
    .replace(/<\/?style>/g, '');
  const barred = new Map<string, string>();
  for (const [selectors, body = ''] of sheet.split('}').map((rule) => rule.split('{'))) {
    const sides = [...body.matchAll(/bar-(top|right|bottom|left)\s*:\s*true/gi)].map((bar) =>
      bar[1][0].toUpperCase(),
    );
    for (const mark of selectors.split(',').map((selector) => selector.trim())) {
      barred.set(mark, [...new Set([...(barred.get(mark) ?? ''), ...sides])].join(''));
    }
  }
  return (row, column) => barred.get(marks[row][column]) ?? '';
}
