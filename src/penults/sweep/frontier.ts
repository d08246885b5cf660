// The frontier of a road sweep: the four sides, and the unread cells next to cells that have been read.
// Each of these ends has a slot, which is its bit in a mask.

import type { RoadDemand } from '../../../encodings/formula/model.js';

/** The sides take the first slots: `side ^ 1` is the opposite one. */
export const SIDES = 4;
export const MAX_ENDS = 32;

/** How the frontier changes when one cell is read. */
export interface Shift {
  /** The cells that join first, each with the mask of the ends that it touches. */
  joining: { slot: number; touches: number }[];
  /** The slot of the cell that is read, and leaves. */
  slot: number;
  /** The sides that touch a cell which has yet to join. */
  openSides: number;
  /** The slots of the cells that are then on the frontier. */
  cells: number;
  /** At the end of a line, the slot that each end comes from. */
  renumbering?: number[];
}

export interface Frontier {
  /** For each step, its cells. Holes are left out. */
  steps: Shift[][];
  /** The slots used. Above MAX_ENDS the masks mean nothing. */
  width: number;
}

export function renumbered(mask: number, renumbering: number[]): number {
  let moved = 0;
  for (let slot = 0; slot < renumbering.length; slot++) moved |= ((mask >>> renumbering[slot]) & 1) << slot;
  return moved;
}

/** `members` has the cells that each step reads. */
export function frontierOf(
  { neighbours, sides, holes }: RoadDemand,
  members: number[][],
  lineEnds: Set<number>,
): Frontier {
  const places = new Map(members.flat().map((cell, place) => [cell, place]));
  const earlier = (a: number, b: number): number => (places.get(a) as number) - (places.get(b) as number);
  const [slots, joined, isHole] = [new Slots(), new Set<number>(), new Set(holes)];
  const yetToJoin = sides.map((side) => new Set(side));
  let cells = 0;

  const join = (cell: number): Shift['joining'] => {
    if (joined.has(cell)) return [];
    joined.add(cell);
    const slot = slots.take(cell);
    cells |= 1 << slot;
    let touches = 1 << slot;
    for (const [side, left] of yetToJoin.entries()) if (left.delete(cell)) touches |= 1 << side;
    for (const other of neighbours[cell]) touches |= 1 << (slots.of(other) ?? slot);
    return [{ slot, touches }];
  };
  const shiftOf = (cell: number, endsLine: boolean): Shift => {
    const joining = [cell, ...neighbours[cell].toSorted(earlier)].flatMap(join);
    const slot = slots.release(cell);
    cells &= ~(1 << slot);
    const shift = {
      joining,
      slot,
      openSides: yetToJoin.reduce((mask, left, side) => mask | (left.size > 0 ? 1 << side : 0), 0),
      cells,
      renumbering: endsLine ? slots.renumber() : undefined,
    };
    if (shift.renumbering) cells = renumbered(cells, shift.renumbering);
    return shift;
  };

  const steps = members.map((all, step) => {
    const read = all.filter((cell) => !isHole.has(cell));
    return read.map((cell, i) => shiftOf(cell, lineEnds.has(step) && i + 1 === read.length));
  });
  return { steps, width: slots.width };
}

/** Gives each cell on the frontier a small number, so that masks stay as short as the frontier is wide. */
class Slots {
  /** The most that were ever out at once, with the sides. */
  width = SIDES;
  private readonly slots = new Map<number, number>();
  private free: number[] = [];

  of(cell: number): number | undefined {
    return this.slots.get(cell);
  }

  take(cell: number): number {
    const slot = this.free.pop() ?? SIDES + this.slots.size;
    this.slots.set(cell, slot);
    this.width = Math.max(this.width, slot + 1);
    return slot;
  }

  release(cell: number): number {
    const slot = this.slots.get(cell) as number;
    this.slots.delete(cell);
    this.free.push(slot);
    return slot;
  }

  /**
   * Puts the cells back in the order in which they came, so that every line of a strip begins with the same slots.
   * Gives the old slot for each new one, or nothing if none moves.
   */
  renumber(): number[] | undefined {
    const old = [...Array(SIDES).keys(), ...this.slots.values()];
    for (const [i, cell] of [...this.slots.keys()].entries()) this.slots.set(cell, SIDES + i);
    this.free = [];
    return old.some((slot, i) => slot !== i) ? old : undefined;
  }
}
