// The answer of least cost, by passes from each end in turn, each with room for more states than the last.
//
// A pass that has to drop states is a beam search. It finds good answers, and shows how much every answer must waste in
// its first steps, which prunes the next pass, from the other end. A pass that drops nothing that mattered is exact.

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
  onWork: OnWork;
}

const FIRST_STATES = 128;
const GROWTH = 2;

/** Ends when nothing that is wanted is left, which gives true, or when its memory is spent. */
export function searchLeast(search: CostSearch): boolean {
  const { automata, scale, least, bytes } = search;
  const steps = automata[0].bits.length;
  const heads = automata.map(() => new Float64Array(steps + 1));
  let [states, mostStates] = search.states ?? [FIRST_STATES, Infinity];
  let found = Infinity;
  const wanted = (): number => Math.min(search.wanted(), found - 1);
  for (let side = 0, lastPasses = 0; lastPasses < automata.length; side = 1 - side) {
    const limits = {
      states,
      tail: heads[1 - side],
      get waste() {
        return Math.min(scale * wanted() - least, Number.MAX_SAFE_INTEGER);
      },
    };
    const passed = pass(automata[side], limits, search.onWork);
    const cost = passed.best ? (least + passed.best.waste) / scale : Infinity;
    if (passed.best && cost <= wanted()) {
      found = cost;
      search.onAnswer(side === 0 ? passed.best.path : passed.best.path.reverse(), cost);
    }
    const unseen = passed.unseen === Infinity ? Infinity : leastCost({ scale, least: least + passed.unseen });
    const beyond = wanted() + 1;
    search.onBound(Math.min(unseen, beyond));
    if (unseen >= beyond) return true;

    heads[side] = heads[side].map((waste, step) => Math.max(waste, passed.head[step]));
    // Arrays grow by doubling, so they may take twice what they hold.
    mostStates = Math.min(mostStates, Math.max(states, Math.floor((states * bytes) / (2 * passed.bytes))));
    if (states * Math.SQRT2 > mostStates) lastPasses++;
    states = Math.min(GROWTH * states, mostStates);
  }
  return false;
}
