// graph6 and sparse6, from Brendan McKay's formats.txt (nauty): a graph on each line, six bits to a character.

import { InputError } from '../../../trusted/base/errors.js';
import { type Graph, GraphBuilder } from '../../../trusted/base/graph.js';
import { plural, quote } from '../../../trusted/base/text.js';
import type { Line } from './line.js';

const HEADER = /^>>(graph6|sparse6|digraph6)<</;

export function looksLikeGraph6({ text }: Line): boolean {
  return HEADER.test(text) || /^([:&]?[?-~]+|;[?-~]*)$/.test(text);
}

export function* readGraph6(lines: Iterable<Line>): Generator<Graph> {
  let previous: Graph | undefined;
  for (const { text, place } of lines) {
    const code = text.replace(HEADER, '');
    if (code === '') continue;
    if (code[0] === '&')
      throw new InputError('this is digraph6, and the games need undirected graphs', place);
    const sparse = code[0] === ':' || code[0] === ';';
    const body = sparse ? code.slice(1) : code;
    const stray = body.search(/[^?-~]/);
    if (stray >= 0) {
      const column = text.length - body.length + stray + 1;
      throw new InputError(`${quote(body[stray])} has no place in graph6 or sparse6`, { ...place, column });
    }
    const line = { text: body, place };
    previous = code[0] === ';' ? changed(previous, line) : whole(line, sparse);
    yield previous;
  }
}

function whole({ text, place }: Line, sparse: boolean): Graph {
  // The number of vertices is one character, or ~ and three, or ~~ and six.
  const [marks, end] = text.startsWith('~~') ? [2, 8] : text.startsWith('~') ? [1, 4] : [0, 1];
  if (text.length < end) throw new InputError('the line ends within the number of vertices', place);
  const size = bitsOf(text, 6 * marks, 6 * (end - marks));
  const builder = GraphBuilder.numbered(size, 0, place);
  (sparse ? readSparse : readDense)({ text: text.slice(end), place }, size, builder);
  return builder.graph;
}

/** Incremental sparse6 lists the edges in which a graph differs from the one before. */
function changed(previous: Graph | undefined, line: Line): Graph {
  if (!previous) throw new InputError('a line of incremental sparse6 needs a graph before it', line.place);
  const size = previous.vertices.length;
  const [changes, builder] = [0, 1].map(() => GraphBuilder.numbered(size, 0));
  readSparse(line, size, changes);
  const edges = new Map(previous.edges.map((edge) => [edge.join(), edge]));
  for (const edge of changes.graph.edges) if (!edges.delete(edge.join())) edges.set(edge.join(), edge);
  for (const [u, v] of edges.values()) builder.join(Number(u), Number(v), line.place);
  return builder.graph;
}

function bitsOf(text: string, from: number, count: number): number {
  let number = 0;
  for (let bit = from; bit < from + count; bit++) {
    number = 2 * number + (((text.charCodeAt(Math.floor(bit / 6)) - 63) >> (5 - (bit % 6))) & 1);
  }
  return number;
}

/** The upper triangle of the adjacency matrix by columns, padded with zeros. */
function readDense({ text, place }: Line, size: number, builder: GraphBuilder): void {
  const pairs = (size * (size - 1)) / 2;
  const length = Math.ceil(pairs / 6);
  if (text.length !== length) {
    const expected = `${plural(size, 'vertex', 'vertices')} takes ${plural(length, 'more character')}`;
    throw new InputError(`in graph6, a graph of ${expected}, and this line has ${text.length}`, place);
  }
  if (bitsOf(text, pairs, 6 * length - pairs) !== 0) {
    throw new InputError('this is not graph6: the last character has bits to spare that are not 0', place);
  }
  for (let v = 1, bit = 0; v < size; v++) {
    for (let u = 0; u < v; u++) if (bitsOf(text, bit++, 1)) builder.join(u, v, place);
  }
}

/** Pairs of a bit, which advances the current vertex, and a vertex to jump ahead to or to join it with. */
function readSparse({ text, place }: Line, size: number, builder: GraphBuilder): void {
  const width = size > 1 ? 32 - Math.clz32(size - 1) : 0;
  const end = 6 * text.length;
  for (let bit = 0, v = 0; bit + width < end; bit += 1 + width) {
    v += bitsOf(text, bit, 1);
    const u = bitsOf(text, bit + 1, width);
    if (u >= size || v >= size) {
      if (end - bit < 6) return;
      throw new InputError(
        `this sparse6 graph has an edge beyond its ${plural(size, 'vertex', 'vertices')}`,
        place,
      );
    }
    if (u > v) v = u;
    else builder.join(u, v, place);
  }
}
