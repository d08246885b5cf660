import { withRoom } from './collections.js';

/** Numbers short lists of words from 1, in the order in which they first come. */
export class Numbering {
  size = 0;
  /** The lists end to end. List k runs from `ends[k - 1]` to `ends[k]`. */
  words: Int32Array = new Int32Array(16);
  ends: Int32Array = new Int32Array(16);
  /** Each entry is a number and its hash, so that a miss does not touch the list. */
  private table = new Int32Array(32);

  get bytes(): number {
    return 4 * (this.ends[this.size] + this.size + this.table.length);
  }

  /** Forgets every list, and keeps the memory. About `expected` lists are to come. */
  clear(expected: number): void {
    const length = 2 ** Math.ceil(Math.log2(16 + 4 * expected));
    const { buffer } = this.table;
    this.table =
      4 * length <= buffer.byteLength ? new Int32Array(buffer, 0, length).fill(0) : new Int32Array(length);
    this.size = 0;
  }

  /** The number of the list, or 0 if it has not come. */
  find(key: Int32Array, length: number): number {
    return this.table[this.placeOf(key, length, hashOf(key, length))];
  }

  /** The number of the list, which is new if it has not come before. */
  of(key: Int32Array, length: number): number {
    const { table } = this;
    const hash = hashOf(key, length);
    const place = this.placeOf(key, length, hash);
    if (table[place] !== 0) return table[place];
    const start = this.ends[this.size++];
    table[place] = this.size;
    table[place + 1] = hash;
    if (start + length > this.words.length) this.words = withRoom(this.words, start + length);
    if (this.size === this.ends.length) this.ends = withRoom(this.ends, this.size + 1);
    const { words } = this;
    for (let i = 0; i < length; i++) words[start + i] = key[i];
    this.ends[this.size] = start + length;
    if (3 * this.size > table.length) this.rehash();
    return this.size;
  }

  /** Where the table has the list, or would put it. */
  private placeOf(key: Int32Array, length: number, hash: number): number {
    const { table, words, ends } = this;
    const mask = table.length - 2;
    let probe = (hash << 1) & mask;
    for (; table[probe] !== 0; probe = (probe + 2) & mask) {
      if (table[probe + 1] !== hash) continue;
      const start = ends[table[probe] - 1];
      if (ends[table[probe]] - start !== length) continue;
      let same = 0;
      while (same < length && words[start + same] === key[same]) same++;
      if (same === length) break;
    }
    return probe;
  }

  private rehash(): void {
    const old = this.table;
    const table = new Int32Array(2 * old.length);
    const mask = table.length - 2;
    for (let at = 0; at < old.length; at += 2) {
      if (old[at] === 0) continue;
      let probe = (old[at + 1] << 1) & mask;
      while (table[probe] !== 0) probe = (probe + 2) & mask;
      table[probe] = old[at];
      table[probe + 1] = old[at + 1];
    }
    this.table = table;
  }
}

export function hashOf(key: Int32Array, length: number): number {
  let hash = length;
  for (let i = 0; i < length; i++) {
    hash = Math.imul(hash ^ key[i], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}
