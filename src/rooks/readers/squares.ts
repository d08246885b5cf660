// What every reader of crosswords ends with.

import type { Cell, Size } from '../../trusted/base/board.js';
import { InputError, type Place } from '../../trusted/base/errors.js';
import { quote } from '../../trusted/base/text.js';
import type { Bars, Crossword } from '../../trusted/rooks/crossword.js';
import { crosswordOf, requireSize } from '../grid/query.js';

/** A crossword as a file holds it. */
export interface ReadCrossword extends Crossword {
  /** Null unless the file shows a placement. */
  rooks: Cell[] | null;
}

/** A cell of a puzzle file: whether it is white, and its barred sides as letters of `TRBL`. */
export interface Square {
  white: boolean;
  barred?: string;
}

export function fromSquares(
  size: Size,
  squareAt: (row: number, column: number) => Square,
  file?: string,
): Crossword {
  requireSize(size, { file });
  const bars: Bars = { right: [], below: [] };
  const mark = (row: number, column: number): string => {
    const { white, barred = '' } = squareAt(row, column);
    if (barred.includes('R')) bars.right.push([row, column]);
    if (barred.includes('B')) bars.below.push([row, column]);
    if (barred.includes('L') && column > 0) bars.right.push([row, column - 1]);
    if (barred.includes('T') && row > 0) bars.below.push([row - 1, column]);
    return white ? '.' : '#';
  };
  const grid = Array.from({ length: size.rows }, (_, row) =>
    Array.from({ length: size.columns }, (_, column) => mark(row, column)).join(''),
  );
  return crosswordOf({ grid, bars }, { file });
}

/** A mark that is neither a letter nor among the `known` ones may be its writer's way to draw a block. */
export function requireKnownMarks(marks: readonly string[], known: string, place: Place): void {
  const stray = marks.find((mark) => !/\p{L}/u.test(mark) && !(mark && known.includes(mark)));
  if (stray === undefined) return;
  const cause = `${quote(stray)} could be a block or a white cell; write . for a block, and a letter for a white cell`;
  throw new InputError(cause, place);
}
