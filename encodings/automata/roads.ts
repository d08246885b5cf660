// Reads what a class asks of roads. docs/arguments/sweep-proofs.md has the argument.
//
// The ends are the sides and the next few cells. Of the cells that it has read, the state keeps only how they link the
// ends: two ends are near if tokens alone lie between them, and far if at most one empty cell does. An empty cell that must
// yet come to lie on a tight road is a debt, and is kept as the ends that are near it and those that are far from it.

import type { RoadDemand } from '../formula/model.js';
import { DEAD, distancesAhead, type Reader } from './reader.js';

/** A set of ends is a mask. The sides take the first bits, then comes the cell that is being read, then those after it. */
const SIDES = 4;
const SIDE_BITS = 0b1111;
const CURRENT = 1 << SIDES;

const opposites = (ends: number): number => ((ends & 0b0101) << 1) | ((ends & 0b1010) >> 1);
const lowestOf = (ends: number): number => 31 - Math.clz32(ends & -ends);
/** The same ends, as the next place numbers them. */
const advanced = (ends: number): number => (ends & SIDE_BITS) | ((ends >>> (SIDES + 1)) << SIDES);

interface Instruction {
  /** For each end, itself and the ends that it touches. */
  touches: number[];
  /** Whether the cell becomes a debt if it is empty. */
  owes: boolean;
  isLast: boolean;
}

export class RoadReader implements Reader {
  readonly instructions: Instruction[];
  readonly mostWords: number;
  private readonly ends: number;
  /** An entry for each end, and then one for each debt. What is near is far too. */
  private readonly near: Int32Array;
  private readonly far: Int32Array;
  /** Where it does not matter whether a road lacks one token or more, `far` is a copy of `near`. */
  private readonly countsEmpty: boolean;

  constructor(
    private readonly demand: RoadDemand,
    order: readonly number[],
  ) {
    const ahead = distancesAhead(demand.neighbours, order, 31 - SIDES);
    const span = ahead.reduce((most, distances) => Math.max(most, ...distances), 0);
    const sidesOf = order.map(() => 0);
    for (const [side, cells] of demand.sides.entries()) for (const cell of cells) sidesOf[cell] |= 1 << side;
    this.ends = SIDES + span + 1;
    this.instructions = order.map((_, place) => {
      const touches = Array.from({ length: this.ends }, (_, end): number => (end < SIDES ? 1 << end : 0));
      for (const [i, cell] of order.slice(place, place + span + 1).entries()) {
        touches[SIDES + i] = (CURRENT << i) | sidesOf[cell];
        for (const j of ahead[place + i])
          if (i + j >= 0 && i + j <= span) touches[SIDES + i] |= CURRENT << (i + j);
        for (let side = 0; side < SIDES; side++)
          if (sidesOf[cell] & (1 << side)) touches[side] |= CURRENT << i;
      }
      const owes = demand.tight === 'each' && !demand.holes.includes(order[place]);
      return { touches, owes, isLast: place === order.length - 1 };
    });
    this.near = new Int32Array(this.ends + order.length);
    this.far = new Int32Array(this.near.length);
    this.mostWords = 2 * this.near.length;
    this.countsEmpty = demand.gap === 2 || (demand.gap === 1 && demand.tight === 'some');
  }

