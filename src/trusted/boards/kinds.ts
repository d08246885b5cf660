// The kinds of board. Each says how a position on it is written as a rectangle of text, which cells are neighbours, and
// which symmetries it offers. A cell's place in that rectangle is also where it is drawn, unless the board is a graph.

import { allCells, type Size, span } from '../base/board.js';
import { InputError } from '../base/errors.js';
import { type Graph, namedGraph } from '../base/graph.js';
import { axisSteps, cellOf, type Lattice, type Point, pointsOf } from './lattice.js';

/** A board has a `lattice` or a `graph`. */
export interface Layout extends Size {
  lattice?: Lattice;
  graph?: Graph;
  /** On a board of edges, the two ends of each cell, as places in the graph's list of vertices. */
  ends?: ReadonlyMap<number, [number, number]>;
  /** Permutations of the vertices that generate the graph's symmetries, as far as they are known. */
  relabellings?: number[][];
  /** What the board's symmetries are called. */
  group: string;
}

interface Kind {
  /** How many numbers may follow the name. Where two are needed, one stands for both. */
  numbers: [least: number, most: number];
  lay(sides: number[]): Layout;
}

/** The cells of a board times the neighbours of each. */
const MAX_LINKS = 8_000_000;
const MOTIONS = 'rotations and reflections';

const HEXAGONAL_STEPS = [...axisSteps(2), [1, -1], [-1, 1]];
const isDiagonal = ([down, right]: Point): boolean => Math.abs(down) === Math.abs(right);
const isStraight = ([down, right]: Point): boolean => down * right === 0;

export const KINDS = {
  box: { numbers: [3, 6], lay: (sides) => box(sides, () => false) },
  cylinder: { numbers: [2, 2], lay: (sides) => box(sides, (axis) => axis === 1) },
  torus: { numbers: [2, 6], lay: (sides) => box(sides, () => true) },
  king: piece((step) => step.every((each) => Math.abs(each) <= 1)),
  knight: piece(([down, right]) => Math.abs(down * right) === 2),
  rook: piece(isStraight),
  bishop: piece(isDiagonal),
  queen: piece((step) => isStraight(step) || isDiagonal(step)),
  triangle: { numbers: [1, 1], lay: ([n]) => hexagons(n, n - 1, 2 * n - 2) },
  hexagon: { numbers: [1, 1], lay: ([n]) => hexagons(2 * n - 1, n - 1, 3 * n - 3) },
  path: family('path', 'reflections', (n) => [span(n, (v) => n - 1 - v)]),
  cycle: family('cycle', MOTIONS, (n) => [span(n, (v) => n - 1 - v), span(n, (v) => (v + 1) % n)]),
  complete: family('complete', 'permutations of the vertices', (n) => [
    span(n, (v) => (v < 2 && n > 1 ? 1 - v : v)),
    span(n, (v) => (v + 1) % n),
  ]),
} satisfies Record<string, Kind>;

function requireFewLinks(links: number): void {
  if (links > MAX_LINKS)
    throw new InputError(`this board's cells times their neighbours are past the limit of ${MAX_LINKS}`);
}

export function rectangle(
  rows: number,
  columns: number,
  steps = axisSteps(2),
): Layout & { lattice: Lattice } {
  const lattice = {
    sides: [rows, columns],
    strides: [columns, 1],
    joined: [false, false],
    steps,
    hexagonal: false,
  };
  return { rows, columns, lattice, group: MOTIONS };
}

export function masked(mask: string[]): Layout {
  const [layout, marks] = [rectangle(mask.length, mask[0].length), mask.join('')];
  return { ...layout, holes: new Set(allCells(layout).filter((cell) => marks[cell] === '#')) };
}

/**
 * The last two axes make a slice. Going back from there, the axes lay slices out across and down in turn, with a line of
 * holes between them, and two lines for the fifth and sixth axes.
 */
