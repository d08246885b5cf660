// The winning sets that lie along straight lines: those of Tic, and collinear tokens.

import { span } from '../base/board.js';
import { InputError } from '../base/errors.js';
import { cellCount, type Geometry } from '../boards/geometry.js';
import { along, cellOf, type Lattice, type Point, pointsOf, product } from '../boards/lattice.js';
import { ascending, type Planned, type Quota, requireRoom } from './sets.js';

const gcd = (a: number, b: number): number => (b === 0 ? Math.abs(a) : gcd(b, a % b));

/** One of each pair of opposite directions, whose coordinates go as far as `reach` says. */
function directions(reach: number[]): Point[] {
  return product(reach.map((most) => span(2 * most + 1, (i) => i - most))).filter(
    (step) => (step.find(Boolean) ?? 0) > 0 && step.reduce(gcd, 0) === 1,
  );
}

/** The lines from side to side along an axis, the rows first; or in every direction. A line is its cells, without its holes. */
export function fullLines(game: string, board: Geometry, withDiagonals: boolean): Planned<number[]> {
  const { lattice, holes } = board;
  if (!lattice || lattice.hexagonal)
    throw new InputError(`${game} has no meaning on ${board.name}, which has no rows and columns`);
  const { sides, joined } = lattice;
  if (withDiagonals && joined.includes(true))
    throw new InputError(
      `${game} has no meaning on ${board.name}, which has no corners for a diagonal to join`,
    );
  if (withDiagonals && new Set(sides).size > 1)
    throw new InputError(`${game} needs a square board or a cube, not ${board.name}`);
  const slant = (step: Point): number => step.filter(Boolean).length;
  const steps = directions(sides.map(() => 1)).filter((step) => withDiagonals || slant(step) === 1);
  return () =>
    steps
      .sort((one, other) => slant(one) - slant(other))
      .flatMap((step) => {
        const starts = step.map((sign, axis) =>
          sign === 0 ? span(sides[axis], Number) : [sign > 0 ? 0 : sides[axis] - 1],
        );
        const length = sides[step.findIndex(Boolean)];
        return product(starts).map((start) =>
          span(length, (i) => cellOf({ lattice, holes }, along(start, step, i))).filter((cell) => cell >= 0),
        );
      })
      .filter((line) => line.length > 0);
}

/** The straight lines of any slope that pass through `need` cells or more. A line goes on past a hole. */
export function straightLines(need: number, board: Geometry): Planned<Quota> {
  const { lattice, holes } = board;
  if (!lattice || new Set(lattice.joined).size > 1)
    throw new InputError(`"collinear" has no meaning on ${board.name}, which has no straight lines`);
  const isTorus = lattice.joined[0];
  requireRoom(cellCount(board) ** 2 / (isTorus ? 1 : 2 * (need - 1) ** 2), board);
  return () =>
    (isTorus ? closedLines(lattice) : openLines(lattice, need))
      .map((line) => ({ cells: line.filter((cell) => !holes?.has(cell)).sort((a, b) => a - b), need }))
      .filter(({ cells }) => cells.length >= need);
}

function openLines(lattice: Lattice, need: number): number[][] {
  const { sides, strides } = lattice;
  const lines: number[][] = [];
  const points = pointsOf(lattice);
  /** How many steps from the point stay on the board. */
  const room = (point: Point, step: Point, sign: number): number => {
    let steps = Infinity;
    for (let axis = 0; axis < sides.length; axis++) {
      const by = sign * step[axis];
      if (by !== 0)
        steps = Math.min(steps, by > 0 ? (sides[axis] - 1 - point[axis]) / by : point[axis] / -by);
    }
    return Math.floor(steps);
  };
  for (const step of directions(sides.map((side) => Math.floor((side - 1) / (need - 1))))) {
    const stride = step.reduce((sum, by, axis) => sum + by * strides[axis], 0);
    for (const point of points) {
      const length = room(point, step, 1) + 1;
      if (length < need || room(point, step, -1) > 0) continue;
      const line = [cellOf({ lattice }, point)];
      while (line.length < length) line.push(line[0] + line.length * stride);
      lines.push(line);
    }
  }
  return lines;
}

/**
 * On a torus, the cells a + t·v, where the coordinates of v have gcd 1. Adding multiples of the sides to v changes no
 * cell, and can bring the gcd to 1 unless a prime divides all its coordinates and all the sides.
 */
function closedLines(lattice: Lattice): number[][] {
  const [points, at] = [pointsOf(lattice), (point: Point): number => cellOf({ lattice }, point)];
  const throughOrigin = new Map<string, Point[]>();
  for (const step of points.filter((step) => [...step, ...lattice.sides].reduce(gcd) === 1)) {
    const line = [points[0]];
    for (let point = step; at(point) !== 0; point = along(point, step)) line.push(point);
    throughOrigin.set(ascending(line.map(at)).join(), line);
  }
  return [...throughOrigin.values()].flatMap((line) => {
    const covered = new Set<number>();
    return points.flatMap((first) => {
      if (covered.has(at(first))) return [];
      const cells = line.map((point) => at(along(first, point)));
      for (const cell of cells) covered.add(cell);
      return [cells];
    });
  });
}
