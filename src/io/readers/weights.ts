// A matrix of whole numbers: rows of numbers or of single digits, a spreadsheet, a printed matrix or JSON.

import { z } from 'zod';
import { ragged, type Size } from '../../trusted/base/board.js';
import { InputError } from '../../trusted/base/errors.js';
import { parseAs, readJson } from '../../trusted/base/json.js';
import { decodeText, quote } from '../../trusted/base/text.js';
import type { Line } from '../text/lines.js';
import { withoutFloats } from './floats.js';
import { gridsOf, sectionsOf } from './grid.js';
import type { Notation } from './notation.js';
import { printedMatrices } from './printed-matrix.js';

export const MAX_WEIGHTS_BYTES = 2 ** 20;

const WHOLE = 'a weight is a whole number';
const SCALE = '; multiply fractions by a common denominator';

const WEIGHTS: Notation = {
  name: 'matrix',
  how: WHOLE,
  stray: /[^-+\d.·\s,;|"/]/u,
  plain: /[\d.]/,
  mostRows: 4096,
  numeric: true,
  // A spreadsheet's #N/A is no comment.
  comment: /#(?![^\s#]).*/,
  respell: (text) => withoutFloats(text.replaceAll('−', '-')),
  isRow: (text) => (/^\s*-{3,}\s*$/.test(text) ? false : undefined),
};

interface Row {
  cells: string[];
  place: Line;
}

/** Weights of any sign, in a rectangle. A sheet that has the expected `size` with its blank rim keeps that rim. */
export function readMatrix(input: Uint8Array | string, file?: string, size?: Size): number[][] {
  const text = decodeText(input, file);
  const printed = printedMatrices(text, file);
  if (printed && printed.length > 1) throw new InputError('there are several matrices; give one', { file });
  const listed = printed?.[0] ?? (/^\s*[[{]/.test(text) && matrixIn(readJson(text, file), file));
  const place = { text: '', file };
  const rows = listed ? listed.map((cells) => ({ cells, place })) : framed(rowsIn(text, file), size);
  if (!rows[0]?.cells.length) throw new InputError('there are no weights', { file });
  return rows.map(({ cells, place }, i) => {
    const weights = cells.map((cell) => weightOf(cell, place));
    if (cells.length !== rows[0].cells.length) throw ragged(i, cells.length, rows[0].cells.length, place);
    return weights;
  });
}

/** A result has `weights`, and a question has `window`. */
function matrixIn(json: unknown, file?: string): string[][] {
  const { weights, window } = Object(json);
  const matrix = Array.isArray(json) ? json : (weights ?? window);
  const digits = z.array(z.string().regex(/^\d+$/)).safeParse(matrix);
  if (digits.success) return digits.data.map((row) => [...row]);
  const rows = z.array(z.array(z.int(WHOLE), 'expected a row of weights'), 'expected rows of weights');
  return parseAs(rows, matrix, file).map((row) => row.map(String));
}

/** One separator serves all rows; where it is the semicolon, a comma is a decimal point. With none, each digit is a weight. */
function rowsIn(text: string, file?: string): Row[] {
  const [lines = [], second] = [...sectionsOf(text, WEIGHTS, file)].flatMap(gridsOf);
  if (second && /\d\/\d/.test(text)) throw new InputError(`${WHOLE}${SCALE}, or give one matrix`, lines[0]);
  if (second)
    throw new InputError('a second block begins here; give one matrix, with no blank line', second[0]);
  const texts = lines.map((line) => line.text.replace(/^ *\|(.*)\| *$/, '$1'));
  const separator =
    [';', ',', '|', '\t', /\s+/].find((mark) => texts.some((row) => row.trim().split(mark).length > 1)) ?? '';
  const keepsBlanks = typeof separator === 'string' && separator !== '';
  return texts.map((row, i) => ({
    cells: (keepsBlanks ? row : row.trim())
      .split(separator)
      .map((cell) => cell.trim().replace(/^"(.*)"$/, '$1')),
    place: lines[i],
  }));
}

/** A blank cell is 0, but a spreadsheet also saves blank rows and columns that are no part of the matrix. */
function framed(sheet: Row[], size?: Size): Row[] {
  const width = sheet.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  if (sheet.length === size?.rows && width === size.columns) return sheet;
  const isFilled = ({ cells }: Row): boolean => cells.some(Boolean);
  const columns = Array.from({ length: width }, (_, column) => sheet.some(({ cells }) => cells[column]));
  const [top, bottom] = [sheet.findIndex(isFilled), sheet.findLastIndex(isFilled) + 1];
  const [left, right] = [columns.indexOf(true), columns.lastIndexOf(true) + 1];
  const rows = sheet.slice(top, bottom).map((row) => ({ ...row, cells: row.cells.slice(left, right) }));
  const cells = rows.flatMap((row) => row.cells);
  const fault = (cause: string, row = sheet[0]): InputError => new InputError(cause, row.place);

  const counts = (labels: string[]): boolean =>
    labels.every((label, i) => label === `${i + Number(labels[0] === '1')}`);
  if (
    rows.length > 2 &&
    cells[0] === '' &&
    counts(rows[0].cells.slice(1)) &&
    counts(rows.slice(1).map((row) => row.cells[0])) &&
    right - left > 2
  )
    throw fault(
      'these numbers could name the rows and columns: remove them, or write 0 in the corner',
      rows[0],
    );
  const blank = rows.find((row) => !isFilled(row));
  if (blank || columns.slice(left, right).includes(false))
    throw fault(
      `a ${blank ? 'row' : 'column'} between the weights is blank; write 0 in it, or remove it`,
      blank,
    );
  if (cells.some((cell) => /^(0+([.,]0+)?|[.·])$/.test(cell))) return rows;
  const margins = [top, left, sheet.length - bottom, width - right];
  if (margins.every((margin) => margin === top)) return sheet;
  if (!cells.includes('')) return rows;
  throw fault('the blank rows or columns around the weights could be zeros: write 0 in them, or remove them');
}

/** A dot, or an empty cell of a spreadsheet, is 0. */
function weightOf(cell: string, place: Line): number {
  if (/^[.·]?$/.test(cell)) return 0;
  const weight = Number(/^([-+]?\d{1,15})([.,]0{1,2})?$/.exec(cell)?.[1]) + 0;
  if (!Number.isNaN(weight)) return weight;
  const advice = /^-?\d*[.,/]\d+$/.test(cell) ? SCALE : '';
  throw new InputError(`${WHOLE}, not ${quote(cell)}${advice}`, place);
}
