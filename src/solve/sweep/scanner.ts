// What a sweep needs of a question: an automaton that reads one bit at each step, and forgets all that it can.

/** Its whole memory is a short list of words, the key. A state that is alive after the last step is accepted. */
export interface Scanner {
  /** Takes up the state with this key. The start has the key of length 0. */
  load(words: Int32Array, at: number, length: number): void;
  /** Reads a 0 or a 1. False means that no answer begins this way. */
  read(step: number, bit: number): boolean;
  /** Writes the key of the present state to `key` and returns its length. Equal keys have equal futures. */
  save(): number;
  readonly key: Int32Array;
}

export interface Automaton {
  scanner: Scanner;
  /** For each step, the bits that it may read. */
  bits: number[][];
}

/** Is told how many states have been moved, a slice at a time. It may pause the sweep by not returning at once. */
export type OnWork = (states: number) => void;

export const SLICE = 4096;

const ANYTHING: Scanner = { key: new Int32Array(0), load: () => {}, read: () => true, save: () => 0 };

/** Accepts what all the scanners accept. The first one's key begins its own. */
export function allOf([first = ANYTHING, ...others]: Scanner[]): Scanner {
  return others.length === 0 ? first : new BothScanner(first, allOf(others));
}

/** Its key is both keys, and then the length of the first. */
class BothScanner implements Scanner {
  readonly key: Int32Array;

  constructor(
    private readonly first: Scanner,
    private readonly second: Scanner,
  ) {
    this.key = new Int32Array(first.key.length + second.key.length + 1);
  }

  load(words: Int32Array, at: number, length: number): void {
    const split = length && words[at + length - 1];
    this.first.load(words, at, split);
    this.second.load(words, at + split, length && length - 1 - split);
  }

  read(step: number, bit: number): boolean {
    return this.first.read(step, bit) && this.second.read(step, bit);
  }

  save(): number {
    const split = saveInto(this.key, 0, this.first);
    const end = saveInto(this.key, split, this.second);
    this.key[end] = split;
    return end + 1;
  }
}

/** Accepts what another scanner rejects. Its key says whether that one has failed, and if not, has its key. */
export class OppositeScanner implements Scanner {
  readonly key: Int32Array;
  private failed = false;

  constructor(
    private readonly inner: Scanner,
    private readonly steps: number,
  ) {
    this.key = new Int32Array(1 + inner.key.length);
  }

  load(words: Int32Array, at: number, length: number): void {
    this.failed = length > 0 && words[at] === 1;
    if (!this.failed) this.inner.load(words, at + 1, length && length - 1);
  }

  read(step: number, bit: number): boolean {
    this.failed ||= !this.inner.read(step, bit);
    return this.failed || step + 1 < this.steps;
  }

  save(): number {
    this.key[0] = Number(this.failed);
    return this.failed ? 1 : saveInto(this.key, 1, this.inner);
  }
}

/** Gives the place after the last word written. */
function saveInto(words: Int32Array, at: number, scanner: Scanner): number {
  const length = scanner.save();
  for (let i = 0; i < length; i++) words[at + i] = scanner.key[i];
  return at + length;
}
