// The schedule: which engines work on a question, and how they share the work. A share is only a guess at which engine will
// finish first, so a bad guess costs time and never the answer. docs/search.md gives the reasons for the guesses.

import { wantsProofs } from '../../solve/ledger/ledger.js';
import type { MethodOption } from '../../solve/lp/names.js';
import { isRectangle } from '../../trusted/boards/size.js';
import { type PenultQuestion, questionGame } from '../../trusted/placement/question.js';
import { extremeOf } from '../../trusted/placement/spectrum.js';
import { WIDEST_STRIP } from '../construct/stretched.js';
import type { Engine } from '../record/engine.js';
import type { Fact } from '../record/record.js';
import { forcedMethod, type PenultOptions } from '../solver/options.js';
import { asksOfRoads, freeCells, isLinear, isPlain } from '../solver/traits.js';
import type { Entrant } from './turns.js';

type Load = () => Promise<{ engine: Engine }>;

/** These take no time, and run before the rest. */
export const OPENING: Load[] = [
  () => import('../engines/constructions.js'),
  () => import('../engines/counting.js'),
];

interface Role {
  /** The method that it belongs to, if it can settle a question alone. */
  method?: MethodOption;
  /** Whether it can write proofs. */
  proves?: boolean;
  /** If it only helps, the forced methods under which it does. */
  helps?: MethodOption[];
  /** The seconds of work for which it goes ahead of the rest, if it starts at once. */
  headStart?(question: PenultQuestion, traits: Traits, options: PenultOptions): number;
}

/** A share, where 0 leaves the engine out, and the seconds of work by the others after which it starts. */
type Turns = [share: number, after?: number];

/** The first trait that the question has gives the engine's turns. */
type Guesses = Partial<Record<keyof Traits, Turns>>;

const ALL: MethodOption[] = ['sat', 'ilp', 'sweep'];

// biome-ignore format: one line for each engine
const ENGINES: [Load, Role, Guesses][] = [
  [() => import('../engines/local.js'), { helps: ALL, headStart: localHeadStart }, { constructed: [0.01, 20], wide: [0.1], sortable: [0], small: [0.05, 2], linear: [0.05, 5], any: [0.02] }],
  [() => import('../engines/relaxation.js'), { helps: ALL, proves: true }, { sortable: [0.1, 4], largeLinear: [4], linear: [2, 1], conditioned: [0.1, 2] }],
  [() => import('../engines/sweep.js'), { method: 'sweep' }, { beyondSweep: [0], provable: [0.3, 2], strip: [3], small: [1, 0.3], sortable: [0.1, 2], largeLinear: [1, 1.5], linear: [1], any: [1, 0.3] }],
  [() => import('../engines/sweep-proof.js'), { method: 'sweep', proves: true }, { provable: [0.3], keepsLedger: [2] }],
  [() => import('../engines/sat-descent.js'), { method: 'sat' }, { otherSolver: [0], sortable: [0], keepsLedger: [0], largeLinear: [1, 1.5], descends: [1] }],
  [() => import('../engines/sat.js'), { method: 'sat', proves: true }, { sortable: [0.2, 1], otherSolver: [1], keepsLedger: [1], descends: [0], any: [1] }],
  [() => import('../engines/symmetric.js'), { helps: ['sat'] }, { otherSolver: [0], roadPenults: [0], sortable: [0], large: [0.3, 5] }],
  [() => import('../engines/sat-bounds.js'), { helps: ['sat'], proves: true, headStart: wideHeadStart }, { otherSolver: [0], wide: [0.05], timed: [0.03, 8], any: [0.01, 20] }],
  [() => import('../engines/ilp.js'), { method: 'ilp', proves: true }, { sortable: [1], linear: [0.12, 6] }],
  [() => import('../engines/mip.js'), { helps: ['ilp'] }, { sortable: [0], linear: [0.12, 6] }],
];

/** What an answer may rest on when a method is forced. */
export const FORCED_BASES: Record<MethodOption, Fact['basis'][]> = {
  sat: ['solver'],
  ilp: ['solver', 'relaxation'],
  sweep: ['sweep'],
};

export type Entry = Omit<Role, 'headStart'> & Pick<Entrant, 'share' | 'after' | 'headStart'> & { load: Load };

