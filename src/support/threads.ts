// The one worker pool. Work that cannot yield (a solver, a sweep, a proof check) runs here, so the main
// thread stays free to report progress, and stopping is just ending a thread.

import { setMaxListeners } from 'node:events';
import { pathToFileURL } from 'node:url';
import { MessageChannel, type MessagePort, receiveMessageOnPort } from 'node:worker_threads';
import type { Piscina } from 'piscina';
import { codeOf, InputError, Rejection, RunError } from './errors.js';
import { MAX_THREADS } from './limits.js';
import { packagePath } from './package.js';

/** An exported function `(input, report) => output` whose values survive structured cloning. */
type Task = (input: never, report: (report: unknown) => void) => unknown;
type ReportOf<T extends Task> = Parameters<T>[1] extends ((report: infer R) => void) | undefined ? R : never;

export interface Call {
  url: string;
  name: string;
  input: unknown;
  port: MessagePort;
}

/** Cloning forgets an error's class and code, so they travel as data. */
export type Outcome =
  { output: unknown } | { error: { name: string; message: string; code?: string; stack?: string } };

let pool: Promise<Piscina<Call, Outcome>> | undefined;

async function startPool(): Promise<Piscina<Call, Outcome>> {
  const { Piscina } = await import('piscina');
  return new Piscina<Call, Outcome>({
    filename: pathToFileURL(packagePath('dist/src/support/thread-entry.js')).href,
    // Callers decide how many tasks run at once; the pool only reuses warm threads.
    minThreads: 0,
    maxThreads: MAX_THREADS,
    idleTimeout: 5000,
    atomics: 'disabled',
    recordTiming: false,
    execArgv: [],
    resourceLimits: { stackSizeMb: 64 },
  });
}

/**
 * Runs the export `name` of `module` (a path from `src/`, ending in `.js`) on another thread.
 * Returns null if `signal` stopped it; everything reported until then has been delivered.
 *
 *     await offThread<typeof sweep>('rooks/sweep.js', 'sweep', grid, { signal })
 */
export async function offThread<T extends Task>(
  module: string,
  name: string,
  input: Parameters<T>[0],
  { signal, onReport }: { signal?: AbortSignal; onReport?: (report: ReportOf<T>) => void } = {},
): Promise<Awaited<ReturnType<T>> | null> {
  pool ??= startPool();
  const threads = await pool;
  if (signal?.aborted) return null;
  if (signal) setMaxListeners(0, signal);
  const { port1: reports, port2: port } = new MessageChannel();
  reports.on('message', (report) => onReport?.(report));
  const url = pathToFileURL(packagePath('dist/src', module)).href;
  try {
    const outcome = await threads.run({ url, name, input, port }, { signal, transferList: [port] as never });
    if ('output' in outcome) return outcome.output as Awaited<ReturnType<T>>;
    const Class =
      [InputError, RunError, Rejection].find((known) => known.name === outcome.error.name) ?? Error;
    throw Object.assign(new Class(outcome.error.message), outcome.error);
  } catch (error) {
    if (signal?.aborted) return null;
    if (codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY') throw new RunError('a worker thread ran out of memory');
    throw error;
  } finally {
    for (let left = receiveMessageOnPort(reports); left; left = receiveMessageOnPort(reports)) {
      onReport?.(left.message);
    }
    reports.close();
  }
}

/** Maps `items` with at most `threads` calls under way. After a failure no call starts, and those under way are awaited. */
export async function inParallel<T, R>(
  items: readonly T[],
  threads: number,
  work: (item: T, index: number) => Promise<R>,
): Promise<R[]> {
  const results = new Array<R>(items.length);
  const failures: unknown[] = [];
  let next = 0;
  const lane = async (): Promise<void> => {
    while (next < items.length && failures.length === 0) {
      const index = next++;
      try {
        results[index] = await work(items[index], index);
      } catch (error) {
        failures.push(error);
      }
    }
  };
  await Promise.all(Array.from({ length: Math.min(threads, items.length) }, lane));
  if (failures.length > 0) throw failures[0];
  return results;
}
