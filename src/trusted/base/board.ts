import { InputError, type Place } from './errors.js';
import { plural } from './text.js';

/** `[row, column]`, from 0 at the top left. */
export type Cell = [row: number, column: number];

/** The rectangle of text that a position is written in. A plain rectangle has no `holes` and no `name`. */
export interface Size {
  rows: number;
  columns: number;
  /** The places that are no cells. */
  holes?: ReadonlySet<number>;
  name?: string;
}

/** A board as users write it: rows of `X` (token), `.` (empty) and `#` (no cell). */
export type Board = string[];

/** A board in play: cell `row * columns + column` of `filled` is 1 once a move has been made there. */
export interface Position extends Size {
  filled: Uint8Array;
}

export function sizeOf(board: readonly string[]): Size {
  return { rows: board.length, columns: board[0]?.length ?? 0 };
}

export function sizeName({ rows, columns, name }: Size): string {
  return name ?? `${rows}x${columns}`;
}

export function ragged(row: number, cells: number, columns: number, place: Place): InputError {
  return new InputError(
    `the rows are ragged: row ${row} has ${plural(cells, 'cell')}, but row 0 has ${columns}`,
    place,
  );
}

export function cellAt({ columns }: Size, index: number): Cell {
  return [Math.floor(index / columns), index % columns];
}

export function indexOf({ columns }: Size, [row, column]: Readonly<Cell>): number {
  return row * columns + column;
}

export const allCells = ({ rows, columns }: Size): number[] => [...Array(rows * columns).keys()];

export const span = <T>(length: number, at: (i: number) => T): T[] => Array.from({ length }, (_, i) => at(i));

/** The cells of each row, and of each column. */
export function linesOf({ rows, columns }: Size): Record<'row' | 'column', number[][]> {
  return {
    row: span(rows, (r) => span(columns, (c) => r * columns + c)),
    column: span(columns, (c) => span(rows, (r) => r * columns + c)),
  };
}

export function countTokens(board: readonly string[]): number {
  let tokens = 0;
  for (const row of board) for (const mark of row) if (mark === 'X') tokens++;
  return tokens;
}

/** The board with a token on each cell whose index passes `isToken`. */
export function boardWhere({ rows, columns, holes }: Size, isToken: (index: number) => boolean): Board {
  const mark = (cell: number): string => (holes?.has(cell) ? '#' : isToken(cell) ? 'X' : '.');
  return span(rows, (r) => span(columns, (c) => mark(r * columns + c)).join(''));
}
