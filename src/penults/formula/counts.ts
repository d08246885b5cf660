// `count` for every length of a strip.

import { leastRecurrence } from '../../solve/sweep/recurrence.js';
import { totalOf, transferOf } from '../../solve/sweep/transfer.js';
import { refuseUnknownKeys } from '../../trusted/base/keys.js';
import { deadline, type Progress } from '../../trusted/base/limits.js';
import { offThread, threadTask } from '../../trusted/base/threads.js';
import type { StripQuestion } from '../../trusted/strips/question.js';
import type { Recurrence } from '../../trusted/strips/recurrence.js';
import { sweepBytes } from '../sweep/choice.js';
import { withStripProof } from '../sweep-proofs/strip.js';
import { type StripQuery, stripQuestionOf } from './question.js';
import { type GeneratingFunction, generatingFunctionOf } from './recurrence.js';
import { FORMULA_KEYS, type FormulaOptions } from './solve.js';
import { Strip } from './strip.js';

export interface DerivedCounts {
  recurrence: Recurrence;
  generatingFunction: GeneratingFunction;
}

export type RecurrenceResult = {
  question: StripQuestion<'count'>;
  /** True only if a proof was asked for, and has been checked. It shows that the recurrence holds, not that it is the least. */
  certified: boolean;
} & (
  | ({ status: 'complete' } & DerivedCounts)
  | { status: 'undecided'; recurrence: null; generatingFunction: null }
);

/** The least linear recurrence for the number of penults, at every length of a strip such as `[3, 'n']`. */
export async function penultRecurrence(
  query: StripQuery,
  options: FormulaOptions = {},
): Promise<RecurrenceResult> {
  refuseUnknownKeys('the options of penultRecurrence', options, FORMULA_KEYS);
  const question = stripQuestionOf('count', query);
  const [bytes, signal] = [sweepBytes(options), deadline(options)];
  const derived = await withStripProof(question, { ...options, bytes, signal }, () =>
    offThread(deriveTask, { question, bytes }, { signal, onReport: options.onProgress }),
  );
  return derived
    ? {
        question,
        status: 'complete',
        ...derived,
        generatingFunction: generatingFunctionOf(derived.recurrence),
      }
    : { question, status: 'undecided', certified: false, recurrence: null, generatingFunction: null };
}

function deriveRecurrence(
  { question, bytes }: { question: StripQuestion<'count'>; bytes: number },
  report: (progress: Progress) => void,
): Pick<DerivedCounts, 'recurrence'> {
  const strip = new Strip(question, bytes, report);
  const { order, counts } = transferOf(strip);
  let n = 0;
  const next = (): bigint => {
    report({ task: `counting length ${++n}, for a matrix of ${order} states` });
    return n <= strip.ends ? totalOf(strip.tableAt(n).table) : counts.next().value;
  };
  const { from, coefficients, terms } = leastRecurrence(next, strip.ends, order);
  const recurrence = {
    from: from + 1,
    coefficients: coefficients.map(String),
    values: terms.slice(0, from).map(String),
  };
  return { recurrence };
}

const deriveTask = threadTask(import.meta.url, deriveRecurrence);
