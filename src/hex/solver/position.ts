// A position is four facts about each cell, and each fact can only help Red. So whatever Red wins, Red also
// wins with more facts, and whatever Blue wins, Blue also wins with fewer: that is what lets results be reused.

/** The cell is in play: empty, or red. */
export const LIVE = 1;
export const RED = 2;
/** A chain may start here, because the cell touches the stones to be connected. */
export const FROM = 4;
/** A chain may end here, because the cell touches the edge or stones joined to it. */
export const TO = 8;

export const STONE = LIVE | RED;
export const ENDS = FROM | TO;

/**
 * The facts of each cell. A cell that is out of play is 0 if it counts as blue. If it is FROM or TO alone, it is
 * retired: it lies behind that end, and so might as well be red as blue.
 */
export type Cells = Uint8Array;

/** Four bits a cell, eight cells a word. */
export type Facts = number[];

/** The LIVE bit of every cell in a word. */
export const EACH = 0x11111111;

export function factsAt(facts: Facts, cell: number): number {
  return (facts[cell >> 3] >> ((cell & 7) << 2)) & 15;
}

export function pack(cells: Cells): Facts {
  const facts: Facts = [];
  for (let first = 0; first < cells.length; first += 8) {
    let word = 0;
    for (let cell = first + 7; cell >= first; cell--) word = (word << 4) | cells[cell];
    facts.push(word);
  }
  return facts;
}

export function unpack(facts: Facts, cells: Cells): Cells {
  for (let cell = 0; cell < cells.length; cell++) cells[cell] = factsAt(facts, cell);
  return cells;
}

export function withFacts(facts: Facts, cell: number, value: number): Facts {
  const changed = facts.slice();
  const shift = (cell & 7) << 2;
  changed[cell >> 3] = (facts[cell >> 3] & ~(15 << shift)) | (value << shift);
  return changed;
}

/** Of a word of LIVE bits. The product adds them all up in its top four bits. */
export function cellCount(word: number): number {
  return Math.imul(word, EACH) >>> 28;
}

/** The empty cells in a word of a position, as LIVE bits. */
export function emptyIn(word: number): number {
  return word & ~(word >> 1) & EACH;
}

/** The retired cells in a word of a position, as LIVE bits. */
export function retiredIn(word: number): number {
  return ((word >> 2) | (word >> 3)) & ~word & EACH;
}

/** The cells of a board and how they touch. */
export interface Grid {
  size: number;
  /** The length of a `Cells`: a multiple of 8, with room for cell number `size`, which is always blue. */
  length: number;
  /** Six entries a cell: its neighbours in order around it, with `size` where there is none. */
  ring: Int32Array;
  /** 1 where neighbours that follow each other in the ring do touch, as they do unless a link was cut. */
  regular: Uint8Array;
}

/** From each cell's neighbours in order around it, with -1 where there is none. */
export function gridOf(rings: readonly (readonly number[])[]): Grid {
  const size = rings.length;
  const touch = (a: number, b: number): boolean => a < 0 || b < 0 || rings[a].includes(b);
  return {
    size,
    length: (size + 8) & ~7,
    ring: Int32Array.from(rings.flat(), (cell) => (cell < 0 ? size : cell)),
    regular: Uint8Array.from(rings, (ring) =>
      Number(ring.every((cell, at) => touch(cell, ring[(at + 1) % 6]))),
    ),
  };
}
