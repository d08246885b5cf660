// The one route from an integer program to a checked verdict.

import { renameSync, rmSync } from 'node:fs';
import type { Cut } from '../../../encodings/formula/cnf.js';
import type { LinearModel } from '../../../encodings/formula/linear.js';
import { partialName, writing } from '../../io/write.js';
import { Rejection } from '../../trusted/base/errors.js';
import { deadline, threadCount } from '../../trusted/base/limits.js';
import { checkOffThread, checkViprRefutation } from '../../trusted/certificate/vipr.js';
import type { SatSession, SearchOptions } from '../cubes/problem.js';
import type { Ledger } from '../ledger/ledger.js';
import { type Budget, runBudgeted } from '../problem/budget.js';
import type { Decision } from '../problem/problem.js';
import { encoded, type Problem, storedRefutation, withCuts } from '../problem/problem.js';
import { seedOf } from '../sat/engines.js';
import type { TreeAnswer } from './branch-and-bound.js';
import { branchAndBoundTask } from './branch-and-bound.js';
import { lpEngineFor, solveLinear } from './engines.js';

/** Every variable is an integer. */
export type ProgramProblem<W> = Problem<LinearModel, readonly number[], W>;

export interface IlpSession {
  solver?: string;
  ledger: Ledger;
  seed: number;
  /** Includes the time limit. */
  signal: AbortSignal;
  budget?: Budget;
  onProgress?: SatSession['onCubes'];
}

/** The time limit starts now. */
export function ilpSession(ledger: Ledger, options: SearchOptions): IlpSession {
  threadCount(options);
  return { solver: options.solver, ledger, seed: seedOf(options), signal: deadline(options) };
}

export async function decideProgram<W>(
  problem: ProgramProblem<W>,
  session: IlpSession,
): Promise<Decision<W>> {
  const { ledger, signal } = session;
  try {
    signal.throwIfAborted();
    if (await alreadyRefuted(problem, session)) return { status: 'none', certified: ledger.certifying };
    let cuts: Cut[] = [];
    for (;;) {
      const model = await encoded(problem, cuts, signal);
      if (!model) return { status: 'undecided' };
      const file = `${problem.name}.vipr`;
      const answer = await solve(model, file, session);
      if (!answer) return { status: 'undecided' };
      if (answer.status === 'infeasible') {
        const { name, subject } = problem;
        const kept = ledger.keepsFiles ? file : null;
        ledger.refutations.push({ kind: 'vipr', name, encoding: model.encoding, subject, cuts, file: kept });
        return { status: 'none', certified: ledger.certifying };
      }
      const judged = problem.judge(answer.values);
      if ('witness' in judged) return { status: 'found', witness: judged.witness };
      cuts = withCuts(cuts, judged.cuts, model.encoding);
    }
  } catch (error) {
    if (signal.aborted && error === signal.reason) return { status: 'undecided' };
    throw error;
  }
}

/** Null if stopped. When proofs are asked for, `infeasible` means that one has been checked. */
async function solve(model: LinearModel, file: string, session: IlpSession): Promise<TreeAnswer | null> {
  const { ledger, seed, signal, budget, onProgress } = session;
  const solver = session.solver ?? (ledger.certifying ? 'highs' : undefined);
  if (lpEngineFor(model, { solver }) !== 'highs') {
    const result = await solveLinear(model, { solver, seed, signal });
    if (result.status === 'undecided') return null;
    if (result.status !== 'infeasible') return { status: 'feasible', values: result.values };
    // A proof needs duals, which only HiGHS has.
    if (!ledger.certifying) return result;
  }
  const proof = ledger.certifying ? partialName(ledger.path(file)) : undefined;
  try {
    const answer = await runBudgeted(
      branchAndBoundTask,
      { model, seed, proof },
      { signal, budget, onReport: (done) => onProgress?.({ done, unit: 'nodes' }) },
    );
    if (proof === undefined || answer?.status !== 'infeasible') return answer;
    await checkOffThread({ proof, expected: model }, signal);
    // A proof gets its name only once it is checked, so every named file is whole.
    if (ledger.keepsFiles) writing(ledger.path(file), () => renameSync(proof, ledger.path(file)));
    return answer;
  } finally {
    if (proof !== undefined) rmSync(proof, { force: true });
  }
}

/** Whether an earlier run's refutation is good enough for this one. One that is not leaves the ledger. */
async function alreadyRefuted(
  problem: ProgramProblem<unknown>,
  { ledger, signal }: IlpSession,
): Promise<boolean> {
  const stored = storedRefutation(ledger, 'vipr', problem, () => problem.encode([]).encoding);
  if (!stored) return false;
  if (!ledger.certifying) return true;
  try {
    await checkViprRefutation(stored, problem.encode, { folder: ledger.path('.'), signal, threads: 1 });
    return true;
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    ledger.refutations = ledger.refutations.filter((other) => other !== stored);
    return false;
  }
}
