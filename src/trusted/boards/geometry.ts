// A board is cells, neighbours, symmetries and a place for each cell. Cells are numbered by their places in the rectangle
// of text that a position is written in, row by row. A place that is no cell is a hole, and is written `#`.

import { allCells, type Cell, cellAt, indexOf, sizeName, sizeOf, span } from '../base/board.js';
import { InputError } from '../base/errors.js';
import type { Graph } from '../base/graph.js';
import { printable } from '../base/text.js';
import { edges, KINDS, type Layout, masked, rectangle, vertices } from './kinds.js';
import { along, cellOf, type Lattice, motionsOf, type Point, pointsOf } from './lattice.js';
import { requireBoard } from './rows.js';
import { type BoardSize, boardName, isRectangle, parseBoardName } from './size.js';

/** Plain data, so that it can go to another thread. */
export interface Geometry extends Layout {
  size: BoardSize;
  kind: keyof typeof KINDS | 'rectangle' | 'mask' | 'graph' | 'edges';
  name: string;
}

/** The image of each cell. */
export type Permutation = number[];

/** The last board that was laid out. It is cached, since a search asks for its board many times. */
let latest: Geometry | undefined;

/** The size must be in the form that `boardSizeOf` gives. */
export function geometryOf(size: BoardSize): Geometry {
  if (isRectangle(size)) return { ...rectangle(...size), kind: 'rectangle', size, name: boardName(size) };
  if (latest?.size !== size) latest = { ...layoutOf(size), size, name: boardName(size) };
  return latest;
}

function layoutOf(size: Exclude<BoardSize, [number, number]>): Layout & Pick<Geometry, 'kind'> {
  if (typeof size === 'string') {
    const { kind, sides, ofEdges } = parseBoardName(size);
    const layout = kind === 'rectangle' ? rectangle(sides[0], sides[1]) : KINDS[kind].lay(sides);
    return ofEdges ? { ...edges(layout, kind === 'complete'), kind: 'edges' } : { ...layout, kind };
  }
  if ('mask' in size) return { ...masked(size.mask), kind: 'mask' };
  if ('graph' in size) return { ...vertices(size.graph), kind: 'graph' };
  return { ...edges(vertices(size.edges), false), kind: 'edges' };
}

export const cellsOf = (board: Pick<Layout, 'rows' | 'columns' | 'holes'>): number[] =>
  allCells(board).filter((cell) => !board.holes?.has(cell));

export const cellCount = ({ rows, columns, holes }: Pick<Layout, 'rows' | 'columns' | 'holes'>): number =>
  rows * columns - (holes?.size ?? 0);

/** Whether the rows and columns of the text are the board's own. */
export const isPlane = (board: Geometry): board is Geometry & { lattice: Lattice } =>
  board.lattice?.sides.length === 2;

/** For each place, its neighbours in ascending order. A hole has none. `steps` replace those of a lattice. */
export function neighboursOn(board: Geometry, steps = board.lattice?.steps ?? []): number[][] {
  const { lattice, holes, graph, ends } = board;
  const found = allCells(board).map((): number[] => []);
  if (lattice) {
    const at = (point: Point): number => cellOf({ lattice, holes }, point);
    for (const point of pointsOf(lattice))
      found[at(point)]?.push(...steps.map((step) => at(along(point, step))));
  } else if (ends) {
    const meeting = graph?.vertices.map((): number[] => []) ?? [];
    for (const [cell, pair] of ends) for (const v of pair) meeting[v].push(cell);
    for (const [cell, [u, v]] of ends) found[cell] = [...meeting[u], ...meeting[v]];
  } else if (graph) {
    const cells = new Map(graph.vertices.map((name, cell) => [name, cell]));
    for (const [u = 0, v = 0] of graph.edges.map((edge) => edge.map((name) => cells.get(name)))) {
      found[u].push(v);
      found[v].push(u);
    }
  }
  // Round a narrow torus, two steps can lead to one cell, or back to the start.
  return found.map((near, cell) =>
    [...new Set(near)].filter((next) => next >= 0 && next !== cell).sort((a, b) => a - b),
  );
}

