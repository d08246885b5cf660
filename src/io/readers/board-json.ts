// Boards in JSON: rows, matrices, lists of those, and results of this program, one value or one to a line.

import { InputError } from '../../trusted/base/errors.js';
import { readJson } from '../../trusted/base/json.js';
import { linesOf } from '../text/lines.js';

/** The rows of each board, with their marks as written. */
export function boardTextsInJson(text: string, file?: string): string[][] {
  return valuesIn(text, file).flatMap((value) => boardsIn(value, file));
}

/** One JSON value, or one on each line. */
export function valuesIn(text: string, file?: string): unknown[] {
  try {
    return [readJson(text, file)];
  } catch (error) {
    try {
      const values: unknown[] = [];
      for (const line of linesOf(text)) if (line.text.trim()) values.push(readJson(line.text));
      // A matrix printed a row to a line is one board.
      return values.every(isCellList) ? [values] : values;
    } catch {
      throw error;
    }
  }
}

const isCell = (value: unknown): boolean =>
  value === 0 ||
  value === 1 ||
  typeof value === 'boolean' ||
  (typeof value === 'string' && value.length === 1);

const isCellList = (value: unknown): value is unknown[] =>
  Array.isArray(value) && value.length > 0 && value.every(isCell);

function boardsIn(value: unknown, file?: string): string[][] {
  if (Array.isArray(value) && value.length > 0) {
    if (value.every((row) => typeof row === 'string')) return [value];
    if (value.every(isCellList))
      return [
        value.map((row) => row.map((cell) => (typeof cell === 'string' ? cell : Number(cell))).join(',')),
      ];
    if (value.every((item) => typeof item === 'object' && item !== null))
      return value.flatMap((item) => boardsIn(item, file));
  } else if (typeof value === 'object' && value !== null) {
    const { board, boards, witnesses, rows } = value as Record<string, unknown>;
    const several = boards ?? witnesses;
    if (Array.isArray(several)) return several.flatMap((item) => boardsIn(item, file));
    if (board === null) return [];
    if (board ?? rows) return boardsIn(board ?? rows, file);
  }
  throw new InputError('expected a board: a list of rows, a matrix of 0 and 1, or an object with a "board"', {
    file,
  });
}
