// The kinds of board, as the encodings see them. The rules lay each out again, with code of their own.

import { type Axis, Grid, type Offset } from './grid.js';

export interface GraphSpec {
  vertices: readonly string[];
  edges: readonly (readonly [string, string])[];
}

/** A question's `size`. A name is written in full, as `torus:5x5`. */
export type BoardSpec =
  | readonly [rows: number, columns: number]
  | string
  | { mask: readonly string[] }
  | { graph: GraphSpec }
  | { edges: GraphSpec };

/** Vertices are numbered from 0. */
export interface NumberedGraph {
  order: number;
  edges: (readonly [number, number])[];
  /** Permutations of the vertices to try as symmetries. */
  symmetries: number[][];
}

const upTo = (n: number): number[] => [...Array(n).keys()];

const HEXAGONAL: Offset[] = [
  [0, 1],
  [1, 0],
  [1, -1],
];

const GRAPHS: Record<string, (n: number) => NumberedGraph> = {
  path: (n) => ({ order: n, edges: upTo(n - 1).map((v) => [v, v + 1]), symmetries: [upTo(n).reverse()] }),
  cycle: (n) => ({
    order: n,
    edges: upTo(n).map((v) => [v, (v + 1) % n]),
    symmetries: [upTo(n).reverse(), ...shiftsRound(n).map((by) => upTo(n).map((v) => (v + by) % n))],
  }),
  complete: (n) => ({
    order: n,
    edges: upTo(n).flatMap((v) => upTo(v).map((u) => [u, v] as const)),
    symmetries: upTo(n).flatMap((v) =>
      upTo(v)
        .slice(n <= FEW_VERTICES ? 0 : -1)
        .map((u) => upTo(n).with(u, v).with(v, u)),
    ),
  }),
};

/** Up to this many, every swap of two vertices is tried, and every shift. Past it, only the shortest. */
const FEW_VERTICES = 20;
const shiftsRound = (n: number): number[] => upTo(n <= FEW_VERTICES ? n : 2).slice(1);

const BOARDS: Record<string, (sides: number[]) => Grid> = {
  box: (sides) => box(sides, []),
  cylinder: (sides) => box(sides, [1]),
  torus: (sides) => box(sides, upTo(sides.length)),
  king: piece((down, right) => down <= 1 && right <= 1),
  knight: piece((down, right) => down * down + right * right === 5),
  rook: piece((down, right) => down === 0 || right === 0),
  bishop: piece((down, right) => down === right),
  queen: piece((down, right) => down === 0 || right === 0 || down === right),
  triangle: ([n]) => hexagons(n, (row, column) => row + column < n - 1),
  hexagon: ([n]) => hexagons(2 * n - 1, (row, column) => Math.abs(row + column - 2 * (n - 1)) >= n),
};

export function gridOf(size: BoardSpec): Grid {
  if (typeof size === 'string') {
    const words = size.split(':');
    const [kind, sides] = [words.at(-2) ?? 'box', words[words.length - 1].split('x').map(Number)];
    if (kind in BOARDS) return BOARDS[kind](sides);
    return words[0] === 'edges'
      ? edgesOf(GRAPHS[kind](sides[0]), kind === 'complete')
      : verticesOf(GRAPHS[kind](sides[0]));
  }
  if ('mask' in size)
    return new Grid(size.mask.length, size.mask[0].length, {
      isHole: (row, column) => size.mask[row][column] === '#',
    });
  if ('graph' in size) return verticesOf(numbered(size.graph));
  return 'edges' in size ? edgesOf(numbered(size.edges), false) : new Grid(size[0], size[1]);
}

/** A graph, or a name such as `cycle:4`. */
export function numbered(graph: GraphSpec | string): NumberedGraph {
  if (typeof graph === 'string') return GRAPHS[graph.split(':')[0]](Number(graph.split(':')[1]));
  const numbers = Object.fromEntries(graph.vertices.map((name, v) => [name, v]));
  return {
    order: graph.vertices.length,
    edges: graph.edges.map(([u, v]) => [numbers[u], numbers[v]]),
    symmetries: [],
  };
}

