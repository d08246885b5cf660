// What counts as rows of marks.

import { type Size, sizeName, sizeOf } from '../base/board.js';
import { InputError } from '../base/errors.js';

export const MAX_BOARD_SIDE = 1000;
/** A board of this many cells may have any shape, so that the edges of a graph fit in one row. */
export const MAX_SEARCH_CELLS = 64 * 64;

export function isTooLarge({ rows, columns }: Size): boolean {
  return Math.max(rows, columns) > MAX_BOARD_SIDE && rows * columns > MAX_SEARCH_CELLS;
}

/** Refuses what is not a rectangle of the given marks. */
export function requireBoard(board: readonly string[], marks = 'X.'): void {
  if (!Array.isArray(board) || board.some((row) => typeof row !== 'string') || !board[0]) {
    throw new InputError('a board is a list of one or more rows, each a string');
  }
  const size = sizeOf(board);
  if (isTooLarge(size)) {
    throw new InputError(
      `a ${sizeName(size)} board is past the limit of ${MAX_BOARD_SIDE}x${MAX_BOARD_SIDE}`,
    );
  }
  const stray = new RegExp(`[^${marks}]`);
  board.forEach((row, i) => {
    if (row.length !== size.columns)
      throw new InputError(`row ${i} has ${row.length} cells, but row 0 has ${size.columns}`);
    if (stray.test(row))
      throw new InputError(`cell [${i}, ${row.search(stray)}] is not one of ${[...marks].join(' ')}`);
  });
}
