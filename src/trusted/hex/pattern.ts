// Patterns beside Red's edge and their algebra, after HexWiki's "Theory of ladder escapes".

import { InputError } from '../base/errors.js';

/** Row 1 touches Red's edge and rows count upward. Columns count rightward, and lean left as they rise. */
export type Cell = readonly [column: number, row: number];

/**
 * `.` empty, `R` red, `A` red and to be connected, `V` red and already connected to the edge, `B` blue,
 * `+` left boundary, `-` right boundary. A boundary mark shows where another pattern is attached, and is no cell to play in.
 */
export type Mark = '.' | 'R' | 'A' | 'V' | 'B' | '+' | '-';

export interface MarkedCell {
  readonly column: number;
  readonly row: number;
  readonly mark: Mark;
}

/** Each cell at most once. A cell that is not listed is outside the carrier, and plays like a blue stone. */
export type Pattern = readonly MarkedCell[];

/** The six neighbours, in order around a cell. */
export const STEPS: readonly Cell[] = [
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 0],
  [-1, -1],
  [0, -1],
];

/** "(2,1)": for people, and as a key. */
export function cellName([column, row]: Cell): string {
  return `(${column},${row})`;
}

export function cellOf({ column, row }: Omit<MarkedCell, 'mark'>): Cell {
  return [column, row];
}

export function markAt(pattern: Pattern, [column, row]: Cell): Mark | undefined {
  return pattern.find((cell) => cell.column === column && cell.row === row)?.mark;
}

/** The cells with one of `marks`, lowest row first. */
export function marked(pattern: Pattern, marks: string): MarkedCell[] {
  return pattern
    .filter(({ mark }) => marks.includes(mark))
    .sort((a, b) => a.row - b.row || a.column - b.column);
}

export function translate(pattern: Pattern, columns: number): Pattern {
  return pattern.map((cell) => ({ ...cell, column: cell.column + columns }));
}

/** Puts the lowest `+` in column 0. */
export function anchor(pattern: Pattern): Pattern {
  const [lowest] = marked(pattern, '+');
  return lowest ? translate(pattern, -lowest.column) : pattern;
}

/** Rows of marks, top row first, with `_` for outside. Column 0 is the lowest `+`, or else the first mark. */
export function fromRows(rows: readonly string[]): Pattern {
  const cells = rows.flatMap((text, index) =>
    [...text.replaceAll(' ', '')].flatMap((mark, column) =>
      mark === '_' ? [] : [{ column, row: rows.length - index, mark: mark as Mark }],
    ),
  );
  return anchor(cells);
}

/** `n+P`: the carrier moves `columns` to the right, and the gap is filled in the boundary's rows. */
export function shift(pattern: Pattern, columns: number): Pattern {
  if (!Number.isInteger(columns) || columns < 0) throw new InputError('a shift is a whole number, 0 or more');
  return pattern.flatMap((cell): MarkedCell[] => {
    if (cell.mark !== '+') return [{ ...cell, column: cell.column + columns }];
    const gap = Array.from({ length: columns }, (_, index) => cell.column + index + 1);
    return [cell, ...gap.map((column): MarkedCell => ({ column, row: cell.row, mark: '.' }))];
  });
}

/** `↑+P`, taken `times` times: the highest `+` is removed. */
export function reduce(pattern: Pattern, times = 1): Pattern {
  const boundary = marked(pattern, '+');
  if (!Number.isInteger(times) || times < 0 || times > boundary.length) {
    throw new InputError(`a boundary of height ${boundary.length} cannot be reduced ${times} times`);
  }
  const dropped = boundary.slice(boundary.length - times);
  return pattern.filter((cell) => !dropped.includes(cell));
}

/** `Q+P`: each `+` of `right` falls directly left of the `-` of `left` in its row, and both boundaries go. */
export function add(left: Pattern, right: Pattern): Pattern {
  const plugs = marked(left, '-');
  const sockets = marked(right, '+');
  if (plugs.length === 0) throw new InputError('the left pattern of a sum needs a right boundary (-)');
  const offset = plugs[0].column - 1 - sockets[0]?.column;
  const fits = (socket: MarkedCell, index: number): boolean =>
    socket.row === plugs[index].row && socket.column + offset === plugs[index].column - 1;
  if (plugs.length !== sockets.length || !sockets.every(fits)) {
    throw new InputError('the two boundaries of a sum must have the same shape');
  }
  const kept = left.filter(({ mark }) => mark !== '-');
  const moved = translate(right, offset).filter(({ mark }) => mark !== '+');
  const overlap = moved.find((cell) => markAt(kept, cellOf(cell)));
  if (overlap) throw new InputError(`the two patterns of a sum overlap at ${cellName(cellOf(overlap))}`);
  return [...kept, ...moved];
}

/** Where rows of marks begin: column 0, unless cells lie left of it. */
export function leftmostColumn(pattern: Pattern): number {
  return Math.min(0, ...pattern.map(({ column }) => column));
}

/** The most rows, and the most columns. */
export const MAX_SIDE = 64;

/** Each row is set one space further in than the row above, so that the text looks like the board. */
export function patternRows(pattern: Pattern, overlay: ReadonlyMap<string, string> = new Map()): string[] {
  const marks = new Map<string, string>(pattern.map((cell) => [cellName(cellOf(cell)), cell.mark]));
  const left = leftmostColumn(pattern);
  const width = Math.max(left, ...pattern.map(({ column }) => column)) - left + 1;
  const height = Math.max(1, ...pattern.map(({ row }) => row));
  return Array.from({ length: height }, (_, depth) => {
    const names = Array.from({ length: width }, (_, at) => cellName([left + at, height - depth]));
    return ' '.repeat(depth) + names.map((name) => overlay.get(name) ?? marks.get(name) ?? '_').join(' ');
  });
}
