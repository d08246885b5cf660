// CaDiCaL as WebAssembly. These functions block, so they run on a pool thread.

import { closeSync, openSync, writeFileSync } from 'node:fs';
import { Cadical } from 'cadical-wasm';
import { type Clauses, eachClause } from '../../../encodings/formula/cnf.js';
import { writing } from '../../io/write.js';
import { RunError } from '../../trusted/base/errors.js';
import { threadTask } from '../../trusted/base/threads.js';
import { budgetedTask, type Spend } from '../problem/budget.js';
import { loadCadical } from './cadical-loader.js';
import { cadicalOptions } from './cadical-options.js';
import type { EnumerationTask, SatAnswer, SatTask } from './engine.js';
import { enumerateWith } from './enumerate.js';
import { LidrupToLrat } from './lidrup.js';

/** The work of loading a solver, and what it does on average between two of its polls. */
const [START_UP, POLL] = [10_000, 150];
/** It polls after so many chances to do so. At its default of 10, the calls out of WebAssembly take a noticeable time. */
const POLL_INTERVAL = 100;

export async function solve(task: SatTask, _report?: unknown, spend: Spend = () => {}): Promise<SatAnswer> {
  const { proof } = task;
  if (proof === undefined) return run(task, spend);
  const file = writing(proof, () => openSync(proof, 'w'));
  try {
    const lrat = new LidrupToLrat(task.clauses.count, (bytes) =>
      writing(proof, () => writeFileSync(file, bytes)),
    );
    const answer = await run(task, spend, (bytes) => lrat.feed(bytes));
    lrat.flush();
    return answer;
  } finally {
    closeSync(file);
  }
}

export async function enumerate(task: EnumerationTask, report: (values: Uint8Array) => void): Promise<true> {
  try {
    const solver = await start(task.clauses, task.seed);
    const next = (): Uint8Array | null =>
      solver.solve() === 'satisfiable'
        ? Uint8Array.from(task.over, (literal) => Number(solver.value(literal)))
        : null;
    return enumerateWith(task, next, (clause) => solver.addClause(clause), report);
  } catch (error) {
    throw explained(error);
  }
}

async function run(
  { clauses, seed, conflicts }: SatTask,
  spend: Spend,
  onTrace?: (bytes: Uint8Array) => void,
): Promise<SatAnswer> {
  try {
    const solver = await startCounted(clauses, seed, spend, () => false, onTrace);
    const status = solver.solve(conflicts === undefined ? {} : { conflicts });
    const answer: SatAnswer =
      status === 'satisfiable'
        ? { status, model: Uint8Array.from(solver.model(), Number) }
        : { status: status === 'unknown' ? 'exhausted' : status };
    // The end of the trace is written only now.
    solver.dispose();
    return answer;
  } catch (error) {
    throw explained(error);
  }
}

/** CaDiCaL asks whether to stop after every few decisions and conflicts, so its work is counted there. */
export async function startCounted(
  clauses: Clauses,
  seed: number,
  spend: Spend,
  stops: () => boolean,
  onTrace?: (bytes: Uint8Array) => void,
): Promise<Cadical> {
  spend(START_UP + clauses.literals.length);
  const solver = await start(clauses, seed, onTrace);
  solver.setTerminate(() => {
    spend(POLL);
    return stops();
  });
  return solver;
}

/** All that the module says of a failed allocation is "Aborted()". */
function explained(error: unknown): unknown {
  if (!(error instanceof Error && error.name === 'RuntimeError')) return error;
  return new RunError(
    "cadical-wasm stopped, most likely at its 2 GB of memory, or its thread's share of ulimit -v; a native --solver cadical has no such limit",
  );
}

async function start(
  clauses: Clauses,
  seed: number,
  onTrace?: (bytes: Uint8Array) => void,
): Promise<Cadical> {
  const solver = new Cadical(await loadCadical(onTrace), {
    ...cadicalOptions(seed),
    quiet: true,
    terminateint: POLL_INTERVAL,
  });
  solver.ensureVars(clauses.variables);
  solver.addClauses(eachClause(clauses));
  return solver;
}

export const solveTask = budgetedTask(import.meta.url, solve);

export const enumerateTask = threadTask(import.meta.url, enumerate);
