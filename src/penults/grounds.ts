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
  const found = { ...claim, boards: witnesses, certified };
  if (sweptOut && !ledger.certifying) return { ...found, basis: 'sweep' };
  const resumed = ledger.resumed();
  const solved = resumed.restsOnCheckpoint
    ? 'checkpoint'
    : certified && ledger.certifying
      ? 'proof'
      : 'solver';
  const lacksProof = ledger.certifying && claim.status === 'undecided';
  return {
    ...found,
    ...resumed,
    basis: restsOnCounting(findings) ? 'counting' : solved,
    ...(lacksProof && beyondProofs(findings, sweptOut)),
  };
}

/** The bound that no witness gives. */
const farBound = ({ measure }: Findings, { lower, upper }: BoundClaim): number | null =>
  measure.extreme === 'min' ? lower : upper;

/** Whether counting gives all that is ruled out, or a better bound than the solver has reached. */
function restsOnCounting(findings: Findings): boolean {
  const { measure, refuted } = findings;
  const [stated, solved] = [findings.known(), findings.known([])].map(({ claim }) =>
    farBound(findings, claim),
  );
  return refuted.length === 0 || (measure.isDirect && measure.extreme !== null && stated !== solved);
}

/** Better bounds than the proofs have reached. Even if they meet, the search is undecided, as a proof was asked for. */
function beyondProofs(
  findings: Findings,
  sweptOut: Asked[] | null,
): (Pick<BoundClaim, 'lower' | 'upper'> & Pick<Grounds, 'basis' | 'provedBound'>) | null {
  if (findings.question.command !== 'min' && findings.question.command !== 'max') return null;
  const provedBound = farBound(findings, findings.known([]).claim);
  for (const basis of ['sweep', 'counting'] as const) {
    const { claim } = findings.known(basis === 'sweep' ? (sweptOut ?? []) : findings.countedOut);
    const bound = farBound(findings, claim);
    if (bound !== null && bound !== provedBound)
      return { lower: claim.lower, upper: claim.upper, basis, provedBound };
  }
  return null;
}
