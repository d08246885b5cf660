// Boards of squares and of hexagons: rectangles, masks, chessboards, cylinders, tori, and boxes in slices.

import { type Cell, cellAt, indexOf } from '../../trusted/base/board.js';
import { cellsOf, type Geometry } from '../../trusted/boards/geometry.js';
import { cellOf, type Lattice, pointsOf } from '../../trusted/boards/lattice.js';
import { type BoardGrid, disc, type Grid, hexGrid, OUTLINE, squareGrid } from './grids.js';
import { type Colour, PALETTE, type Point, type Shape } from './picture.js';
import { isPiece, piece } from './pieces.js';

const HOLE = '#8d8a82';
const DARK_SQUARE = '#d9cdb4';
/** The room that the arrows of joined sides take outside the board, and that the labels of slices take below it. */
const [ARROW, LABEL] = [0.2, 0.65];

/** With `hexagonal`, the cells are drawn as hexagons whatever the board's own neighbours are. */
export function latticeGrid(board: Geometry, lattice: Lattice, hexagonal: boolean): BoardGrid {
  const whole = hexagonal ? hexGrid(board) : squareGrid(board);
  const { kind } = board;
  const [isJoined, isSliced] = [lattice.joined.includes(true), lattice.sides.length > 2];
  // The corners that a triangle or a hexagon lacks leave no room.
  const xs = lattice.hexagonal ? cellsOf(board).map((cell) => whole.centre(cellAt(board, cell))[0]) : [];
  const crop = lattice.hexagonal ? xs.reduce((a, b) => Math.min(a, b)) - 0.5 : 0;
  const width = lattice.hexagonal ? xs.reduce((a, b) => Math.max(a, b)) + 0.5 - crop : whole.width;
  const margin = isJoined ? ARROW : 0;
  const move = ([x, y]: Point): Point => [x - crop + margin, y + margin];
  const grid = {
    width: width + 2 * margin,
    height: whole.height + 2 * margin + (isSliced ? LABEL : 0),
    centre: (cell: Cell) => move(whole.centre(cell)),
    corners: (cell: Cell) => whole.corners(cell).map(move),
  };
  const slices = slicesOf(board, lattice);
  return {
    ...grid,
    key: isJoined && isSliced ? 'The last slice is joined to the first.' : undefined,
    draw({ tokens, shaded }) {
      const fillOf = (cell: Cell): Colour | undefined => {
        if (shaded.has(indexOf(board, cell))) return PALETTE.highlight;
        return isPiece(kind) && (cell[0] + cell[1]) % 2 === 1 ? DARK_SQUARE : undefined;
      };
      return {
        ground: [
          ...(board.holes || isJoined ? tiles(board, grid, fillOf) : whole.shapes(fillOf)),
          ...slices.flatMap((slice) => arrows(grid, slice, lattice.joined.slice(-2))),
          ...(isSliced ? slices.map((slice) => sliceLabel(grid, slice, margin)) : []),
        ],
        tokens: [...tokens].map((cell) => {
          const centre = grid.centre(cellAt(board, cell));
          return isPiece(kind) ? piece(kind, centre, PALETTE.ink) : disc(centre, PALETTE.ink);
        }),
      };
    },
  };
}

type Places = Pick<Grid, 'centre' | 'corners'>;

/** Each cell, a mask's holes in grey, and a heavy line along every side that two cells do not share. */
function tiles(board: Geometry, grid: Places, fillOf: (cell: Cell) => Colour | undefined): Shape[] {
  const cells = cellsOf(board).map((cell) => cellAt(board, cell));
  const holes = board.kind === 'mask' ? [...(board.holes ?? [])].map((cell) => cellAt(board, cell)) : [];
  const rim = new Map<string, Point[]>();
  for (const corners of cells.map(grid.corners)) {
    for (const [i, from] of corners.entries()) {
      const to = corners[(i + 1) % corners.length];
      const middle = [0, 1].map((axis) => Math.round(100 * (from[axis] + to[axis]))).join();
      if (!rim.delete(middle)) rim.set(middle, [from, to]);
    }
  }
  const tile = (cell: Cell, fill: Colour, stroke: Colour): Shape => ({
    kind: 'polygon',
    points: grid.corners(cell),
    fill,
    stroke,
  });
  return [
    ...holes.map((cell) => tile(cell, HOLE, HOLE)),
    ...cells.map((cell) => tile(cell, fillOf(cell) ?? PALETTE.cell, PALETTE.rule)),
    ...[...rim.values()].map((points): Shape => ({ kind: 'line', points, ...OUTLINE })),
  ];
}

/** The cells that differ only in their last two coordinates. A plane board is one slice. */
interface Slice {
  /** The other coordinates. */
  at: number[];
  first: Cell;
  last: Cell;
}

function slicesOf(board: Geometry, lattice: Lattice): Slice[] {
  const [rows, columns] = lattice.sides.slice(-2);
  return pointsOf({ sides: lattice.sides.slice(0, -2) }).map((at) => ({
    at,
    first: cellAt(board, cellOf({ lattice }, [...at, 0, 0])),
    last: cellAt(board, cellOf({ lattice }, [...at, rows - 1, columns - 1])),
  }));
}

function sliceLabel(grid: Places, { at, first, last }: Slice, margin: number): Shape {
  const [[left], [right, bottom]] = [grid.centre(first), grid.centre(last)];
  return { kind: 'text', at: [(left + right) / 2, bottom + 0.85 + margin], text: at.join(','), size: 0.36 };
}

/** As topologists mark sides that are glued: one arrowhead on the left and the right, and two on the top and the bottom. */
function arrows(grid: Places, { first, last }: Slice, [joinsRows, joinsColumns]: boolean[]): Shape[] {
  const head = ([x, y]: Point, [across, down]: Point): Shape => ({
    kind: 'polygon',
    points: [
      [x + 0.17 * across, y + 0.17 * down],
      [x - 0.15 * (across + down), y - 0.15 * (down + across)],
      [x - 0.15 * (across - down), y - 0.15 * (down - across)],
    ],
    fill: PALETTE.ink,
  });
  const middle = (from: Cell, to: Cell, [across, down]: Point): Point => {
    const [[x, y], [u, v]] = [grid.centre(from), grid.centre(to)];
    return [(x + u) / 2 + across, (y + v) / 2 + down];
  };
  const [topRight, bottomLeft]: Cell[] = [
    [first[0], last[1]],
    [last[0], first[1]],
  ];
  const upright = [middle(first, bottomLeft, [-0.5, 0]), middle(topRight, last, [0.5, 0])];
  const level = [-0.15, 0.15].flatMap((shift) => [
    middle(first, topRight, [shift, -0.5]),
    middle(bottomLeft, last, [shift, 0.5]),
  ]);
  return [
    ...(joinsColumns ? upright.map((at) => head(at, [0, -1])) : []),
    ...(joinsRows ? level.map((at) => head(at, [1, 0])) : []),
  ];
}
