// What the bound of a search rests on.

import type { Ledger, Resumed } from '../solve/ledger/ledger.js';
import type { Board } from '../trusted/base/board.js';
import type { Asked } from '../trusted/placement/stages.js';
import type { Findings } from './findings.js';
import type { BoundClaim } from './measures.js';

/** What a bound rests on. */
export type Basis = 'witness' | 'proof' | 'solver' | 'sweep' | 'counting' | 'checkpoint';

export interface Grounds extends Resumed {
  /** The witnesses of the claim. */
  boards: Board[];
  /** Whether every refutation behind the claim has a checked proof. */
  certified: boolean;
  /** What rules out the values that the claim rules out. */
  basis: Basis;
  /** Where proofs were wanted and have not yet reached the bound, how far they go. */
  provedBound?: number | null;
}

/** `certified` is true of the solver's refutations, and `sweptOut` is what a sweep has ruled out, if one finished. */
export function grounded<Claim extends BoundClaim>(
  findings: Findings<Claim>,
  ledger: Ledger,
  certified: boolean,
  sweptOut: Asked[] | null,
): Claim & Grounds {
  const { claim, witnesses } = findings.known();
  if (sweptOut && !ledger.certifying) return { ...claim, boards: witnesses, certified, basis: 'sweep' };

  const found = { ...claim, boards: witnesses, certified, ...ledger.resumed() };
  const { question, measure, countedOut, refuted } = findings;
  const side = measure.extreme === 'min' ? 'lower' : 'upper';
  const solved = findings.known([]).claim[side];
  if (ledger.certifying && claim.status === 'undecided' && ['min', 'max'].includes(question.command)) {
    // The search stays undecided, even where the bounds now meet: the proof was part of the question.
    for (const basis of ['sweep', 'counting'] as const) {
      const other = findings.known(basis === 'sweep' ? (sweptOut ?? []) : countedOut).claim;
      if (other[side] !== null && other[side] !== solved)
        return { ...found, lower: other.lower, upper: other.upper, basis, provedBound: solved };
    }
  }
  if (refuted.length === 0 || (measure.extreme && claim[side] !== solved))
    return { ...found, basis: 'counting' };
  if (found.restsOnCheckpoint) return { ...found, basis: 'checkpoint' };
  return { ...found, basis: certified && ledger.certifying ? 'proof' : 'solver' };
}