  read(
    place: number,
    mark: number,
    from: Int32Array,
    at: number,
    end: number,
    to: Int32Array,
    out: number,
  ): number {
    const { near, far, ends } = this;
    const { gap, tight } = this.demand;
    const { touches, owes, isLast } = this.instructions[place];
    let entries = this.load(touches, from, at, end);

    // The cell leaves the ends, and hands its links on to all that are linked to it.
    const itsNear = near[SIDES] & ~CURRENT;
    const itsFar = far[SIDES] & ~CURRENT;
    for (let i = 0; i < entries; i++) {
      if (near[i] & CURRENT) {
        near[i] = (near[i] ^ CURRENT) | (mark ? itsNear : 0);
        far[i] = (far[i] ^ CURRENT) | (mark ? itsFar : itsNear);
      } else if (far[i] & CURRENT) far[i] = (far[i] ^ CURRENT) | (mark ? itsNear : 0);
    }
    if (!mark && owes) {
      near[entries] = itsNear;
      far[entries++] = itsFar;
    }
    // An unread cell is at worst one empty cell, so what is near it is far from all else that is near it.
    for (let i = 0; i < entries; i++) {
      if (!this.countsEmpty) far[i] = near[i];
      else for (let cells = near[i] & ~SIDE_BITS; cells; cells &= cells - 1) far[i] |= near[lowestOf(cells)];
    }

    const lacksNone = (near[0] & 0b0010) | (near[2] & 0b1000);
    const lacksOne = (far[0] & 0b0010) | (far[2] & 0b1000);
    if (gap === 2 ? lacksOne : gap === 1 && lacksNone) return DEAD;
    if (isLast && tight === 'some' && !lacksOne) return DEAD;
    // No road passes through a side, so a link between two that are not opposite is of no use.
    for (let side = 0; side < SIDES; side++) {
      const kept = ~SIDE_BITS | (1 << side) | (1 << (side ^ 1));
      near[side] &= kept;
      far[side] &= kept;
    }

    let debts = ends;
    for (let debt = ends; debt < entries; debt++) {
      if (opposites(near[debt]) & far[debt]) continue;
      const useful = this.usefulEnds(near[debt], far[debt]);
      if (useful === 0) return DEAD;
      debts = this.addDebt(debts, near[debt] & useful, far[debt] & useful);
    }
    return this.save(debts, to, out);
  }

  /** The state has two words for each end but the last, which is new at this place, and two for each debt. */
  private load(touches: number[], from: Int32Array, at: number, end: number): number {
    const { near, far, ends } = this;
    let word = at;
    let i = 0;
    for (; i < ends; i++) {
      const isStored = at < end && i < ends - 1;
      near[i] = touches[i] | (isStored ? from[word++] : 0);
      far[i] = touches[i] | (isStored ? from[word++] : 0);
    }
    for (; word < end; i++) {
      near[i] = from[word++];
      far[i] = from[word++];
    }
    return i;
  }

  private save(entries: number, to: Int32Array, out: number): number {
    let word = out;
    for (let i = 0; i < entries; i++) {
      if (i === SIDES) continue;
      to[word++] = advanced(this.near[i]);
      to[word++] = advanced(this.far[i]);
    }
    return word;
  }

  /**
   * The ends by which a tight road may leave a debt's cell. It goes by a near end to some side over tokens alone, and by
   * another end to the opposite side. No road lacks less than a tight one, so no link is a short cut on it.
   */
  private usefulEnds(itsNear: number, itsFar: number): number {
    const { near, far } = this;
    let useful = 0;
    for (let side = 0; side < SIDES; side++) {
      const firsts = itsNear & (~SIDE_BITS | (1 << side)) & ~far[side ^ 1];
      const seconds = ~SIDE_BITS | (1 << (side ^ 1));
      const nearSeconds = itsNear & seconds & ~near[side];
      const farSeconds = itsFar & seconds & ~far[side];
      for (let rest = firsts; rest; rest &= rest - 1) {
        const first = lowestOf(rest);
        const partners = (nearSeconds & ~near[first]) | (farSeconds & ~far[first]);
        if (partners) useful |= (1 << first) | partners;
      }
    }
    return useful;
  }

  /** Keeps the debts, which end at `entries`, in order. A debt that has all the ends of another is paid with it, and goes. */
  private addDebt(entries: number, itsNear: number, itsFar: number): number {
    const { near, far, ends } = this;
    let kept = ends;
    for (let debt = ends; debt < entries; debt++) {
      if ((near[debt] & ~itsNear) === 0 && (far[debt] & ~itsFar) === 0) return entries;
      if ((itsNear & ~near[debt]) === 0 && (itsFar & ~far[debt]) === 0) continue;
      near[kept] = near[debt];
      far[kept++] = far[debt];
    }
    let slot = kept;
    for (; slot > ends && (near[slot - 1] - itsNear || far[slot - 1] - itsFar) > 0; slot--) {
      near[slot] = near[slot - 1];
      far[slot] = far[slot - 1];
    }
    near[slot] = itsNear;
    far[slot] = itsFar;
    return kept + 1;
  }
}
