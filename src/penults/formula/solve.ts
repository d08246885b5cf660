// `min` and `max` for every length of a strip.

import type { EvidenceOptions } from '../../solve/ledger/ledger.js';
import type { MemoryLimit } from '../../solve/memory.js';
import { type Keys, LIMIT_KEYS, refuseUnknownKeys } from '../../trusted/base/keys.js';
import { deadline, type Limits } from '../../trusted/base/limits.js';
import { offThread } from '../../trusted/base/threads.js';
import type { LengthFormula } from '../../trusted/strips/formula.js';
import type { Band, StripQuestion } from '../../trusted/strips/question.js';
import { sweepBytes } from '../sweep/choice.js';
import { withStripProof } from '../sweep-proofs/strip.js';
import { deriveTask } from './derive.js';
import { type StripQuery, stripQuestionOf } from './question.js';
import { LONGEST } from './strip.js';

export type FormulaOptions = Limits & MemoryLimit & Pick<EvidenceOptions, 'certify' | 'certificate'>;

export const FORMULA_KEYS: Keys<FormulaOptions> = {
  ...LIMIT_KEYS,
  memory: true,
  certify: true,
  certificate: true,
};

export type FormulaResult = {
  question: StripQuestion;
  /** True only if a proof was asked for, and has been checked. */
  certified: boolean;
  /** Between them, they give an optimal board at every large length that has a penult. */
  bands: Band[];
  lowerBasis: 'proof' | 'sweep' | 'witness' | null;
  upperBasis: 'proof' | 'sweep' | 'witness' | null;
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
  const derived = await withStripProof(question, { ...options, bytes, signal }, () =>
    offThread(deriveTask, { question, bytes }, { signal, onReport: options.onProgress }),
  );
  if (!derived) {
    if (!signal.aborted)
      options.onProgress?.({
        task: 'giving up',
        notice: `No formula was found: the optima up to length ${LONGEST} do not repeat with one period and one step.`,
      });
    const unknown = { formula: null, bands: [], lowerBasis: null, upperBasis: null };
    return { question, status: 'undecided', certified: false, ...unknown };
  }
  const witness = derived.formula.values.some((value) => value !== null) ? 'witness' : null;
  const bound = derived.certified ? 'proof' : 'sweep';
  const [lowerBasis, upperBasis] =
    command === 'min' ? ([bound, witness] as const) : ([witness, bound] as const);
  return {
    question,
    status: witness ? 'optimal' : 'none',
    ...derived,
    lowerBasis,
    upperBasis,
  };
}
