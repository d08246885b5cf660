// What every SAT engine offers. An engine's answer is a claim: the rules judge its models, and the checker its proofs.

import type { Clauses, Literal, Model } from '../../../encodings/formula/cnf.js';
import type { Budget } from '../problem/budget.js';

export interface SatTask {
  clauses: Clauses;
  /** Give up after this many conflicts. Unlike a time, this repeats from run to run. */
  conflicts?: number;
  seed: number;
  /** Where to write LRAT. The file may be left incomplete unless the answer is `unsatisfiable`. */
  proof?: string;
}

export type SatAnswer =
  | { status: 'satisfiable'; model: Model }
  | { status: 'unsatisfiable' }
  /** The conflicts ran out. */
  | { status: 'exhausted' };

export interface EnumerationTask {
  clauses: Clauses;
  /** Models count as one when they agree on these. Each is reported as its values of them, in order. */
  over: Literal[];
  /** Stop after this many. */
  most?: number;
  seed: number;
}

export interface SatEngine {
  name: string;
  /** Whether it writes LRAT. */
  proves: boolean;
  /** Whether it obeys `conflicts`. */
  budgets: boolean;
  /** Whether it obeys `seed`. */
  seeds: boolean;
  /** The engine to go on listing with, if this one fails. */
  spare?: SatEngine;
  /** Why it may do less than it could. */
  caveat?: string;
  /** Null if stopped. Only cadical-wasm can be paused between the turns of `budget`. */
  solve(task: SatTask, signal: AbortSignal, budget?: Budget): Promise<SatAnswer | null>;
}
