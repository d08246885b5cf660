// The search behind `min`, `max`, `find` and `sizes`: which token counts, or which scores, a board can have.

import type { Ledger, Resumed } from '../../solve/ledger/ledger.js';
import { Budget } from '../../solve/problem/budget.js';
import { satEngine, seedOf } from '../../solve/sat/engines.js';
import type { Board } from '../../trusted/base/board.js';
import { InputError, messageOf, RunError } from '../../trusted/base/errors.js';
import { parseAs } from '../../trusted/base/json.js';
import { type Progress, threadCount } from '../../trusted/base/limits.js';
import { isComplete } from '../../trusted/certificate/manifest.js';
import { penultSubject } from '../../trusted/placement/claim.js';
import { type PenultQuestion, questionGame } from '../../trusted/placement/question.js';
import type { PenultClaim } from '../../trusted/placement/spectrum.js';
import type { Asked } from '../../trusted/placement/stages.js';
import type { Search } from '../record/engine.js';
import { type BoundClaim, type Measure, tokenMeasure } from '../record/measure.js';
import { type Basis, SearchRecord, uncovered } from '../record/record.js';
import { forcedMethod, type PenultOptions } from '../solver/options.js';
import { subjectName } from '../solver/problem.js';
import { type Session, withSession } from '../solver/session.js';
import { type Entry, FORCED_BASES, OPENING, scheduleFor } from './schedule.js';
import { takeTurns } from './turns.js';

export interface Outcome extends Resumed {
  /** The witnesses of the claim. */
  boards: Board[];
  /** Whether proofs were wanted, and every bound stated has one that was checked. */
  certified: boolean;
  /** What rules out the values that the claim rules out. */
  basis: Basis;
  /** Where proofs were wanted and have not yet reached the bound, how far they go. */
  provedBound?: number | null;
}

export function settle(question: PenultQuestion, options: PenultOptions): Promise<PenultClaim & Outcome> {
  return settleBy(tokenMeasure(question), question, options);
}

export function settleBy<Claim extends BoundClaim>(
  measure: Measure<Claim>,
  question: PenultQuestion,
  options: PenultOptions,
): Promise<Claim & Outcome> {
  const [forced, schedule] = [forcedMethod(options), scheduleFor(question, options)];
  seedOf(options);
  threadCount(options);
  return withSession(question, options, async (session) => {
    const { ledger } = session;
    const bases = ledger.certifying ? ['proof'] : forced && FORCED_BASES[forced];
    const isDecisive = (basis: Basis): boolean => !bases || basis === 'checkpoint' || bases.includes(basis);
    const record = new SearchRecord(question, questionGame(question), measure, isDecisive);
    // A solver that is named must exist, even if the search turns out not to need it.
    if (options.solver !== undefined && forced === 'sat')
      await satEngine(options.solver, ledger.certifying, session.options.signal);
    for (const board of session.stored) record.addBoard(board);
    const report = progressOf(record, options);
    const common = { ...session, question, record, report };
    for (const load of OPENING)
      await (await load()).engine({ ...common, budget: new Budget(), signal: session.options.signal });
    keepInLedger(record, session);
    record.watch(report);
    await runEngines(schedule, common);
    dropUnneeded(record, ledger);
    return outcomeOf(record, ledger);
  });
}

/** Reports the latest task of any engine, with the best board and the bounds. */
function progressOf(record: SearchRecord, { onProgress }: PenultOptions): (progress?: Progress) => void {
  let latest: Progress = { task: 'looking for boards' };
  return (progress) => {
    const { witnesses, claim } = record.stated();
    const known = { board: witnesses[0], lower: claim.lower ?? undefined, upper: claim.upper ?? undefined };
    onProgress?.({ ...known, ...(progress ?? latest) });
    if (progress && !progress.notice) latest = progress;
  };
}

