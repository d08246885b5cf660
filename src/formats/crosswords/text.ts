// Crosswords as people type them: rows of # and of . or letters. What could be read in two ways is refused.

import type { Cell } from '../../rules/board.js';
import type { Bars, Crossword } from '../../rules/crossword.js';
import { InputError, type Place } from '../../support/errors.js';
import { quote } from '../text.js';
import { crosswordOf, type ReadCrossword, ragged, requireSize } from './crossword.js';

export const ROOK = 'R';

const HOW = 'write # for a block, and . or a letter for a white cell';
const STRAY = /[^#.\p{L}\s,;|"/]/u;
const LONGEST_LINE = 4_000_000;

export interface Row {
  marks: string[];
  /** The columns that have a bar on their right, and below. */
  right: number[];
  below: number[];
  text: string;
  place: Place;
}

/** Spaced rows with `|` and `-` for bars, and `mark` on the given cells. `readTextGrids` reads them back. */
export function writeCrossword({ grid, bars }: Crossword, cells: readonly Cell[] = [], mark = ROOK): string {
  const lines = grid.map((row) => [...[...row].join(' ')]);
  const underlines = grid.map((): string[] => []);
  for (const [row, column] of cells) if (lines[row]?.[2 * column]) lines[row][2 * column] = mark;
  for (const [row, column] of bars.right) lines[row][2 * column + 1] = '|';
  for (const [row, column] of bars.below) underlines[row][2 * column] = '-';
  return lines
    .flatMap((line, row) => (underlines[row].length > 0 ? [line, underlines[row]] : [line]))
    .map((line) => `  ${Array.from(line, (character) => character ?? ' ').join('')}`)
    .join('\n');
}

/** Blank lines separate grids of several rows. Between single rows they are only spacing. */
export function readTextGrids(text: string, file?: string): ReadCrossword[] {
  const grids = sectionsOf(text, file).flatMap((blocks) => {
    if (blocks.every((rows) => rows.length === 1)) return [blocks.flat()];
    const apart = blocks.find((rows) => rows.length === 1 && !isTitleCase(rows[0]));
    if (apart) throw new InputError('this row stands apart: remove the blank line beside it', apart[0].place);
    return blocks;
  });
  const found = grids.map(withoutTitle).filter((rows) => rows.length > 1 || !isTitleCase(rows[0]));
  if (found.length === 0) throw new InputError(`there is no crossword here; ${HOW}`, { file });
  return found.map(gridOfRows);
}

/** A section runs from one line of prose to the next, and holds blocks of rows with no blank line among them. */
function sectionsOf(text: string, file?: string): Row[][][] {
  const lines = text.split('\n').map(plainLine);
  const rowsOn = lines.map((line, i) => rowsOf(line, { file, line: i + 1 }));
  const sections: Row[][][] = [[]];
  let block: Row[] | null = null;
  lines.forEach((line, i) => {
    const [rows, above, below] = [rowsOn[i], rowsOn[i - 1]?.at(-1), rowsOn[i + 1]?.[0]];
    if (rows) {
      if (!block || rows.length > 1) sections[sections.length - 1].push([]);
      block = sections[sections.length - 1].at(-1) ?? [];
      for (const row of rows) block.push(row);
      if (rows.length > 1) block = null;
    } else if (above && below && /^[\s-]*$/.test(line) && line.includes('-') && !isTitleCase(above)) {
      above.below = underlined(above, line, { file, line: i + 1 });
    } else {
      block = null;
      if (!/[^\s,;"]/.test(line)) return;
      if (isSpoiledRow(line, above, below)) throw strayMark(line, { file, line: i + 1 });
      if (sections[sections.length - 1].length > 0) sections.push([]);
    }
  });
  return sections.filter((blocks) => blocks.length > 0);
}

/** An e-mail quotes with ">", and a word processor turns three dots into one character. */
function plainLine(line: string): string {
  return line
    .normalize('NFC')
    .replace(/^[\s>]+/, (lead) => lead.replaceAll('>', ' '))
    .replaceAll('…', '...')
    .replace(/[·□]/g, '.')
    .replace(/[■█]/g, '#');
}

/** Null unless the line is rows of cells, all run together or all set apart. */
export function rowsOf(line: string, place: Place): Row[] | null {
  if (line.length > LONGEST_LINE) throw new InputError('this line is longer than any crossword', place);
  if (STRAY.test(line)) return null;
  const rows: Row[] = [];
  for (const text of line.split('/').filter((part) => /[^\s,;|"]/.test(part))) {
    const words = text.split(/[\s,;"]+/).filter(Boolean);
    if (words.length > 1 && words.some((word) => /[^|]{2}/u.test(word))) return null;
    const row: Row = { marks: [], right: [], below: [], text, place };
    for (const mark of words.join('')) {
      if (mark === '|') row.right.push(row.marks.length - 1);
      else row.marks.push(mark);
    }
    rows.push(row);
  }
  return rows.length > 0 ? rows : null;
}

function underlined({ text, marks, place: first }: Row, line: string, place: Place): number[] {
  requireSize({ rows: 1, columns: marks.length }, first);
  const starts = [...text.matchAll(/[#.\p{L}]/gu)].map(({ index }) => index);
  return [...line.matchAll(/-/g)].map(({ index }) => {
    if (starts.includes(index)) return starts.indexOf(index);
    throw new InputError('- is a bar, and must stand below a cell', { ...place, column: index + 1 });
  });
}

/** A row with a slip in it must not be passed over as prose, or the grid would silently shrink. */
function isSpoiledRow(line: string, above?: Row, below?: Row): boolean {
  const marks = [...line.replace(/[\s,;|"]/g, '')];
  if (2 * marks.filter((mark) => mark === '#' || mark === '.').length > marks.length) return true;
  const beside = [above, below].filter((row) => row && !isTitleCase(row));
  const prose = /\p{Ll}{3}|^\W*\d+ ?[x×] ?\d+\W*$|^\s*(```|---|===)/u.test(line);
  if (beside.length === 2 && !prose) return true;
  return beside.some((row) => {
    const slack = Math.abs((row?.marks.length ?? 0) - marks.length);
    const lowerCase = row?.marks.some((mark) => /\p{Ll}/u.test(mark));
    return slack <= 1 && (!prose || lowerCase || (slack === 0 && /.#|\../.test(marks.join(''))));
  });
}

export function strayMark(line: string, place: Place): InputError {
  const stray = STRAY.exec(line);
  if (!stray) return new InputError('the cells of a row must be all run together or all set apart', place);
  return new InputError(`${quote(stray[0])} is not a cell; ${HOW}`, {
    ...place,
    column: place.line && stray.index + 1,
  });
}

const isTitleCase = ({ text }: Row): boolean => /^[\s"]*\p{Lu}\p{Ll}{2,}\.?[\s,;"]*$/u.test(text);

/** One word above a grid is a title, unless it could be the first row. */
function withoutTitle(rows: Row[]): Row[] {
  const [first, ...rest] = rows;
  const lowerCaseBelow = rest.some(({ text }) => /\p{Ll}/u.test(text));
  if (rest.length === 0 || lowerCaseBelow || !/^[\s"]*\p{L}\p{Ll}{2,}[\s,;"]*$/u.test(first.text))
    return rows;
  if (first.marks.length !== rest[0].marks.length) return rest;
  throw new InputError('this could be a title or a row: remove it, or write it in capitals', first.place);
}

export function gridOfRows(rows: Row[]): ReadCrossword {
  const [{ marks, place }] = rows;
  requireSize({ rows: rows.length, columns: marks.length }, place);
  const bars: Bars = { right: [], below: [] };
  const rooks: Cell[] = [];
  rows.forEach((row, i) => {
    if (/[^\s,;] *([,;\t]) *\1[\s,;]*[^\s,;]/.test(row.text.slice(0, 8 * row.marks.length)))
      throw new InputError(`a cell is blank; ${HOW}`, row.place);
    if (row.marks.length !== marks.length) throw ragged(i, row.marks.length, marks.length, row.place);
    if (row.right.some((at) => [row.marks[at], row.marks[at + 1]].some((mark) => !mark || mark === '#'))) {
      throw new InputError('| is a bar, and must stand between two white cells', row.place);
    }
    for (const column of row.right) bars.right.push([i, column]);
    for (const column of row.below) bars.below.push([i, column]);
    for (const [column, mark] of row.marks.entries()) if (mark === ROOK) rooks.push([i, column]);
  });
  const all = rows.map((row) => row.marks.join('')).join('');
  const showsRooks = !/[^#.]/.test(all.replaceAll(ROOK, ''));
  if (!showsRooks && !all.includes('#')) requireUnblocked(rows, all);
  if (!/[^#]/.test(all) && rows.some(({ text }) => text !== rows[0].text || /# {2}|[,;\t]{2}/.test(text))) {
    throw new InputError(`the white cells are blank; ${HOW}`, place);
  }
  const grid = rows.map((row) => row.marks.map((mark) => (mark === '#' ? '#' : '.')).join(''));
  return { ...crosswordOf({ grid, bars }, place), rooks: showsRooks && rooks.length > 0 ? rooks : null };
}

/** Letters with no # are a crossword only if nothing else is as likely, such as a list of words or of edges. */
function requireUnblocked(rows: Row[], all: string): void {
  const [{ marks, place, text }] = rows;
  if (all.includes('.')) {
    throw new InputError(
      `there are letters and dots but no #, so a dot could be a block or a white cell; ${HOW}`,
      place,
    );
  }
  const inCapitals = !/\p{Ll}/u.test(all) && (marks.length > 2 || !/\S[\s,;]+\S/.test(text));
  if (rows.length !== marks.length && !inCapitals) {
    throw new InputError(
      'this does not look like a crossword; if it is one with no blocks, write it in capitals or dots',
      place,
    );
  }
}
