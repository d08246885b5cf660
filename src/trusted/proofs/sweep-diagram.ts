// Checks that a diagram follows an automaton.
//
// Between any two cells the diagram has nodes, and from each node an arc for each mark. The proof only says where each arc
// leads. The checker works out the state of each node from the first arc into it, and every later arc must bring the same
// state. So each board that the automaton accepts follows a path to the end, or to an arc that is cut.

import { isDeepStrictEqual } from 'node:util';
import type { Automaton } from '../../../encodings/automata/automaton.js';
import { DEAD } from '../../../encodings/automata/reader.js';
import { Rejection } from '../base/errors.js';
import type { SweepHeader, SweepInput } from './sweep-input.js';

/** An arc that the proof does not follow. Nodes are numbered from 1, and 0 is where the automaton rejects. */
export const CUT = -1;
/** The states of the nodes between two cells may fill 2 GiB. */
export const MOST_WORDS = 2 ** 29;

/** The arcs of one place. Those of a node are at `2 * node + mark`. */
export interface Layer {
  arcs: Int32Array;
  /** For each arc, the waste that depends on the state. */
  surplus: Float64Array;
  /** The number of nodes after this place. */
  targets: number;
}

/** The state of node k runs from `words[ends[k - 1]]` to just before `words[ends[k]]`. */
interface States {
  size: number;
  words: Int32Array;
  ends: Int32Array;
}

/** The nodes after one place. */
export interface Nodes extends States {
  /** Where an arc leads: to a node with this state, which may be new, or to CUT. */
  target(state: Int32Array, length: number, arc: number, surplus: number): number;
}

/** A layer for each place. Each is read when it is asked for, except that a loop is read whole. */
export function* layersOf(
  automaton: Automaton,
  { line, loop }: Pick<SweepHeader, 'line' | 'loop'>,
  newNodes: () => Nodes,
): Generator<Layer> {
  const [first, end] = loop && line ? loop.map((lines) => lines * line) : [];
  const none: Layer = { arcs: new Int32Array(2), surplus: new Float64Array(2), targets: 0 };
  let from: States = { size: 1, words: new Int32Array(0), ends: new Int32Array(2) };
  for (let place = 0; place < automaton.places; place++) {
    const to = newNodes();
    yield extended(none, automaton, place, from, to);
    from = to;
    if (place + 1 !== first || !line) continue;

    for (let later = first + line; later < end; later++) {
      if (!isDeepStrictEqual(automaton.instruction(later), automaton.instruction(later - line)))
        throw new Rejection('the lines of the loop are not alike');
    }
    // The last place of the line leads back to the nodes before its first. Go round until they all have their arcs.
    const stages = [to, ...Array.from({ length: line - 1 }, newNodes)];
    const layers = stages.map(() => none);
    while (layers[0].arcs.length < 2 * to.size + 2) {
      for (let i = 0; i < line; i++)
        layers[i] = extended(layers[i], automaton, first + i, stages[i], stages[(i + 1) % line]);
    }
    stages.length = 0;
    for (; place + 1 < end; place++) yield layers[(place + 1) % line];
  }
}

/** Extends a layer with the arcs of those nodes that have none yet. */
function extended(known: Layer, automaton: Automaton, place: number, from: States, to: Nodes): Layer {
  const arcs = new Int32Array(2 * from.size + 2);
  const surplus = new Float64Array(arcs.length);
  arcs.set(known.arcs);
  surplus.set(known.surplus);
  for (let arc = known.arcs.length; arc < arcs.length; arc++) {
    const node = arc >> 1;
    const length = automaton.read(place, arc & 1, from.words, from.ends[node - 1], from.ends[node]);
    if (length === DEAD) continue;
    surplus[arc] = automaton.surplus;
    arcs[arc] = to.target(automaton.next, length, arc, automaton.surplus);
  }
  return { arcs, surplus, targets: to.size };
}

/** Nodes as a proof gives them. For each arc it has 0 to cut it, 1 for a new node, or 2 + k for the node k before the newest. */
export class ProvedNodes implements Nodes {
  size = 0;
  words: Int32Array = new Int32Array(16);
  ends: Int32Array = new Int32Array(16);

  constructor(private readonly input: SweepInput) {}

  target(state: Int32Array, length: number): number {
    const code = this.input.number();
    if (code === 0) return CUT;
    if (code === 1) return this.add(state, length);
    const { words, ends } = this;
    const node = this.size + 2 - code;
    if (node < 1) throw new Rejection('an arc leads to a node that is not there');
    const start = ends[node - 1];
    let differences = ends[node] - start - length;
    for (let i = 0; i < length; i++) differences |= words[start + i] ^ state[i];
    if (differences !== 0) throw new Rejection('an arc leads to a node with another state');
    return node;
  }

  private add(state: Int32Array, length: number): number {
    const start = this.ends[this.size++];
    this.words = withRoom(this.words, start + length);
    this.ends = withRoom(this.ends, this.size + 1);
    for (let i = 0; i < length; i++) this.words[start + i] = state[i];
    this.ends[this.size] = start + length;
    return this.size;
  }
}

/** The array itself, or a longer copy. */
function withRoom(words: Int32Array, length: number): Int32Array {
  if (length <= words.length) return words;
  if (length > MOST_WORDS) throw new Rejection('the states between two cells are past the limit of 2 GiB');
  const longer = new Int32Array(Math.min(2 * length, MOST_WORDS));
  longer.set(words);
  return longer;
}

/** Counts and strips need every path, so their diagrams may cut no arc. */
export function requireUncut(layer: Layer): Layer {
  if (layer.arcs.includes(CUT)) throw new Rejection('an arc is cut, in a sweep that needs them all');
  return layer;
}
