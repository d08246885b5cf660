import { availableParallelism } from 'node:os';
import { InputError } from './errors.js';

/** What a long call is doing now. Each report replaces the one before. */
export interface Progress {
  /** A few words, such as "at most 34 tokens". */
  task: string;
  /** The best board so far, as rows. */
  board?: string[];
  /** Inclusive bounds on the optimum. */
  lower?: number;
  upper?: number;
  /** Pieces of the task, counted in `unit`, such as "cubes". */
  done?: number;
  total?: number;
  unit?: string;
  /** An estimate. */
  secondsLeft?: number;
  /** Something that the user should read at once, such as "waiting for a worker". */
  notice?: string;
}

/** What every long call takes. A call that is stopped returns `undecided` with what it knows; it does not throw. */
export interface Limits {
  signal?: AbortSignal;
  /** In seconds. */
  timeLimit?: number;
  /** By default, the CPUs allotted to this process. */
  threads?: number;
  onProgress?: (progress: Progress) => void;
}

export const MAX_THREADS = 1024;
/** Node's timers overflow at 2^31 ms. */
const MAX_SECONDS = 24 * 24 * 3600;

/** One signal for the caller's own and the time limit, which starts now. Every long call comes here, so this checks all its limits. */
export function deadline({ signal, timeLimit, threads }: Limits): AbortSignal {
  threadCount({ threads });
  if (timeLimit === undefined) return signal ?? new AbortController().signal;
  if (!(timeLimit > 0 && timeLimit <= MAX_SECONDS)) {
    throw new InputError('a time limit must be above 0 and at most 24 days');
  }
  // Node 20 may collect an AbortSignal.timeout that only AbortSignal.any holds; this timer holds its own.
  const timer = new AbortController();
  setTimeout(() => timer.abort(), timeLimit * 1000).unref();
  return signal ? AbortSignal.any([signal, timer.signal]) : timer.signal;
}

export function threadCount({ threads = availableParallelism() }: Limits): number {
  if (!Number.isInteger(threads) || threads < 1 || threads > MAX_THREADS) {
    throw new InputError(`the number of threads must be a whole number from 1 to ${MAX_THREADS}`);
  }
  return threads;
}
