// How a subject writes its grids, and the cells of a row.

import { ragged } from '../../trusted/base/board.js';
import { InputError } from '../../trusted/base/errors.js';
import { quote } from '../../trusted/base/text.js';
import type { Line } from '../text/lines.js';

export interface Notation {
  /** Such as "board". */
  name: string;
  /** How to write a cell, to end a message. */
  how: string;
  /** A character that is no mark, no separator and no `/`. */
  stray: RegExp;
  /** The marks that suggest a row wherever they stand. The others do so beside a grid that uses their like. */
  plain: RegExp;
  /** The marks of an empty cell, for which a blank field could also stand. */
  empty?: RegExp;
  mostRows: number;
  /** Whether rows may differ in length. */
  ragged?: boolean;
  /** Whether a cell that is set apart may have several characters. */
  numeric?: boolean;
  comment?: RegExp;
  /** Replaces other spellings of the marks. */
  respell?(text: string): string;
  /** Overrules the marks of a line. `beside` has the lines just above and below it, if they are all marks. */
  isRow?(text: string, beside: (string | undefined)[]): boolean | undefined;
}

/** A row without its separators. */
export const marksIn = (text: string): string => text.replace(/[\s,;|"]/g, '');

/** The fields of a spreadsheet's row or a table's, blank ones too. A tab that only indents is no separator. */
export function fieldsOf(text: string): string[] {
  const inside = text.replace(/^ *\|(.*)\| *$/, '$1');
  const delimiter = /[,;|]/.test(inside) ? /[,;]|\|+/ : /\S *\t|^\t\s*\S$/.test(inside) ? '\t' : null;
  return (delimiter ? inside.split(delimiter) : [inside]).map((field) => field.replaceAll('"', '').trim());
}

/** The marks of each row, with a space for a blank field. */
export function cellsOf(rows: Line[], notation: Notation): string[] {
  const gaps = rows.filter(({ text }) => /[^\s,;|] {3,}[^\s,;|]/.test(text));
  const isClose = rows.some(({ text }) => /[^\s,;|"] ?[^\s,;|"]/.test(text));
  if (isClose && gaps.length >= (notation.ragged ? 1 : rows.length))
    throw new InputError(
      `a wide gap may be a blank cell, or may separate two grids; ${notation.how}`,
      gaps[0],
    );
  return rows.map((row) => {
    if (notation.stray.test(row.text) || row.text.includes('/')) throw strayMark(row, notation);
    const fields = fieldsOf(row.text).map((field) => field.replace(/\s/g, '') || ' ');
    const groups = fields.length > 1 ? fields : row.text.trim().split(/\s+/);
    if (rows.length === 1 && groups.length > 1 && groups.every((group) => /[^"]{2}/u.test(group)))
      throw new InputError('these groups of cells could be rows; put / between rows, or close the gaps', row);
    return fields.join('');
  });
}

/** The marks of a rectangle with no blank cell. Blank columns around it are padding if it spells its empty cells. */
export function rectangleOf(rows: Line[], notation: Notation): string[] {
  const padded = cellsOf(rows, notation);
  const spellsEmpty = padded.some((cells) => notation.empty?.test(cells));
  const margin = padded.reduce(
    (least, cells) => Math.min(least, cells.length - cells.trimStart().length),
    Infinity,
  );
  const grid = spellsEmpty ? padded.map((cells) => cells.slice(margin).trimEnd()) : padded;
  // With no mark for an empty cell, rows of one length can differ only in where their spaces are.
  const layout = ({ text }: Line): string => text.trimEnd().replace(/\S/gu, 'X');
  const columns = [...grid[0]].length;
  grid.forEach((cells, i) => {
    const { length } = [...cells];
    if (cells.includes(' ') || (!spellsEmpty && length === columns && layout(rows[i]) !== layout(rows[0])))
      throw new InputError(`a cell is blank; ${notation.how}`, rows[i]);
    if (length !== columns) throw ragged(i, length, columns, rows[i]);
  });
  return grid;
}

export function strayMark(line: Line, notation: Notation): InputError {
  const stray = new RegExp(`(?:${notation.stray.source}){1,40}|/`, 'u').exec(line.text);
  if (!stray) return new InputError('this could be a title or a row: remove it, or write it as a row', line);
  const place = { ...line, column: line.line && stray.index + 1 };
  return new InputError(`${quote(stray[0])} is not a cell; ${notation.how}`, place);
}
