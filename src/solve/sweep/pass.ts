// One pass of the priced sweep. With the LP's prices, the cost of an answer is a constant plus its waste: the reduced
// costs that it pays, and what it gives to rows beyond their needs, at their prices. Waste never falls as more is read, so a
// state is dropped as soon as its waste, and the least that the unread part can waste, pass the limit.

import { withRoom } from './collections.js';
import { Numbering } from './numbering.js';
import type { Path } from './paths.js';
import type { PricedField } from './rows.js';
import { type Automaton, type OnWork, SLICE } from './scanner.js';

export interface PricedAutomaton extends Automaton {
  /** Has the waste of the rows in the scanner's last step. */
  meter: { waste: number };
  /** For each step, the waste of reading a 0 and a 1. */
  wastes: number[][];
  /** For some steps, the fields of the key after them in which a lower number asks less of the unread part. */
  needs: (PricedField[] | undefined)[];
}

export interface PassLimits {
  /** The most that an answer may waste. It may fall while the pass runs. */
  waste(): number;
  /** The most states that are kept between two steps. */
  states: number;
  /** Whether states are dropped that could not beat one which the cap has dropped. */
  narrows: boolean;
  /** For each number of steps, the least that an answer within the limit wastes in so many last ones. */
  tail: ArrayLike<number>;
}

export interface Passed {
  /** The answer of least waste that was kept to the end. */
  best: { path: Path; waste: number } | null;
  /** No answer wastes less than this unless it is as good as `best`, or past the limit. Infinite if no state was dropped for the cap. */
  unseen: number;
  /** For each number of steps, the least that an answer within the limit wastes in so many first ones. */
  head: Float64Array;
  /** The most memory that the pass held. */
  bytes: number;
}

/** A state carries the bits of this many steps. Then its layer is stored, to trace the best path back. */
const TRAIL = 30;
const SAMPLE = 256;
/** A step costs as much as so many states before it moves any. */
const STEP_WORK = 64;

/** The states between two steps. One that has been dropped has an infinite waste. */
class Layer {
  readonly states = new Numbering();
  waste = new Float64Array(16);
  /** For each state, its ancestor in the layer that was last stored, and the bits read since. */
  trail = new Int32Array(32);
  alive = 0;

  get bytes(): number {
    return this.states.bytes + 16 * this.states.size;
  }

  makeRoom(states: number): void {
    this.waste = withRoom(this.waste, states + 1);
    this.trail = withRoom(this.trail, 2 * states + 2);
  }
}

export function pass(automaton: PricedAutomaton, limits: PassLimits, onWork: OnWork): Passed {
  const steps = automaton.bits.length;
  const head = new Float64Array(steps + 1).fill(Infinity);
  const stored: Int32Array[] = [];
  let [layer, next] = [new Layer(), new Layer()];
  layer.alive = layer.states.of(automaton.scanner.key, 0);
  head[0] = 0;
  let [least, dropped, unseen, storedBytes, bytes] = [0, Infinity, Infinity, 0, 0];
  for (let step = 0; step < steps; step++) {
    if (layer.alive === 0) return { best: null, unseen, head: head.fill(dropped, step), bytes };
    onWork(STEP_WORK);
    if (step % TRAIL === 0) {
      stored.push(layer.trail.slice(0, 2 * layer.states.size + 2));
      storedBytes += 8 * layer.states.size;
      for (let state = 1; state <= layer.states.size; state++) layer.trail[2 * state] = state;
    }
    const rest = limits.tail[steps - 1 - step];
    next.states.clear(2 * layer.alive);
    next.makeRoom(2 * layer.alive);
    for (let first = 1; first <= layer.states.size; first += SLICE) {
      const last = Math.min(first + SLICE - 1, layer.states.size);
      const limit = Math.min(limits.waste(), limits.narrows ? unseen - 1 : Infinity);
      advance(automaton, step, layer, next, first, last, limit - rest);
      onWork(last - first + 1);
    }
    next.alive = next.states.size;
    bytes = Math.max(bytes, storedBytes + layer.bytes + next.bytes);
    [layer, next] = [next, layer];

    const needs = automaton.needs[step];
    for (let first = 1; needs && first <= layer.states.size; first += SLICE) {
      const last = Math.min(first + SLICE - 1, layer.states.size);
      onWork(markDominated(layer, needs, automaton.scanner.key, first, last));
    }
    least = dropMarked(layer);
    head[step + 1] = Math.min(dropped, least);
    if (layer.alive > limits.states) {
      const cut = keepLeast(layer, limits.states);
      dropped = Math.min(dropped, cut);
      unseen = Math.min(unseen, cut + rest);
    }
  }
  const best = layer.waste.indexOf(least, 1);
  return {
    best:
      layer.alive > 0
        ? { path: pathTo(best, [...stored, layer.trail], steps), waste: layer.waste[best] }
        : null,
    unseen,
    head,
    bytes,
  };
}

