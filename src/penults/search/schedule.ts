// The schedule: which engines work on a question, and how they share the work. A share is only a guess at which engine will
// finish first. Every engine that could finish has one, so a bad guess costs time and never the answer.

import type { MethodOption } from '../../solve/lp/names.js';
import { type PenultQuestion, questionGame } from '../../trusted/placement/question.js';
import { extremeOf } from '../../trusted/placement/spectrum.js';
import { WIDEST_STRIP } from '../construct/stretched.js';
import type { Engine } from '../record/engine.js';
import type { Fact } from '../record/record.js';
import { forcedMethod, type PenultOptions } from '../solver/options.js';
import { asksOfRoads, freeCells, isLinear, isPlain } from '../solver/traits.js';
import type { Entrant } from './turns.js';

export interface Entry extends Pick<Entrant, 'share' | 'after' | 'headStart'> {
  load(): Promise<{ engine: Engine }>;
  /** The method that it belongs to, if it can answer a question alone. `--method` leaves out those of the others. */
  method?: MethodOption;
  /** Whether it can write proofs. */
  proves?: boolean;
}

/** These take no time, and run before the rest. */
export const OPENING = [() => import('../engines/constructions.js'), () => import('../engines/counting.js')];

/** What an answer may rest on when a method is forced. */
export const FORCED_BASES: Record<MethodOption, Fact['basis'][]> = {
  sat: ['solver'],
  ilp: ['solver', 'relaxation'],
  sweep: ['sweep'],
};

export function scheduleFor(question: PenultQuestion, options: PenultOptions): Entry[] {
  const is = traitsOf(question);
  const forced = forcedMethod(options);
  const mayBeStopped = options.timeLimit !== undefined;
  const entries: Entry[] = [
    { load: () => import('../engines/local.js'), ...localTurns(question, is) },
    { load: () => import('../engines/sweep.js'), method: 'sweep', ...(is.strip ? turns(3) : turns(1, 0.3)) },
    {
      load: () => import('../engines/sat.js'),
      method: 'sat',
      proves: true,
      ...(is.sortable ? turns(0.2, 1) : turns(1)),
    },
    {
      load: () => import('../engines/ilp.js'),
      method: 'ilp',
      proves: true,
      ...(is.sortable ? turns(1) : is.linear ? turns(0.5, 0.5) : turns(0)),
    },
    {
      load: () => import('../engines/relaxation.js'),
      proves: true,
      ...(is.linear ? turns(2, 0.1) : question.where ? turns(0.1, 2) : turns(0)),
    },
    { load: () => import('../engines/mip.js'), ...(is.linear && !is.sortable ? turns(0.5, 0.1) : turns(0)) },
    {
      load: () => import('../engines/sat-bounds.js'),
      proves: true,
      ...(!allowsBuiltInSat(options)
        ? turns(0)
        : is.wide
          ? turns(1, 1)
          : mayBeStopped
            ? turns(0.15, 2)
            : turns(0.02, 10)),
    },
  ];
  return entries
    .filter(
      ({ method }) => !forced || !method || method === forced || (forced === 'sweep' && method === 'sat'),
    )
    .map((entry) =>
      forced && entry.method === forced ? { ...entry, ...turns(Math.max(1, entry.share)) } : entry,
    )
    .filter(({ share }) => share > 0);
}

/** See `Entrant`. */
const turns = (share: number, after = 0, headStart = 0): Pick<Entry, 'share' | 'after' | 'headStart'> => ({
  share,
  after,
  headStart,
});

/** Another solver cannot be paused, and a queue's workers must not be recalled. */
function allowsBuiltInSat(options: PenultOptions): boolean {
  const { solver = 'cadical-wasm', queue } = options;
  return solver === 'cadical-wasm' && queue === undefined && (forcedMethod(options) ?? 'sat') === 'sat';
}

type Traits = Record<'linear' | 'strip' | 'wide' | 'sortable' | 'constructed', boolean>;

/** From this many cells, each kind of Tic is faster as an integer program, whose rows and columns can be sorted. */
const SORTABLE_CELLS = new Map<unknown, number>([
  ['tic', 81],
  ['dual-tic', 81],
  ['tic-diagonals', 49],
]);

function traitsOf(question: PenultQuestion): Traits {
  const { rows, columns } = questionGame(question);
  const [width, length] = [Math.min(rows, columns), Math.max(rows, columns)];
  const isSparse = extremeOf(question) === 'min';
  return {
    linear: isLinear(question),
    strip: width <= 6 && length >= 8,
    // A refutation about roads on such a board takes an hour or more.
    wide: asksOfRoads(question) && width >= 7 && freeCells(question) >= 120,
    sortable: isPlain(question) && rows * columns >= (SORTABLE_CELLS.get(question.game) ?? Infinity),
    // No search has beaten the double spiral, or the stretched boards of narrow strips.
    constructed:
      question.game === 'tak' &&
      isPlain(question) &&
      (width === length || (isSparse && width <= WIDEST_STRIP)),
  };
}

/** The best board spares SAT all its questions but the last, so the local search gets a small part of what that one will cost. */
function localTurns(question: PenultQuestion, is: Traits): ReturnType<typeof turns> {
  // A symmetric board is as hard as a plain one with more cells.
  const cells = freeCells(question) * (question.symmetry.length > 0 ? 1.3 : 1);
  if (is.wide) return turns(is.constructed ? 0.2 : 2, 0, is.constructed ? 0 : 1);
  if (is.constructed || is.sortable || cells < 50) return turns(0.02, 5);
  if (is.linear) return turns(0.3, 0, 0.1);
  const isEasy = extremeOf(question) === 'max' || question.where || question.score;
  return turns(0.05, 0, Math.min(0.06 * 2 ** ((cells - 50) / 6), 1.5) / (isEasy ? 6 : 1));
}
