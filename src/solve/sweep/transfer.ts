// The number of answers on a strip of every length, by the transfer matrix of its middle line.

import { reduce } from './diagram.js';
import { Numbering } from './numbering.js';
import type { Line } from './table.js';

/** The first lines, any number of copies of the middle one, and the last lines. */
export interface StripTable {
  head: Line[];
  middle: Line;
  tail: Line[];
}

export interface Transfer {
  /** The size of the matrix. The counts obey a linear recurrence of this order. */
  order: number;
  /** With 1, 2, 3, ... copies of the middle line. */
  counts: Generator<bigint, never>;
}

/** States between middle lines are one class if they can finish in the same ways at every length (Moore's algorithm). */
export function transferOf({ head, middle, tail }: StripTable): Transfer {
  const ending = reduce(tail.flat(), accepting(tail));
  let [classes, order] = paired(ending.nodes, ending.nodes);
  for (;;) {
    const line = reduce(middle, classes);
    const [finer, count] = paired(classes, line.nodes);
    if (count > order) {
      [classes, order] = [finer, count];
      continue;
    }
    const [onward, out] = [line, ending].map(({ nodes, layers }) => {
      // A class leads to its node as by a step that reads only 0.
      const entry = new Int32Array(2 * order + 2);
      for (const [state, name] of classes.entries()) entry[2 * name] = nodes[state] ?? 0;
      return [entry, ...layers];
    });
    const start = reduce(head.flat(), classes);
    const counts = function* (): Generator<bigint, never> {
      for (let ways = waysThrough(start.layers, oneWayTo(start.nodes[1])); ; ) {
        ways = waysThrough(onward, ways);
        yield waysThrough(out, ways)[1] ?? 0n;
      }
    };
    return { order, counts: counts() };
  }
}

/** The number of answers in a table. */
export function totalOf(lines: Line[]): bigint {
  const { layers, nodes } = reduce(lines.flat(), accepting(lines));
  return waysThrough(layers, oneWayTo(nodes[1]))[1] ?? 0n;
}

function accepting(lines: Line[]): Int32Array {
  return new Int32Array((lines.at(-1)?.at(-1)?.targets ?? 0) + 1).fill(1, 1);
}

/** Numbers the pairs that occur, and gives how many there are. A pair of zeros keeps 0. */
function paired(first: Int32Array, second: Int32Array): [Int32Array, number] {
  const [numbering, pair] = [new Numbering(), new Int32Array(2)];
  const names = first.map((name, state) => {
    pair[0] = name;
    pair[1] = second[state] ?? 0;
    return pair[0] === 0 && pair[1] === 0 ? 0 : numbering.of(pair, 2);
  });
  return [names, numbering.size];
}

function oneWayTo(node: number): bigint[] {
  return new Array<bigint>(node).fill(0n).concat(1n);
}

/** Given the ways to reach each node before the layers, the ways to reach each one after them. */
function waysThrough(layers: Int32Array[], before: bigint[]): bigint[] {
  return layers.reduce((ways: bigint[], next) => {
    const after: bigint[] = [0n];
    for (let arc = 2; arc < 2 * ways.length; arc++) {
      const [node, count] = [next[arc], ways[arc >> 1]];
      if (node === 0 || count === 0n) continue;
      while (after.length <= node) after.push(0n);
      after[node] = after[node] === 0n ? count : after[node] + count;
    }
    return after;
  }, before);
}
