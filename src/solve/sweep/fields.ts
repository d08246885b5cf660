// A row is open while some of its variables are read and some are not. For so long it borrows a few bits of the key, a
// field, in which it keeps what it still needs.

import { InputError } from '../../trusted/base/errors.js';
import { type Row, weightOf } from './constraints.js';

/** The bits `mask << shift` of one word. */
export interface Field {
  word: number;
  shift: number;
  mask: number;
}

/** What reading one term does to a row. */
export interface Stage {
  step: number;
  /**
   * The least that the row can still need. Its field holds only the excess over this, so that "all but two of a long
   * line" takes as few bits as "two of it", and reads alike at every step.
   */
  floor: number;
  /** What a 0 and a 1 add to the excess. Below 0, the row has more than it needs. */
  changes: [number, number];
  /** With more excess than this, the unread terms cannot meet the row. */
  top: number;
  /** The weight of the unread terms. */
  unread: number;
}

const MOST_WEIGHT = 2 ** 29;

export function stagesOf({ terms, need }: Row): Stage[] {
  let [floor, unread] = [need, weightOf(terms)];
  if (unread > MOST_WEIGHT) throw new InputError(`the sweep takes no sum that can pass ${MOST_WEIGHT}`);
  return terms.map(([step, signed]) => {
    const weight = Math.abs(signed);
    const missed = Math.min(floor, weight);
    floor -= missed;
    unread -= weight;
    const changes: Stage['changes'] = signed > 0 ? [missed, missed - weight] : [missed - weight, missed];
    return { step, floor, changes, top: Math.min(need, unread) - floor, unread };
  });
}

/** By their terms, so that the rows which open in each line of a strip come in the same order. */
export function byTerms(a: Row, b: Row): number {
  for (const [i, [variable, weight]] of a.terms.entries()) {
    const order = i < b.terms.length ? variable - b.terms[i][0] || weight - b.terms[i][1] : 1;
    if (order !== 0) return order;
  }
  return a.terms.length - b.terms.length || a.need - b.need;
}

/** Where a field goes at the end of a line. */
export interface Move {
  from: Field;
  to: Field;
}

/** Lends fields to items, so that keys stay as short as the frontier is wide. */
export class Fields<Item> {
  /** The most words that were ever in use. */
  words = 0;
  readonly lent = new Map<Item, Field>();
  private taken: number[] = [];

  of(item: Item): Field {
    return this.lent.get(item) as Field;
  }

  /** A field that can hold the numbers up to `most`. */
  take(item: Item, most: number): Field {
    const size = 32 - Math.clz32(Math.max(most, 1));
    const mask = 2 ** size - 1;
    for (let word = 0; ; word++) {
      const taken = this.taken[word] ?? 0;
      for (let shift = 0; taken !== -1 && shift + size <= 32; shift++) {
        if (taken & (mask << shift)) continue;
        this.taken[word] = taken | (mask << shift);
        this.words = Math.max(this.words, word + 1);
        this.lent.set(item, { word, shift, mask });
        return this.of(item);
      }
    }
  }

  release(item: Item): void {
    const { word, shift, mask } = this.of(item);
    this.taken[word] &= ~(mask << shift);
    this.lent.delete(item);
  }

  /** Packs the fields in the order in which they came, so that every line of a strip begins alike. Null if none moves. */
  renumber(): Move[] | null {
    const before = [...this.lent];
    this.taken = [];
    const moves = before.map(([item, from]) => ({ from, to: this.take(item, from.mask) }));
    return moves.some(({ from, to }) => from.word !== to.word || from.shift !== to.shift) ? moves : null;
  }
}

export function valueIn(words: Int32Array, { word, shift, mask }: Field): number {
  return (words[word] >>> shift) & mask;
}

export function setValue(words: Int32Array, { word, shift, mask }: Field, value: number): void {
  words[word] = (words[word] & ~(mask << shift)) | (value << shift);
}

/** Writes to `result` the fields that start at `words[at]`, in their new places. */
export function moveFields(moves: Move[], words: Int32Array, at: number, result: Int32Array): void {
  for (let i = 0; i < result.length; i++) result[i] = 0;
  for (const { from, to } of moves)
    result[to.word] |= ((words[at + from.word] >>> from.shift) & from.mask) << to.shift;
}
