// `min` and `max` for every length of a strip.

import type { MemoryLimit } from '../../solve/memory.js';
import { type Keys, LIMIT_KEYS, refuseUnknownKeys } from '../../trusted/base/keys.js';
import { deadline, type Limits } from '../../trusted/base/limits.js';
import { offThread } from '../../trusted/base/threads.js';
import type { LengthFormula } from '../../trusted/strips/formula.js';
import type { Band, StripQuestion } from '../../trusted/strips/question.js';
import { sweepBytes } from '../sweep/choice.js';
import { deriveTask } from './derive.js';
import { type StripQuery, stripQuestionOf } from './question.js';
import { LONGEST } from './strip.js';

export type FormulaOptions = Limits & MemoryLimit;

export const FORMULA_KEYS: Keys<FormulaOptions> = { ...LIMIT_KEYS, memory: true };

export type FormulaResult = {
  question: StripQuestion;
  /** A formula comes from the sweep, without a proof. */
  certified: false;
  /** Between them, they give an optimal board at every large length that has a penult. */
  bands: Band[];
  lowerBasis: 'sweep' | 'witness' | null;
  upperBasis: 'sweep' | 'witness' | null;
} & (
  | { /** `none` if no length has a penult. */ status: 'optimal' | 'none'; formula: LengthFormula }
  | { status: 'undecided'; formula: null }
);

/** The fewest tokens in a penult, at every length of a strip such as `[5, 'n']`. */
export function minPenultFormula(query: StripQuery, options: FormulaOptions = {}): Promise<FormulaResult> {
  return optimumFormula('min', query, options);
}

/** The most tokens, likewise. */
export function maxPenultFormula(query: StripQuery, options: FormulaOptions = {}): Promise<FormulaResult> {
  return optimumFormula('max', query, options);
}

export async function optimumFormula(
  command: 'min' | 'max',
  query: unknown,
  options: FormulaOptions,
): Promise<FormulaResult> {
  refuseUnknownKeys(`the options of ${command}PenultFormula`, options, FORMULA_KEYS);
  const question = stripQuestionOf(command, query);
  const [bytes, signal] = [sweepBytes(options), deadline(options)];
  const derived = await offThread(deriveTask, { question, bytes }, { signal, onReport: options.onProgress });
  if (!derived) {
    if (!signal.aborted)
      options.onProgress?.({
        task: 'giving up',
        notice: `no one step and period fit the lengths up to ${LONGEST}`,
      });
    const unknown = { formula: null, bands: [], lowerBasis: null, upperBasis: null };
    return { question, status: 'undecided', certified: false, ...unknown };
  }
  const witness = derived.formula.values.some((value) => value !== null) ? 'witness' : null;
  const [lowerBasis, upperBasis] =
    command === 'min' ? (['sweep', witness] as const) : ([witness, 'sweep'] as const);
  return {
    question,
    status: witness ? 'optimal' : 'none',
    certified: false,
    ...derived,
    lowerBasis,
    upperBasis,
  };
}
