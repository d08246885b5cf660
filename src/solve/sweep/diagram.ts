// The table of moves read backwards into a reduced decision diagram: states that cannot finish are dropped, and states
// that can finish in the same ways become one node. In Tak that leaves a tenth of them on six rows, and fewer on more.

import { kept } from './collections.js';
import { Numbering } from './numbering.js';
import type { Line, Moves } from './table.js';

/** The paths from the root through all the layers are the answers. Node 0 of each layer leads nowhere. */
export interface Diagram {
  root: number;
  /** One for each step: at `2 * node` the node after a 0, and next to it the node after a 1. */
  layers: Int32Array[];
}

interface Reduced {
  layers: Int32Array[];
  /** For each state before the line, its node. */
  nodes: Int32Array;
}

/** Far enough from the end of a strip the nodes repeat, and from there on the layers are the same objects. */
export class Reducer {
  private readonly done = new Map<Line, Map<Int32Array, Reduced>>();
  private readonly endings = new Map<Moves, Int32Array>();

  diagramOf(lines: Line[]): Diagram {
    const last = lines.at(-1)?.at(-1) as Moves;
    let nodes = kept(this.endings, last, () => new Int32Array(last.targets + 1).fill(1, 1));
    const layers: Int32Array[][] = [];
    for (const line of lines.toReversed()) {
      const earlier = kept(this.done, line, () => new Map<Int32Array, Reduced>());
      const reduced = kept(earlier, nodes, () => {
        const fresh = reduce(line, nodes);
        const same = [nodes, ...earlier.keys()].find((other) => bytesOf(other).equals(bytesOf(fresh.nodes)));
        return { ...fresh, nodes: same ?? fresh.nodes };
      });
      layers.push(reduced.layers);
      nodes = reduced.nodes;
    }
    return { root: nodes[1], layers: layers.reverse().flat() };
  }
}

/** One line, given the node of each state after it. */
export function reduce(line: Line, after: Int32Array): Reduced {
  const layers: Int32Array[] = [];
  const children = new Int32Array(2);
  let nodes = after;
  for (const { next, known } of line.toReversed()) {
    const numbering = new Numbering();
    const before = new Int32Array(known + 1);
    for (let state = 1; state <= known; state++) {
      // A state that came only in a later line has no node here, and no path from the root meets it.
      children[0] = nodes[next[2 * state]] ?? 0;
      children[1] = nodes[next[2 * state + 1]] ?? 0;
      if (children[0] !== 0 || children[1] !== 0) before[state] = numbering.of(children, 2);
    }
    const layer = new Int32Array(2 * numbering.size + 2);
    layer.set(numbering.words.subarray(0, 2 * numbering.size), 2);
    layers.unshift(layer);
    nodes = before;
  }
  return { layers, nodes };
}

function bytesOf(words: Int32Array): Buffer {
  return Buffer.from(words.buffer);
}
