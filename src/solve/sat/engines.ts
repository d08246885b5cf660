// The SAT engines by name, each off the main thread.

import { type Clauses, holds, satisfies } from '../../../encodings/formula/cnf.js';
import { InputError, RunError } from '../../trusted/base/errors.js';
import type { Limits } from '../../trusted/base/limits.js';
import type { ThreadTask } from '../../trusted/base/threads.js';
import { offThread } from '../../trusted/base/threads.js';
import { type BudgetedTask, runBudgeted } from '../problem/budget.js';
import type { EnumerationTask, SatAnswer, SatEngine, SatTask } from './engine.js';
import { type Enumerator, enumerateInParts } from './enumerate.js';
import { nativeEngine } from './native.js';

const DEFAULT_ENGINE = 'cadical-wasm';
const MAX_SEED = 2e9;

interface BuiltIn {
  solveTask: BudgetedTask<SatTask, unknown, SatAnswer | Promise<SatAnswer>>;
  enumerateTask: ThreadTask<
    (task: EnumerationTask, report: (values: Uint8Array) => void) => true | Promise<true>
  >;
}

const BUILT_IN = new Map([
  [DEFAULT_ENGINE, (): Promise<BuiltIn> => import('./cadical-wasm.js')],
  ['logic-solver', () => import('./logic-solver.js')],
]);

/** `cadical-wasm`, `logic-solver`, or the name or path of a DIMACS solver. */
export async function satEngine(
  name = DEFAULT_ENGINE,
  needsProofs = false,
  signal?: AbortSignal,
): Promise<SatEngine> {
  if (name === 'highs' || name === 'javascript-lp-solver') {
    throw new InputError(
      `${name} solves integer programs, and this needs a SAT engine, such as ${DEFAULT_ENGINE}`,
    );
  }
  if (name === '') throw new InputError('the name of the solver is empty');
  const builtIn = await BUILT_IN.get(name)?.();
  const engine: SatEngine = builtIn
    ? {
        name,
        proves: name === DEFAULT_ENGINE,
        budgets: name === DEFAULT_ENGINE,
        seeds: name === DEFAULT_ENGINE,
        solve: (task, stop, budget) => runBudgeted(builtIn.solveTask, task, { signal: stop, budget }),
      }
    : await nativeEngine(name, signal);
  if (needsProofs && !engine.proves && !signal?.aborted) {
    throw new InputError(
      engine.caveat ??
        `${name} gives no LRAT proof to certify with; use --solver ${DEFAULT_ENGINE}, or a native CaDiCaL 2 or later`,
    );
  }
  return engine;
}

/** Tells of what the engine will not do for a caller with these options. */
export function tellShortcomings(engine: SatEngine, { seed, onProgress }: Limits & { seed?: number }): void {
  const notice =
    engine.caveat ?? (seed && !engine.seeds && `${engine.name} takes no seed, so the seed changes nothing`);
  if (notice) onProgress?.({ task: 'starting', notice });
}

/** The engine that the caller names, or else logic-solver, which enumerates faster as long as its fixed memory lasts. */
export async function listingEngine(
  clauses: Clauses,
  solver: string | undefined,
  signal: AbortSignal,
): Promise<SatEngine> {
  const engine = await satEngine(solver, false, signal);
  if (solver !== undefined || clauses.count > 12_000) return engine;
  return { ...(await satEngine('logic-solver')), spare: engine };
}

export function seedOf({ seed = 0 }: { seed?: number }): number {
  if (!Number.isInteger(seed) || seed < 0 || seed > MAX_SEED) {
    throw new InputError(`a seed must be a whole number from 0 to ${MAX_SEED}`);
  }
  return seed;
}

/**
 * Reports each model's values of `task.over` once, and waits for any promise that `onValues` returns. Resolves to whether
 * all were reported before `signal` stopped it.
 */
export async function enumerateModels(
  engine: SatEngine,
  task: EnumerationTask,
  onValues: (values: Uint8Array) => unknown,
  signal: AbortSignal,
): Promise<boolean> {
  const failure = new AbortController();
  const stop = AbortSignal.any([signal, failure.signal]);
  let delivered: Promise<unknown> = Promise.resolve();
  const onReport = (values: Uint8Array): void => {
    delivered = delivered.then(() => stop.aborted || onValues(values)).catch((error) => failure.abort(error));
  };
  let current = engine;
  const enumerate: Enumerator = async (part, report) => {
    // A part has a bounded number of models, so no more than that wait for a slow reader.
    await delivered;
    const builtIn = await BUILT_IN.get(current.name)?.();
    if (!builtIn) return nextModel(current, part, report, stop);
    try {
      return (await offThread(builtIn.enumerateTask, part, { signal: stop, onReport: report })) === true;
    } catch (error) {
      if (!(error instanceof RunError && current.spare)) throw error;
      current = current.spare;
      return 'again';
    }
  };
  const done = await enumerateInParts(task, enumerate, onReport);
  await delivered;
  failure.signal.throwIfAborted();
  return done && !signal.aborted;
}

/** Another program keeps nothing between calls, so each model costs a fresh solve. */
async function nextModel(
  engine: SatEngine,
  { clauses, over, seed }: EnumerationTask,
  report: (values: Uint8Array) => void,
  signal: AbortSignal,
): ReturnType<Enumerator> {
  const answer = await engine.solve({ clauses, seed }, signal);
  if (answer?.status === 'exhausted') throw new RunError(`${engine.name} gave up`);
  if (answer?.status !== 'satisfiable') return answer !== null;
  if (!satisfies(answer.model, clauses))
    throw new RunError(`${engine.name} gave a model that breaks the formula`);
  report(Uint8Array.from(over, (literal) => Number(holds(answer.model, literal))));
  return 'again';
}