/** The last two axes run down and across. Each pair before them sets such blocks apart, by one more line of holes. */
function box(sides: number[], joined: number[]): Grid {
  const padded = sides.length % 2 === 1 ? [1, ...sides] : sides;
  const pitches: Offset[] = [];
  let [rows, columns] = [1, 1];
  for (let gap = 0; 2 * gap < padded.length; gap++) {
    const [down, across] = padded.slice(padded.length - 2 * gap - 2);
    pitches.unshift([rows + gap, 0], [0, columns + gap]);
    [rows, columns] = [down * rows + (down - 1) * gap, across * columns + (across - 1) * gap];
  }
  const axes = pitches.slice(-sides.length).map(
    ([down, right], i): Axis => ({
      length: sides[i],
      stride: down * columns + right,
      joined: joined.includes(i),
    }),
  );
  const cells = new Set(
    axes.reduce(
      (firsts, { length, stride }) => firsts.flatMap((first) => upTo(length).map((i) => first + i * stride)),
      [0],
    ),
  );
  return new Grid(rows, columns, { axes, isHole: (row, column) => !cells.has(row * columns + column) });
}

/** `attacks` is given the distances between two cells. */
function piece(attacks: (down: number, right: number) => boolean): (sides: number[]) => Grid {
  return ([rows, columns]) => {
    const steps = upTo(rows).flatMap((down) =>
      upTo(columns).flatMap((right): Offset[] =>
        attacks(down, right)
          ? [
              [down, right],
              [down, -right],
            ]
          : [],
      ),
    );
    return new Grid(rows, columns, { steps });
  };
}

/** With -(row + column) as a third coordinate about the centre, a turn of 120 degrees permutes the three. */
function hexagons(side: number, isHole: (row: number, column: number) => boolean): Grid {
  const symmetries = (grid: Grid): number[][] => {
    const sum = grid.open.reduce((all, cell) => all + grid.row(cell), 0);
    const centre = sum / grid.open.length;
    const images = [1, -1].flatMap((sign) =>
      [
        [0, 1],
        [1, 0],
        [0, 2],
        [2, 0],
        [1, 2],
        [2, 1],
      ].map((picked) =>
        grid.permutation(([row, column]) => {
          const three = [row - centre, column - centre, 2 * centre - row - column];
          return picked.map((i) => Math.round(centre + sign * three[i]));
        }),
      ),
    );
    return images
      .slice(1)
      .filter((image) => new Set(image).size === image.length && !image.some(Number.isNaN));
  };
  return new Grid(side, side, { isHole, steps: HEXAGONAL, hexagonal: true, symmetries });
}

function verticesOf({ order, edges, symmetries }: NumberedGraph): Grid {
  return new Grid(1, order, { axes: [], links: () => edges, symmetries: () => symmetries });
}

/** In one row; or, as a matrix, with the edge between u < v at [u, v]. */
function edgesOf(graph: NumberedGraph, asMatrix: boolean): Grid {
  const { order, edges } = graph;
  const cells = edges.map(([u, v], i) => (asMatrix ? u * order + v : i));
  const between = upTo(order).map(() => new Map<number, number>());
  for (const [i, [u, v]] of edges.entries()) {
    between[u].set(v, cells[i]);
    between[v].set(u, cells[i]);
  }
  return new Grid(asMatrix ? order : 1, asMatrix ? order : edges.length, {
    axes: [],
    isHole: (row, column) => asMatrix && row >= column,
    between,
    links: () =>
      between.flatMap((meeting) => {
        const all = [...meeting.values()];
        return all.flatMap((cell, i) => all.slice(0, i).map((other) => [cell, other] as const));
      }),
    symmetries: (grid) =>
      graph.symmetries.map((moved) => {
        const image = [...grid.cells];
        for (const [i, [u, v]] of edges.entries())
          image[cells[i]] = between[moved[u]].get(moved[v]) as number;
        return image;
      }),
  });
}