/** A vertex's name, an edge's two ends, or else "(row,column)". */
export function cellName(board: Geometry, cell: number): string {
  const { graph, ends } = board;
  if (!graph) return `(${cellAt(board, cell)})`;
  return (ends?.get(cell) ?? [cell]).map((v) => graph.vertices[v]).join('-');
}

/** For a message: a vertex or an edge by its name, and any other cell as [row, column]. */
export function nameOfCell(board: Geometry, cell: Cell): string {
  return board.graph ? printable(cellName(board, indexOf(board, cell))) : `[${cell.join(', ')}]`;
}

/** The cells in order as vertices, with an edge between neighbours. */
export function asGraph(board: Geometry): Graph {
  if (board.graph && !board.ends) return board.graph;
  const name = (cell: number): string => cellName(board, cell);
  return {
    vertices: cellsOf(board).map(name),
    edges: neighboursOn(board).flatMap((near, cell) =>
      near.filter((next) => next < cell).map((next): [string, string] => [name(next), name(cell)]),
    ),
  };
}

/**
 * Permutations that generate the board's symmetries, which `group` names. The `motions` leave out the shifts of a torus.
 * On a mask they are those of its whole rectangle, so each member of their group must still be seen to keep the holes.
 */
export function symmetriesOf(board: Geometry): { motions: Permutation[]; shifts: Permutation[] } {
  const { lattice, ends, relabellings = [] } = board;
  if (!lattice)
    return {
      motions: relabellings.map((image) => (ends ? edgeImages(board, ends, image) : image)),
      shifts: [],
    };
  const holes = board.kind === 'mask' ? undefined : board.holes;
  const at = (point: Point): number =>
    point.every(Number.isInteger) ? cellOf({ lattice, holes }, point) : -1;
  const points = pointsOf(lattice).filter((point) => at(point) >= 0);
  const permutations = (maps: ((point: Point) => Point)[]): Permutation[] =>
    maps
      .map((map) => {
        const image = allCells(board);
        for (const point of points) image[at(point)] = at(map(point));
        return image;
      })
      .filter((image) => !image.includes(-1));
  const joinedAxes = span(lattice.sides.length, Number).filter((axis) => lattice.joined[axis]);
  return {
    motions: permutations(motionsOf(lattice)),
    shifts: permutations(joinedAxes.map((axis) => (point) => point.with(axis, point[axis] + 1))),
  };
}

function edgeImages(board: Geometry, ends: NonNullable<Layout['ends']>, relabelled: number[]): Permutation {
  const key = (pair: number[]): string => `${Math.min(...pair)} ${Math.max(...pair)}`;
  const cells = new Map([...ends].map(([cell, pair]) => [key(pair), cell]));
  return allCells(board).map(
    (cell) => cells.get(key(ends.get(cell)?.map((v) => relabelled[v]) ?? [])) ?? cell,
  );
}

/** Why the rows are not a position on this board, with these marks on its cells. Null if they are. */
export function positionFault(board: Geometry, rows: readonly string[], marks = 'X.'): string | null {
  if (rows.length !== board.rows || rows.some(({ length }) => length !== board.columns)) {
    const written = sizeName({ rows: board.rows, columns: board.columns });
    const size = written === board.name ? `the size is ${written}` : `${board.name} is written as ${written}`;
    return `it is ${sizeName(sizeOf(rows))}, but ${size}`;
  }
  const text = rows.join('');
  for (let cell = 0; cell < text.length; cell++) {
    const isHole = board.holes?.has(cell);
    if ((isHole ? '#' : marks).includes(text[cell])) continue;
    const wanted = isHole
      ? `a hole of ${board.name}, which is written #`
      : `not one of ${[...marks].join(' ')}`;
    return `cell [${cellAt(board, cell).join(', ')}] is ${wanted}`;
  }
  return null;
}

export function requirePosition(board: Geometry, rows: readonly string[], marks = 'X.'): void {
  requireBoard(rows, board.holes ? `${marks}#` : marks);
  const fault = positionFault(board, rows, marks);
  if (fault) throw new InputError(`the position does not fit its board: ${fault}`);
}
