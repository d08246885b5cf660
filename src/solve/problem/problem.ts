// What SAT and ILP have in common: a named formula that cuts can tighten, and a verdict on it.

import { isDeepStrictEqual } from 'node:util';
import type { Cut, EncodingId } from '../../../encodings/formula/cnf.js';
import { InputError } from '../../trusted/base/errors.js';
import type { Refutation } from '../../trusted/certificate/manifest.js';
import type { Ledger } from '../ledger/ledger.js';

/** What the game's rules make of a solution: a witness, or else cuts that exclude it. */
export type Judgement<W> = { witness: W } | { cuts: Cut[] };

export interface Problem<Encoded, Solution, W> {
  /** Unique among the question's formulas, and fit to be a file name. */
  name: string;
  /** JSON that tells the checker which of the question's formulas this is. */
  subject: unknown;
  encode(cuts: readonly Cut[]): Encoded;
  /** `encode` on another thread, for a formula so large that the main one would not hear a signal. Null if stopped. */
  encodeApart?(cuts: readonly Cut[], signal: AbortSignal): Promise<Encoded | null>;
  judge(solution: Solution): Judgement<W>;
}

/** Null if stopped. */
export async function encoded<Encoded>(
  problem: Pick<Problem<Encoded, never, unknown>, 'encode' | 'encodeApart'>,
  cuts: readonly Cut[],
  signal: AbortSignal,
): Promise<Encoded | null> {
  return problem.encodeApart ? problem.encodeApart(cuts, signal) : problem.encode(cuts);
}

/** `none` is certified when a proof of it has been checked. */
export type Decision<W> =
  { status: 'found'; witness: W } | { status: 'none'; certified: boolean } | { status: 'undecided' };

/** The cuts to solve with next. If none of `found` is new, the same solution would come back for ever. */
export function withCuts(known: readonly Cut[], found: readonly Cut[], encoding: EncodingId): Cut[] {
  const keys = new Set(known.map(String));
  const fresh = found.filter((cut) => !keys.has(String(cut)));
  if (fresh.length > 0) return [...known, ...fresh];
  throw new Error(`the encoding ${encoding.name} has a solution that the rules reject and no cut excludes`);
}

/** What an earlier run stored of this formula's refutation. */
export function storedRefutation<Kind extends Refutation['kind']>(
  ledger: Ledger,
  kind: Kind,
  { name, subject }: Pick<Refutation, 'name' | 'subject'>,
  encoding: () => EncodingId,
): (Refutation & { kind: Kind }) | undefined {
  const stored = ledger.refutations.find(
    (refutation) => refutation.kind === kind && refutation.name === name,
  );
  if (!stored || isDeepStrictEqual([stored.subject, stored.encoding], [subject, encoding()]))
    return stored as Refutation & { kind: Kind };
  throw new InputError(
    `the stored search has another formula under the name ${name}; resume it with its own options`,
  );
}
