// The scanner for road games. Of the cells that it has read it remembers only what they do for the ends
// on the frontier: which ends they link with no empty cell between (near) or at most one (far), and a
// debt for each empty cell that is not yet on a road that lacks two. A debt is the ends near that cell
// and the ends far from it; it is paid when they include one side near and the opposite side far.
// Where roads must lack only one token, far is the same as near.

import type { Scanner } from '../../solve/sweep/scanner.js';
import { type Frontier, renumbered, type Shift, SIDES } from './frontier.js';

/** Every road lacks at least `lack` tokens, 1 or 2; and if `tight`, every empty cell lies on one that lacks just that many. */
export interface Test {
  lack: number;
  tight: boolean;
}

/** The lowest place that holds a 1 in a non-zero mask. */
const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask);

const SIDE_BITS = (1 << SIDES) - 1;
/** Swaps top with bottom and left with right. */
const opposites = (mask: number): number => ((mask & 0b0101) << 1) | ((mask & 0b1010) >> 1);

export class RoadScanner implements Scanner {
  readonly key: Int32Array;
  /** A row for each end, then one for each debt. `far` includes `near`, and an end is near itself. */
  private readonly near: Int32Array;
  private readonly far: Int32Array;
  private readonly width: number;
  private rows = 0;
  /** For each side, the ends that may lie towards it on a stretch of road that lacks one token, or two. */
  private readonly towardsOne = new Int32Array(SIDES);
  private readonly towardsTwo = new Int32Array(SIDES);

  constructor(
    private readonly frontier: Frontier,
    private readonly test: Test,
  ) {
    this.width = frontier.width;
    const most = this.width + frontier.steps.reduce((cells, { length }) => cells + length, 0);
    this.near = new Int32Array(most);
    this.far = new Int32Array(most);
    this.key = new Int32Array(2 * most);
  }

  load(words: Int32Array, at: number, length: number): void {
    const { near, far, width } = this;
    if (length === 0) {
      this.rows = width;
      for (let end = 0; end < width; end++) near[end] = far[end] = end < SIDES ? 1 << end : 0;
    } else if (width <= 16) {
      this.rows = length;
      for (let row = 0; row < length; row++) {
        near[row] = words[at + row] & 0xffff;
        far[row] = words[at + row] >>> 16;
      }
    } else {
      this.rows = length >> 1;
      for (let row = 0; row < this.rows; row++) {
        near[row] = words[at + 2 * row];
        far[row] = words[at + 2 * row + 1];
      }
    }
  }

  save(): number {
    const { near, far, key, rows } = this;
    if (this.width <= 16) {
      for (let row = 0; row < rows; row++) key[row] = near[row] | (far[row] << 16);
      return rows;
    }
    for (let row = 0; row < rows; row++) {
      key[2 * row] = near[row];
      key[2 * row + 1] = far[row];
    }
    return 2 * rows;
  }

  read(step: number, bit: number): boolean {
    const shifts = this.frontier.steps[step];
    for (let i = 0; i < shifts.length; i++) if (!this.readCell(shifts[i], bit === 1)) return false;
    return true;
  }

  private readCell({ joining, slot, openSides, cells, renumbering }: Shift, filled: boolean): boolean {
    const { near, far } = this;
    let changed = 0;
    for (const { slot: joined, touches } of joining) {
      near[joined] = far[joined] = touches;
      for (let rest = touches; rest; rest &= rest - 1) {
        near[lowestBit(rest)] |= 1 << joined;
        far[lowestBit(rest)] |= 1 << joined;
      }
      changed |= touches;
    }
    if (filled) changed |= near[slot];
    this.leave(slot, filled);
    const { lack, tight } = this.test;
    if (!tight) this.rows = this.width;
    if (lack === 1) for (let row = 0; row < this.rows; row++) far[row] = near[row];
    // An unread cell costs at most one token, so all that is near it is far from each other already.
    for (let rest = lack === 2 ? changed & cells : 0; rest; rest &= rest - 1) {
      const linked = near[lowestBit(rest)];
      for (let ends = linked; ends; ends &= ends - 1) far[lowestBit(ends)] |= linked;
    }
    if (far[0] & 0b0010 || far[2] & 0b1000) return false;
    for (let side = 0; side < SIDES; side++) {
      near[side] &= cells | (1 << side);
      far[side] &= cells | (1 << side);
    }
    if (lack === 2) this.orient(cells, openSides);
    if (!(lack === 2 ? this.settleDebts(cells) : this.settleNearDebts(cells))) return false;
    if (renumbering) this.renumber(renumbering);
    return true;
  }

