// What a search hands to `decide`, and what it gets back.

import type { Formula, Model } from '../../../encodings/formula/cnf.js';
import { deadline, type Limits, type Progress, threadCount } from '../../trusted/base/limits.js';
import type { EvidenceOptions, Ledger } from '../ledger/ledger.js';
import type { Budget } from '../problem/budget.js';
import type { Problem } from '../problem/problem.js';
import { satEngine, seedOf, tellShortcomings } from '../sat/engines.js';
import { type CubeRunner, localRunner } from './runner.js';

export interface SolverOptions {
  /** `cadical-wasm` (the default), `logic-solver` or a DIMACS solver on PATH; for ILP `highs` or `javascript-lp-solver`. */
  solver?: string;
  /** One thread and one seed always give the same answer. */
  seed?: number;
}

export type SearchOptions = Limits & SolverOptions & EvidenceOptions;

export interface SatProblem<W> extends Problem<Formula, Model, W> {
  /** How many levels of cubes to make if a short try does not settle it. With 0, the default, the first try is a long one. */
  depth?: number;
  /** Whether the whole formula should fit the budget of one cube, so that `depth` serves only to share or to save work. */
  fitsOneCube?: boolean;
}

export interface SatSession {
  runner: CubeRunner;
  ledger: Ledger;
  seed: number;
  threads: number;
  /** Includes the time limit. */
  signal: AbortSignal;
  /** The turns in which the solver may work. With none, it is never paused. */
  budget?: Budget;
  onCubes?: (progress: Omit<Progress, 'task'>) => void;
}

/** A session on this machine's threads. The time limit starts now. */
export async function satSession(ledger: Ledger, options: SearchOptions): Promise<SatSession> {
  const [signal, threads, seed] = [deadline(options), threadCount(options), seedOf(options)];
  const engine = await satEngine(options.solver, ledger.certifying, signal);
  tellShortcomings(engine, options);
  return { runner: localRunner(engine, threads), ledger, seed, threads, signal };
}
