// The calls about placement games.

import * as penults from '../penults/index.js';
import type { Limits } from '../trusted/base/limits.js';
import { quote } from '../trusted/base/text.js';
import type { PenultQuery } from '../trusted/placement/query.js';
import { type Listing, listing } from './listing.js';
import type { Narrowed } from './narrowed.js';
import { call, type Known, LIMITS, PROOFS, SEARCH, SOLVER, warn } from './options.js';

const OPTIONS: Known<penults.PenultOptions> = {
  ...SEARCH,
  memory: true,
  method: true,
  symmetryBreaking: true,
  queue: true,
  proofs: true,
};

export type Optimum = Narrowed<penults.OptimumResult, { optimal: 'tokens' | 'board' | 'lower' | 'upper' }>;

/** A position with the fewest tokens, or the least score. */
export function minPenult(query: PenultQuery, options?: penults.PenultOptions): Promise<Optimum> {
  return call('minPenult', options, OPTIONS, () => penults.minPenult(query, options));
}

/** A position with the most tokens, or the greatest score. */
export function maxPenult(query: PenultQuery, options?: penults.PenultOptions): Promise<Optimum> {
  return call('maxPenult', options, OPTIONS, () => penults.maxPenult(query, options));
}

/** Any position that meets the restrictions. */
export function findPenult(
  query: PenultQuery,
  options?: penults.PenultOptions,
): Promise<Narrowed<penults.FindResult, { found: 'tokens' | 'board' }>> {
  return call('findPenult', options, OPTIONS, () => penults.findPenult(query, options));
}

/** Every token count that occurs, with a board for each. */
export function penultSizes(
  query: PenultQuery,
  options?: penults.PenultOptions,
): Promise<penults.SizesResult> {
  return call('penultSizes', options, OPTIONS, () => penults.penultSizes(query, options));
}

/** How many positions meet the restrictions, in all and up to symmetry. */
export function countPenults(
  query: PenultQuery,
  options?: penults.CountOptions,
): Promise<penults.CountResult> {
  const known = { ...LIMITS, ...SOLVER, ...PROOFS, proofFormat: true, memory: true } as const;
  return call('countPenults', options, known, () => penults.countPenults(query, options));
}

/** Each position that meets the restrictions, for `for await`. */
export function listPenults(
  query: PenultQuery,
  options?: penults.ListOptions,
): Listing<penults.ListedBoard, penults.ListResult>;
/** Calls `onPenult` with each position that meets the restrictions, once the rules have accepted it. */
export function listPenults(
  query: PenultQuery,
  onPenult: (penult: penults.ListedBoard) => void,
  options?: penults.ListOptions,
): Promise<penults.ListResult>;
export function listPenults(
  query: PenultQuery,
  second?: penults.ListOptions | ((penult: penults.ListedBoard) => void),
  options?: penults.ListOptions,
): Promise<penults.ListResult> | Listing<penults.ListedBoard, penults.ListResult> {
  if (typeof second !== 'function')
    return listing((onPenult, signal) => listPenults(query, onPenult, { ...second, signal }), second?.signal);
  const known = {
    ...LIMITS,
    ...SOLVER,
    ...PROOFS,
    proofFormat: true,
    memory: true,
    method: true,
    upToSymmetry: true,
    limit: true,
  } as const;
  // Release 1.0 took any method here, so a wrong one is no error.
  const method = options?.method;
  if (method !== undefined && method !== 'sat' && method !== 'sweep')
    warn(`listPenults lists by sat or sweep, not by ${quote(String(method))}`);
  return call('listPenults', options, known, () => penults.listPenults(query, second, options));
}

/** The question's formula, for another solver. */
export function encodeQuestion(
  query: PenultQuery,
  options?: penults.EncodeOptions,
): Promise<Narrowed<penults.EncodeResult, { complete: 'formula' }>> {
  const known = { ...LIMITS, format: true, symmetryBreaking: true } as const;
  return call('encodeQuestion', options, known, () => penults.encodeQuestion(query, options));
}

/** Reads a SAT, pseudo-Boolean or LP solver's answer. Its "unsatisfiable" is `none`, and is never certified. */
export function decodeAnswer(
  query: PenultQuery,
  answer: Uint8Array | string,
  options?: Limits & { file?: string },
): Promise<Narrowed<penults.DecodeResult, { found: 'tokens' | 'board' }>> {
  return call('decodeAnswer', options, { ...LIMITS, file: true }, () =>
    penults.decodeAnswer(query, answer, options),
  );
}

/** Solves cubes for the searches on a queue. Those under way when it is stopped go back to the queue. */
export function runWorker(options: penults.WorkerOptions): Promise<penults.WorkerResult> {
  const known = { ...LIMITS, queue: true, proofs: true, solver: true, idleExit: true } as const;
  return call('runWorker', options, known, () => penults.runWorker(options));
}

export type FormulaOptimum = Narrowed<penults.FormulaResult, { optimal: 'formula' }>;

/** The fewest tokens at every length of a strip, such as `size: [5, 'n']`. */
export function minPenultFormula(
  query: penults.StripQuery,
  options?: penults.FormulaOptions,
): Promise<FormulaOptimum> {
  return call('minPenultFormula', options, { ...LIMITS, memory: true }, () =>
    penults.minPenultFormula(query, options),
  );
}

/** The most tokens at every length of a strip. */
export function maxPenultFormula(
  query: penults.StripQuery,
  options?: penults.FormulaOptions,
): Promise<FormulaOptimum> {
  return call('maxPenultFormula', options, { ...LIMITS, memory: true }, () =>
    penults.maxPenultFormula(query, options),
  );
}
