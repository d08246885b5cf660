// Derives a claim from the token counts that have witnesses and the ranges of counts that are refuted.

import { Rejection } from '../base/errors.js';
import { plural } from '../base/text.js';
import { countsInWords, penultsInWords, runsOf } from './query.js';
import { allowedTokens, type PenultQuestion, type Range } from './question.js';

export interface PenultClaim {
  status: 'optimal' | 'found' | 'none' | 'complete' | 'undecided';
  /** The token counts that have a witness and that the question allows. */
  sizes: number[];
  /** Inclusive bounds on the optimum, if there is a penult at all. Null when unknown, or when no optimum is asked for. */
  lower: number | null;
  upper: number | null;
  /** The ranges of counts that must still be settled to answer the question. */
  open: Range[];
}

/**
 * Whether the question is about the fewest tokens, the most, or neither. `--tokens min` or `max` overrides the command.
 */
export function extremeOf({ command, tokens }: PenultQuestion): 'min' | 'max' | null {
  if (typeof tokens === 'string') return tokens;
  return command === 'min' || command === 'max' ? command : null;
}

export function claimFrom(
  question: PenultQuestion,
  witnessed: Iterable<number>,
  refuted: readonly Range[],
): PenultClaim {
  const [least, most] = allowedTokens(question);
  const occurring = new Set(witnessed);
  const possible: number[] = [];
  for (let count = least; count <= most; count++) {
    if (!refuted.some(([from, to]) => from <= count && count <= to)) possible.push(count);
    else if (occurring.has(count)) throw new Rejection(`${count} tokens are both witnessed and refuted`);
  }
  let sizes = possible.filter((count) => occurring.has(count));
  let open = possible.filter((count) => !occurring.has(count));
  let [lower, upper]: (number | null)[] = [null, null];

  const extreme = extremeOf(question);
  if (extreme === 'min') {
    sizes = sizes.slice(0, 1);
    [lower, upper] = [possible[0] ?? null, sizes[0] ?? null];
    open = open.filter((count) => count < (upper ?? Infinity));
  } else if (extreme === 'max') {
    sizes = sizes.slice(-1);
    [lower, upper] = [sizes[0] ?? null, possible.at(-1) ?? null];
    open = open.filter((count) => count > (lower ?? -1));
  } else if (question.command === 'find' && sizes.length > 0) [sizes, open] = [sizes.slice(0, 1), []];

  const settled =
    question.command === 'sizes'
      ? 'complete'
      : sizes.length === 0
        ? 'none'
        : question.command === 'find'
          ? 'found'
          : 'optimal';
  return { status: open.length > 0 ? 'undecided' : settled, sizes, lower, upper, open: runsOf(open) };
}

export function claimInWords(
  question: PenultQuestion,
  { status, sizes, lower, upper, open }: PenultClaim,
): string {
  const extreme = extremeOf(question);
  const boards = penultsInWords(
    extreme && typeof question.tokens === 'string' ? { ...question, tokens: null } : question,
  );
  if (status !== 'undecided' && sizes.length === 0) return `There are no ${boards}.`;
  if (extreme) {
    const optimum = `Among the ${boards}, the ${extreme === 'min' ? 'fewest' : 'most'} tokens are`;
    if (status !== 'undecided') return `${optimum} ${lower}.`;
    if (lower !== null && upper !== null) return `${optimum} at least ${lower} and at most ${upper}.`;
    return `${optimum} ${lower === null ? `at most ${upper}` : `at least ${lower}`}, if there are any.`;
  }
  if (status === 'found') return `Among the ${boards} is one with ${plural(sizes[0], 'token')}.`;
  if (status === 'complete') return `The token counts of the ${boards} are exactly ${countsInWords(sizes)}.`;
  const unsettled = open.map(([from, to]) => (from === to ? from : `${from}..${to}`)).join(', ');
  const known =
    sizes.length > 0 ? `include ${countsInWords(sizes)}, and any others are` : 'are, if there are any,';
  return `The token counts of the ${boards} ${known} within ${unsettled}.`;
}
