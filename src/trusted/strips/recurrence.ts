// The number of boards at every length, by a linear recurrence.

import { z } from 'zod';
import { Rejection } from '../base/errors.js';
import { spelledOut } from '../base/spelled-out.js';
import { pathsBefore } from '../proofs/sweep-strip.js';
import { type StripQuestion, stripInWords } from './question.js';
import { MOST_LENGTH, type StripSweeps } from './sweeps.js';

/** The check counts as many lengths as there are nodes between two middle lines, so its time grows with the cube of these. */
export const MOST_NODES = 2 ** 12;

const integers = z.array(z.string().regex(/^(0|-?[1-9]\d{0,9999})$/)).max(MOST_NODES + MOST_LENGTH);

export const recurrenceEvidence = z.strictObject({
  subject: z.strictObject({
    swept: z.int().min(1).max(MOST_LENGTH),
    from: z
      .int()
      .min(1)
      .max(MOST_NODES + MOST_LENGTH),
    coefficients: integers,
  }),
  witnesses: z.tuple([]),
});

export type RecurrenceEvidence = z.infer<typeof recurrenceEvidence>;

/** For n >= `from`, a(n) is the sum of `coefficients[i]` times a(n - 1 - i). */
export interface Recurrence {
  from: number;
  coefficients: string[];
  /** a(1) to a(`from` - 1). */
  values: string[];
}

export interface RecurrenceClaim {
  status: 'complete';
  recurrence: Recurrence;
}

/**
 * Checks the recurrence on finitely many lengths, which is enough. Once all its terms are lengths that use the loop,
 * its error at length n is a fixed linear function of the n-th power of the loop's matrix. By the Cayley-Hamilton
 * theorem, if the error is 0 for as many lengths in a row as the loop has nodes, it stays 0.
 */
export function recurrenceShown(
  question: StripQuestion<'count'>,
  { subject: { from, coefficients } }: RecurrenceEvidence,
  { short, diagram }: StripSweeps,
): { claim: RecurrenceClaim; words: string } {
  const { head, middle, tail, nodes, shortest } = diagram;
  if (nodes > MOST_NODES)
    throw new Rejection(`the loop is past the limit of ${MOST_NODES} nodes for a recurrence`);
  if (from <= coefficients.length) throw new Rejection('the recurrence reaches back before length 1');
  const factors = coefficients.map(BigInt);
  const counts = short.map((steps) => pathsBefore(steps)[1]);
  let paths = pathsBefore(tail);
  for (let n = 1; n < Math.max(from, shortest + factors.length) + nodes; n++) {
    if (n >= shortest) {
      paths = pathsBefore(middle, paths);
      counts.push(pathsBefore(head, paths)[1]);
    }
    if (
      n >= from &&
      counts[n - 1] !== factors.reduce((sum, factor, i) => sum + factor * counts[n - 2 - i], 0n)
    )
      throw new Rejection(`the recurrence fails at length ${n}`);
  }
  const values = counts.slice(0, from - 1).map(String);
  const rule =
    coefficients.length === 0
      ? '0'
      : `the sum of c(i) a(n-i) for i = 1..${coefficients.length}, where c is ${spelledOut(coefficients.join(', '))}`;
  const before =
    from > 1 ? ` For n = ${from > 2 ? `1..${from - 1}` : 1}: ${spelledOut(values.join(', '))}.` : '';
  return {
    claim: { status: 'complete', recurrence: { from, coefficients, values } },
    words: `For every n >= ${from}, the number a(n) of ${stripInWords(question)} is ${rule}.${before}`,
  };
}
