// States between two steps of a sweep, packed in memory that threads share. A record is a header, the
// scanner's key, and how many partial answers reach it with each weight in a range.

/** Places in a record. */
export const HASH = 0;
export const KEY_LENGTH = 1;
export const FEWEST = 2;
export const TERMS = 3;
export const KEY = 4;

/** Counts are exact: each is a few limbs of this many bits, the lowest first. */
export const LIMB_BITS = 30;
export const LIMB = 2 ** LIMB_BITS;

/** Records end to end, with repeats. */
export interface Batch {
  words: Int32Array;
  used: number;
  records: number;
}

function sharedWords(length: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer(4 * length));
}

/** An empty batch, in the memory of `spent` if there is one: shared memory is slow to be collected. */
export function emptyBatch(spent?: Batch): Batch {
  return { words: spent?.words ?? sharedWords(256), used: 0, records: 0 };
}

/** The one way to have read nothing. */
export function startBatch(): Batch {
  const batch = emptyBatch();
  const at = append(batch, KEY + 1);
  batch.words[at + TERMS] = batch.words[at + KEY] = 1;
  return batch;
}

/** Makes room for one record, and returns where it starts. */
export function append(batch: Batch, length: number): number {
  const at = batch.used;
  if (at + length > batch.words.length) {
    const words = sharedWords(2 * (at + length));
    words.set(batch.words.subarray(0, at));
    batch.words = words;
  }
  batch.used += length;
  batch.records++;
  return at;
}

function recordLength(words: Int32Array, at: number, limbs: number): number {
  return KEY + words[at + KEY_LENGTH] + limbs * words[at + TERMS];
}

/** Records with equal keys, chained together. Record r starts at `start[r]` in the batch `batch[r]`. */
export interface Chains {
  batch: Uint8Array;
  start: Uint32Array;
  /** The next record of the chain, or 0 at its end. */
  next: Int32Array;
  /** The first record of each chain. */
  heads: Int32Array;
}

export function chainEqualKeys(batches: Batch[], limbs: number): Chains {
  const count = batches.reduce((sum, { records }) => sum + records, 1);
  const batch = new Uint8Array(count);
  const start = new Uint32Array(count);
  const next = new Int32Array(count);
  const heads = new Int32Array(count);
  const mask = 2 ** Math.ceil(Math.log2(1.5 * count)) - 1;
  // Each entry is a head and its hash, so that a miss does not touch the record.
  const table = new Int32Array(2 * (mask + 1));
  let record = 0;
  let chains = 0;
  for (const [index, { words, used }] of batches.entries()) {
    for (let at = 0; at < used; at += recordLength(words, at, limbs)) {
      batch[++record] = index;
      start[record] = at;
      const hash = words[at + HASH];
      for (let probe = hash & mask; ; probe = (probe + 1) & mask) {
        const head = table[2 * probe];
        if (head === 0) {
          table[2 * probe] = heads[chains++] = record;
          table[2 * probe + 1] = hash;
          break;
        }
        if (table[2 * probe + 1] === hash && sameKey(words, at, batches[batch[head]].words, start[head])) {
          next[record] = next[head];
          next[head] = record;
          break;
        }
      }
    }
  }
  return { batch, start, next, heads: heads.subarray(0, chains) };
}

function sameKey(words: Int32Array, at: number, others: Int32Array, otherAt: number): boolean {
  const length = words[at + KEY_LENGTH];
  if (length !== others[otherAt + KEY_LENGTH]) return false;
  for (let i = KEY; i < KEY + length; i++) if (words[at + i] !== others[otherAt + i]) return false;
  return true;
}

/** Cuts a batch between records, after about every `most` words. */
export function* piecesOf({ words, used }: Batch, limbs: number, most: number): Generator<Batch> {
  for (let at = 0; at < used; ) {
    const first = at;
    let records = 0;
    for (; at < used && at - first < most; records++) at += recordLength(words, at, limbs);
    yield { words: words.subarray(first, at), used: at - first, records };
  }
}

/** Adds the counts of every record to `counts`, which is indexed by weight. */
export function addCounts(counts: bigint[], { words, used }: Batch, limbs: number): void {
  for (let at = 0; at < used; at += recordLength(words, at, limbs)) {
    const first = at + KEY + words[at + KEY_LENGTH];
    for (let i = 0; i < limbs * words[at + TERMS]; i++) {
      counts[words[at + FEWEST] + Math.floor(i / limbs)] +=
        BigInt(words[first + i]) << BigInt(LIMB_BITS * (i % limbs));
    }
  }
}
