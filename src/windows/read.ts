// Windows as text.

import { readMatrix } from '../io/readers/weights.js';
import { decodeText } from '../trusted/base/text.js';
import { requireWeights } from '../trusted/windows/question.js';
import type { Weights } from '../trusted/windows/rules.js';

/** Indented, in columns. */
export function writeWeights(weights: Weights): string {
  const width = String(Math.max(...weights.flat())).length;
  return weights
    .map((row) => `  ${row.map((weight) => String(weight).padStart(width)).join(' ')}`)
    .join('\n');
}

/** Rows of numbers or of single digits, on lines or apart by `/`; a JSON matrix; or the output of `window`. */
export function readWeights(input: Uint8Array | string, file?: string): Weights {
  const text = decodeText(input, file);
  // The text of a result has a sentence before its weights, and goes on after them.
  const [, , shown] =
    /^(Every [\w -]{0,20}Tak[\w -]{0,20} penult.*)(\s+\d[\d ]*(?:\n +\d[\d ]*)*)(?:\n\n|\s*$)/.exec(text) ??
    [];
  return requireWeights(readMatrix(shown ?? text, file), file);
}