  private renumber(renumbering: number[]): void {
    const { near, far, key, rows, width } = this;
    for (let end = 0; end < renumbering.length; end++) {
      key[2 * end] = renumbered(near[renumbering[end]], renumbering);
      key[2 * end + 1] = renumbered(far[renumbering[end]], renumbering);
    }
    for (let end = 0; end < width; end++) {
      near[end] = end < renumbering.length ? key[2 * end] : 0;
      far[end] = end < renumbering.length ? key[2 * end + 1] : 0;
    }
    this.rows = width;
    for (let debt = width; debt < rows; debt++) {
      this.addDebt(renumbered(near[debt], renumbering), renumbered(far[debt], renumbering));
    }
  }

  /** Takes a cell off the frontier, and passes on its links to all that could reach it. */
  private leave(slot: number, filled: boolean): void {
    const { near, far, rows } = this;
    const bit = 1 << slot;
    const itsNear = near[slot] & ~bit;
    const itsFar = far[slot] & ~bit;
    near[slot] = far[slot] = 0;
    for (let row = 0; row < rows; row++) {
      if (near[row] & bit) {
        near[row] = (near[row] ^ bit) | (filled ? itsNear : 0);
        far[row] = (far[row] ^ bit) | (filled ? itsFar : itsNear);
      } else if (far[row] & bit) {
        far[row] = (far[row] ^ bit) | (filled ? itsNear : 0);
      }
    }
    if (filled) return;
    near[rows] = itsNear;
    far[rows] = itsFar;
    this.rows++;
  }

  /**
   * A road that lacks two is a cheapest road, so no stretch of it has a short cut: a stretch that lacks
   * k cannot begin at an end that lacks less than k to the side where the road finishes.
   */
  private orient(cells: number, openSides: number): void {
    const { near, far } = this;
    const mustStayEmpty = (near[0] & far[1]) | (near[1] & far[0]) | (near[2] & far[3]) | (near[3] & far[2]);
    const mayFill = cells & ~mustStayEmpty;
    for (let side = 0; side < SIDES; side++) {
      const open = openSides & (1 << side);
      this.towardsOne[side] = (1 << side) | (open || far[side] & cells ? cells & ~near[side ^ 1] : 0);
      this.towardsTwo[side] = (1 << side) | (open || near[side] & mayFill ? mayFill & ~far[side ^ 1] : 0);
    }
  }

  /** Drops the debts that are paid, and cuts the rest down to the ends that could pay them. False if one has none. */
  private settleDebts(cells: number): boolean {
    const { near, far, rows, towardsOne, towardsTwo } = this;
    this.rows = this.width;
    for (let debt = this.width; debt < rows; debt++) {
      const itsNear = near[debt];
      let itsFar = far[debt];
      for (let rest = itsNear & cells; rest; rest &= rest - 1) itsFar |= near[lowestBit(rest)];
      if (opposites(itsNear) & itsFar & SIDE_BITS) continue;
      let usefulNear = 0;
      let usefulFar = 0;
      for (let side = 0; side < SIDES; side++) {
        // Once the debtor reaches a side, no other way there is cheaper.
        const from = itsNear & (1 << side) || itsNear;
        const goal = 1 << (side ^ 1);
        const toOne = (itsNear & goal || itsNear) & towardsOne[side ^ 1];
        const toTwo = (itsFar & goal || itsFar) & towardsTwo[side ^ 1];
        for (let rest = from & towardsOne[side]; rest; rest &= rest - 1) {
          const bit = rest & -rest;
          const end = lowestBit(bit);
          const partners = (toOne & ~near[end]) | (bit & towardsTwo[side] ? toTwo & ~far[end] : 0);
          if (partners) usefulNear |= bit;
          usefulFar |= partners;
        }
      }
      if (usefulNear === 0) return false;
      this.addDebt(usefulNear, usefulFar | usefulNear);
    }
    return true;
  }

  /** The same for roads that lack one: a debt is paid once opposite sides are near it. */
  private settleNearDebts(cells: number): boolean {
    const { near, rows } = this;
    this.rows = this.width;
    for (let debt = this.width; debt < rows; debt++) {
      if (opposites(near[debt]) & near[debt] & SIDE_BITS) continue;
      if ((near[debt] & cells) === 0) return false;
      this.addDebt(near[debt], near[debt]);
    }
    return true;
  }

  /** Keeps the debts in order, and drops any that is sure to be paid when another is. */
  private addDebt(itsNear: number, itsFar: number): void {
    const { near, far, width } = this;
    let kept = width;
    for (let debt = width; debt < this.rows; debt++) {
      if ((near[debt] & ~itsNear) === 0 && (far[debt] & ~itsFar) === 0) return;
      if ((itsNear & ~near[debt]) === 0 && (itsFar & ~far[debt]) === 0) continue;
      near[kept] = near[debt];
      far[kept++] = far[debt];
    }
    this.rows = kept + 1;
    for (; kept > width && (near[kept - 1] - itsNear || far[kept - 1] - itsFar) > 0; kept--) {
      near[kept] = near[kept - 1];
      far[kept] = far[kept - 1];
    }
    near[kept] = itsNear;
    far[kept] = itsFar;
  }
}
