// The connection to Redis. Once made it is made again for as long as it takes, and commands wait meanwhile.

import { setTimeout as sleep } from 'node:timers/promises';
import type * as BullMq from 'bullmq';
import type { Redis } from 'ioredis';
import { codeOf, messageOf, RunError } from '../../trusted/base/errors.js';
import { printable } from '../../trusted/base/text.js';
import { type Address, readAddress } from './address.js';
import { loadPackages, type Packages } from './packages.js';
import { Poller } from './poller.js';

/** In milliseconds. */
const CONNECT_WITHIN = 4000;
const SILENT_FOR = 20_000;
const FAREWELL = 5000;
/** Once the signal has fired, no wait lasts longer than this. */
const GRACE = 400;

/** Messages only wake a routine early. If one is lost, the routine still runs within a second. */
export const CHANNELS = {
  offered: 'penult:offered',
  cancelled: 'penult:cancelled',
  answered: (search: string): string => `penult:answered:${search}`,
};

const CAUSES: Record<string, string> = {
  ECONNREFUSED: 'the connection was refused',
  ECONNRESET: 'the connection was reset; check whether it needs redis:// or rediss://',
  ENOTFOUND: 'no such host',
  EAI_AGAIN: 'the host could not be looked up',
  NOAUTH: 'it needs a password; set PENULT_QUEUE_PASSWORD',
  WRONGPASS: 'it refused the user or the password',
};

export type Say = (notice: string) => void;

export class Link {
  readonly redis: Redis;
  /** A connection that subscribes can do nothing else. */
  readonly listener: Redis;
  private readonly pollers: Poller[] = [];
  private readonly takers = new Set<BullMq.Worker>();
  private state: 'new' | 'up' | 'down' | 'closed' = 'new';

  private constructor(
    private readonly packages: Packages,
    readonly address: Address,
    readonly say: Say,
  ) {
    this.redis = packages.client(address, {
      lazyConnect: true,
      maxRetriesPerRequest: null,
      retryStrategy: (tries) => (this.state === 'new' ? null : Math.min(100 * tries, 2000)),
    });
    this.listener = this.redis.duplicate();
    // An error shows as a lost connection, or as a command that fails.
    for (const client of [this.redis, this.listener]) client.on('error', () => {});
    this.redis.on('close', () => this.turn('up', 'down', `lost the queue at ${address.shown}; trying again`));
    this.redis.on('ready', () => this.turn('down', 'up', `the queue at ${address.shown} is back`));
  }

  /** Connects and runs `setUp`, or says within seconds why it cannot. Null if stopped. */
  static async open<T>(
    url: string,
    signal: AbortSignal,
    say: Say,
    setUp: (link: Link) => Promise<T>,
  ): Promise<T | null> {
    const address = readAddress(url);
    const packages = await loadPackages();
    if (signal.aborted) return null;
    const link = new Link(packages, address, say);
    try {
      const connected = await within(link.connect(), CONNECT_WITHIN, signal);
      const ready =
        connected &&
        (await withGrace(
          link.requireNoEviction().then(() => setUp(link)),
          SILENT_FOR,
          signal,
        ));
      if (ready) return ready.value;
      if (!signal.aborted) throw new Error('it does not answer');
      link.disconnect();
      return null;
    } catch (error) {
      link.disconnect();
      throw new RunError(`cannot use the queue at ${address.shown}: ${link.explain(error)}`);
    }
  }

  /** A search's queue, for adding and reading jobs. */
  queue(search: string): BullMq.Queue {
    return new this.packages.bullmq.Queue(search, { ...this.shared(), skipMetasUpdate: true }).on(
      'error',
      () => {},
    );
  }

  /** A search's queue, for taking jobs one by one. That never blocks, so it needs no connection of its own. */
  taker(search: string, options: Partial<BullMq.WorkerOptions>): BullMq.Worker {
    const { Worker, createRedisBackend } = this.packages.bullmq;
    const backend: typeof createRedisBackend = (name, all) => createRedisBackend(name, all);
    const taker = new Worker(search, null, { ...options, ...this.shared() }, backend);
    this.takers.add(taker);
    return taker.on('error', () => {}).on('closed', () => this.takers.delete(taker));
  }

