// Where cubes are solved: on this machine's threads, or by the workers of a queue.

import { type Clauses, withCube } from '../../../encodings/formula/cnf.js';
import { RunError } from '../../trusted/base/errors.js';
import type { Cube } from '../../trusted/certificate/manifest.js';
import type { Budget } from '../problem/budget.js';
import type { SatAnswer, SatEngine } from '../sat/engine.js';

export interface CubeJob extends Cube {
  /** Which of the question's formulas. With the question, the cuts and the literals, it is all that a worker needs. */
  subject: unknown;
  /** The formula with the cuts, but without the literals. */
  clauses: Clauses;
  conflicts?: number;
  seed: number;
  /** Where the LRAT proof must be when the answer is `unsatisfiable`. */
  proof?: string;
  /** Why earlier answers to this job were not believed. */
  rejected: string[];
}

export interface CubeRunner {
  /** How many jobs to have under way at once. */
  lanes: number;
  /** How many are solved at once, which changes as workers come and go. */
  readonly threads: number;
  /** Whether jobs stop at their `conflicts`. Without that, nothing tells a hard formula from an easy one. */
  budgets: boolean;
  /** Null if stopped. */
  solve(job: CubeJob, signal: AbortSignal, budget?: Budget): Promise<SatAnswer | null>;
}

export function localRunner(engine: SatEngine, threads: number): CubeRunner {
  return {
    lanes: threads,
    threads,
    budgets: engine.budgets,
    solve: async ({ clauses, literals, conflicts, seed, proof, rejected }, signal, budget) => {
      // The same engine would say the same again.
      if (rejected.length > 0) throw new RunError(`${engine.name} gave a wrong answer: ${rejected.at(-1)}`);
      return engine.solve({ clauses: withCube(clauses, literals), conflicts, seed, proof }, signal, budget);
    },
  };
}
