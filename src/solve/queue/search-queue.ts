// The coordinator's side of Redis: one BullMQ queue for one search.
//
// Redis is never the record. Each pass compares its jobs with those wanted here, adds what is missing and removes the
// rest, so a Redis that restarts empty, or from an old snapshot, needs no code of its own.

import { randomBytes } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import type { Queue, Worker } from 'bullmq';
import { printable } from '../../trusted/base/text.js';
import { hashOf, type JobData } from './job.js';
import { CHANNELS, type Link } from './link.js';
import type { Poller } from './poller.js';
import { removeProofs } from './proof-folder.js';
import { SEARCH_LEASE, type SearchEntry, searchRoster } from './roster.js';

const ABANDONED_AFTER = 7 * 24 * 3600;
/** BullMQ puts back a job whose worker has died, but not for ever: the job may be what kills them. */
const STALLS = { stalledInterval: 1000, maxStalledCount: 5 };

export interface FinishedJob {
  worker: string;
  /** Null unless the job failed. */
  failure: string | null;
  reply: unknown;
  /** Whether it was offered by an earlier run. */
  inherited: boolean;
}

/** A recalled job is no longer the workers' to solve. */
type JobEnd = FinishedJob | 'recalled' | 'stopped';

export class SearchQueue {
  /** A job has its `settle` until it has an outcome, and stays in Redis until that has been dealt with. */
  private readonly wanted = new Map<string, { data: JobData; settle?: (outcome: JobEnd) => void }>();
  /** What an earlier run left is kept, since it will soon be asked for again. */
  private inherited = new Set<string>();
  private readonly queue: Queue;
  private readonly stallChecker: Worker;
  private poller?: Poller;

  private constructor(
    private readonly link: Link,
    readonly id: string,
    private readonly entry: () => SearchEntry,
  ) {
    this.queue = link.queue(id);
    this.stallChecker = link.taker(id, STALLS);
  }

  /** Takes over the queue of the same search whose coordinator has gone, or else starts one. */
  static async open(link: Link, entry: () => SearchEntry, proofs?: string): Promise<SearchQueue> {
    const search = new SearchQueue(link, await chooseId(link, entry().fingerprint, proofs), entry);
    await searchRoster(link.redis).enter(search.id, entry());
    // Removing a queue begins by pausing it, and may have been cut short.
    await search.queue.resume();
    search.inherited = new Set(await search.jobIds());
    return search;
  }

  /** `watch` runs in each pass, just before the answers are handed out. */
  async start(watch: () => Promise<void>): Promise<void> {
    this.poller = await this.link.repeat(CHANNELS.answered(this.id), async () => {
      await this.reconcile();
      const finished = await this.queue.getRanges(['completed', 'failed'], 0, -1);
      await watch();
      await Promise.all(finished.filter((id) => this.wanted.get(id)?.settle).map((id) => this.collect(id)));
    });
    await this.stallChecker.startStalledCheckTimer();
  }

  /** Offers a job, and withdraws it once `receive` has dealt with its outcome. */
  async ask<T>(data: JobData, signal: AbortSignal, receive: (outcome: JobEnd) => Promise<T>): Promise<T> {
    const id = hashOf(data);
    const cancel = (): void => {
      // The formula is settled or given up, so nothing more will be asked of it.
      this.inherited.clear();
      this.settle(id, 'stopped');
    };
    const outcome = new Promise<JobEnd>((settle) => this.wanted.set(id, { data, settle }));
    setMaxListeners(0, signal);
    signal.addEventListener('abort', cancel);
    if (signal.aborted) cancel();
    this.wake();
    try {
      return await receive(await outcome);
    } finally {
      signal.removeEventListener('abort', cancel);
      this.wanted.delete(id);
      this.inherited.delete(id);
      this.wake();
    }
  }

  get unanswered(): string[] {
    return [...this.wanted].flatMap(([id, { settle }]) => (settle ? [id] : []));
  }

  recall(count: number): void {
    for (const id of this.unanswered.slice(0, Math.max(0, count))) this.settle(id, 'recalled');
  }

  wake(): void {
    this.poller?.wake();
  }

  /** Returns whether the search was removed from Redis. */
  async close(signal: AbortSignal): Promise<boolean> {
    await this.stallChecker.close(true);
    return this.link.close(signal, () => removeSearch(this.link, this.id));
  }

  private async reconcile(): Promise<void> {
    const { link, queue, wanted } = this;
    await searchRoster(link.redis).enter(this.id, this.entry());
    const present = new Set(await this.jobIds());

    const unwanted = [...present].filter((id) => !wanted.has(id) && !this.inherited.has(id));
    // BullMQ removes no job that is locked, and losing the lock is what tells a worker to stop.
    const locks = unwanted.map((id) => `${queue.toKey(id)}:lock`);
    const cancelled = locks.length > 0 ? await link.redis.del(locks) : 0;
    await Promise.all(unwanted.map((id) => queue.remove(id)));
    if (cancelled > 0) await link.redis.publish(CHANNELS.cancelled, '');

    const missing = [...wanted].filter(([id, { settle }]) => settle && !present.has(id));
    if (missing.length > 0) {
      // The newest batch goes to the front, in its own order, as on local threads.
      const jobs = missing.map(([jobId, { data }]) => ({ name: 'cube', data, opts: { jobId, lifo: true } }));
      await queue.addBulk(jobs.reverse());
      await link.redis.publish(CHANNELS.offered, '');
    }
  }

  private async collect(id: string): Promise<void> {
    const job = await this.queue.getJob(id);
    if (!job) return;
    this.settle(id, {
      worker: printable(job.processedBy ?? 'unnamed').slice(0, 300),
      failure: job.failedReason ? printable(job.failedReason).slice(0, 300) : null,
      reply: job.returnvalue,
      inherited: this.inherited.has(id),
    });
  }

  private settle(id: string, outcome: JobEnd): void {
    const job = this.wanted.get(id);
    job?.settle?.(outcome);
    if (job) job.settle = undefined;
  }

  private jobIds(): Promise<string[]> {
    return this.queue.getRanges(['wait', 'active', 'completed', 'failed'], 0, -1);
  }
}

/** A coordinator subscribes to its search's channel, so Redis knows at once when one has died. */
async function chooseId(link: Link, fingerprint: string, proofs?: string): Promise<string> {
  for (const { id, entry, silence } of await searchRoster(link.redis).list()) {
    if (entry.fingerprint === fingerprint) {
      // Subscribing before counting keeps two newcomers from taking the same queue.
      await link.listener.subscribe(CHANNELS.answered(id));
      const [, listeners] = await link.redis.pubsub('NUMSUB', CHANNELS.answered(id));
      if (listeners === 1 || silence > SEARCH_LEASE) return id;
      await link.listener.unsubscribe(CHANNELS.answered(id));
    } else if (silence > ABANDONED_AFTER) {
      await removeSearch(link, id);
      // They may be another user's.
      if (proofs !== undefined) await removeProofs(proofs, id).catch(() => {});
    }
  }
  const id = randomBytes(8).toString('hex');
  await link.listener.subscribe(CHANNELS.answered(id));
  return id;
}

/** The roster goes last, so that whatever is left can still be found. */
async function removeSearch(link: Link, id: string): Promise<void> {
  await link.queue(id).obliterate({ force: true });
  await Promise.all([searchRoster(link.redis).leave(id), link.redis.publish(CHANNELS.cancelled, '')]);
}
