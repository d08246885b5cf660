// A worker's side of Redis. It takes jobs from each search in turn, and holds their locks while it solves them.

import { randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { hostname } from 'node:os';
import type { Job, Worker } from 'bullmq';
import { InputError, messageOf } from '../../trusted/base/errors.js';
import type { Progress } from '../../trusted/base/limits.js';
import { plural, printable } from '../../trusted/base/text.js';
import type { Reply } from './job.js';
import { CHANNELS, Link } from './link.js';
import type { Poller } from './poller.js';
import { SEARCH_LEASE, searchRoster, type WorkerEntry, workerRoster } from './roster.js';
import { reasonToDecline, solveJob, type WorkerSetup } from './solve-job.js';

/** A job goes to another worker once its lock has not been renewed for this long. */
const LOCK_MS = 10_000;

export interface ServeOptions {
  queue: string;
  threads: number;
  /** In seconds. */
  idleExit?: number;
  signal: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

export interface Tally {
  /** Jobs answered, those given up at their budget included. */
  cubes: number;
  /** Jobs declined, or on which the solver failed. */
  failed: number;
}

interface HeldJob {
  job: Job;
  token: string;
  cancel: AbortController;
}

/** Serves until the signal fires, or there has been nothing to solve for `idleExit`. */
export async function serve(setup: WorkerSetup, options: ServeOptions): Promise<Tally> {
  const say = (notice: string): void => options.onProgress?.({ task: 'serving', notice });
  const server = await Link.open(options.queue, options.signal, say, (link) =>
    new Server(link, setup, options).start(),
  );
  return server ? server.finish() : { cubes: 0, failed: 0 };
}

class Server {
  private readonly name =
    `${hostname().replace(/[^\w.-]/g, '')}-${process.pid}-${randomBytes(2).toString('hex')}`;
  private readonly tally: Tally = { cubes: 0, failed: 0 };
  /** By search, the one served longest ago first. */
  private readonly takers = new Map<string, Worker>();
  private readonly solving = new Set<HeldJob>();
  /** Jobs that are being solved, or whose answers are on their way. */
  private readonly unfinished = new Set<Promise<void>>();
  private readonly idle = new AbortController();
  private readonly signal: AbortSignal;
  private declines: WorkerEntry['declines'] = {};
  private idleTimer?: NodeJS.Timeout;
  private intake?: Poller;

  constructor(
    private readonly link: Link,
    private readonly setup: WorkerSetup,
    private readonly options: ServeOptions,
  ) {
    this.signal = AbortSignal.any([options.signal, this.idle.signal]);
  }

  async start(): Promise<this> {
    const { link, options } = this;
    await workerRoster(link.redis).enter(this.name, { threads: options.threads, serves: [], declines: {} });
    link.say(`worker ${this.name} serves ${link.address.shown} with ${plural(options.threads, 'thread')}`);
    await link.repeat(CHANNELS.cancelled, () => this.renewLocks());
    this.intake = await link.repeat(CHANNELS.offered, async () => this.takeJobs(await this.chooseSearches()));
    this.changed();
    return this;
  }

  async finish(): Promise<Tally> {
    if (!this.signal.aborted) await once(this.signal, 'abort');
    for (const { cancel } of this.solving) cancel.abort();
    await this.link.close(this.options.signal, async () => {
      await Promise.all(this.unfinished);
      await workerRoster(this.link.redis).leave(this.name);
    });
    clearTimeout(this.idleTimer);
    return { ...this.tally };
  }

  /** The searches to serve now. The roster is told of them, and of why the others are declined. */
  private async chooseSearches(): Promise<Set<string>> {
    const entry: WorkerEntry = { threads: this.options.threads, serves: [], declines: {} };
    for (const { id, entry: search, silence } of await searchRoster(this.link.redis).list()) {
      if (silence > SEARCH_LEASE) continue;
      const refusal = search.dismissed.includes(this.name)
        ? "the search no longer takes this worker's answers"
        : reasonToDecline(id, search, this.setup);
      if (refusal && refusal !== this.declines[id]) this.link.say(`declined search ${id}: ${refusal}`);
      if (refusal) entry.declines[id] = refusal;
      else entry.serves.push(id);
    }
    this.declines = entry.declines;
    await workerRoster(this.link.redis).enter(this.name, entry);
    return new Set(entry.serves);
  }

  private async takeJobs(searches: Set<string>): Promise<void> {
    const { takers } = this;
    for (const [search, taker] of takers) {
      if (searches.has(search) || [...this.solving].some(({ job }) => job.queueName === search)) continue;
      takers.delete(search);
      await taker.close(true);
    }
    for (const search of searches) {
      if (!takers.has(search))
        takers.set(search, this.link.taker(search, { name: this.name, lockDuration: LOCK_MS }));
    }
    // A search that gave a job moves to the end of the map, where this loop meets it again.
    for (const [search, taker] of takers) {
      if (this.solving.size >= this.options.threads || this.signal.aborted) return;
      const token = randomUUID();
      const job = searches.has(search) && (await taker.getNextJob(token, { block: false }));
      if (!job) continue;
      takers.delete(search);
      takers.set(search, taker);
      const work: Promise<void> = this.handle({ job, token, cancel: new AbortController() })
        // The job was withdrawn, or else BullMQ will put it back when its lock lapses.
        .catch(() => {})
        .finally(() => this.unfinished.delete(work));
      this.unfinished.add(work);
    }
  }

  /** A lock is lost when the cube is cancelled, when it went to another worker, or when Redis forgot it. */
  private async renewLocks(): Promise<void> {
    await Promise.all(
      [...this.solving].map(async ({ job, token, cancel }) => {
        if (!(await job.extendLock(token, LOCK_MS))) cancel.abort();
      }),
    );
  }

  private async handle(held: HeldJob): Promise<void> {
    const { job, token, cancel } = held;
    if (this.signal.aborted) cancel.abort();
    this.solving.add(held);
    this.changed();
    const outcome = await this.outcomeOf(held);
    this.solving.delete(held);
    this.changed();
    if (outcome === null) await job.moveToWait(token);
    else if (outcome instanceof Error) await job.moveToFailed(outcome, token, false);
    else await job.moveToCompleted(outcome, token, false);
    await this.link.redis.publish(outcome ? CHANNELS.answered(job.queueName) : CHANNELS.offered, '');
  }

  /** Null if stopped. */
  private async outcomeOf({ job, cancel: { signal } }: HeldJob): Promise<Reply | Error | null> {
    try {
      if (job.deferredFailure) throw new InputError('too many workers have died while solving this cube');
      const reply = await solveJob(job.queueName, job.data, this.setup, signal);
      if (reply) this.tally.cubes++;
      return reply;
    } catch (error) {
      if (signal.aborted) return null;
      const reason = printable(`${error instanceof InputError ? 'declined: ' : ''}${messageOf(error)}`);
      this.tally.failed++;
      this.link.say(`a job of search ${job.queueName} failed: ${reason}`);
      return new Error(reason);
    }
  }

  private changed(): void {
    const { idleExit, onProgress } = this.options;
    const busy = this.solving.size;
    clearTimeout(this.idleTimer);
    if (this.signal.aborted) return;
    if (busy === 0 && idleExit) this.idleTimer = setTimeout(() => this.idle.abort(), 1000 * idleExit);
    const task = busy > 0 ? `solving ${plural(busy, 'cube')}` : 'waiting for a cube';
    onProgress?.({ task, done: this.tally.cubes, unit: 'answered' });
    this.intake?.wake();
  }
}
