// The winning sets that shapes make: moved, turned, reflected and scaled.

import { type Cell, span } from '../base/board.js';
import { InputError } from '../base/errors.js';
import type { Geometry } from '../boards/geometry.js';
import { cellOf, type Lattice, pointsOf, product } from '../boards/lattice.js';
import { ascending, type Planned, requireRoom, subsets } from './sets.js';

export interface ShapeRules {
  /** Rows of `X` and `.` with `/` between them. A shape may be moved, turned and reflected. */
  shapes?: string[];
  /** Shapes count at every whole magnification; or with their rows and columns any distance apart, in order. */
  scale?: 'uniform' | 'free';
  /** With false, shapes count only as written. */
  turn?: boolean;
}

/** The X's of a shape, moved to the top left, and how many rows and columns they span. */
export interface Image {
  marks: Cell[];
  extents: [rows: number, columns: number];
}

/** The different images of a shape under the rotations and reflections of a plane of squares or of hexagons. */
export function imagesOfShape(shape: string, turn: boolean, hexagonal: boolean): Image[] {
  const written = shape
    .split('/')
    .flatMap((row, r) => [...row].flatMap((mark, c): Cell[] => (mark === 'X' ? [[r, c]] : [])));
  const all = turn ? [written, written.map(([r, c]): Cell => [c, r])] : [written];
  while (turn && all.length < (hexagonal ? 12 : 8))
    all.push(all[all.length - 2].map(([r, c]) => (hexagonal ? [r + c, -r] : [c, -r])));
  const images = all.map((cells): Image => {
    const [rows, columns] = [0, 1].map((axis) => cells.map((cell) => cell[axis]));
    const [top, left] = [Math.min(...rows), Math.min(...columns)];
    return {
      marks: cells.map(([r, c]): Cell => [r - top, c - left]).sort(),
      extents: [Math.max(...rows) - top + 1, Math.max(...columns) - left + 1],
    };
  });
  return [...new Map(images.map((image) => [image.marks.join(), image])).values()];
}

/** In a box, a shape lies in the plane of any two axes. One that covers a hole, or wraps onto itself, does not count. */
export function shapeSets(
  { shapes = [], scale, turn = true }: ShapeRules,
  board: Geometry,
): Planned<number[]> {
  const { lattice, holes } = board;
  if (shapes.length === 0) return () => [];
  if (!lattice) throw new InputError(`"shapes" have no meaning on ${board.name}, whose cells lie in no grid`);
  if (scale === 'free' && lattice.hexagonal)
    throw new InputError(`"scale": "free" has no meaning on ${board.name}, whose cells are hexagons`);
  const { sides } = lattice;
  const planes = sides.flatMap((_, b) => span(b, (a) => [a, b])).slice(turn ? 0 : -1);
  const images = shapes.flatMap((shape) => imagesOfShape(shape, turn, lattice.hexagonal));
  const factors = scale === 'uniform' ? span(largestFactor(lattice), (i) => i + 1) : [scale ?? 1];
  const plans: Planned<number[]>[] = [];
  let cells = 0;
  for (const [a, b] of planes) {
    const others = { sides: sides.with(a, 1).with(b, 1) };
    const slices = others.sides.reduce((count, side) => count * side);
    for (const { marks, extents } of images) {
      for (const factor of marks.length > 1 ? factors : [1]) {
        const [down, across] = [a, b].map((axis, i) => spreads(extents[i], factor, lattice, axis));
        if (down.count === 0 || across.count === 0) continue;
        cells += marks.length * slices * down.count * across.count;
        requireRoom(cells, board);
        plans.push(() =>
          product([pointsOf(others), down.list(), across.list()])
            .map(([point, rows, columns]) =>
              ascending(
                marks.map(([r, c]) => cellOf({ lattice, holes }, point.with(a, rows[r]).with(b, columns[c]))),
              ),
            )
            .filter((set) => set.length === marks.length && set[0] >= 0),
        );
      }
    }
  }
  return () => plans.flatMap((plan) => plan());
}

/** The largest magnification to try. A larger one does not fit, or gives the same cells round a torus as a smaller one. */
function largestFactor({ sides, joined }: Lattice): number {
  const rounds = sides.filter((_, axis) => joined[axis]);
  let period = Math.max(1, ...rounds);
  for (const step = period; rounds.some((side) => period % side !== 0); ) period += step;
  return Math.max(period, ...sides);
}

/** The ways to put the `extent` rows or columns of a shape along an axis: `factor` apart, or anywhere in order. */
function spreads(
  extent: number,
  factor: number | 'free',
  { sides, joined }: Lattice,
  axis: number,
): { count: number; list(): number[][] } {
  const side = sides[axis];
  if (factor !== 'free') {
    const count = joined[axis] ? side : Math.max(0, side - factor * (extent - 1));
    return { count, list: () => span(count, (first) => span(extent, (i) => first + factor * i)) };
  }
  // Round a joined axis, any of the chosen lines may be the first.
  const starts = span(joined[axis] ? extent : 1, Number);
  return {
    count: span(extent, Number).reduce((ways, i) => (ways * Math.max(0, side - i)) / (i + 1), starts.length),
    list: () =>
      [...subsets(span(side, Number), extent)].flatMap((lines) =>
        starts.map((start) => [...lines.slice(start), ...lines.slice(0, start)]),
      ),
  };
}
