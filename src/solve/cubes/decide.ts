// The one route from a formula to a checked verdict: cube and conquer, resumed from the ledger and saved to it.

import type { Formula } from '../../../encodings/formula/cnf.js';
import { Rejection } from '../../trusted/base/errors.js';
import { inParallel, offThread } from '../../trusted/base/threads.js';
import { checkCube } from '../../trusted/certificate/evidence.js';
import type { Cube, LratRefutation, ProvedCube } from '../../trusted/certificate/manifest.js';
import { uncovered } from '../../trusted/proofs/cover.js';
import type { Decision } from '../problem/problem.js';
import { encoded, storedRefutation } from '../problem/problem.js';
import { timeLeft } from '../problem/time-left.js';
import { attempt } from './attempt.js';
import type { SatProblem, SatSession } from './problem.js';
import { splitTask } from './split.js';

/** Budgets in conflicts. A cube that uses up its budget has wasted it, so that should be rare. */
const SHORT_TRY = 4_000;
const CUBE_BUDGET = 1_000_000;
const LEVELS_PER_SPLIT = 2;

export async function decide<W>(problem: SatProblem<W>, session: SatSession): Promise<Decision<W>> {
  const { ledger, runner } = session;
  if (session.signal.aborted) return { status: 'undecided' };
  const base = await encoded(problem, [], session.signal);
  const refutation = base && (await resume(problem, base, session));
  if (!refutation) return { status: 'undecided' };

  const cancel = new AbortController();
  const lane = { ...session, signal: AbortSignal.any([session.signal, cancel.signal]) };
  const waiting = [...refutation.open];
  const running = new Set<Promise<void>>();
  const witnesses: W[] = [];
  const failures: unknown[] = [];
  const report = progressOf(refutation, session);
  // Cubes repeat some work, which buys nothing when one thread solves them and none is saved.
  const depth = problem.fitsOneCube && runner.lanes === 1 && !ledger.isSaved ? 0 : problem.depth;

  const solve = async (
    cube: Cube,
    splittable = runner.budgets && base.splitting.length > 0,
  ): Promise<void> => {
    const firstSplit = cube.literals.length === 0 && depth;
    const conflicts = splittable ? (firstSplit ? SHORT_TRY : CUBE_BUDGET) : undefined;
    const result = await attempt(problem, base, cube, conflicts, lane);
    if (result.status === 'stopped') return;
    if (result.status === 'found') {
      witnesses.push(result.witness);
      return cancel.abort();
    }
    let children: Cube[] = [];
    if (result.status === 'exhausted') {
      const { cuts } = result.cube;
      const levels = firstSplit ? widened(firstSplit, runner.threads) : LEVELS_PER_SPLIT;
      const task = { clauses: base.clauses, splitting: base.splitting, cube: cube.literals, levels };
      const parts = await offThread(splitTask, task, {
        signal: lane.signal,
      });
      if (!parts) return;
      if (parts.length === 1) return solve(cube, false);
      children = parts.map((literals) => ({ literals, cuts }));
    } else refutation.cubes.push(result.cube);
    refutation.open.splice(refutation.open.indexOf(cube), 1, ...children);
    waiting.unshift(...children);
    ledger.save();
    report();
  };

  report();
  while (running.size > 0 || (waiting.length > 0 && !lane.signal.aborted)) {
    const cube = running.size < runner.lanes && !lane.signal.aborted && waiting.shift();
    if (!cube) {
      await Promise.race(running);
      continue;
    }
    const job: Promise<void> = solve(cube)
      .catch((error: unknown) => {
        failures.push(error);
        cancel.abort();
      })
      .finally(() => running.delete(job));
    running.add(job);
  }

  if (witnesses.length > 0) {
    // A formula with a model has no refutation, and its proofs are of no use.
    ledger.discard((other) => other === refutation);
    return { status: 'found', witness: witnesses[0] };
  }
  if (failures.length > 0) throw failures[0];
  if (uncovered(refutation.cubes.map(({ literals }) => literals)).length > 0) return { status: 'undecided' };
  // The order in which threads finish must not show in a certificate.
  refutation.cubes.sort((a, b) => (signs(a) < signs(b) ? -1 : 1));
  return { status: 'none', certified: ledger.certifying };
}

/** With many threads, up to three more levels give each of them two cubes. */
const widened = (levels: number, threads: number): number =>
  Math.max(levels, Math.min(levels + 3, Math.ceil(Math.log2(2 * threads))));

const signs = ({ literals }: Cube): string => literals.map((literal) => (literal > 0 ? 1 : 0)).join('');

/** The problem's entry in the ledger, with every case that is not settled well enough open. Null if stopped. */
async function resume(
  problem: SatProblem<unknown>,
  base: Formula,
  session: SatSession,
): Promise<LratRefutation | null> {
  const { ledger, signal, threads } = session;
  const { name, subject } = problem;
  const fresh: LratRefutation = { kind: 'lrat', name, encoding: base.encoding, subject, cubes: [], open: [] };
  const refutation = storedRefutation(ledger, 'lrat', problem, () => base.encoding) ?? fresh;
  if (refutation === fresh) ledger.refutations.push(fresh);
  const named = [...refutation.cubes, ...refutation.open].flatMap(({ literals }) => literals);
  if (named.some((literal) => Math.abs(literal) > base.clauses.variables))
    throw ledger.damaged('a cube names a variable that its formula does not have');

  const stands = async (cube: ProvedCube): Promise<boolean> => {
    if (!ledger.keepsFiles) return cube.proof !== null || !ledger.certifying;
    try {
      await checkCube(cube, base, problem.encode, { folder: ledger.path('.'), signal, threads });
      return true;
    } catch (error) {
      if (error instanceof Rejection || signal.aborted) return false;
      throw error;
    }
  };
  const standing = await inParallel(refutation.cubes, threads, stands);
  if (signal.aborted && refutation !== fresh) return null;
  const fallen = refutation.cubes
    .filter((_, i) => !standing[i])
    .map(({ literals, cuts }) => ({ literals, cuts }));
  refutation.cubes = refutation.cubes.filter((_, i) => standing[i]);
  refutation.open.push(...fallen);
  const missing = uncovered([...refutation.cubes, ...refutation.open].map(({ literals }) => literals));
  refutation.open.push(...missing.map((literals) => ({ literals, cuts: [] })));
  return refutation;
}

/** The estimate takes the open cubes to be like those finished in this run. */
function progressOf(refutation: LratRefutation, { onCubes }: SatSession): () => void {
  const [estimate, before] = [timeLeft(), refutation.cubes.length];
  return () => {
    const [done, left] = [refutation.cubes.length, refutation.open.length];
    if (done + left <= 1) return;
    const secondsLeft = estimate(done - before, done - before + left);
    onCubes?.({ done, total: done + left, unit: 'cubes', secondsLeft });
  };
}
