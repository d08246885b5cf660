// SAT or ILP at work on one range after another, with its answers going to the record.

import { storedSubjects } from '../../solve/bound.js';
import type { MethodName } from '../../solve/lp/names.js';
import type { Method } from '../../solve/method.js';
import { isComplete, type Refutation } from '../../trusted/certificate/manifest.js';
import type { Asked } from '../../trusted/placement/stages.js';
import { penultProblem, subjectName } from '../solver/problem.js';
import { type Subject, subjectFor, subjectNaming, taskOf } from '../solver/subjects.js';
import type { Search } from './engine.js';

interface Asking {
  /** Asked at the start of each turn, and when the record changes. Once it is true, the range is given up. */
  givesUp?(): boolean;
  /** The name of the encoding, for ILP. */
  program?: string;
  /** False to solve the formula whole, and keep nothing of an unfinished attempt. */
  inCubes?: boolean;
}

export class Refuter {
  private task = 'starting';
  private readonly method: Promise<Method>;

  constructor(
    private readonly name: MethodName,
    private readonly search: Search,
  ) {
    this.method = search.solver(name, (cubes) => search.report({ task: this.task, ...cubes }));
  }

  /**
   * Goes on until the search is over. A range that holds a board is answered quickly and one that holds none is costly, so
   * each question takes a whole open range. A search for the least asks for anything below the best board, and needs one refutation.
   */
  async settle(): Promise<void> {
    const { record, ledger, options, budget, signal } = this.search;
    const { proofs } = await this.method;
    for (const subject of storedSubjects(ledger, proofs, subjectNaming(options))) await this.resume(subject);
    while (!signal.aborted) {
      await budget.spend(0, signal);
      const range = record.nextRange();
      if (!range || signal.aborted) return;
      await this.ask(range);
    }
  }

  /** Resolves to whether the range was refuted. It is given up as soon as the record shows that a refutation would not help. */
  ask(range: Asked, asking: Asking = {}): Promise<boolean> {
    const { question, options } = this.search;
    return this.decide(subjectFor(this.name, question, range, options), asking);
  }

  private async resume(subject: Subject): Promise<void> {
    const stored = await this.isEntry(subject);
    const entry = this.search.ledger.refutations.find(stored);
    if (entry && (isComplete(entry) || this.search.record.isWorthAsking(subject)))
      await this.decide(subject, {}, isComplete(entry));
    else this.search.ledger.discard(stored);
  }

  /** A refutation that `isStored` is checked again whatever the record shows, so that a false one comes to light. */
  private async decide(
    subject: Subject,
    { givesUp, program, inCubes = true }: Asking,
    isStored = false,
  ): Promise<boolean> {
    const { question, record, ledger, budget, signal, report } = this.search;
    const [method, isEntry] = [await this.method, await this.isEntry(subject)];
    const dropEntry = (): void => ledger.discard((entry) => isEntry(entry) && !isComplete(entry));
    const givenUp = new AbortController();
    // The entry goes at once, since another engine may ask about the same range next.
    const review = (): void => {
      if (isStored || givenUp.signal.aborted || (record.isWorthAsking(subject) && !givesUp?.())) return;
      givenUp.abort();
      dropEntry();
    };
    const unwatch = record.watch(review);
    budget.onTurn = review;
    const [least, most] = record.openValues();
    const [from, to] = record.measure.rangeOf(subject);
    const isKnown = record.measure.isDirect && (to < least || from > most);
    this.task = taskOf(question, subject, isKnown);
    report({ task: this.task });
    // Two engines write programs, each in its own encoding, and either may come to a stored one first.
    const stored = ledger.refutations.find(isEntry);
    const encoding = stored?.kind === 'vipr' ? stored.encoding.name : program;
    const problem = { ...penultProblem(question, subject, encoding), ...(!inCubes && { depth: 0 }) };
    const decision = await method
      .decide(problem, AbortSignal.any([signal, givenUp.signal]), budget)
      .finally(() => {
        unwatch();
        budget.onTurn = undefined;
      });
    if (givenUp.signal.aborted) return false;
    if (decision.status === 'undecided' && !inCubes) dropEntry();
    if (decision.status === 'found') record.addBoard(decision.witness);
    if (decision.status === 'none') {
      const isHearsay = ledger.refutations.some((entry) => isEntry(entry) && ledger.isHearsay(entry));
      record.ruleOut(subject, isHearsay ? 'checkpoint' : decision.certified ? 'proof' : 'solver');
    }
    ledger.save();
    return decision.status === 'none';
  }

  private async isEntry(subject: Subject): Promise<(entry: Refutation) => boolean> {
    const { proofs } = await this.method;
    return ({ kind, name }) => kind === proofs && name === subjectName(subject);
  }
}
