// Runs a sweep on all threads. The states of each step are dealt out by the hash of their keys, so each
// thread merges and advances its own share, and the threads meet once a step.

import { machineMemory, memoryCap } from '../../solve/memory.js';
import { timeLeft } from '../../solve/problem/time-left.js';
import { addCounts, type Batch, emptyBatch } from '../../solve/sweep/records.js';
import { noCounts } from '../../solve/sweep/tally.js';
import type { Progress } from '../../trusted/base/limits.js';
import { inParallel, offThread } from '../../trusted/base/threads.js';
import { MAX_MEMORY } from '../sweep/choice.js';
import { finishShareTask, type Stage, startAloneTask, stepShareTask, type Tally } from './tasks.js';

const MAX_SHARES = 64;

/** Amounts of states, in words of four bytes. */
export interface Capacity {
  /** Up to here a step is quicker than handing it out. */
  alone: number;
  /** Past here the sweep goes on in pieces. */
  whole: number;
  piece: number;
}

/**
 * A step may double its states, both generations are held, and so are outgrown buffers: hence an eighth. A sweep in
 * pieces holds two of them for every step.
 */
export function capacityOf(memory?: number): Capacity {
  const bytes = memory === undefined ? machineMemory() : memoryCap(memory, MAX_MEMORY);
  const whole = Math.min(Math.floor(bytes / 8 / 4), 2 ** 30);
  return { alone: Math.min(whole, 2 ** 18), whole, piece: Math.min(Math.ceil(whole / 64), 2 ** 19) };
}

export interface SweepOptions {
  signal: AbortSignal;
  threads: number;
  onProgress: (progress: Omit<Progress, 'task'>) => void;
  capacity: Capacity;
}

/** The batches of the last sweep. Shared memory does not prompt a collection, so sweep after sweep would fill the machine. */
let leftovers: WeakRef<Batch[]> | undefined;

/** The number of boards with each number of tokens; null if stopped. */
export async function runSweep(tally: Tally, options: SweepOptions): Promise<bigint[] | null> {
  const { signal, threads, onProgress, capacity } = options;
  onProgress({});
  const start = await offThread(startAloneTask, { ...tally, words: capacity.alone }, { signal });
  if (!start) return null;
  const steps = start.plan.bits.length;
  const shares = Array.from({ length: Math.min(Math.max(threads, 2), MAX_SHARES) }, (_, share) => share);
  // Indexed by the share that wrote a batch, then by the share that will read it.
  let written = [start.batches];
  let spent: Batch[][] = [];
  const spare = (leftovers?.deref()?.splice(0) ?? []).sort((a, b) => a.words.length - b.words.length);
  for (let { done } = start; done < steps; done++) {
    onProgress({ done, total: steps, unit: 'steps' });
    if (written.flat().reduce((words, { used }) => words + used, 0) > capacity.whole) {
      return inPieces({ ...start, done, batches: written.flat() }, capacity.piece, options);
    }
    const inputs = written[0].map((_, share) => written.map((batches) => batches[share]));
    const results = await inParallel(inputs, threads, (batches, share) => {
      const outputs = shares.map((reader) => emptyBatch(spent[share]?.[reader] ?? spare.pop()));
      return offThread(stepShareTask, { ...start, done, batches, outputs }, { signal });
    });
    if (!results.every((batches) => batches !== null)) return null;
    [written, spent] = [results, written];
  }
  const counts = noCounts(start.counting);
  for (const batch of written.flat()) addCounts(counts, batch, start.counting.limbs[steps]);
  leftovers = new WeakRef([...spare, ...written.flat(), ...spent.flat()]);
  return counts;
}

async function inPieces(
  { batches, ...stage }: Stage,
  words: number,
  { signal, threads, onProgress }: SweepOptions,
): Promise<bigint[] | null> {
  onProgress({ notice: 'the sweep has outgrown its memory and goes on in pieces, which is far slower' });
  const estimate = timeLeft();
  let finished = 0;
  const onReport = (part: number): void => {
    finished += part / batches.length;
    const secondsLeft = estimate(finished, 1);
    onProgress({ done: Math.floor(100 * finished), unit: '%', secondsLeft });
  };
  const results = await inParallel(batches, threads, (batch) =>
    offThread(finishShareTask, { ...stage, batches: [batch], words }, { signal, onReport }),
  );
  if (!results.every((counts) => counts !== null)) return null;
  return results.reduce((sum, counts) => sum.map((count, tokens) => count + counts[tokens]));
}
