// Winning sets that are given for every size: shapes, straight lines, and copies of a graph.

import type { NumberedGraph } from './boards.js';
import type { Grid } from './grid.js';

export interface ShapeSpec {
  shapes?: readonly string[];
  scale?: 'uniform' | 'free';
  turn?: boolean;
}

type Pair = readonly number[];

const gcd = (a: number, b: number): number => (b === 0 ? Math.abs(a) : gcd(b, a % b));
const upTo = (n: number): number[] => [...Array(n).keys()];

/** Sets in the order in which they are first found. One with a cell that is off the board, or there twice, is dropped. */
class Found {
  private readonly sets = new Map<string, number[]>();

  add(set: number[]): void {
    if (set.some(Number.isNaN) || new Set(set).size < set.length) return;
    this.sets.set(set.sort((a, b) => a - b).join(), set);
  }

  all(): number[][] {
    return [...this.sets.values()];
  }
}

/** The rotations and reflections of the plane, the identity first. */
function planeMotions(hexagonal: boolean): ((offset: Pair) => Pair)[] {
  if (hexagonal)
    return upTo(12).map((motion) => ([r, c]) => {
      const three = [r, c, -r - c].map((each) => each * (motion & 1 ? -1 : 1));
      return [three[(motion >> 2) % 3], three[((motion >> 2) + (motion & 2 ? 2 : 1)) % 3]];
    });
  return upTo(8).map((motion) => ([r, c]) => {
    const [down, right] = [r * (motion & 1 ? -1 : 1), c * (motion & 2 ? -1 : 1)];
    return motion & 4 ? [right, down] : [down, right];
  });
}

/** Wherever a shape lies, in the plane of any two axes. */
export function shapesOn(grid: Grid, { shapes = [], scale, turn = true }: ShapeSpec): number[][] {
  const found = new Found();
  const last = grid.axes.length - 1;
  const planes = turn ? upTo(last + 1).flatMap((b) => upTo(b).map((a) => [a, b])) : [[last - 1, last]];
  for (const shape of shapes) {
    const marks = shape
      .split('/')
      .flatMap((row, r) => [...row.matchAll(/X/g)].map(({ index }) => [r, index]));
    const images = planeMotions(grid.features.hexagonal ?? false)
      .slice(0, turn ? undefined : 1)
      .map((motion) => marks.map(([r, c]) => motion([r - marks[0][0], c - marks[0][1]])));
    for (const plane of planes) {
      for (const offsets of scale === 'free' ? distinct(images) : images) {
        if (scale === 'free') spreadOut(grid, plane, offsets, found);
        else
          for (const factor of scale ? factors(grid, plane, offsets) : [1])
            slide(grid, plane, offsets, factor, found);
      }
    }
  }
  return found.all();
}

function slide(grid: Grid, [a, b]: Pair, offsets: Pair[], factor: number, found: Found): void {
  for (const point of grid.points) {
    found.add(
      offsets.map(([down, right]) =>
        grid.locate(point.with(a, point[a] + factor * down).with(b, point[b] + factor * right)),
      ),
    );
  }
}

/** The magnifications to try: up to the first at which the shape no longer fits, or repeats round a torus. */
function factors(grid: Grid, plane: Pair, offsets: Pair[]): number[] {
  const moving = plane.flatMap((axis, i) =>
    offsets.some((offset) => offset[i] !== 0) ? [grid.axes[axis]] : [],
  );
  const bounded = moving.filter(({ joined }) => !joined).map(({ length }) => length - 1);
  const period = moving.reduce((all, { length }) => (all * length) / gcd(all, length), 1);
  return upTo(bounded.length > 0 ? Math.min(...bounded) : period).map((i) => i + 1);
}

/** The images that differ by more than a shift, each moved to the top left. */
function distinct(images: Pair[][]): Pair[][] {
  const moved = images.map((offsets) => {
    const least = [0, 1].map((i) => Math.min(...offsets.map((offset) => offset[i])));
    return offsets.map(([r, c]) => [r - least[0], c - least[1]]);
  });
  return [...new Map(moved.map((offsets) => [offsets.map(String).sort().join(' '), offsets])).values()];
}

/** The shape's rows go to any rows in the same order, and so do its columns. Round a joined axis, the order is cyclic. */
function spreadOut(grid: Grid, [a, b]: Pair, offsets: Pair[], found: Found): void {
  const counts = [0, 1].map((i) => Math.max(...offsets.map((offset) => offset[i])) + 1);
  if (counts[0] > grid.axes[a].length || counts[1] > grid.axes[b].length) return;
  const [rowChoices, columnChoices] = [a, b].map((axis, i) => {
    const { length, joined } = grid.axes[axis];
    let choices = upTo(length).map((first) => [first]);
    for (let left = counts[i] - 1; left > 0; left--) {
      choices = choices.flatMap((lines) => {
        const [from, end] = [lines[lines.length - 1] + 1, length + (joined ? lines[0] : 0) - left + 1];
        return upTo(Math.max(0, end - from)).map((skipped) => [...lines, from + skipped]);
      });
    }
    return choices;
  });
  for (const point of grid.points.filter((each) => each[a] === 0 && each[b] === 0))
    for (const rows of rowChoices)
      for (const columns of columnChoices)
        found.add(offsets.map(([r, c]) => grid.locate(point.with(a, rows[r]).with(b, columns[c]))));
}

