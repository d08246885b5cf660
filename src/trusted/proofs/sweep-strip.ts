// One diagram for a strip of any length: a head, any number of copies of a middle line, and a tail.

import { isDeepStrictEqual } from 'node:util';
import type { Automaton } from '../../../encodings/automata/automaton.js';
import { Rejection } from '../base/errors.js';
import { type Layer, requireUncut } from './sweep-diagram.js';
import type { SweepHeader } from './sweep-input.js';

/** A layer with the waste of each mark. Strips have no prices, so there is no other waste. */
export interface Step extends Layer {
  waste: number[];
}

export function stepsOf({ waste }: Automaton, layers: Iterable<Layer>): Step[] {
  return Array.from(layers, (layer, place) => ({
    ...requireUncut(layer),
    waste: waste.slice(2 * place, 2 * place + 2),
  }));
}

/** For each node before the steps, the least waste with which it can finish, given the same after them. */
export function wastesBefore(steps: Step[], after?: Float64Array): Float64Array {
  return steps.reduceRight((later: Float64Array, { arcs, waste: [empty, token] }) => {
    const earlier = new Float64Array(arcs.length / 2);
    for (let node = 0; node < earlier.length; node++)
      earlier[node] = Math.min(empty + later[arcs[2 * node]], token + later[arcs[2 * node + 1]]);
    return earlier;
  }, after ?? wastesAtEnd(steps));
}

export function wastesAtEnd(steps: Step[]): Float64Array {
  return new Float64Array(steps[steps.length - 1].targets + 1).fill(Infinity, 0, 1);
}

/** For each node before the steps, the number of ways in which it can finish, given the same after them. */
export function pathsBefore(steps: Step[], after?: bigint[]): bigint[] {
  return steps.reduceRight(
    (later, { arcs }) =>
      Array.from({ length: arcs.length / 2 }, (_, node) => later[arcs[2 * node]] + later[arcs[2 * node + 1]]),
    after ?? Array.from(wastesAtEnd(steps), (waste): bigint => (waste === 0 ? 1n : 0n)),
  );
}

/** Whether every node wastes at least `step` more in the second list. */
export function growsBy(shorter: Float64Array, longer: Float64Array, step: number): boolean {
  return longer.every((waste, node) => waste >= shorter[node] + step);
}

/** Whether the longer automaton has the instructions of the shorter, with the line from place `first` repeated. */
export function isStretched(shorter: Automaton, longer: Automaton, first: number, line: number): boolean {
  const added = longer.places - shorter.places;
  const source = (place: number): number =>
    place < first ? place : place < first + added ? first + ((place - first) % line) : place - added;
  return Array.from({ length: longer.places }).every((_, place) =>
    isDeepStrictEqual(longer.instruction(place), shorter.instruction(source(place))),
  );
}

export class StripDiagram {
  readonly head: Step[];
  readonly middle: Step[];
  readonly tail: Step[];
  /** The length of the board that was swept, which has one middle line. */
  readonly shortest: number;
  /** The number of nodes between two middle lines. */
  readonly nodes: number;

  constructor(automaton: Automaton, { line, loop }: SweepHeader, layers: Iterable<Layer>) {
    if (!line || !loop || loop[1] !== loop[0] + 1 || loop[1] * line >= automaton.places)
      throw new Rejection('the sweep of a strip needs a loop of one line, and a line after it');
    const steps = stepsOf(automaton, layers);
    this.head = steps.slice(0, loop[0] * line);
    this.middle = steps.slice(loop[0] * line, loop[1] * line);
    this.tail = steps.slice(loop[1] * line);
    this.shortest = steps.length / line;
    this.nodes = this.middle[0].arcs.length / 2 - 1;
  }

  /** For each length from the shortest on, the least waste with which each node after the head can finish. */
  *wastesAfterHead(): Generator<Float64Array, never> {
    for (let wastes = wastesBefore(this.tail); ; yield wastes) wastes = wastesBefore(this.middle, wastes);
  }

  /**
   * Whether the marks `before`, any number of copies of `band`, and `after` are always accepted. Each is whole lines.
   * `before` is longer than the head, and `after` is no shorter than the tail.
   */
  acceptsEvery(before: number[], band: number[], after: number[]): boolean {
    const { head, middle, tail } = this;
    const follow = (steps: Step[], node: number, marks: number[]): number =>
      marks.reduce((at, mark, i) => steps[i % steps.length].arcs[2 * at + mark], node);
    const seen = new Set<number>();
    let node = follow(middle, follow(head, 1, before.slice(0, head.length)), before.slice(head.length));
    for (; !seen.has(node); node = follow(middle, node, band)) {
      seen.add(node);
      const beforeTail = follow(middle, node, after.slice(0, -tail.length));
      if (follow(tail, beforeTail, after.slice(-tail.length)) === 0) return false;
    }
    return true;
  }
}
