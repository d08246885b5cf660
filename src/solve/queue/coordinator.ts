// Cubes solved by the workers of a queue. `decide` judges their answers; this file sees that bad ones cannot stall it.

import type { EncodingId } from '../../../encodings/formula/cnf.js';
import { InputError, Rejection } from '../../trusted/base/errors.js';
import { plural, printable } from '../../trusted/base/text.js';
import type { CubeJob, CubeRunner } from '../cubes/runner.js';
import type { SatAnswer } from '../sat/engine.js';
import { digestOf, hashOf, type JobData, readReply, versionWith } from './job.js';
import type { Link } from './link.js';
import type { ProofIntake } from './proof-folder.js';
import type { Reputations } from './reputations.js';
import { WORKER_LEASE, workerRoster } from './roster.js';
import type { FinishedJob, SearchQueue } from './search-queue.js';

/** After this many wrong answers or failures, a cube is solved here. */
const MAX_FAULTS = 2;
/** An answer from a dismissed worker does not count against the cube, so those answers have a limit of their own. */
const MAX_ROUNDS = 6;
/** A cube is easy if this share of its budget settles it. */
const EASY_SHARE = 1 / 8;
/** An idle worker notices a new search within a second. */
const NOTICE_AFTER_MS = 1500;

export interface QueuedSearch {
  /** JSON from which, with a job's subject and cuts, a worker encodes the formula. */
  question: unknown;
  encoding: EncodingId;
  queue: string;
  proofs?: string;
}

interface History {
  /** How often the cube was offered with no usable answer, and how many of those times count against the cube. */
  round: number;
  faults: number;
  /** How many of the job's rejections are accounted for. */
  rejections: number;
  /** Who gave the last answer; null if this machine did. */
  worker: string | null;
}

const mustSolveHere = ({ round, faults }: History): boolean => faults >= MAX_FAULTS || round >= MAX_ROUNDS;

export class Coordinator {
  /** Of the workers that have not declined this search. */
  threads = 0;
  private readonly histories = new Map<string, History>();
  private readonly solvingHere = new Set<Promise<unknown>>();
  private lastServed = performance.now();
  private told?: string;

  constructor(
    private readonly search: QueuedSearch,
    private readonly link: Link,
    private readonly queue: SearchQueue,
    private readonly intake: ProofIntake | null,
    private readonly reputations: Reputations,
    private readonly local: CubeRunner,
  ) {}

  async solve(job: CubeJob, signal: AbortSignal): Promise<SatAnswer | null> {
    const key = hashOf([job.subject, job.literals]);
    const history = this.histories.get(key) ?? { round: 0, faults: 0, rejections: 0, worker: null };
    this.histories.set(key, history);
    const rejected = job.rejected.slice(history.rejections);
    history.rejections = job.rejected.length;
    if (rejected.length > 0) {
      if (history.worker === null) return this.solveHere({ ...job, rejected }, signal);
      if (!this.reputations.dismissed.has(history.worker)) history.faults++;
      history.round++;
      this.reputations.answeredWrongly(history.worker, rejected[0]);
    }
    for (; !mustSolveHere(history); history.round++) {
      const answer = await this.queue.ask(this.dataOf(job, history), signal, async (outcome) => {
        if (typeof outcome === 'string') return outcome;
        history.worker = outcome.worker;
        return this.receive(outcome, job, history, signal);
      });
      if (signal.aborted || answer === 'stopped') return null;
      if (answer === 'recalled') break;
      if (answer) return answer;
    }
    if (mustSolveHere(history))
      this.link.say('a cube went wrong on the workers more than once; solving it on this machine');
    history.worker = null;
    return this.solveHere({ ...job, rejected: [] }, signal);
  }

