// A model as an automaton, which reads a board cell by cell and accepts exactly the boards that meet the model.
//
// It also weighs them. Whatever the prices of the inequalities, an accepted board has
//
//   scale * cost = floor + the waste of its cells,
//
// and no cell's waste is negative. A cell wastes its reduced cost if it takes the dearer mark, and the price of all that it
// gives the inequalities beyond their needs. With no prices, the waste is just the cost.

import type { EncodingId } from '../formula/cnf.js';
import type { Model } from '../formula/model.js';
import { ClumpReader } from './clumps.js';
import { DEAD, placesOf, type Reader } from './reader.js';
import { RoadReader } from './roads.js';
import { demandsOf, RowReader } from './rows.js';

export const AUTOMATON: EncodingId = { name: 'automaton', version: 1 };

/** How a model is read. Every number is an integer. Nothing here can change which boards are accepted. */
export interface Reading {
  /** Every cell, once. */
  order: number[];
  /** The number of places in a line of a strip, or null. Only whole lines can have equal instructions. */
  line: number | null;
  /** The cost is the objective times this: 1 to bound it from below, or -1 from above. */
  sign: 1 | -1;
  /** Positive. */
  scale: number;
  /** For each choice, and not negative. A missing price is 0, and so is that of a choice with several ways to hold. */
  prices: number[];
}

export class Automaton {
  readonly places: number;
  readonly floor: number;
  /** At `2 * place + mark`, the waste that does not depend on the state. */
  readonly waste: number[];
  /** `read` writes the next state here. The first state has no words. */
  readonly next: Int32Array;
  private readonly rows: RowReader;
  /** In a state, the words of the rows come first. Then each of these has its number of words, and those words. */
  private readonly others: Reader[];

  /** Throws a RangeError if the order is too wide, or the numbers too large to add exactly. */
  constructor(model: Model, { order, line, sign, scale, prices }: Reading) {
    const demands = demandsOf(model.choices, prices, placesOf(order));
    const reduced = model.objective.terms.map(([, weight]) => scale * sign * weight);
    let floor = scale * sign * model.objective.constant;
    let size = reduced.reduce((sum, cost) => sum + Math.abs(cost), Math.abs(floor));
    for (const { rows, price } of demands.filter((demand) => demand.price > 0)) {
      const { terms, most } = rows[0].source;
      for (const [cell, weight] of terms) reduced[cell] += price * weight;
      floor -= price * most;
      size += price * (Math.abs(most) + rows[0].total);
    }
    // No sum that a checker forms is more than eight times this.
    if (!Number.isSafeInteger(8 * size)) throw new RangeError('the prices are too large to add exactly');
    this.places = order.length;
    this.floor = reduced.reduce((sum, cost) => sum + Math.min(0, cost), floor);
    this.waste = order.flatMap((cell) => [Math.max(0, -reduced[cell]), Math.max(0, reduced[cell])]);
    this.rows = new RowReader(demands, order.length, line ?? Infinity);
    this.others = [
      model.roads && new RoadReader(model.roads, order),
      model.connected && new ClumpReader('connected', model.connected, order),
      model.acyclic && new ClumpReader('acyclic', model.acyclic, order),
    ].filter((reader) => reader !== null);
    this.next = new Int32Array(
      this.others.reduce((sum, { mostWords }) => sum + 1 + mostWords, this.rows.mostWords),
    );
  }

  /** The part of the last `read`'s waste that depends on the state. */
  get surplus(): number {
    return this.rows.surplus;
  }

  /** Places with equal instructions move every state alike, and waste alike. */
  instruction(place: number): unknown {
    const readers = [this.rows, ...this.others].map(({ instructions }) => instructions[place]);
    return [this.waste[2 * place], this.waste[2 * place + 1], readers];
  }

  /** Reads a mark in the state from `from[at]` to just before `from[end]`. Returns the next state's length, or DEAD. */
  read(place: number, mark: number, from: Int32Array, at: number, end: number): number {
    const { rows, others, next } = this;
    let out = rows.read(place, mark, from, at, end, next, 0);
    let word = at + rows.mostWords;
    for (let i = 0; i < others.length && out !== DEAD; i++) {
      const length = at < end ? from[word++] : 0;
      const start = out + 1;
      out = others[i].read(place, mark, from, word, word + length, next, start);
      next[start - 1] = out - start;
      word += length;
    }
    return out;
  }
}
