// The empty boards that pictures are drawn on.

import type { Cell, Size } from '../../trusted/base/board.js';
import { type Colour, PALETTE, type Point, rectangle, type Shape } from './picture.js';

export interface Grid {
  width: number;
  height: number;
  centre(cell: Cell): Point;
  corners(cell: Cell): Point[];
  /** The cells and the lines between them. `fill` colours a cell, or gives undefined for the usual colour. */
  shapes(fill?: (cell: Cell) => Colour | undefined): Shape[];
}

/** The cells to draw in each way, by their numbers. */
export interface Contents {
  tokens: ReadonlySet<number>;
  shaded: ReadonlySet<number>;
  /** These will have a mark drawn on them, so they show no name. */
  annotated: ReadonlySet<number>;
}

/** Any board of a placement game. A road is drawn between its ground and its tokens. */
export interface BoardGrid extends Omit<Grid, 'shapes'> {
  draw(contents: Contents): { ground: Shape[]; tokens: Shape[] };
  /** For the caption: what the picture cannot show. */
  key?: string;
}

export const TOKEN_RADIUS = 0.36;

export function disc(centre: Point, fill: Colour, radius = TOKEN_RADIUS): Shape {
  return { kind: 'circle', centre, radius, fill };
}

export const OUTLINE = { stroke: PALETTE.ink, width: 0.06 };

export function cellsOf({ rows, columns }: Size): Cell[] {
  return Array.from({ length: rows * columns }, (_, i) => [Math.floor(i / columns), i % columns]);
}

/** Unit squares, with cell [row, column] at x = column and y = row. */
export function squareGrid(size: Size): Grid {
  const { rows, columns } = size;
  const rule = (...points: Point[]): Shape => ({ kind: 'line', points, stroke: PALETTE.rule });
  return {
    width: columns,
    height: rows,
    centre: ([row, column]) => [column + 0.5, row + 0.5],
    corners: ([row, column]) => [
      [column, row],
      [column + 1, row],
      [column + 1, row + 1],
      [column, row + 1],
    ],
    shapes: (fillOf) => [
      rectangle(0, 0, columns, rows, { fill: PALETTE.cell }),
      ...(fillOf ? cellsOf(size) : []).flatMap((cell) => {
        const fill = fillOf?.(cell);
        return fill ? [rectangle(cell[1], cell[0], 1, 1, { fill })] : [];
      }),
      ...Array.from({ length: rows - 1 }, (_, i) => rule([0, i + 1], [columns, i + 1])),
      ...Array.from({ length: columns - 1 }, (_, i) => rule([i + 1, 0], [i + 1, rows])),
      rectangle(0, 0, columns, rows, OUTLINE),
    ],
  };
}

const RADIUS = 1 / Math.sqrt(3);

/** A rhombus of hexagons one unit wide, each row half a cell to the right of the row above, as in Hex. */
export function hexGrid(size: Size): Grid {
  const { rows, columns } = size;
  const centre = ([row, column]: Cell): Point => [column + row / 2 + 0.5, RADIUS * (1 + 1.5 * row)];
  // Clockwise from the top.
  const corner = (cell: Cell, turn: number): Point => {
    const [x, y] = centre(cell);
    return [x + RADIUS * Math.sin((turn * Math.PI) / 3), y - RADIUS * Math.cos((turn * Math.PI) / 3)];
  };
  const corners = (cell: Cell): Point[] => [0, 1, 2, 3, 4, 5].map((turn) => corner(cell, turn));
  const side = (length: number, cell: (i: number) => Cell, turns: number[]): Point[] =>
    Array.from({ length }, (_, i) => turns.map((turn) => corner(cell(i), turn))).flat();
  const outline = [
    ...side(columns, (i) => [0, i], [5, 0]),
    ...side(rows, (i) => [i, columns - 1], [1, 2]).slice(0, -1),
    ...side(columns, (i) => [rows - 1, columns - 1 - i], [2, 3]),
    ...side(rows, (i) => [rows - 1 - i, 0], [4, 5]).slice(0, -1),
  ];
  return {
    width: columns + (rows - 1) / 2,
    height: RADIUS * (0.5 + 1.5 * rows),
    centre,
    corners,
    shapes: (fillOf) => [
      ...cellsOf(size).map(
        (cell): Shape => ({
          kind: 'polygon',
          points: corners(cell),
          fill: fillOf?.(cell) ?? PALETTE.cell,
          stroke: PALETTE.rule,
        }),
      ),
      { kind: 'polygon', points: outline, ...OUTLINE },
    ],
  };
}
