// Permutations of the cells that might be symmetries of a question.

import type { Grid } from './grid.js';

export type MotionName = keyof typeof NAMED;

/** A motion transposes or not, then reverses the rows or not, then the columns or not. */
type Motion = readonly [transpose: number, rows: number, columns: number];

const NAMED = {
  'left-right': [0, 0, 1],
  'top-bottom': [0, 1, 0],
  'half-turn': [0, 1, 1],
  diagonal: [1, 0, 0],
  'quarter-turn': [1, 0, 1],
  antidiagonal: [1, 1, 1],
} as const satisfies Record<string, Motion>;

function imageUnder(grid: Grid, [transpose, reverseRows, reverseColumns]: Motion): number[] {
  return grid.cells.map((cell) => {
    const [row, column] = transpose
      ? [grid.column(cell), grid.row(cell)]
      : [grid.row(cell), grid.column(cell)];
    return grid.at(
      reverseRows ? grid.rows - 1 - row : row,
      reverseColumns ? grid.columns - 1 - column : column,
    );
  });
}

/** The rotations and reflections of the board, without the identity. */
export function motions(grid: Grid): number[][] {
  const all: Motion[] = [...Object.values(NAMED), [1, 1, 0]];
  return all
    .filter(([transpose]) => !transpose || grid.rows === grid.columns)
    .map((motion) => imageUnder(grid, motion));
}

/**
 * Swaps of neighbouring rows or columns, which for Tic give the double-lex order. On a square board, also the swaps
 * that keep both diagonals: lines i and i + 1 with their mirror images, or line i with its own, in both directions.
 */
export function lineSwaps(grid: Grid): number[][] {
  type Swap = (line: number) => number;
  const swap =
    (a: number, b: number): Swap =>
    (line) =>
      line === a ? b : line === b ? a : line;
  const moving = (rows: Swap, columns: Swap): number[] =>
    grid.cells.map((cell) => grid.at(rows(grid.row(cell)), columns(grid.column(cell))));
  const still = swap(0, 0);
  const swaps: number[][] = [];
  for (let i = 1; i < grid.rows; i++) swaps.push(moving(swap(i - 1, i), still));
  for (let i = 1; i < grid.columns; i++) swaps.push(moving(still, swap(i - 1, i)));
  for (let i = 0, mirror = grid.rows - 1; i < mirror && grid.rows === grid.columns; i++, mirror--) {
    const pair: Swap = (line) => swap(i, i + 1)(swap(mirror, mirror - 1)(line));
    swaps.push(moving(swap(i, mirror), swap(i, mirror)));
    if (i + 1 < mirror - 1) swaps.push(moving(pair, pair));
  }
  return swaps;
}

/** Up to this many cells, every shift of a torus is tried. Past it, only those by one cell. */
const FEW_CELLS = 256;

export function shifts(grid: Grid): number[][] {
  const isTried = (by: number[]): boolean =>
    by.every((at, axis) => at === 0 || grid.axes[axis].joined) &&
    (grid.open.length <= FEW_CELLS || by.reduce((sum, at) => sum + at) === 1);
  return grid.points
    .slice(1)
    .filter(isTried)
    .map((by) => grid.permutation((point) => point.map((at, axis) => at + by[axis])));
}

/** In a box: each axis reversed, two of its neighbouring layers swapped, or two axes swapped. */
export function axisSwaps(grid: Grid): number[][] {
  return grid.axes.flatMap(({ length }, a) => {
    const swapping = (i: number) => (at: number) => (at === i ? i + 1 : at === i + 1 ? i : at);
    const alongAxis = [
      (at: number) => length - 1 - at,
      ...Array.from({ length: length - 1 }, (_, i) => swapping(i)),
    ];
    const equals = grid.axes.flatMap((other, b) => (b < a && other.length === length ? [b] : []));
    return [
      ...alongAxis.map((move) => grid.permutation((point) => point.with(a, move(point[a])))),
      ...equals.map((b) => grid.permutation((point) => point.with(a, point[b]).with(b, point[a]))),
    ];
  });
}

/** For each cell, the first of the cells that the demanded symmetries make equal to it. */
export function orbits(grid: Grid, symmetry: readonly MotionName[]): number[] {
  const images = symmetry.map((name) => imageUnder(grid, NAMED[name]));
  return grid.cells.map((cell) => {
    const orbit = new Set([cell]);
    for (const member of orbit) for (const image of images) orbit.add(image[member]);
    return Math.min(...orbit);
  });
}

export function keepsNeighbours(neighbours: number[][], image: number[]): boolean {
  return neighbours.every((around, cell) =>
    around.every((next) => neighbours[image[cell]].includes(image[next])),
  );
}