async function runEngines(schedule: Entry[], common: Omit<Search, 'budget' | 'signal'>): Promise<void> {
  const { record, ledger, options } = common;
  // Once the answer is known, only the engines that can still make it decisive go on.
  const [known, over] = [new AbortController(), new AbortController()];
  const review = (): void => {
    if (record.settled().open.length === 0) over.abort();
    if (record.stated().open.length === 0) known.abort();
  };
  review();
  record.watch(review);
  const signal = AbortSignal.any([options.signal, over.signal]);
  const entrants = schedule.map(({ load, method, proves = false, ...turns }) => {
    const isDecisive = method !== undefined && (proves || !ledger.certifying);
    const own =
      isDecisive || (proves && ledger.certifying) ? signal : AbortSignal.any([signal, known.signal]);
    const run = async (budget: Budget): Promise<void> => {
      try {
        if (!own.aborted) await (await load()).engine({ ...common, budget, signal: own });
      } catch (error) {
        // An engine that was only given a chance may find the question too large. That must not cost the answer.
        const isTooLarge = error instanceof RunError || (error instanceof InputError && !ledger.isResumed);
        if (!isTooLarge || method === (forcedMethod(options) ?? 'sat')) throw error;
        common.report({
          task: 'searching',
          notice: `One engine gave up, and the others go on: ${messageOf(error)}`,
        });
      }
    };
    return { ...turns, isDecisive, run };
  });
  const gap = (): number => {
    const [least, most] = record.openValues();
    return most - least;
  };
  await takeTurns(entrants, { threads: threadCount(options), gap, signal, stop: () => over.abort() });
}

const rangeOf = ({ subject }: { subject: unknown }): Asked =>
  parseAs(penultSubject, subject, 'a stored refutation');

/** A certificate claims what its refutations show. That includes stored ones which this run has yet to check again. */
function keepInLedger(record: SearchRecord, { ledger, told }: Session): void {
  ledger.claiming(() => {
    const refuted = ledger.refutations.filter(isComplete).map((each) => ({ range: rangeOf(each) }));
    const { claim, words, witnesses, open } = record.given([
      ...refuted,
      ...(ledger.certifying ? [] : record.decisiveFacts()),
    ]);
    ledger.witnesses = witnesses;
    return { claim, finished: open.length === 0, ...told(words()) };
  });
}

/** Leaves the ledger no refutation that a longer one covers, and leaves a finished certificate only those that this run has checked. */
function dropUnneeded(record: SearchRecord, ledger: Ledger): void {
  const isFinished = ledger.keepsFiles && record.settled().open.length === 0;
  const stored = new Set(ledger.refutations.filter(isComplete).map(({ name }) => name));
  const facts = record.decisiveFacts().filter(({ range }) => stored.has(subjectName(range)));
  const [checked, needed] = [facts, uncovered(facts)].map(
    (some) => new Set(some.map(({ range }) => subjectName(range))),
  );
  // If an earlier run refuted the same range by another method, this run's refutation is the later one.
  const latest = new Map(ledger.refutations.filter(isComplete).map((each) => [each.name, each]));
  ledger.discard((each) =>
    isComplete(each) && checked.has(each.name)
      ? !needed.has(each.name) || latest.get(each.name) !== each
      : isFinished,
  );
}

function outcomeOf<Claim extends BoundClaim>(record: SearchRecord<Claim>, ledger: Ledger): Claim & Outcome {
  const [stated, settled, { measure, question }] = [record.stated(), record.settled(), record];
  const isOver = settled.open.length === 0;
  const basis = record.basis() ?? (ledger.certifying && isOver ? 'proof' : 'counting');
  const common = {
    ...(basis === 'checkpoint' && ledger.resumed()),
    basis,
    certified: isOver && basis === 'proof',
  };
  if (isOver || !ledger.certifying) return { ...stated.claim, boards: stated.witnesses, ...common };
  // A proof was asked for, so the search is undecided even if bounds without one have met.
  const farBound = ({ lower, upper }: BoundClaim): number | null =>
    measure.extreme === 'min' ? lower : upper;
  const { lower, upper } = stated.claim;
  const isAhead =
    ['min', 'max'].includes(question.command) &&
    ![null, farBound(settled.claim)].includes(farBound(stated.claim));
  const bounds = isAhead
    ? { lower, upper, provedBound: farBound(settled.claim) }
    : { basis: record.basis(settled) ?? 'proof' };
  return { ...settled.claim, boards: settled.witnesses, ...common, ...bounds };
}
