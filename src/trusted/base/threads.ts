// The one worker pool. Work that cannot yield (a solver, a sweep, a proof check) runs here, so the main
// thread stays free to report progress, and stopping is just ending a thread.

import { setMaxListeners } from 'node:events';
import { pathToFileURL } from 'node:url';
import { MessageChannel, type MessagePort, receiveMessageOnPort } from 'node:worker_threads';
import type { Piscina } from 'piscina';
import { codeOf, InputError, messageOf, Rejection, RunError } from './errors.js';
import { MAX_THREADS } from './limits.js';
import { packagePath } from './package.js';

/** A function `(input, report) => output` whose values survive structured cloning. */
type Task = (input: never, report: (report: unknown) => void) => unknown;
type ReportOf<T extends Task> = Parameters<T>[1] extends ((report: infer R) => void) | undefined ? R : never;

/** A task, with the compiled module that a thread must load to find it. */
export interface ThreadTask<T extends Task> {
  url: string;
  run: T;
}

const tasks = new Map<string, Task>();

/** Declares, at the top level of the module at `moduleUrl`, a function that `offThread` may run. */
export function threadTask<T extends Task>(moduleUrl: string, run: T): ThreadTask<T> {
  // Tests import the TypeScript source, but a thread can load only the compiled code.
  const url = moduleUrl.replace(/^(.*)\/src\/(.*)\.ts$/, '$1/dist/src/$2.js');
  tasks.set(`${url}#${run.name}`, run);
  return { url, run };
}

interface Call {
  url: string;
  name: string;
  input: unknown;
  port: MessagePort;
}

/** Cloning forgets an error's class and code, so they travel as data. */
type Reply =
  { output: unknown } | { error: { name: string; message: string; code?: string; stack?: string } };

/** What a pool thread does with each call of `offThread`. */
export async function runCall({ url, name, input, port }: Call): Promise<Reply> {
  try {
    await import(url);
    const run = tasks.get(`${url}#${name}`) as Task;
    return { output: await run(input as never, (report) => port.postMessage(report)) };
  } catch (error) {
    const { name = 'Error', stack = undefined } = error instanceof Error ? error : {};
    return { error: { name, message: messageOf(error), code: codeOf(error), stack } };
  } finally {
    port.close();
  }
}

const SPENT = /out of memory|could not allocate|allocation failed|^Aborted\(|bad_alloc/i;
const OUT_OF_MEMORY =
  'out of memory; use fewer threads or a native solver, or under ulimit -v raise it and start Node with --disable-wasm-trap-handler';

let pool: Promise<Piscina<Call, Reply>> | undefined;

async function startPool(): Promise<Piscina<Call, Reply>> {
  const { Piscina } = await import('piscina');
  return new Piscina<Call, Reply>({
    filename: pathToFileURL(packagePath('dist/src/trusted/base/threads.js')).href,
    name: runCall.name,
    // Callers decide how many tasks run at once; the pool only reuses warm threads.
    minThreads: 0,
    maxThreads: MAX_THREADS,
    idleTimeout: 5000,
    atomics: 'disabled',
    recordTiming: false,
    execArgv: [],
    resourceLimits: { stackSizeMb: 64, codeRangeSizeMb: 128 },
  });
}

/** Runs the task on another thread. Returns null if `signal` stopped it; everything reported until then has been delivered. */
export async function offThread<T extends Task>(
  { url, run }: ThreadTask<T>,
  input: Parameters<T>[0],
  { signal, onReport }: { signal?: AbortSignal; onReport?: (report: ReportOf<T>) => void } = {},
): Promise<Awaited<ReturnType<T>> | null> {
  pool ??= startPool();
  const threads = await pool;
  if (signal?.aborted) return null;
  if (signal) setMaxListeners(0, signal);
  const { port1: reports, port2: port } = new MessageChannel();
  reports.on('message', (report) => onReport?.(report));
  try {
    const reply = await threads.run(
      { url, name: run.name, input, port },
      { signal, transferList: [port] as never },
    );
    if ('output' in reply) return reply.output as Awaited<ReturnType<T>>;
    const Class = [InputError, RunError, Rejection].find((known) => known.name === reply.error.name) ?? Error;
    throw Object.assign(new Class(reply.error.message), reply.error);
  } catch (error) {
    if (signal?.aborted) return null;
    const isSpent =
      !(error instanceof InputError || error instanceof Rejection) && SPENT.test(messageOf(error));
    throw isSpent ? new RunError(OUT_OF_MEMORY) : error;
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