  /** Runs `pass` now, on each message of the channel, and once a second. A failure is told, and tried again. */
  async repeat(channel: string, pass: () => Promise<void>): Promise<Poller> {
    await this.listener.subscribe(channel);
    let told: string | undefined;
    const poller = new Poller(async () => {
      const silence = setTimeout(() => this.reconnect(), SILENT_FOR).unref();
      try {
        await pass();
        told = undefined;
      } catch (error) {
        const cause = this.explain(error);
        if (this.state === 'up' && cause !== told)
          this.say(`the queue at ${this.address.shown} failed: ${cause}; trying again`);
        told = cause;
      } finally {
        clearTimeout(silence);
      }
    });
    this.listener.on('message', (heard) => heard === channel && poller.wake());
    this.pollers.push(poller);
    if (this.state === 'closed') void poller.stop();
    return poller;
  }

  /** Stops the routines, runs `farewell` if Redis allows it in time, and disconnects. Returns whether it did run. */
  async close(signal: AbortSignal, farewell: () => Promise<void>): Promise<boolean> {
    const done = Promise.all(this.pollers.map((poller) => poller.stop()))
      .then(farewell)
      .then(
        () => true,
        () => false,
      );
    const outcome = await withGrace(done, FAREWELL, signal);
    this.disconnect();
    return outcome?.value === true;
  }

  private connect(): Promise<void> {
    return new Promise((resolve, reject) => {
      const clients = [this.redis, this.listener];
      // The promise of `connect` says only that the connection closed; the event before it has the cause.
      for (const client of clients) client.once('error', reject);
      Promise.all(clients.map((client) => client.connect())).then(() => {
        if (this.state === 'new') this.state = 'up';
        resolve();
      }, reject);
    });
  }

  /** BullMQ requires this: a job whose keys are evicted is lost, and its worker would get the blame. */
  private async requireNoEviction(): Promise<void> {
    // An account that may not ask leaves the policy unknown.
    const memory = await this.redis.info('memory').catch(() => '');
    const policy = /^maxmemory_policy:(\S+)/m.exec(memory)?.[1] ?? 'noeviction';
    if (policy === 'noeviction') return;
    const fault = `its maxmemory-policy is ${printable(policy)}, which can drop jobs; set it to noeviction`;
    // With no cap on its memory, it evicts nothing yet.
    if (!/^maxmemory:0\s/m.test(memory)) throw new Error(fault);
    this.say(`the queue at ${this.address.shown}: ${fault}`);
  }

  /** A host that has vanished closes no connection. */
  private reconnect(): void {
    for (const client of [this.redis, this.listener]) if (client.status === 'ready') client.disconnect(true);
  }

  private disconnect(): void {
    this.state = 'closed';
    for (const poller of this.pollers) void poller.stop();
    for (const taker of this.takers) void taker.close(true);
    this.redis.disconnect();
    this.listener.disconnect();
  }

  private turn(from: Link['state'], to: Link['state'], notice: string): void {
    if (this.state !== from) return;
    this.state = to;
    this.say(notice);
  }

  /** BullMQ's check of the server's version would print its advice to the console. */
  private shared(): BullMq.QueueOptions {
    return { connection: this.redis, prefix: 'penult', skipVersionCheck: true };
  }

  private explain(error: unknown): string {
    const [message, code] = [messageOf(error), codeOf(error) ?? ''];
    const { password } = this.address.options;
    const known = [code, message.split(' ')[0]].find((key) => Object.hasOwn(CAUSES, key));
    if (known) return CAUSES[known];
    if (/SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/.test(code))
      return 'its TLS certificate is not trusted; name the authority in NODE_EXTRA_CA_CERTS';
    // A server that does not know a command repeats its arguments, perhaps cut short.
    const cause = message.replace(/, with args.*/s, '');
    return printable(password ? cause.replaceAll(password, '***') : cause).slice(0, 200);
  }
}

/** For work that leaves a mess if it is cut short. */
async function withGrace<T>(work: Promise<T>, ms: number, signal: AbortSignal): Promise<{ value: T } | null> {
  return (await within(work, ms, signal)) ?? within(work, GRACE);
}

/** Null if the time runs out or the signal fires first. */
async function within<T>(work: Promise<T>, ms: number, signal?: AbortSignal): Promise<{ value: T } | null> {
  const over = new AbortController();
  const timer = sleep(ms, null, { signal: AbortSignal.any([over.signal, ...(signal ? [signal] : [])]) });
  try {
    return await Promise.race([work.then((value) => ({ value })), timer.catch(() => null)]);
  } finally {
    over.abort();
  }
}
