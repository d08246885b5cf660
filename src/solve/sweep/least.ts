// The answer of least cost, by passes from each end in turn, with room for more and more states.
//
// Each pass shows how much every answer must waste in its first steps, which prunes the passes from the other end. When a
// pass has too many states, it drops those that have wasted most. A beam then carries on, in the hope of a good answer. A
// narrowing pass lowers its limit to the bound that it can still prove, and soon has few states left.

import { leastCost, type Prices } from '../lp/prices.js';
import { type PricedAutomaton, pass } from './pass.js';
import type { Path } from './paths.js';
import type { OnWork } from './scanner.js';

export interface CostSearch extends Pick<Prices, 'scale' | 'least'> {
  /** The second reads the same variables in the opposite order. */
  automata: [PricedAutomaton, PricedAutomaton];
  bytes: number;
  /** The states that the first pass may keep, and the last. */
  states?: [first: number, last: number];
  /** The highest cost that is still of interest. It must never rise. */
  wanted(): number;
  /** The path is in the order of the first automaton. */
  onAnswer(path: Path, cost: number): void;
  /** No answer costs less than this. It is at most 1 more than what is wanted. */
  onBound(cost: number): void;
  /** A pass begins that may keep so many states. */
  onPass?(states: number): void;
  onWork: OnWork;
}

const FIRST_STATES = 128;
const GROWTH = 2;
/** Once beams have this many times the states with which the best answer was found, they get a smaller share of the work. */
const HOPEFUL = 8;
const BEAM_SHARE = 0.25;

/** Passes of one kind. */
interface Series {
  narrows: boolean;
  work: number;
  side: number;
  states: number;
  /** How many more passes it has, once its states can grow no more. */
  left: number;
}

/** Pauses after each pass. Ends when nothing that is wanted is left, which gives true, or when its memory is spent. */
export function* searchLeast(search: CostSearch): Generator<void, boolean> {
  const { automata, scale, least, bytes } = search;
  const [firstStates, lastStates] = search.states ?? [FIRST_STATES, Infinity];
  const heads = automata.map(({ bits }) => new Float64Array(bits.length + 1));
  const kinds = [false, true].map(
    (narrows, side): Series => ({ narrows, work: 0, side, states: firstStates, left: automata.length }),
  );
  let [found, foundWith, bound] = [Infinity, firstStates, 0];
  const shareOf = ({ narrows, states }: Series): number =>
    narrows || states <= HOPEFUL * foundWith ? 1 : BEAM_SHARE;
  const wanted = (): number => Math.min(search.wanted(), found - 1);
  for (;;) {
    const [series] = kinds
      .filter(({ left }) => left > 0)
      .sort((a, b) => a.work / shareOf(a) - b.work / shareOf(b));
    if (!series) return false;
    const { narrows, side, states } = series;
    search.onPass?.(states);
    const waste = (): number => Math.min(scale * wanted() - least, Number.MAX_SAFE_INTEGER);
    const passed = pass(automata[side], { waste, states, narrows, tail: heads[1 - side] }, (work) => {
      series.work += work;
      search.onWork(work);
    });
    if (passed.best && passed.best.waste <= waste()) {
      [found, foundWith] = [(least + passed.best.waste) / scale, states];
      search.onAnswer(side === 0 ? passed.best.path : passed.best.path.reverse(), found);
    }
    heads[side] = heads[side].map((known, step) => Math.max(known, passed.head[step]));
    bound = heads[0].reduce(
      (most, head, step) => Math.max(most, head + (heads[1].at(-1 - step) as number)),
      Math.max(bound, passed.unseen),
    );
    const isSettled = bound > waste();
    search.onBound(isSettled ? wanted() + 1 : leastCost({ scale, least: least + bound }));
    if (isSettled) return true;

    // Arrays grow by doubling, so they may take twice what they hold.
    const room = Math.min(lastStates, Math.floor((states * bytes) / (2 * passed.bytes)));
    if (room < states * Math.SQRT2) series.left--;
    series.states = Math.max(states, Math.min(GROWTH * states, room));
    series.side = 1 - side;
    yield;
  }
}