export function scheduleFor(question: PenultQuestion, options: PenultOptions): Entry[] {
  const [traits, forced] = [traitsOf(question, options), forcedMethod(options)];
  const entries = ENGINES.map(([load, role, guesses]): Entry => {
    const [share, after = 0] = Object.entries(guesses).find(
      ([trait]) => traits[trait as keyof Traits],
    )?.[1] ?? [0];
    return {
      load,
      ...role,
      share,
      after,
      headStart: (after === 0 && role.headStart?.(question, traits, options)) || 0,
    };
  });
  if (!forced) return entries.filter(({ share }) => share > 0);
  // A forced method runs even where the guess is that it will not finish.
  const own = entries.filter(({ method }) => method === forced);
  const chosen = own.some(({ share }) => share > 0) ? own.filter(({ share }) => share > 0) : own.slice(0, 1);
  return [
    ...entries.filter(({ helps, share }) => share > 0 && helps?.includes(forced)),
    ...chosen.map((entry) => ({ ...entry, share: Math.max(1, entry.share), after: 0 })),
  ];
}

/** From this many cells, each kind of Tic is faster as an integer program, whose rows and columns can be sorted. */
const SORTABLE_CELLS = new Map<unknown, number>([
  ['tic', 81],
  ['dual-tic', 81],
  ['tic-diagonals', 49],
]);

type Traits = ReturnType<typeof traitsOf>;

function traitsOf(question: PenultQuestion, options: PenultOptions) {
  const { rows, columns } = questionGame(question);
  const [width, length] = [Math.min(rows, columns), Math.max(rows, columns)];
  const [free, extreme] = [freeCells(question), extremeOf(question)];
  const isPlainGame = (name: string): boolean =>
    question.game === name && isPlain(question) && isRectangle(question.size);
  const descends = isLinear(question) && extreme !== null && !question.score;
  return {
    any: true,
    linear: isLinear(question),
    /** The LP often settles such a question, and sooner if it has the machine to itself. */
    largeLinear: descends && free >= 200 && free <= 1600,
    descends,
    conditioned: question.where !== undefined,
    roadPenults: asksOfRoads(question) && !question.class,
    beyondSweep: asksOfRoads(question) && isRectangle(question.size) && width >= (length < 18 ? 7 : 8),
    /** SAT proves a bound on such a strip sooner than the two sweeps do. */
    provable: asksOfRoads(question) && wantsProofs(options) && width === 6 && length <= 16,
    small: free * (question.symmetry.length > 0 ? SYMMETRIC_CELL : 1) < 50,
    large: free >= 81,
    strip: width <= 6 && length >= 8,
    /** A refutation about roads on such a board takes an hour or more. */
    wide: asksOfRoads(question) && width >= 7 && free >= 120,
    sortable: isPlain(question) && rows * columns >= (SORTABLE_CELLS.get(question.game) ?? Infinity),
    /** No search has beaten the double spiral, the stretched boards of narrow strips, or the kings' full interior. */
    constructed:
      (isPlainGame('tak-king') && extreme === 'max') ||
      (isPlainGame('tak') &&
        ((width === length && free < 400) || (extreme === 'min' && width <= WIDEST_STRIP))),
    timed: options.timeLimit !== undefined,
    keepsLedger: wantsProofs(options) || options.checkpoint !== undefined,
    /** Another solver cannot be paused, and a queue's workers must not be recalled. */
    otherSolver: (options.solver ?? 'cadical-wasm') !== 'cadical-wasm' || options.queue !== undefined,
  };
}

const WIDE_SECONDS = 20;

/** A symmetric board is as hard as a plain one with this many times its free cells. */
const SYMMETRIC_CELL = 1.3;

/** The best board spares SAT all its questions but the last, so the local search gets a small part of what that one will cost. */
function localHeadStart(question: PenultQuestion, traits: Traits, options: PenultOptions): number {
  if (traits.wide || traits.linear) return wideHeadStart(question, traits, options);
  const cells = freeCells(question) * (question.symmetry.length > 0 ? SYMMETRIC_CELL : 1);
  const part = question.where || question.score ? 1 / 4 : extremeOf(question) === 'max' ? 1 / 20 : 1;
  return part * Math.min(0.12 * 2 ** ((cells - 50) / 6), 2.5);
}

/**
 * On a wide board, the bounds so far are likely to be all that the search gives. One that is saved may be among many short
 * runs, which must get on with the proof.
 */
function wideHeadStart(
  _: PenultQuestion,
  { wide, keepsLedger }: Traits,
  { timeLimit }: PenultOptions,
): number {
  if (!wide || timeLimit === undefined) return wide ? WIDE_SECONDS : 0;
  return keepsLedger ? Math.min(WIDE_SECONDS, timeLimit / 4) : Math.max(WIDE_SECONDS, timeLimit / 2);
}
