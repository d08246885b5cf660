// A position on a board that is no plain rectangle, as text. It is printed in the board's shape, and the holes that only
// make that shape are left out. They are put back when it is read, since the board says where they are.

import { type Board, span } from '../../trusted/base/board.js';
import { InputError } from '../../trusted/base/errors.js';
import { plural, printable } from '../../trusted/base/text.js';
import { cellName, cellsOf, type Geometry } from '../../trusted/boards/geometry.js';
import type { Line } from '../text/lines.js';
import { marksIn } from './notation.js';

/** The line that names a graph's tokens. It only repeats the row above it. */
export const NAMES_LINE = /^\s*\((tokens on .*|no tokens)\)\s*$/;

export function writeShaped(rows: readonly string[], board: Geometry): string {
  const { lattice, kind, graph } = board;
  const gap = kind === 'mask' ? '#' : lattice && !lattice.hexagonal ? '|' : ' ';
  const lines = rows.map((row, i) => {
    const isGap = kind !== 'mask' && /^#+$/.test(row);
    return isGap ? '' : ' '.repeat(lattice?.hexagonal ? i : 0) + [...row].join(' ').replaceAll('#', gap);
  });
  const margin = Math.min(...lines.filter(Boolean).map((line) => line.search(/\S/)));
  const drawn = lines
    .map((line) => `  ${line.slice(margin)}`.trimEnd())
    .join('\n')
    .trimEnd();
  if (!graph) return drawn;
  const marks = rows.join('');
  const names = cellsOf(board).flatMap((cell) => (marks[cell] === 'X' ? cellName(board, cell) : []));
  return `${drawn}\n  (${names.length > 0 ? `tokens on ${printable(names.join(', '))}` : 'no tokens'})`;
}

/** Each row of the board, with `.` for a cell and `#` for a hole. */
function outlineOf({ rows, columns, holes }: Geometry): string[] {
  return span(rows, (row) => span(columns, (c) => (holes?.has(row * columns + c) ? '#' : '.')).join(''));
}

const hasCells = (row: string): boolean => /[^#]/.test(row);

/** The lines that have cells, in groups of as many as one position has. */
export function inPositions(lines: Line[], board: Geometry): Line[][] {
  const filled = lines.filter(({ text }) => hasCells(marksIn(text)));
  const height = outlineOf(board).filter(hasCells).length;
  return span(Math.ceil(filled.length / height), (i) => filled.slice(i * height, (i + 1) * height));
}

/** The marks of each row of the board, from lines that each show all their holes or none. */
export function withHoles(given: Line[], board: Geometry): Board {
  const [outline, lines] = [outlineOf(board), given.filter(({ text }) => hasCells(marksIn(text)))];
  const height = outline.filter(hasCells).length;
  if (lines.length !== height) {
    const cause = `there are ${plural(lines.length, 'row')} of cells here, and ${board.name} has ${height}`;
    throw new InputError(cause, given[0]);
  }
  let next = 0;
  return outline.map((places) => {
    if (!hasCells(places)) return places;
    const line = lines[next++];
    const [marks, cells] = [marksIn(line.text), places.replaceAll('#', '')];
    if (![places, cells].includes(marks.replace(/[^#]/g, '.'))) {
      const cause = `on ${board.name}, this row has ${plural(cells.length, 'cell')}, laid out as ${places}; # is a hole`;
      throw new InputError(cause, line);
    }
    const unplaced = [...marks.replaceAll('#', '')].reverse();
    return places.replace(/\./g, () => unplaced.pop() ?? '');
  });
}
