// Rows of # and of . or letters, and the grid that they make. What could be read in two ways is refused.

import { marksIn, type Notation, rectangleOf } from '../../io/readers/notation.js';
import type { Line } from '../../io/text/lines.js';
import type { Cell } from '../../trusted/base/board.js';
import { InputError, type Place } from '../../trusted/base/errors.js';
import { type Bars, MAX_CROSSWORD_SIDE } from '../../trusted/rooks/crossword.js';
import { crosswordOf, requireSize } from '../grid/query.js';
import type { ReadCrossword } from './squares.js';

export const ROOK = 'R';
export const HOW = 'write # for a block, and . or a letter for a white cell';

/** Bars below the cells of the row above. */
const UNDERLINE = /^[ \t]*-[\s-]*$/;
const ONE_WORD = /^[\s"]*\p{L}\p{Ll}{2,}\.?[\s,;"]*$/u;

const isTitleCase = (text: string): boolean => ONE_WORD.test(text) && /\p{Lu}/u.test(text);
const lengthOf = (text: string): number => marksIn(text).length;

/** The cells of a row are all run together or all set apart. */
export function isPhrase(text: string): boolean {
  const words = text.split(/[\s,;"]+/).filter(Boolean);
  return words.length > 1 && words.some((word) => /[^|]{2}/u.test(word));
}

export const CROSSWORD: Notation = {
  name: 'crossword',
  how: HOW,
  stray: /[^#.\p{L}\s,;|"/]/u,
  plain: /[#.\p{Lu}]/u,
  empty: /[.\p{L}]/u,
  mostRows: MAX_CROSSWORD_SIDE,
  respell: (text) => text.normalize('NFC').replace(/[·□]/g, '.').replace(/[■█]/g, '#'),
  isRow(text, beside) {
    const [above, below] = beside.map((row) => (row?.trim() && !isPhrase(row) ? row : undefined));
    if (UNDERLINE.test(text)) return above !== undefined && below !== undefined && !isTitleCase(above);
    if (/^\s*\/\//.test(text) || text.split('/').some(isPhrase)) return false;
    if (!ONE_WORD.test(text)) return undefined;
    // One word is a title, unless the rows beside it are of its length or in lower case too.
    const isLike = (row?: string): boolean =>
      !!row && (lengthOf(row) === lengthOf(text) || /\p{Ll}/u.test(row));
    return isLike(above) || isLike(below) || (!isTitleCase(text) && (!!above || !below));
  },
};

export function gridOfRows(lines: Line[]): ReadCrossword {
  if (UNDERLINE.test(lines[0].text))
    throw new InputError('- is a bar, and must stand below a cell', lines[0]);
  const rows = lines.filter(({ text }) => !UNDERLINE.test(text));
  requireSize({ rows: rows.length, columns: lengthOf(rows[0].text) || 1 }, rows[0]);
  const marks = rectangleOf(rows, CROSSWORD).map((row) => [...row]);
  const bars = barsOf(lines, marks);
  const all = marks.flat().join('');
  const rooks = rooksIn(marks, rows[0]);
  if (!rooks && /[^.]/.test(all) && !all.includes('#')) requireUnblocked(rows, marks);
  if (!/[^#]/.test(all) && rows.some(({ text }) => /# {2}/.test(text)))
    throw new InputError(`a cell is blank; ${HOW}`, rows[0]);
  const grid = marks.map((row) => row.map((mark) => (mark === '#' ? '#' : '.')).join(''));
  return { ...crosswordOf({ grid, bars }, rows[0]), rooks };
}

/** The cells marked R, if the grid has no other letter. Otherwise an R is a letter of an answer. */
export function rooksIn(marks: string[][], place: Place): Cell[] | null {
  const letters = marks.flat().join('').replace(/[#.]/g, '');
  if (!/^r+$/i.test(letters)) return null;
  if (letters.includes('r'))
    throw new InputError('r could be a rook or a letter; write R for a rook, and . for a white cell', place);
  return marks.flatMap((row, i) => row.flatMap((mark, j): Cell[] => (mark === ROOK ? [[i, j]] : [])));
}

function barsOf(lines: Line[], marks: string[][]): Bars {
  const bars: Bars = { right: [], below: [] };
  let row = -1;
  for (const [i, line] of lines.entries()) {
    const isUnderline = UNDERLINE.test(line.text);
    if (!isUnderline) row++;
    if (!/[|-]/.test(line.text)) continue;
    const starts = [...lines[isUnderline ? i - 1 : i].text.matchAll(/[#.\p{L}]/gu)].map(({ index }) => index);
    for (const { index } of line.text.matchAll(/[|-]/g)) {
      const column = starts.findLastIndex((start) => start <= index);
      const place = { ...line, column: line.line && index + 1 };
      if (isUnderline && starts[column] !== index)
        throw new InputError('- is a bar, and must stand below a cell', place);
      if (!isUnderline && [marks[row][column], marks[row][column + 1]].some((mark) => !mark || mark === '#'))
        throw new InputError('| is a bar, and must stand between two white cells', place);
      bars[isUnderline ? 'below' : 'right'].push([row, column]);
    }
  }
  return bars;
}

/** Letters with no # are a crossword only if nothing else is as likely, such as a list of words or of edges. */
function requireUnblocked([first]: Line[], marks: string[][]): void {
  const [all, columns] = [marks.flat().join(''), marks[0].length];
  const fault = (cause: string): InputError => new InputError(cause, first);
  if (all.includes('.'))
    throw fault(`there are letters and dots but no #, so a dot could be a block or a white cell; ${HOW}`);
  if (new Set(all).size === 2)
    throw fault(`there are two letters and no #, so either could be a block; ${HOW}`);
  const inCapitals = !/\p{Ll}/u.test(all) && (columns > 2 || !/\S[\s,;]+\S/.test(first.text));
  if (marks.length === 1 || (marks.length !== columns && !inCapitals))
    throw fault('this does not look like a crossword; if it is one with no blocks, write it in dots');
}

/** Refuses a first or last row that could be a title, a closing word or the names of the columns. */
export function requireNoHeading(rows: Line[]): void {
  for (const row of rows.length > 1 ? [rows[0], rows[rows.length - 1]] : []) {
    const othersLack = (kind: RegExp): boolean =>
      rows.every((other) => other === row || !kind.test(other.text));
    const letters = marksIn(row.text).toUpperCase();
    if (letters.length > 2 && 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.startsWith(letters) && othersLack(/\p{L}/u))
      throw new InputError('these letters could name the columns: remove them, or write dots', row);
    const isWord = /^\s*\p{L}{2,}\s*$/u.test(row.text) && othersLack(/[#.\p{L}]{2}/u);
    if (isWord || (ONE_WORD.test(row.text) && !row.text.includes('.') && othersLack(/\p{Ll}/u)))
      throw new InputError(
        'this could be a title or a row: remove it, or write it as the other rows are',
        row,
      );
  }
}
