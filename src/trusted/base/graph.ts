// Graphs, which serve as boards and as positions of Kayles. src/io/readers/graphs/ reads them from files.

import { z } from 'zod';
import { InputError, type Place } from './errors.js';
import { parseAs } from './json.js';
import { quote } from './text.js';

/** A simple graph on named vertices. */
export interface Graph {
  vertices: string[];
  edges: [string, string][];
}

/** A graph as a query gives it: `vertices` need list only those that are in no edge. */
export interface GraphQuery {
  vertices?: readonly string[];
  edges: readonly (readonly [string, string])[];
}

const MAX_VERTICES = 10_000;
const MAX_EDGES = 1_000_000;

function requireFewVertices(vertices: number, place?: Place): void {
  if (vertices > MAX_VERTICES)
    throw new InputError(`a graph may have at most ${MAX_VERTICES} vertices`, place);
}

/** Collects a graph within the limits. Repeated vertices and edges, in either direction, count once. */
export class GraphBuilder {
  readonly graph: Graph = { vertices: [], edges: [] };
  private readonly numbers = new Map<string, number>();
  private readonly joined = new Set<number>();

  /** Starts with `count` vertices, named by the numbers from `first` on. */
  static numbered(count: number, first: number, place?: Place): GraphBuilder {
    requireFewVertices(count, place);
    const builder = new GraphBuilder();
    for (let v = 0; v < count; v++) builder.vertex(String(first + v));
    return builder;
  }

  vertex(name: string, place?: Place): number {
    let number = this.numbers.get(name);
    if (number === undefined) {
      number = this.graph.vertices.push(name) - 1;
      requireFewVertices(number + 1, place);
      this.numbers.set(name, number);
    }
    return number;
  }

  /** Joins two vertices, given by their places in the list of vertices. */
  join(u: number, v: number, place?: Place): void {
    const { vertices, edges } = this.graph;
    if (u === v) {
      throw new InputError(`vertex ${quote(vertices[u])} is joined to itself, and loops have no rule`, place);
    }
    const pair = Math.min(u, v) * MAX_VERTICES + Math.max(u, v);
    if (this.joined.has(pair)) return;
    if (edges.length === MAX_EDGES)
      throw new InputError(`a graph may have at most ${MAX_EDGES} edges`, place);
    this.joined.add(pair);
    edges.push([vertices[u], vertices[v]]);
  }
}

const name = z.string("a vertex's name is a string");
const graphSchema = z.strictObject({
  vertices: z.array(name).default([]),
  edges: z.array(z.tuple([name, name])),
});

/** Checks a `GraphQuery`, and lists every vertex and edge once. */
export function graphOf(query: unknown): Graph {
  const { vertices, edges } = parseAs(graphSchema, query);
  const builder = new GraphBuilder();
  for (const vertex of vertices) builder.vertex(vertex);
  for (const [u, v] of edges) builder.join(builder.vertex(u), builder.vertex(v));
  return builder.graph;
}

export function isGraphName(name: string): boolean {
  return /^(path|cycle|complete|grid):/.test(name);
}

/** `path:N`, `cycle:N` and `complete:N` have the vertices 0 to N - 1; those of `grid:RxC` are `(row,column)`. */
export function namedGraph(name: string): Graph {
  const grid = /^grid:(\d+)(?:[xX×](\d+))?$/.exec(name);
  if (grid) return gridGraph(Number(grid[1]), Number(grid[2] ?? grid[1]));
  const [, family, digits] = /^(path|cycle|complete):(\d+)$/.exec(name) ?? [];
  if (!family) throw new InputError(`${quote(name)} is not path:N, cycle:N, complete:N or grid:RxC`);
  const size = Number(digits);
  if (family === 'cycle' && size < 3) throw new InputError('a cycle has at least 3 vertices');
  const builder = GraphBuilder.numbered(size, 0);
  for (let v = 1; v < size; v++) {
    for (let u = family === 'complete' ? 0 : v - 1; u < v; u++) builder.join(u, v);
  }
  if (family === 'cycle') builder.join(size - 1, 0);
  return builder.graph;
}

function gridGraph(rows: number, columns: number): Graph {
  requireFewVertices(Math.max(rows * columns || 0, rows, columns));
  const builder = new GraphBuilder();
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const v = builder.vertex(`(${row},${column})`);
      if (column > 0) builder.join(v - 1, v);
      if (row > 0) builder.join(v - columns, v);
    }
  }
  return builder.graph;
}