  /** Says when nobody serves this search, and does the work here if that is because the workers were dismissed. */
  async watchWorkers(): Promise<void> {
    const roster = workerRoster(this.link.redis);
    const listed = await roster.list();
    await Promise.all(
      listed.flatMap(({ id, silence }) => (silence > WORKER_LEASE ? [roster.leave(id)] : [])),
    );
    const present = listed.filter(({ silence }) => silence <= WORKER_LEASE);
    const trusted = present.filter(({ id }) => !this.reputations.dismissed.has(id));
    const serving = trusted.filter(({ entry }) => entry.serves.includes(this.queue.id));
    const willing = trusted.filter(({ entry }) => entry.declines[this.queue.id] === undefined);
    this.threads = willing.reduce((sum, { entry }) => sum + entry.threads, 0);
    if (serving.length > 0) {
      this.lastServed = performance.now();
      if (this.told) this.link.say(`${plural(serving.length, 'worker has', 'workers have')} joined`);
      this.told = undefined;
    } else if (willing.length === 0 && trusted.length < present.length) {
      this.tell('no worker can be trusted; solving cubes on this machine until another joins');
      this.queue.recall(this.local.lanes - this.solvingHere.size);
    } else if (performance.now() - this.lastServed > NOTICE_AFTER_MS && this.queue.unanswered.length > 0) {
      const reasons = trusted.flatMap(({ entry }) => entry.declines[this.queue.id] ?? []).sort();
      const declined = reasons.length > 0 ? `; ${reasons.length} declined: ${printable(reasons[0])}` : '';
      this.tell(`waiting for a worker at ${this.link.address.shown}${declined}`);
    }
  }

  /** Null if the cube must be asked again. */
  private async receive(
    finished: FinishedJob,
    job: CubeJob,
    history: History,
    signal: AbortSignal,
  ): Promise<SatAnswer | null> {
    const { worker, failure, reply, inherited } = finished;
    const { reputations } = this;
    if (reputations.dismissed.has(worker)) return null;
    try {
      if (failure !== null) throw new Rejection(failure);
      const { answer, proof } = readReply(reply, job.clauses.variables);
      if (answer.status === 'exhausted')
        return (await reputations.gaveUp(worker, () => this.isEasy(job, signal))) ? answer : null;
      const refuted = answer.status === 'unsatisfiable';
      if (refuted && job.proof !== undefined) await this.intake?.take(proof, job.proof, signal);
      reputations.settled(worker, refuted && job.proof === undefined);
      return answer;
    } catch (error) {
      if (!(error instanceof Rejection || error instanceof InputError)) throw error;
      // The earlier run may have taken the proof with it.
      if (inherited) return null;
      history.faults++;
      reputations.failed(worker, error.message);
      return null;
    }
  }

  private async isEasy(job: CubeJob, signal: AbortSignal): Promise<boolean> {
    if (!this.local.budgets || job.conflicts === undefined) return false;
    const trial = {
      ...job,
      conflicts: Math.ceil(job.conflicts * EASY_SHARE),
      proof: undefined,
      rejected: [],
    };
    const answer = await this.solveHere(trial, signal);
    return answer !== null && answer.status !== 'exhausted';
  }

  private async solveHere(job: CubeJob, signal: AbortSignal): Promise<SatAnswer | null> {
    while (this.solvingHere.size >= this.local.lanes) await Promise.race(this.solvingHere);
    if (signal.aborted) return null;
    const answer = this.local.solve(job, signal);
    const over: Promise<unknown> = Promise.allSettled([answer]).then(() => {
      this.solvingHere.delete(over);
      this.queue.wake();
    });
    this.solvingHere.add(over);
    return answer;
  }

  private dataOf(job: CubeJob, { round }: History): JobData {
    const { subject, cuts, literals, conflicts = null, seed } = job;
    const { question, encoding } = this.search;
    const [version, digest, proof] = [versionWith(encoding), digestOf(job.clauses), job.proof !== undefined];
    return { version, question, subject, cuts, literals, digest, conflicts, seed, proof, round };
  }

  private tell(notice: string): void {
    if (notice !== this.told) this.link.say(notice);
    this.told = notice;
  }
}
