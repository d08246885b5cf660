// `window`: the least weight that a penult puts in a window, and the best weights of a size.

import { type Resumed, withLedger } from '../solve/ledger/ledger.js';
import type { Board, Cell } from '../trusted/base/board.js';
import { LIMIT_KEYS, refuseUnknownKeys } from '../trusted/base/keys.js';
import { type WindowQuery, type WindowQuestion, windowQuestionOf } from '../trusted/windows/question.js';
import { type Mixture, totalWeight, type Weights } from '../trusted/windows/rules.js';
import { boundOf, densityOf } from '../trusted/windows/wording.js';
import type { WindowOptions } from './problem.js';
import { searchWindow } from './search.js';

/** A field is null when it is not known. */
export interface WindowFindings extends Resumed {
  question: WindowQuestion;
  /** Whether this run has checked a proof of `minimum`. */
  certified: boolean;
  /** The least weight of an allowed pattern. No penult puts less in the window, on any board. */
  minimum: number | null;
  totalWeight: number | null;
  /** `minimum` over `totalWeight`, in lowest terms, such as "7/26". For the best weights so far, `lower` over it. */
  density: string | null;
  weights: Weights | null;
  /** What follows for the fewest tokens in an n x n penult, such as "L(n) >= 7(n-4)^2/26 for n >= 5". */
  bound: string | null;
  /** Inclusive bounds on `minimum`. */
  lower: number | null;
  upper: number | null;
  /** An allowed pattern of weight `upper`. */
  pattern: Board | null;
  /** A penult that attains `minimum`. Without one, `minimum` is only a lower bound for penults. */
  board: Board | null;
  /** The cell of `board` under the window's top left corner. */
  offset: Cell | null;
  /** For `best`: the LP's dual, which shows that no weights have a greater density. */
  mixture: Mixture | null;
}

export type WindowResult = WindowFindings &
  (
    | {
        status: 'optimal';
        minimum: number;
        totalWeight: number;
        density: string;
        weights: Weights;
        bound: string;
        lower: number;
        upper: number;
        pattern: Board;
      }
    | { status: 'undecided'; minimum: null }
  );

/**
 * The least weight that a penult of Tak or a variant can put in a window, by the argument that each empty cell touches a chain to the
 * border. With `best: K`, the K x K weights for which that argument gives the greatest density.
 */
export async function windowBound(query: WindowQuery, options: WindowOptions = {}): Promise<WindowResult> {
  refuseUnknownKeys('the options of windowBound', options, {
    ...LIMIT_KEYS,
    solver: true,
    seed: true,
    method: true,
    symmetryBreaking: true,
    certify: true,
    certificate: true,
    proofFormat: true,
    checkpoint: true,
  });
  const question = windowQuestionOf(query);
  return withLedger(question, options, async (ledger) => {
    const { claim, evidence } = (await searchWindow(question, ledger, options)) ?? {};
    const isSoFar = question.best !== null && !evidence?.best;
    const settled = claim?.lower === claim?.upper && !isSoFar ? claim : undefined;
    const bounded = isSoFar ? claim : settled;
    const penult = settled && evidence?.penult;
    const resumed = ledger.resumed();
    return {
      question,
      status: settled ? 'optimal' : 'undecided',
      certified: settled !== undefined && ledger.certifying && !resumed.restsOnCheckpoint,
      ...resumed,
      minimum: settled?.lower ?? null,
      totalWeight: claim ? totalWeight(claim.weights) : null,
      density: bounded ? densityOf(bounded.weights, bounded.lower) : null,
      weights: claim?.weights ?? null,
      bound: bounded ? boundOf(bounded.weights, bounded.lower, question.game) : null,
      lower: claim?.lower ?? null,
      upper: claim?.upper ?? null,
      pattern: evidence?.pattern ?? null,
      board: penult?.board ?? null,
      offset: penult?.offset ?? null,
      mixture: evidence?.best?.mixture ?? null,
    } as WindowResult;
  });
}
