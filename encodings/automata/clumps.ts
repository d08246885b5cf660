// Reads `connected` or `acyclic`. The state keeps each clump of the tokens read so far as the unread cells next to it.

import { DEAD, distancesAhead, type Reader } from './reader.js';

export class ClumpReader implements Reader {
  /** The later neighbours of each cell. In a mask, bit 0 is the cell that is being read, and bit i is i places on. */
  readonly instructions: number[];
  readonly mostWords: number;

  constructor(
    private readonly demand: 'connected' | 'acyclic',
    neighbours: readonly number[][],
    order: readonly number[],
  ) {
    this.instructions = distancesAhead(neighbours, order, 30).map((distances) =>
      distances.reduce((mask, distance) => (distance > 0 ? mask | (1 << distance) : mask), 0),
    );
    this.mostWords = order.length + 1;
  }

  /** The first word has the cells where a token would close a cycle, since one clump touches them twice. The clumps follow. */
  read(
    place: number,
    mark: number,
    from: Int32Array,
    at: number,
    end: number,
    to: Int32Array,
    out: number,
  ): number {
    const isAcyclic = this.demand === 'acyclic';
    let closing = at < end ? from[at] : 0;
    if (mark && closing & 1) return DEAD;
    let joined = this.instructions[place];
    let last = out + 1;
    for (let word = at + 1; word < end; word++) {
      if (mark && from[word] & 1) {
        if (isAcyclic) closing |= joined & from[word];
        joined |= from[word];
      } else last = this.add(from[word] >>> 1, to, out, last);
    }
    if (mark) last = this.add(joined >>> 1, to, out, last);
    to[out] = closing >>> 1;
    // A clump with no cell next to it is finished, so it must be the only one.
    return !isAcyclic && last > out + 2 && to[out + 1] === 0 ? DEAD : last;
  }

  /** Keeps the clumps in ascending order. One with fewer than two cells next to it can lie on no more cycles. */
  private add(clump: number, to: Int32Array, out: number, last: number): number {
    if (this.demand === 'acyclic' && (clump & (clump - 1)) === 0) return last;
    let slot = last;
    for (; slot > out + 1 && to[slot - 1] > clump; slot--) to[slot] = to[slot - 1];
    to[slot] = clump;
    return last + 1;
  }
}
