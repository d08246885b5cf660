// Engines take short turns on the threads. The next turn goes to the engine that is furthest behind its share.

import { Budget } from '../../solve/problem/budget.js';

/** In units of work, which are about microseconds. */
const SECOND = 1_000_000;
const TURN = SECOND / 25;
const HEAD_START_SHARE = 30;
/** When an engine narrows the gap, this part of the work that it has done so far is forgiven. */
const FORGIVEN = 0.2;

export interface Entrant {
  /** Its part of the work, against the shares of the others. */
  share: number;
  /** The seconds of work for which it has a far larger share. */
  headStart: number;
  /** It starts only after the others have done so many seconds of work, which spares quick searches its start-up. */
  after: number;
  /** The turns go on while one such engine is left. */
  isDecisive: boolean;
  run(budget: Budget): Promise<void>;
}

interface Running extends Entrant {
  budget: Budget;
  used: number;
  ended?: Promise<void>;
  hasEnded: boolean;
}

/**
 * Resolves when every engine has ended. `stop` must make them all end. It is called when no decisive one is left, or when
 * one fails. `gap` measures what is still open.
 *
 * On one thread the turns follow each other and only counted work decides their order, so a search repeats exactly. On more
 * threads it cannot repeat anyway, so the clock is used, which is fairer.
 */
export async function takeTurns(
  entrants: Entrant[],
  { threads, gap, signal, stop }: { threads: number; gap(): number; signal: AbortSignal; stop(): void },
): Promise<void> {
  const engines = entrants.map(
    (entrant): Running => ({ ...entrant, budget: new Budget(), used: 0, hasEnded: false }),
  );
  const turns = new Map<Running, Promise<void>>();
  const failures: unknown[] = [];
  let total = 0;

  const behind = ({ used, headStart, share }: Running): number =>
    Math.min(used, headStart) / HEAD_START_SHARE + Math.max(0, used - headStart) / share;
  const next = (): Running | undefined => {
    const ready = engines.filter((each) => !each.hasEnded && !turns.has(each) && each.budget.wantsTurn);
    // No time passes while nothing runs, so it jumps to the next start.
    if (turns.size === 0 && ready.length > 0)
      total = Math.max(total, Math.min(...ready.map(({ after }) => after)));
    return ready
      .filter(({ after }) => after <= total)
      .reduce<Running | undefined>(
        (best, each) => (best && behind(best) <= behind(each) ? best : each),
        undefined,
      );
  };
  const turn = async (engine: Running): Promise<void> => {
    const [began, before] = [performance.now(), gap()];
    const given = engine.budget.give(TURN);
    engine.ended ??= engine
      .run(engine.budget)
      .catch((error: unknown) => {
        failures.push(error);
        stop();
      })
      .finally(() => {
        engine.hasEnded = true;
        engine.budget.close();
      });
    await given;
    const seconds =
      threads === 1 ? TURN / SECOND : ((performance.now() - began) / 1000) * engine.budget.threads;
    total += seconds;
    engine.used = (engine.used + seconds) * (gap() < before ? 1 - FORGIVEN : 1);
  };

  while (!signal.aborted && engines.some(({ isDecisive, hasEnded }) => isDecisive && !hasEnded)) {
    const busy = [...turns.keys()].reduce((sum, { budget }) => sum + budget.threads, 0);
    const engine = busy < threads ? next() : undefined;
    if (engine)
      turns.set(
        engine,
        turn(engine).finally(() => turns.delete(engine)),
      );
    else if (turns.size > 0) await Promise.race(turns.values());
    else break;
  }
  stop();
  await Promise.all(engines.map(({ ended }) => ended));
  if (failures.length > 0) throw failures[0];
}
