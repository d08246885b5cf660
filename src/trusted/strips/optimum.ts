// The optimum at every length: a bound that repeats, and boards and bands that attain it.

import { z } from 'zod';
import { Rejection } from '../base/errors.js';
import { growsBy, wastesBefore } from '../proofs/sweep-strip.js';
import { familyOf, faultOf, requireAttained } from './bands.js';
import { formulaInWords, type LengthFormula, shortest } from './formula.js';
import { type StripQuestion, stripInWords, widthOf } from './question.js';
import { MOST_LENGTH, type StripSweeps } from './sweeps.js';

const length = z.int().min(1).max(MOST_LENGTH);
const board = z.array(z.string().min(1).max(MOST_LENGTH)).min(1).max(MOST_LENGTH);

export const optimumEvidence = z.strictObject({
  /** From length `from` on, `period` more lines take at least `step` more tokens; under `max`, at most. */
  subject: z.strictObject({ swept: length, from: length, period: length, step: z.int() }),
  witnesses: z
    .array(z.union([board, z.strictObject({ board, first: z.int().nonnegative(), length })]))
    .max(4 * MOST_LENGTH),
});

export type OptimumEvidence = z.infer<typeof optimumEvidence>;

export interface FormulaClaim {
  status: 'optimal' | 'none';
  formula: LengthFormula;
}

/**
 * Converts between the tokens of `n` lines and their waste. The waste is the tokens for `min`, and the empty cells for
 * `max`.
 */
export function tokensOrWaste(question: StripQuestion, n: number, amount: number): number {
  return question.command === 'min' ? amount : n * widthOf(question) - amount;
}

/** Throws a Rejection unless the evidence shows a formula. */
export function formulaShown(
  question: StripQuestion,
  { subject: { from, period, step }, witnesses }: OptimumEvidence,
  { short, diagram }: StripSweeps,
): { claim: FormulaClaim; words: string } {
  if (from < diagram.shortest) throw new Rejection('the bound is said to repeat before the loop is reached');
  const least = short.map((steps) => wastesBefore(steps)[1]);
  const lengths = diagram.wastesAfterHead();
  let earlier: Float64Array = new Float64Array(0);
  for (let n = diagram.shortest; n < from + period; n++) {
    const wastes = lengths.next().value;
    if (n === from) earlier = wastes;
    least.push(wastesBefore(diagram.head, wastes)[1]);
  }
  if (!growsBy(earlier, lengths.next().value, tokensOrWaste(question, period, step)))
    throw new Rejection(`from length ${from}, the bound does not move by ${step} in every ${period} lines`);
  const values = least.map((waste, i) => (waste === Infinity ? null : tokensOrWaste(question, i + 1, waste)));

  for (const [i, witness] of witnesses.entries()) {
    const fault = faultOf(question, witness, diagram);
    if (fault) throw new Rejection(`witness ${i} fails: ${fault}`);
  }
  const families = witnesses.map((witness) => familyOf(question, witness));
  requireAttained({ from, period, step, values }, families);

  const formula = shortest({ from, period, step, values });
  if (values.every((value) => value === null))
    return {
      claim: { status: 'none', formula },
      words: `There are no ${stripInWords(question)}, for any n.`,
    };
  const { cases, before } = formulaInWords(formula);
  const optimum = `Among the ${stripInWords(question)}, the ${question.command === 'min' ? 'fewest' : 'most'} tokens are`;
  const words = `${optimum} ${cases.join('; ')}${formula.period === 1 ? '.' : ''}${before ? ` ${before}` : ''}`;
  return { claim: { status: 'optimal', formula }, words };
}
