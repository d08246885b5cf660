// Counts the answers by their weight, without keeping the moves: each step merges equal states, and then reads the next bit.

import { hashOf } from './numbering.js';
import {
  addCounts,
  append,
  type Batch,
  type Chains,
  chainEqualKeys,
  emptyBatch,
  FEWEST,
  HASH,
  KEY,
  KEY_LENGTH,
  LIMB,
  LIMB_BITS,
  piecesOf,
  startBatch,
  TERMS,
} from './records.js';
import type { Automaton, Scanner } from './scanner.js';

/** Which answers are counted, as data that can go to another thread. */
export interface Counting {
  bits: number[][];
  /** What each step weighs when it reads a 1. None is negative. */
  weights: number[];
  /** The weights that a partial answer may have after each step. */
  ranges: [least: number, most: number][];
  /** For each number of steps, enough limbs to count the partial answers. */
  limbs: number[];
  /** With this, only the count at that end of the weights that occur is right. */
  only: 'fewest' | 'most' | null;
}

/** For the answers that weigh from `fewest` to `most`. */
export function countingOf(
  bits: Automaton['bits'],
  weights: number[],
  [fewest, most]: [number, number],
  only: Counting['only'],
): Counting {
  const may = weights.map((weight, step) => (bits[step].includes(1) ? weight : 0));
  const must = weights.map((weight, step) => (bits[step].includes(0) ? 0 : weight));
  let [mayGain, mustGain] = [may, must].map((gains) => gains.reduce((sum, gain) => sum + gain, 0));
  let choices = 0;
  const counting: Counting = { bits, weights, ranges: [], limbs: [1], only };
  for (const [step, { length }] of bits.entries()) {
    mayGain -= may[step];
    mustGain -= must[step];
    if (length > 1) choices++;
    counting.ranges.push([fewest - mayGain, most - mustGain]);
    counting.limbs.push(1 + Math.floor(choices / LIMB_BITS));
  }
  return counting;
}

/** A zero for each weight. */
export function noCounts({ weights }: Counting): bigint[] {
  return new Array(weights.reduce((sum, weight) => sum + weight, 1)).fill(0n);
}

/** The counts of one chain of records, added up. */
class Tally {
  fewest = 0;
  most = 0;
  readonly limbs: Int32Array;

  constructor(
    private readonly limbsIn: number,
    readonly limbsOut: number,
    heaviest: number,
  ) {
    this.limbs = new Int32Array(limbsOut * (heaviest + 1));
  }

  collect(inputs: Batch[], { batch, start, next }: Chains, head: number): void {
    const { limbs, limbsIn, limbsOut } = this;
    for (let i = this.fewest * limbsOut; i < (this.most + 1) * limbsOut; i++) limbs[i] = 0;
    this.fewest = limbs.length;
    this.most = 0;
    for (let record = head; record !== 0; record = next[record]) {
      const { words } = inputs[batch[record]];
      const at = start[record];
      const fewest = words[at + FEWEST];
      const most = fewest + words[at + TERMS] - 1;
      this.fewest = Math.min(this.fewest, fewest);
      this.most = Math.max(this.most, most);
      let from = at + KEY + words[at + KEY_LENGTH];
      for (let term = fewest; term <= most; term++) {
        let carry = 0;
        for (let limb = 0; limb < limbsOut; limb++) {
          const sum = limbs[term * limbsOut + limb] + carry + (limb < limbsIn ? words[from++] : 0);
          limbs[term * limbsOut + limb] = sum & (LIMB - 1);
          carry = sum >>> LIMB_BITS;
        }
      }
    }
  }
}

/** Equal keys go to the same output, so that each output can be merged by itself in the next step. */
export function advance(
  counting: Counting,
  scanner: Scanner,
  done: number,
  inputs: Batch[],
  outputs: Batch[],
): Batch[] {
  const { bits, weights, only } = counting;
  const [least, most] = counting.ranges[done];
  const limbsIn = counting.limbs[done];
  const chains = chainEqualKeys(inputs, limbsIn);
  let heaviest = 0;
  for (let step = 0; step < done; step++) heaviest += weights[step];
  const tally = new Tally(limbsIn, counting.limbs[done + 1], heaviest);
  const { key } = scanner;
  const { limbs, limbsOut } = tally;
  for (const head of chains.heads) {
    const { words: source } = inputs[chains.batch[head]];
    const from = chains.start[head];
    let collected = false;
    for (const bit of bits[done]) {
      scanner.load(source, from + KEY, source[from + KEY_LENGTH]);
      if (!scanner.read(done, bit)) continue;
      if (!collected) tally.collect(inputs, chains, head);
      collected = true;
      const gain = bit * weights[done];
      // Of the partial answers in one state, only the extreme ones can begin an extreme answer.
      const fewest = Math.max((only === 'most' ? tally.most : tally.fewest) + gain, least);
      const terms = Math.min((only === 'fewest' ? tally.fewest : tally.most) + gain, most) - fewest + 1;
      if (terms <= 0) continue;
      const length = scanner.save();
      const hash = hashOf(key, length);
      const output = outputs[((hash >>> 16) * outputs.length) >>> 16];
      const at = append(output, KEY + length + terms * limbsOut);
      const { words } = output;
      words[at + HASH] = hash;
      words[at + KEY_LENGTH] = length;
      words[at + FEWEST] = fewest;
      words[at + TERMS] = terms;
      for (let i = 0; i < length; i++) words[at + KEY + i] = key[i];
      const first = (fewest - gain) * limbsOut;
      for (let i = 0; i < terms * limbsOut; i++) words[at + KEY + length + i] = limbs[first + i];
    }
  }
  return outputs;
}

/** The states after `done` steps, or some of them. */
export interface States {
  done: number;
  batches: Batch[];
}

/** Takes the first steps, for as long as their states fill at most `words` and are too few to share out. */
export function firstSteps(counting: Counting, scanner: Scanner, words: number): States {
  let batch = startBatch();
  let spent: Batch | undefined;
  let done = 0;
  for (; done < counting.bits.length && batch.used <= words; done++) {
    [batch, spent] = [advance(counting, scanner, done, [batch], [emptyBatch(spent)])[0], batch];
  }
  return { done, batches: [batch] };
}

/**
 * Finishes a sweep depth first, holding at most about twice `words` for each step. Equal states in different
 * pieces are no longer merged, which costs time but not the count. Reports each part of the work as it is done.
 */
export function finishInPieces(
  counting: Counting,
  scanner: Scanner,
  { done, batches }: States,
  words: number,
  report: (part: number) => void,
): bigint[] {
  const counts = noCounts(counting);
  const spent: Batch[] = [];
  let unreported = 0;
  const finish = (batch: Batch, step: number, part: number): void => {
    const limbs = counting.limbs[step];
    if (step === counting.bits.length || batch.records === 0) {
      addCounts(counts, batch, limbs);
      unreported += part;
      if (unreported < 1e-4) return;
      report(unreported);
      unreported = 0;
      return;
    }
    for (const piece of piecesOf(batch, limbs, words)) {
      [spent[step]] = advance(counting, scanner, step, [piece], [emptyBatch(spent[step])]);
      finish(spent[step], step + 1, (part * piece.used) / batch.used);
    }
  };
  for (const batch of batches) finish(batch, done, 1 / batches.length);
  return counts;
}
