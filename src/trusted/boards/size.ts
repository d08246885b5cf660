// Boards as users name them. A board stands wherever a size does.

import { z } from 'zod';
import { InputError } from '../base/errors.js';
import { type Graph, type GraphQuery, graphOf } from '../base/graph.js';
import { parseAs } from '../base/json.js';
import { spelledOut } from '../base/spelled-out.js';
import { didYouMean, plural, printable, quote } from '../base/text.js';
import { KINDS } from './kinds.js';
import { requireBoard } from './rows.js';

/** A pair is always a plain rectangle. A name is written in full, as `torus:5x5`. Masks and graphs are embedded. */
export type BoardSize =
  [rows: number, columns: number] | string | { mask: string[] } | { graph: Graph } | { edges: Graph };

/** The side of a square, rows and columns, a name such as `queen:8`, a mask of `.` and `#`, or a graph's vertices or edges. */
export type SizeQuery =
  | number
  | readonly [rows: number, columns: number]
  | string
  | { mask: readonly string[] }
  | { graph: GraphQuery }
  | { edges: GraphQuery };

const sizeSchema = z.union(
  [
    z.int(),
    z.tuple([z.int(), z.int()]),
    z.string(),
    z.strictObject({ mask: z.array(z.string()) }),
    z.strictObject({ graph: z.looseObject({}) }),
    z.strictObject({ edges: z.looseObject({}) }),
  ],
  "expected a side or [rows, columns], a board's name, { mask }, { graph } or { edges }",
);

/** Checks a `SizeQuery`, and writes it in the one form that questions use. */
export function boardSizeOf(query: unknown): BoardSize {
  const { size } = parseAs(z.object({ size: sizeSchema }), { size: query });
  if (typeof size === 'number') return [size, size];
  if (Array.isArray(size)) return size;
  if (typeof size === 'string') {
    const { kind, sides, ofEdges } = parseBoardName(size);
    if (kind === 'rectangle') return [sides[0], sides[1]];
    return `${ofEdges ? 'edges:' : ''}${kind === 'box' ? '' : `${kind}:`}${sides.join('x')}`;
  }
  if ('graph' in size) return { graph: graphOf(size.graph) };
  if ('edges' in size) return { edges: graphOf(size.edges) };
  const { mask } = size;
  requireBoard(mask, '.#');
  if (!mask.join('').includes('.'))
    throw new InputError('this mask has no cells: "." is a cell, and "#" a hole');
  return mask.join('').includes('#') ? { mask } : [mask.length, mask[0].length];
}

const NAMES = Object.keys(KINDS).filter((name) => name !== 'box');

export function parseBoardName(name: string): {
  kind: keyof typeof KINDS | 'rectangle';
  sides: number[];
  ofEdges: boolean;
} {
  const fault = (cause: string): InputError => new InputError(`${quote(name)} is not a board: ${cause}`);
  const [, prefix, word, numbers] = /^(edges:)?(?:([^:]*):)?(.*)$/s.exec(name.trim().toLowerCase()) ?? [];
  if (word === 'mask' || word === 'graph')
    throw fault(`here the file's contents must stand in its place, as { ${prefix ? 'edges' : word}: ... }`);
  if (word !== undefined && !NAMES.includes(word)) {
    const known = [...NAMES, 'mask', 'graph', 'edges'];
    throw fault(
      `there is no kind ${quote(word)}${didYouMean(word, known) || `; the kinds are ${known.join(', ')}`}`,
    );
  }
  if (!/^\d{1,7}([x×]\d{1,7})*$/.test(numbers))
    throw fault('expected a size such as 5, 5x7, 3x3x3 or torus:5x7');
  const given = numbers.split(/[x×]/).map(Number);
  if (given.includes(0)) throw fault('a side is 1 or more');
  const kind = (word as keyof typeof KINDS | undefined) ?? (given.length > 2 ? 'box' : 'rectangle');
  const [least, most] = kind === 'rectangle' ? [2, 2] : KINDS[kind].numbers;
  if (given.length > most)
    throw fault(`a ${kind} takes ${least < most ? 'up to ' : ''}${plural(most, 'number')}`);
  if (prefix && word === undefined) throw fault('"edges:" goes before a graph, as in edges:complete:6');
  return { kind, sides: given.length < least ? [given[0], given[0]] : given, ofEdges: prefix !== undefined };
}

/** Constructions, counting bounds, windows and Tak's lemmas are about these boards alone. */
export function isRectangle(size: BoardSize): size is [rows: number, columns: number] {
  return Array.isArray(size);
}

/** `what` is the subject of the message, such as "a construction". */
export function requireRectangle(
  size: BoardSize,
  what: string,
): asserts size is [rows: number, columns: number] {
  if (!isRectangle(size)) throw new InputError(`${what} needs a plain rectangle, not ${boardName(size)}`);
}

/** Short enough for a table: "5x7", "torus:5x5", "4x4 mask". */
export function boardName(size: BoardSize): string {
  if (isRectangle(size)) return size.join('x');
  if (typeof size === 'string') return size;
  if ('mask' in size) return `${size.mask.length}x${size.mask[0].length} mask`;
  return 'graph' in size
    ? `graph of ${plural(size.graph.vertices.length, 'vertex', 'vertices')}`
    : `graph of ${plural(size.edges.edges.length, 'edge')}`;
}

/** For a claim, which must say which mask or graph it is about. */
export function boardInWords(size: BoardSize): string {
  if (isRectangle(size) || typeof size === 'string') return boardName(size);
  if ('mask' in size) return `the mask ${spelledOut(size.mask.join('/'))}`;
  return 'graph' in size
    ? `the vertices of ${graphInWords(size.graph)}`
    : `the edges of ${graphInWords(size.edges)}`;
}

export function graphInWords({ vertices, edges }: Graph): string {
  const listed = spelledOut(printable(edges.map((edge) => edge.join('-')).join(', ')));
  return `the graph of ${plural(vertices.length, 'vertex', 'vertices')} (${listed || 'no edges'})`;
}
