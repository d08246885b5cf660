// What the parts of the automaton share. Each reads the cells in one order, and a cell's position in that order is its place.

/** What `read` returns when no board that is asked for begins with the marks read. */
export const DEAD = -1;

/** Tests one kind of demand. Its whole memory is a list of words, which is empty before the first cell. */
export interface Reader {
  /**
   * For each place, all that `read` knows of it, as plain data. So places with equal instructions move every state alike.
   */
  readonly instructions: readonly unknown[];
  /** No state has more words. */
  readonly mostWords: number;
  /**
   * Reads the mark at `place`, 1 for a token, in the state that runs from `from[at]` to just before `from[end]`. Writes the
   * next state from `to[out]` on, and returns where it ends, or DEAD. After the last place, every state accepts.
   */
  read(
    place: number,
    mark: number,
    from: Int32Array,
    at: number,
    end: number,
    to: Int32Array,
    out: number,
  ): number;
}

/** The place of each cell. */
export function placesOf(order: readonly number[]): number[] {
  const places = new Array<number>(order.length);
  for (const [place, cell] of order.entries()) places[cell] = place;
  return places;
}

/**
 * For each place, how far ahead each of its cell's neighbours lies; it is negative for those behind. A mask over the
 * places ahead must fit a word, so this throws a RangeError if neighbours are more than `most` places apart.
 */
export function distancesAhead(
  neighbours: readonly number[][],
  order: readonly number[],
  most: number,
): number[][] {
  const places = placesOf(order);
  const distances = order.map((cell, place) => neighbours[cell].map((other) => places[other] - place));
  if (distances.some((each) => each.some((distance) => distance > most)))
    throw new RangeError(`in this order, some neighbours are more than ${most} places apart`);
  return distances;
}
