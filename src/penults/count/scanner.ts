// What a sweep needs of a game. A game whose play ends once some set of cells is full (a line, a road)
// has a simple test for penults: every such set lacks at least two tokens, and every empty cell lies in
// one that lacks exactly two. A scanner applies that test cell by cell and forgets all that it can.

/** Reads the cells of a board in a fixed order. Its whole memory is a short list of words, the key. */
export interface Scanner {
  /** Takes up the state with this key. The start has the key of length 0. */
  load(words: Int32Array, at: number, length: number): void;
  /** Reads the cell at `place` in the order. False means that no penult begins this way. */
  read(place: number, filled: boolean): boolean;
  /** Writes the key of the present state to `key` and returns its length. Equal keys have equal futures. */
  save(): number;
  readonly key: Int32Array;
}

/** The lowest place that holds a 1 in a non-zero mask. */
export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

/** Hands out small numbers and takes them back, so that masks stay as short as the frontier is wide. */
export class Slots {
  private readonly free: number[] = [];

  /** The slots below `width` are reserved. It grows to the most that were ever out at once. */
  constructor(public width = 0) {}

  take(): number {
    return this.free.pop() ?? this.width++;
  }

  release(slot: number): void {
    this.free.push(slot);
  }
}
