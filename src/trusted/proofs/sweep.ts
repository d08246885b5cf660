// What a sweep's diagram shows of a model: a bound on its objective, or the number of its boards. All sums are of integers,
// and exact. docs/arguments/sweep-proofs.md has the argument.

import { Automaton } from '../../../encodings/automata/automaton.js';
import type { Absence } from '../../../encodings/automata/problems.js';
import type { Model } from '../../../encodings/formula/model.js';
import { Rejection } from '../base/errors.js';
import { threadTask } from '../base/threads.js';
import { CUT, type Layer, layersOf, ProvedNodes, requireUncut } from './sweep-diagram.js';
import { readSweeps, type SweepHeader, type SweepInput } from './sweep-input.js';

/** Follows a diagram from its start, with the least waste by which a path reaches each node. */
export class Wastes {
  place = 0;
  atNodes = Float64Array.of(Infinity, 0);
  /** For each k so far, a lower bound on the waste of the first k cells of any accepted board. */
  readonly least = [0];
  /**
   * The least waste of a path as far as a cut arc; and a lower bound on the waste of a whole board that takes a cut
   * arc.
   */
  private untilCut = Infinity;
  private throughCut = Infinity;

  /** `fromEnd` is the `least` of a sweep in the reverse order. */
  constructor(
    readonly automaton: Automaton,
    private readonly fromEnd: number[] = [],
  ) {}

  /** A lower bound on the waste of the cells after the one that is read next. */
  get ahead(): number {
    return this.fromEnd[this.automaton.places - this.place - 1] ?? 0;
  }

  follow({ arcs, surplus, targets }: Layer): void {
    const { atNodes } = this;
    const next = new Float64Array(targets + 1).fill(Infinity);
    const own = this.automaton.waste.slice(2 * this.place, 2 * this.place + 2);
    let [cut, reached] = [Infinity, Infinity];
    for (let arc = 2; arc < 2 * atNodes.length; arc++) {
      const target = arcs[arc];
      if (target === 0) continue;
      const waste = atNodes[arc >> 1] + own[arc & 1] + surplus[arc];
      if (target === CUT) cut = Math.min(cut, waste);
      else if (waste < next[target]) {
        next[target] = waste;
        reached = Math.min(reached, waste);
      }
    }
    this.untilCut = Math.min(this.untilCut, cut);
    this.throughCut = Math.min(this.throughCut, cut + this.ahead);
    this.least.push(Math.min(this.untilCut, reached));
    this.atNodes = next;
    this.place++;
  }

  /** Once the last place has been read, a lower bound on the waste of any board. Infinity if there is no board. */
  get bound(): number {
    return this.atNodes.reduce((least, waste) => Math.min(least, waste), this.throughCut);
  }
}

/** The least whole cost of a board that wastes this much or more. */
export function costFrom({ floor }: Automaton, scale: number, waste: number): number {
  if (waste === Infinity) return waste;
  const rest = (floor + waste) % scale;
  return (floor + waste - rest) / scale + (rest > 0 ? 1 : 0);
}

export function reversed(header: SweepHeader): SweepHeader {
  return { ...header, order: header.order.toReversed(), line: null, loop: null };
}

/** A lower bound on the cost of the model's boards. The cost is the objective times the header's sign. */
function leastCost(model: Model, header: SweepHeader, input: SweepInput): number {
  const sweep = (reading: SweepHeader, fromEnd?: number[]): Wastes => {
    const wastes = new Wastes(new Automaton(model, reading), fromEnd);
    for (const layer of layersOf(wastes.automaton, reading, () => new ProvedNodes(input)))
      wastes.follow(layer);
    return wastes;
  };
  const { automaton, bound } = sweep(
    header,
    header.shows === 'two-way bound' ? sweep(reversed(header)).least : [],
  );
  return costFrom(automaton, header.scale, bound);
}

/** The number of paths through the layers, by their number of tokens. */
export function countPaths(layers: Iterable<Layer>, places: number): bigint[] {
  // Each node's counts are the digits of one number. No count needs more bits than a digit has.
  const digit = BigInt(places + 1);
  let counts = [0n, 1n];
  for (const layer of layers) {
    const { arcs, targets } = requireUncut(layer);
    const next = new Array<bigint>(targets + 1).fill(0n);
    for (let node = 1; node < counts.length; node++) {
      if (arcs[2 * node] !== 0) next[arcs[2 * node]] += counts[node];
      if (arcs[2 * node + 1] !== 0) next[arcs[2 * node + 1]] += counts[node] << digit;
    }
    counts = next;
  }
  const all = counts.reduce((sum, count) => sum + count);
  return Array.from({ length: places + 1 }, (_, tokens) =>
    BigInt.asUintN(places + 1, all >> (BigInt(tokens) * digit)),
  );
}

function countBoards(model: Model, header: SweepHeader, input: SweepInput): bigint[] {
  return countPaths(
    layersOf(new Automaton(model, header), header, () => new ProvedNodes(input)),
    model.cells,
  );
}

/** Checks, in one pass, that a file rules out a range. Throws a Rejection unless it does. */
export function checkAbsence({ model, range: [least, most], file }: Absence & { file: string }): void {
  readSweeps(file, (input) => {
    const header = input.header(model.cells);
    if (header.shows !== 'counts') {
      const cost = leastCost(model, header, input);
      if (cost > (header.sign > 0 ? most : -least)) return;
      const shown = header.sign > 0 ? `at least ${cost}` : `at most ${-cost}`;
      throw new Rejection(`the sweep shows ${shown}, which does not rule out ${least} to ${most}`);
    }
    const { terms, constant } = model.objective;
    if (constant !== 0 || terms.some(([, weight]) => weight !== 1))
      throw new Rejection('counts by tokens show nothing about a score');
    const found = countBoards(model, header, input).findIndex(
      (count, i) => count > 0n && least <= i && i <= most,
    );
    if (found >= 0) throw new Rejection(`the sweep counts boards with ${found} tokens`);
  });
}

/** The boards of each model, by their number of tokens, from a file with a sweep for each. */
export function checkCounts({ models, file }: { models: Model[]; file: string }): bigint[][] {
  return readSweeps(file, (input) =>
    models.map((model) => countBoards(model, input.header(model.cells), input)),
  );
}

export const checkAbsenceTask = threadTask(import.meta.url, checkAbsence);
export const checkCountsTask = threadTask(import.meta.url, checkCounts);
