// Proves a bound on a model's cost.

import { Automaton } from '../../../encodings/automata/automaton.js';
import type { Model } from '../../../encodings/formula/model.js';
import { costFrom, reversed, Wastes } from '../../trusted/proofs/sweep.js';
import type { SweepHeader } from '../../trusted/proofs/sweep-input.js';
import type { SweepWriter } from './writer.js';

/**
 * The sweep from the far end keeps about so many nodes at first. A wider one prunes the other better, so whenever the other
 * is this many times as wide, both start again with more.
 */
const FIRST_WIDTH = 8000;
const IMBALANCE = 8;
const GROWTH = 6;

/**
 * Writes a proof, and returns the least cost that it shows. That is above `most`, unless a board costs no more than
 * `most`, and then it is the optimum. A loop serves many lines, each with its own wastes, so nothing in it is cut.
 */
export function proveBound(writer: SweepWriter, model: Model, header: SweepHeader, most: number): number {
  const automaton = new Automaton(model, header);
  const limit = header.loop ? Infinity : header.scale * most - automaton.floor;
  const back = header.shows === 'two-way bound' ? new Automaton(model, reversed(header)) : null;
  for (let width = FIRST_WIDTH; ; width *= GROWTH) {
    writer.restart();
    writer.header(header);
    let fromEnd: Wastes | undefined;
    let allowed = limit;
    if (back) {
      for (fromEnd of pruned(writer, new Wastes(back), reversed(header), () => allowed)) {
        const { atNodes } = fromEnd;
        if (atNodes.length > width) allowed = Math.min(allowed, atNodes.toSorted()[width - 1] - 1);
      }
    }
    const wastes = new Wastes(automaton, fromEnd?.least);
    for (const { atNodes } of pruned(writer, wastes, header, () => limit))
      if (allowed < limit && atNodes.length > IMBALANCE * width) break;
    if (wastes.place === automaton.places) return costFrom(automaton, header.scale, wastes.bound);
  }
}

/** Sweeps a place at a time, and cuts each arc by which a board would waste more than is allowed. */
function* pruned(
  writer: SweepWriter,
  wastes: Wastes,
  header: SweepHeader,
  allowed: () => number,
): Generator<Wastes> {
  const { waste } = wastes.automaton;
  let room = allowed() - wastes.ahead;
  const cuts = (arc: number, surplus: number): boolean =>
    allowed() < Infinity && wastes.atNodes[arc >> 1] + waste[2 * wastes.place + (arc & 1)] + surplus > room;
  for (const layer of writer.layers(wastes.automaton, header, cuts)) {
    wastes.follow(layer);
    yield wastes;
    room = allowed() - wastes.ahead;
  }
}
