// Boards whose cells have coordinates: rectangles, boxes, tori and boards of hexagons.

import { span } from '../base/board.js';

/** One coordinate for each axis. In the plane, `[row, column]`. */
export type Point = number[];

export interface Lattice {
  sides: number[];
  /** A step along each axis adds this much to the number of a cell. */
  strides: number[];
  /** Whether the two ends of each axis are joined. */
  joined: boolean[];
  /** From a cell to its neighbours. */
  steps: Point[];
  /** The two axes meet at 60 degrees. */
  hexagonal: boolean;
}

export interface LatticeBoard {
  lattice: Lattice;
  holes?: ReadonlySet<number>;
}

export const modulo = (at: number, length: number): number => ((at % length) + length) % length;

/** One step forward and one back along each axis. */
export function axisSteps(dimensions: number): Point[] {
  return span(dimensions, (axis) =>
    [-1, 1].map((sign) => span(dimensions, (i) => (i === axis ? sign : 0))),
  ).flat();
}

/** Every way to take one value from each list, in dictionary order. */
export function product<T>(lists: readonly (readonly T[])[]): T[][] {
  return lists.reduce<T[][]>((all, list) => all.flatMap((some) => list.map((each) => [...some, each])), [[]]);
}

/** Every point of the lattice, holes included. */
export function pointsOf({ sides }: Pick<Lattice, 'sides'>): Point[] {
  return product(sides.map((side) => span(side, Number)));
}

/** The cell at a point, going round where sides are joined. It is -1 off the board and at a hole. */
export function cellOf({ lattice: { sides, strides, joined }, holes }: LatticeBoard, point: Point): number {
  let cell = 0;
  for (let axis = 0; axis < sides.length; axis++) {
    const at = joined[axis] ? modulo(point[axis], sides[axis]) : point[axis];
    if (at < 0 || at >= sides[axis]) return -1;
    cell += at * strides[axis];
  }
  return holes?.has(cell) ? -1 : cell;
}

/** The point that is `times` steps on from `point`. */
export const along = (point: Point, step: Point, times = 1): Point =>
  point.map((at, i) => at + times * step[i]);

/**
 * Maps of the points that generate the rotations and reflections. A map may fail to keep the holes, so the caller tests
 * each.
 */
export function motionsOf({ sides, joined, hexagonal }: Lattice): ((point: Point) => Point)[] {
  const last = sides.map((side) => side - 1);
  const swaps = sides.flatMap((side, a) =>
    span(a, Number)
      .filter((b) => sides[b] === side && joined[a] === joined[b])
      .map((b) => (point: Point) => point.with(a, point[b]).with(b, point[a])),
  );
  if (!hexagonal) return [...swaps, ...last.map((end, a) => (point: Point) => point.with(a, end - point[a]))];
  // A hexagon has its centre in the middle of the rhombus, and a triangle has not. So each has a mirror of its own.
  const [n] = last;
  return [
    ...swaps,
    ([r, c]) => [r, 2 * n - r - c],
    ([r, c]) => [r, 1.5 * n - r - c],
    ([r, c]) => [n - r, n - c],
  ];
}
