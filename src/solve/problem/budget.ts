// Work in turns. A task on another thread counts its work as it goes, and when its turn is used up the thread sleeps until
// the next. So a solver is paused with all that it has learnt, and needs no code of its own to go on where it stopped.
//
// Work is counted and not timed, so that the turns end at the same places in every run. Its unit is about a microsecond.

import { offThread, type ThreadTask, threadTask } from '../../trusted/base/threads.js';

/** Counts work that has been done. It returns once the task may go on. */
export type Spend = (work: number) => void;

interface Metered<Input> {
  input: Input;
  /** In shared memory: the work left in this turn, and then 1 if the task is to stop. */
  meter?: Int32Array;
}

export type BudgetedTask<Input, Report, Output> = ThreadTask<
  (metered: Metered<Input>, report: (report: Report) => void) => Output
>;

/** Sent among the task's own reports, so that those of a turn all arrive before its end does. */
const TURN_IS_OVER = 'the turn is over';
/** A meter has 32 bits. */
const MOST_WORK = 2 ** 30;
/**
 * A task that is stopped gets so many milliseconds to end by itself, which it does when it next counts work. Its thread then
 * serves the next task with its code already loaded and compiled, which takes longer than most small questions do.
 */
const GRACE = 100;

/** As `threadTask`, for a function that counts its work. */
export function budgetedTask<Input, Report, Output>(
  moduleUrl: string,
  run: (input: Input, report: (report: Report) => void, spend: Spend) => Output,
): BudgetedTask<Input, Report, Output> {
  const metered = ({ input, meter }: Metered<Input>, report: (report: Report) => void): Output =>
    run(input, report, (work) => {
      if (!meter) return;
      Atomics.sub(meter, 0, Math.min(Math.ceil(work), MOST_WORK));
      for (let left = Atomics.load(meter, 0); left <= 0; left = Atomics.load(meter, 0)) {
        report(TURN_IS_OVER as Report);
        Atomics.wait(meter, 0, left);
      }
      if (Atomics.load(meter, 1)) throw new Error('the task was stopped');
    });
  return threadTask(moduleUrl, Object.defineProperty(metered, 'name', { value: run.name }));
}

interface Call<Report> {
  signal: AbortSignal;
  onReport?: (report: Report) => void;
}

/** As `offThread`. With no budget, the task is never paused. */
export function runBudgeted<Input, Report, Output>(
  task: BudgetedTask<Input, Report, Output>,
  input: Input,
  { budget, ...call }: Call<Report> & { budget?: Budget },
): Promise<Awaited<Output> | null> {
  return budget ? budget.run(task, input, call) : offThread(task, { input }, call);
}

/** The turns of one engine. */
export class Budget {
  /** All the work of its turns so far. */
  given = 0;
  /** Called at the start of each turn, before any of its threads wakes. */
  onTurn?: () => void;
  private left = 0;
  private readonly meters = new Set<Int32Array>();
  private readonly sleepers = new Set<() => void>();
  private endTurn?: () => void;
  private isNeeded?: () => boolean;

  /** How many threads a turn keeps busy. */
  get threads(): number {
    return Math.max(1, this.meters.size);
  }

  /** False while the engine waits in `until`. */
  get wantsTurn(): boolean {
    return this.isNeeded?.() ?? true;
  }

  /** Gives a turn, and resolves when it is used up. Work beyond the last turn is taken from this one. */
  give(work: number): Promise<void> {
    return new Promise((resolve) => {
      this.endTurn = resolve;
      this.given += work;
      this.onTurn?.();
      this.left = Math.min(this.left, 0) + work;
      for (const meter of this.meters) {
        Atomics.store(meter, 0, Math.min(Atomics.load(meter, 0), 0) + work);
        Atomics.notify(meter, 0);
      }
      for (const wake of [...this.sleepers]) wake();
    });
  }

  /** The engine has ended, and with it any turn. */
  close(): void {
    this.endTurn?.();
  }

  /** Counts work that no task has counted. Resolves once the engine may go on, or `signal` has stopped it. */
  async spend(work: number, signal: AbortSignal): Promise<void> {
    this.left -= work;
    while (this.left <= 0 && !signal.aborted) {
      this.endTurn?.();
      await new Promise<void>((resolve) => {
        const wake = (): void => {
          this.sleepers.delete(wake);
          signal.removeEventListener('abort', wake);
          resolve();
        };
        this.sleepers.add(wake);
        signal.addEventListener('abort', wake);
      });
    }
  }

  /** Takes no more turns until the test passes. */
  async until(isNeeded: () => boolean, signal: AbortSignal): Promise<void> {
    this.isNeeded = isNeeded;
    while (!isNeeded() && !signal.aborted) await this.spend(Math.max(this.left, 0), signal);
    this.isNeeded = undefined;
  }

  async run<Input, Report, Output>(
    task: BudgetedTask<Input, Report, Output>,
    input: Input,
    { signal, onReport }: Call<Report>,
  ): Promise<Awaited<Output> | null> {
    await this.spend(0, signal);
    if (signal.aborted) return null;
    const meter = new Int32Array(new SharedArrayBuffer(8)).fill(this.left, 0, 1);
    const isOwn = (): boolean => this.meters.has(meter);
    const killed = new AbortController();
    let timer: NodeJS.Timeout | undefined;
    const stop = (): void => {
      this.meters.delete(meter);
      Atomics.store(meter, 1, 1);
      Atomics.store(meter, 0, MOST_WORK);
      Atomics.notify(meter, 0);
      timer = setTimeout(() => killed.abort(), GRACE);
    };
    this.meters.add(meter);
    signal.addEventListener('abort', stop);
    const listen = (report: Report): void => {
      if (report !== TURN_IS_OVER) onReport?.(report);
      else if (isOwn() && Atomics.load(meter, 0) <= 0) {
        this.left = 0;
        this.endTurn?.();
      }
    };
    try {
      const output = await offThread(task, { input, meter }, { signal: killed.signal, onReport: listen });
      return signal.aborted ? null : output;
    } catch (error) {
      if (signal.aborted) return null;
      throw error;
    } finally {
      if (isOwn()) this.left = Math.min(this.left, meter[0]);
      clearTimeout(timer);
      signal.removeEventListener('abort', stop);
      this.meters.delete(meter);
    }
  }
}