function box(sides: number[], isJoined: (axis: number) => boolean): Layout {
  const steps = axisSteps(sides.length);
  requireFewLinks(sides.reduce((product, side) => product * side, steps.length));
  const extents = [1, 1];
  const pitches = sides.toReversed().map((side, i) => {
    const gap = i >> 1;
    const pitch = extents[i % 2] + gap;
    extents[i % 2] = pitch * side - gap;
    return pitch;
  });
  const [columns, rows] = extents;
  const strides = pitches.map((pitch, i) => (i % 2 === 0 ? pitch : pitch * columns)).reverse();
  const lattice = { sides, strides, joined: sides.map((_, axis) => isJoined(axis)), steps, hexagonal: false };
  const layout = {
    rows,
    columns,
    lattice,
    group: `${lattice.joined.includes(true) ? 'shifts, ' : ''}${MOTIONS}`,
  };
  if (sides.length === 2) return layout;
  const holes = new Set(allCells(layout));
  for (const point of pointsOf(lattice)) holes.delete(cellOf({ lattice }, point));
  return { ...layout, holes };
}

function piece(moves: (step: Point) => boolean): Kind {
  return {
    numbers: [2, 2],
    lay: ([rows, columns]) => {
      requireFewLinks(rows * columns);
      const steps: Point[] = [];
      for (let down = 1 - rows; down < rows; down++)
        for (let right = 1 - columns; right < columns; right++)
          if ((down || right) && moves([down, right])) steps.push([down, right]);
      requireFewLinks(rows * columns * steps.length);
      return rectangle(rows, columns, steps);
    },
  };
}

/** A rhombus, each row of which lies half a cell to the right of the one above. Its cells have row + column in a range. */
function hexagons(side: number, least: number, most: number): Layout {
  requireFewLinks(side * side * HEXAGONAL_STEPS.length);
  const layout = rectangle(side, side, HEXAGONAL_STEPS);
  const isCut = (sum: number): boolean => sum < least || sum > most;
  const holes = new Set(allCells(layout).filter((cell) => isCut(Math.floor(cell / side) + (cell % side))));
  return { ...layout, holes, lattice: { ...layout.lattice, hexagonal: true } };
}

function family(name: string, group: string, relabellings: (n: number) => number[][]): Kind {
  return {
    numbers: [1, 1],
    lay: ([n]) => ({ ...vertices(namedGraph(`${name}:${n}`)), group, relabellings: relabellings(n) }),
  };
}

export function vertices(graph: Graph): Layout {
  if (graph.vertices.length === 0) throw new InputError('this graph has no vertices, so it is no board');
  return { rows: 1, columns: graph.vertices.length, graph, relabellings: [], group: 'the identity' };
}

/** One row, in the order of the graph's edges. With `asMatrix`, the edge between u < v is at [u, v] instead. */
export function edges({ graph, relabellings, group }: Layout, asMatrix: boolean): Layout {
  if (!graph) throw new InputError('"edges:" goes before a graph, as in edges:complete:6');
  if (graph.edges.length === 0) throw new InputError('this graph has no edges, so they are no board');
  const numbers = new Map(graph.vertices.map((name, v) => [name, v]));
  const pairs = graph.edges.map((edge) => edge.map((name) => numbers.get(name)) as [number, number]);
  const degrees = graph.vertices.map(() => 0);
  for (const v of pairs.flat()) degrees[v]++;
  requireFewLinks(degrees.reduce((sum, degree) => sum + degree * degree, 0));
  const n = degrees.length;
  const ends = new Map(
    pairs.map(([u, v], i) => [asMatrix ? Math.min(u, v) * n + Math.max(u, v) : i, pairs[i]]),
  );
  const layout = { rows: 1, columns: pairs.length, graph, ends, relabellings, group };
  if (!asMatrix) return layout;
  return {
    ...layout,
    rows: n,
    columns: n,
    holes: new Set(span(n * n, Number).filter((cell) => !ends.has(cell))),
  };
}
