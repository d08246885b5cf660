// `count` for every length of a strip.

import { leastRecurrence } from '../../solve/sweep/recurrence.js';
import { totalOf, transferOf } from '../../solve/sweep/transfer.js';
import { refuseUnknownKeys } from '../../trusted/base/keys.js';
import { deadline, type Progress } from '../../trusted/base/limits.js';
import { offThread, threadTask } from '../../trusted/base/threads.js';
import type { StripQuestion } from '../../trusted/strips/question.js';
import { sweepBytes } from '../sweep/choice.js';
import { type StripQuery, stripQuestionOf } from './question.js';
import { type GeneratingFunction, generatingFunctionOf, type Recurrence } from './recurrence.js';
import { FORMULA_KEYS, type FormulaOptions } from './solve.js';
import { Strip } from './strip.js';

interface Derived {
  recurrence: Recurrence;
  generatingFunction: GeneratingFunction;
}

export type RecurrenceResult = {
  question: StripQuestion<'count'>;
  /** A recurrence comes from the sweep, without a proof. */
  certified: false;
} & (
  | ({ status: 'complete' } & Derived)
  | { status: 'undecided'; recurrence: null; generatingFunction: null }
);

/** The least linear recurrence for the number of penults, at every length of a strip such as `[3, 'n']`. */
export async function penultRecurrence(
  query: StripQuery,
  options: FormulaOptions = {},
): Promise<RecurrenceResult> {
  refuseUnknownKeys('the options of penultRecurrence', options, FORMULA_KEYS);
  const question = stripQuestionOf('count', query);
  const call = { signal: deadline(options), onReport: options.onProgress };
  const derived = await offThread(deriveTask, { question, bytes: sweepBytes(options) }, call);
  return derived
    ? { question, status: 'complete', certified: false, ...derived }
    : { question, status: 'undecided', certified: false, recurrence: null, generatingFunction: null };
}

function deriveRecurrence(
  { question, bytes }: { question: StripQuestion<'count'>; bytes: number },
  report: (progress: Progress) => void,
): Derived {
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
  return { recurrence, generatingFunction: generatingFunctionOf(recurrence) };
}

const deriveTask = threadTask(import.meta.url, deriveRecurrence);
