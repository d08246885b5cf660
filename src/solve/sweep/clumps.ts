// The scanner for demands on the subgraph of the vertices that are 1: that it has at most one clump, or no cycle. The
// frontier is the vertices that are read and have an unread neighbour, and a state says which clump each of them is in.

import type { Scanner } from './scanner.js';

export interface ClumpDemand {
  connected: boolean;
  acyclic: boolean;
}

/** One vertex joins the end of the frontier. */
interface Arrival {
  /** The places of its neighbours there. */
  touches: number[];
  /** The places that then stay, and those that leave. */
  staying: number[];
  leaving: number[];
}

export interface ClumpReading extends ClumpDemand {
  /** The most vertices on the frontier. */
  width: number;
  steps: Arrival[][];
}

/** `members` has the vertices that each step reads. */
export function clumpReading(neighbours: number[][], members: number[][], demand: ClumpDemand): ClumpReading {
  const unread = neighbours.map(({ length }) => length);
  let frontier: number[] = [];
  let width = 0;
  const arrive = (vertex: number): Arrival => {
    const near = new Set(neighbours[vertex]);
    const touches = [...frontier.keys()].filter((place) => near.has(frontier[place]));
    for (const other of near) unread[other]--;
    width = Math.max(width, frontier.push(vertex));
    const places = [...frontier.keys()];
    const staying = places.filter((place) => unread[frontier[place]] > 0);
    const leaving = places.filter((place) => unread[frontier[place]] === 0);
    frontier = staying.map((place) => frontier[place]);
    return { touches, staying, leaving };
  };
  const steps = members.map((vertices) => vertices.map(arrive));
  return { ...demand, width, steps };
}

export class ClumpScanner implements Scanner {
  /** The size of the frontier and whether a clump is finished, then the labels, several to a word. */
  readonly key: Int32Array;
  /** For each place, its clump or 0. Clumps are numbered in the order in which they first occur. */
  private readonly labels: Int32Array;
  private readonly renamed: Int32Array;
  private readonly labelBits: number;
  private size = 0;
  private finished = 0;

  constructor(private readonly reading: ClumpReading) {
    const { width } = reading;
    this.labelBits = 32 - Math.clz32(width);
    this.key = new Int32Array(2 + width);
    this.labels = new Int32Array(width);
    this.renamed = new Int32Array(width + 1);
  }

  load(words: Int32Array, at: number, length: number): void {
    const { labels, labelBits } = this;
    const header = length && words[at];
    this.size = header >> 1;
    this.finished = header & 1;
    for (let place = 0, word = at, shift = 32; place < this.size; place++, shift += labelBits) {
      if (shift + labelBits > 32) {
        word++;
        shift = 0;
      }
      labels[place] = (words[word] >>> shift) & ((1 << labelBits) - 1);
    }
  }

  save(): number {
    const { key, labels, labelBits } = this;
    key[0] = (this.size << 1) | this.finished;
    let word = 0;
    for (let place = 0, shift = 32; place < this.size; place++, shift += labelBits) {
      if (shift + labelBits > 32) {
        key[++word] = 0;
        shift = 0;
      }
      key[word] |= labels[place] << shift;
    }
    return word + 1;
  }

  read(step: number, bit: number): boolean {
    for (const arrival of this.reading.steps[step]) if (!this.arrive(arrival, bit)) return false;
    return true;
  }

  private arrive({ touches, staying, leaving }: Arrival, bit: number): boolean {
    const { labels, renamed, size } = this;
    const { connected, acyclic } = this.reading;
    if (bit && this.finished) return false;
    const own = size + 1;
    labels[size] = bit && own;
    for (let i = 0; bit && i < touches.length; i++) {
      const joined = labels[touches[i]];
      if (joined === own && acyclic) return false;
      for (let place = 0; joined && place < size; place++) if (labels[place] === joined) labels[place] = own;
    }

    for (let label = 1; label <= own; label++) renamed[label] = 0;
    let clumps = 0;
    for (const place of staying)
      if (labels[place] && !renamed[labels[place]]) renamed[labels[place]] = ++clumps;
    for (const place of leaving) {
      if (!connected || !labels[place] || renamed[labels[place]]) continue;
      // This clump has left the frontier, so it must be the only one.
      if (clumps > 0 || this.finished) return false;
      this.finished = renamed[labels[place]] = 1;
    }
    for (let i = 0; i < staying.length; i++) labels[i] = renamed[labels[staying[i]]];
    this.size = staying.length;
    return true;
  }
}
