// MiniSat, from logic-solver. These functions block, so they run on a pool thread.

import { createRequire } from 'node:module';
import { type Clauses, eachClause, holds, type Literal, type Model } from '../../../encodings/formula/cnf.js';
import { RunError } from '../../trusted/base/errors.js';
import { threadTask } from '../../trusted/base/threads.js';
import { budgetedTask } from '../problem/budget.js';
import type { EnumerationTask, SatAnswer, SatTask } from './engine.js';
import { enumerateWith } from './enumerate.js';

/** The package's layer for integer clauses, below its formula builder. */
interface MiniSat {
  ensureVar(variable: number): void;
  addClause(literals: Literal[]): boolean;
  solve(): boolean;
  getSolution(): (boolean | null)[];
  /** A log of every clause, which it never reads. */
  _clauses: { push(): void };
}

const loadMiniSat = (): (new () => MiniSat) =>
  createRequire(import.meta.url)('logic-solver/minisat_wrapper.js');

export function solve({ clauses }: SatTask): SatAnswer {
  return using(clauses, (solver) => {
    const model = nextModel(solver);
    return model ? { status: 'satisfiable', model } : { status: 'unsatisfiable' };
  });
}

export function enumerate(task: EnumerationTask, report: (values: Uint8Array) => void): true {
  const { clauses, over } = task;
  return using(clauses, (solver) => {
    const next = (): Uint8Array | null => {
      const model = nextModel(solver);
      return model && Uint8Array.from(over, (literal) => Number(holds(model, literal)));
    };
    return enumerateWith(task, next, (clause) => solver.addClause(clause), report);
  });
}

function nextModel(solver: MiniSat): Model | null {
  return solver.solve() ? new Uint8Array(solver.getSolution() as unknown as number[]) : null;
}

function using<T>(clauses: Clauses, work: (solver: MiniSat) => T): T {
  // Each solver logs its own failure to the console, and leaves a handler on the process.
  const { console: original } = globalThis;
  const handlers = process.listeners('uncaughtException');
  const silent = (): void => {};
  globalThis.console = { ...original, log: silent, error: silent };
  try {
    const solver = new (loadMiniSat())();
    solver._clauses = { push: silent };
    solver.ensureVar(clauses.variables);
    for (const clause of eachClause(clauses)) solver.addClause([...clause]);
    return work(solver);
  } catch (error) {
    if (typeof error !== 'string') throw error;
    throw new RunError('logic-solver ran out of its fixed 64 MB of memory; use --solver cadical-wasm');
  } finally {
    globalThis.console = original;
    for (const handler of process.listeners('uncaughtException')) {
      if (!handlers.includes(handler)) process.off('uncaughtException', handler);
    }
  }
}

export const solveTask = budgetedTask(import.meta.url, solve);

export const enumerateTask = threadTask(import.meta.url, enumerate);