/** The lines that have `least` cells or more. Each is found from its first two points, which may be holes. */
export function linesOn(grid: Grid, least: number): number[][] {
  const lines = grid.axes[0].joined ? linesOnTorus(grid) : linesInBox(grid, least);
  return lines.filter((line) => line.length >= least);
}

function linesInBox(grid: Grid, least: number): number[][] {
  const lines: number[][] = [];
  for (const [index, first] of grid.points.entries()) {
    for (const second of grid.points.slice(index + 1)) {
      const at = (i: number, axis: number): number => first[axis] + i * (second[axis] - first[axis]);
      const isOn = (i: number): boolean =>
        grid.axes.every(({ length }, axis) => at(i, axis) >= 0 && at(i, axis) < length);
      if (!isOn(least - 1) || isOn(-1) || second.map((to, axis) => to - first[axis]).reduce(gcd) !== 1)
        continue;
      const line: number[] = [];
      while (isOn(line.length)) line.push(grid.locate(first.map((_, axis) => at(line.length, axis))));
      lines.push(line.filter((cell) => !Number.isNaN(cell)));
    }
  }
  return lines;
}

/** A step stands for a vector whose coordinates have gcd 1, unless a prime divides them all and all the sides too. */
function linesOnTorus(grid: Grid): number[][] {
  const found = new Found();
  const common = grid.axes.map(({ length }) => length).reduce(gcd);
  for (const step of grid.points.filter((point) => point.reduce(gcd, common) === 1)) {
    const passed = new Set<number>();
    for (const first of grid.points) {
      const line: number[] = [];
      for (
        let point = first;
        !passed.has(grid.locate(point));
        point = point.map((at, axis) => at + step[axis])
      ) {
        passed.add(grid.locate(point));
        line.push(grid.locate(point));
      }
      if (line.length > 0) found.add(line);
    }
  }
  return found.all();
}

/** The lines of full length that change just one coordinate, the last first; or those that change more than one. */
export function linesAcross(grid: Grid, slanted: boolean): number[][] {
  const steps = grid.axes
    .reduce<number[][]>((all) => all.flatMap((step) => [0, 1, -1].map((sign) => [...step, sign])), [[]])
    .filter((step) => step.find((sign) => sign !== 0) === 1 && step.filter(Boolean).length > 1 === slanted);
  return steps.flatMap((step) => {
    const { length } = grid.axes[step.indexOf(1)];
    return grid.points
      .filter((first) =>
        step.every((sign, axis) => sign === 0 || first[axis] === (sign > 0 ? 0 : length - 1)),
      )
      .map((first) => upTo(length).map((i) => grid.locate(first.map((at, axis) => at + i * step[axis]))))
      .map((line) => line.filter((cell) => !Number.isNaN(cell)))
      .filter((line) => line.length > 0);
  });
}

/** On a board of edges, the edges of each copy of the graphs. */
export function copiesOn(grid: Grid, graphs: NumberedGraph[]): number[][] {
  const found = new Found();
  const { between = [] } = grid.features;
  for (const { order, edges } of graphs.filter((graph) => graph.order <= between.length)) {
    const near = upTo(order).map(
      (v) => new Set(edges.flatMap(([a, b]) => (a === v ? [b] : b === v ? [a] : []))),
    );
    // Two vertices with the same neighbours can change places, so they are placed in ascending order.
    const areAlike = (u: number, v: number): boolean =>
      upTo(order).every((w) => w === u || w === v || near[u].has(w) === near[v].has(w));
    const alike = upTo(order).map((v) => upTo(v).filter((u) => areAlike(u, v)));
    const before = upTo(order).map((v) => upTo(v).filter((u) => near[v].has(u)));
    const place = (places: number[]): void => {
      const v = places.length;
      if (v === order) found.add(edges.map(([a, b]) => between[places[a]].get(places[b]) as number));
      else {
        for (const next of before[v].length > 0 ? between[places[before[v][0]]].keys() : between.keys()) {
          const fits =
            before[v].every((u) => between[next].has(places[u])) && alike[v].every((u) => places[u] < next);
          if (fits && !places.includes(next)) place([...places, next]);
        }
      }
    };
    place([]);
  }
  return found.all();
}