function advance(
  { scanner, bits, meter, wastes }: PricedAutomaton,
  step: number,
  from: Layer,
  to: Layer,
  first: number,
  last: number,
  limit: number,
): void {
  const { words, ends } = from.states;
  const { states, waste, trail } = to;
  for (const bit of bits[step]) {
    const own = wastes[step][bit];
    for (let state = first; state <= last; state++) {
      const before = from.waste[state] + own;
      if (before > limit) continue;
      scanner.load(words, ends[state - 1], ends[state] - ends[state - 1]);
      if (!scanner.read(step, bit)) continue;
      const after = before + meter.waste;
      if (after > limit) continue;
      const known = states.size;
      const target = states.of(scanner.key, scanner.save());
      if (target <= known && waste[target] <= after) continue;
      waste[target] = after;
      trail[2 * target] = from.trail[2 * state];
      trail[2 * target + 1] = (from.trail[2 * state + 1] << 1) | bit;
    }
  }
}

/**
 * A state is dominated if another needs one less in one row, and has cost no more. Whatever finishes it finishes the other
 * too, and at no step with more waste. Its waste is marked by a change of sign, since it may still dominate a third.
 */
function markDominated(
  { states, waste }: Layer,
  needs: PricedField[],
  key: Int32Array,
  first: number,
  last: number,
): number {
  const { words, ends } = states;
  let lookups = 0;
  for (let state = first; state <= last; state++) {
    const [start, own] = [ends[state - 1], waste[state]];
    const length = ends[state] - start;
    for (let i = 0; i < length; i++) key[i] = words[start + i];
    for (let i = needs.length - 1; i >= 0; i--) {
      const { word, shift, mask, price } = needs[i];
      if (((key[word] >>> shift) & mask) === 0 || price > own) continue;
      key[word] -= 1 << shift;
      const other = states.find(key, length);
      key[word] += 1 << shift;
      lookups++;
      if (other === 0 || (waste[other] < 0 ? -1 - waste[other] : waste[other]) + price > own) continue;
      waste[state] = -1 - own;
      break;
    }
  }
  return lookups >> 2;
}

/** Drops the states that are marked, and gives the least waste of the others. */
function dropMarked(layer: Layer): number {
  const { waste, states } = layer;
  let least = Infinity;
  for (let state = 1; state <= states.size; state++) {
    if (waste[state] < 0) {
      waste[state] = Infinity;
      layer.alive--;
    } else if (waste[state] < least) least = waste[state];
  }
  return least;
}

/** Keeps about `most` states, those that have wasted least. Gives the least waste among those dropped. */
function keepLeast(layer: Layer, most: number): number {
  const { waste } = layer;
  const { size } = layer.states;
  const sample = new Float64Array(Math.min(size, SAMPLE));
  for (let i = 0; i < sample.length; i++) sample[i] = waste[1 + Math.floor((i * size) / sample.length)];
  const cut = sample.sort()[Math.floor((most / size) * sample.length)];
  let [below, ties] = [0, 0];
  for (let state = 1; state <= size; state++) {
    if (waste[state] < cut) below++;
    else if (waste[state] === cut) ties++;
  }
  // The ties that are kept are spread evenly, since states that are close in number are much alike.
  const room = Math.max(0, most - below);
  let [owed, least] = [0, Infinity];
  for (let state = 1; state <= size; state++) {
    if (waste[state] < cut || waste[state] === Infinity) continue;
    if (waste[state] === cut) owed += room;
    if (waste[state] === cut && owed >= ties) owed -= ties;
    else {
      least = Math.min(least, waste[state]);
      waste[state] = Infinity;
      layer.alive--;
    }
  }
  return least;
}

function pathTo(last: number, trails: Int32Array[], steps: number): Path {
  const path = new Uint8Array(steps);
  for (let part = trails.length - 1, state = last, end = steps; part > 0; part--) {
    const start = (part - 1) * TRAIL;
    for (let step = start; step < end; step++)
      path[step] = (trails[part][2 * state + 1] >> (end - 1 - step)) & 1;
    [state, end] = [trails[part][2 * state], start];
  }
  return path;
}
