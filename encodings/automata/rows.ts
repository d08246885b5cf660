// Reads linear inequalities, and choices among them. The state has a few bits for each one that is half read.
//
// An inequality is first written with positive weights: a cell gains for it by a token or by being empty, and the gains
// must reach its need. What the state keeps is its lag: how much more it needs than if every cell so far had gained.

import { type Choice, collected, type Inequality } from '../formula/linear.js';
import { DEAD, type Reader } from './reader.js';

/** Some bits of the state, which one inequality or choice uses from one place to a later one. Unused bits are 0. */
interface Field {
  word: number;
  shift: number;
  mask: number;
}

/** What one place does to one inequality. */
interface Update extends Field {
  starts: boolean;
  /** What an empty cell adds to the lag, and what a token does. Below 0, the inequality has more than it needs. */
  adds: [number, number];
  /** The most that it may lag afterwards, and still be met. */
  room: number;
  /** Whether it is met if it does not lag afterwards. */
  mayBeMet: boolean;
  price: number;
}

/** What one place does to a choice of several. Its own field is 1 from its first cell until it is met. */
interface ChoiceUpdate extends Field {
  starts: boolean;
  /** Whether an inequality of it has yet to start. */
  waits: boolean;
  /** For each of its half-read inequalities. A field holds 1 more than the lag, or 0 if that inequality no longer matters. */
  updates: Update[];
}

interface Instruction {
  rows: Update[];
  choices: ChoiceUpdate[];
  /** At the end of a line, the fields are packed afresh, so that equal lines of a strip have equal instructions. */
  moves: [from: Field, to: Field][] | null;
}

/** An inequality or a choice, which uses a field from its first place to its last. */
interface Tenant {
  first: number;
  last: number;
  bits: number;
}

export interface Row extends Tenant {
  source: Inequality;
  need: number;
  /** By place: positive if a token gains that much, and negative if an empty cell does. */
  weights: Map<number, number>;
  /** The most that its cells can gain. */
  total: number;
}

/** One of its rows must hold. Only a demand of one row has a price. */
export interface Demand extends Tenant {
  rows: Row[];
  price: number;
}

const MOST_TOTAL = 2 ** 30;

/** Leaves out the choices that always hold, and the inequalities that never do. */
export function demandsOf(choices: readonly Choice[], prices: readonly number[], places: number[]): Demand[] {
  return choices.flatMap((choice, i) => {
    const rows = choice
      .map((source) => rowOf(source, places, choice.length > 1))
      .filter(({ need, total }) => need <= total);
    if (rows.some(({ need }) => need <= 0)) return [];
    if (rows.some(({ total }) => total >= MOST_TOTAL)) throw new RangeError('the weights are too large');
    rows.sort((a, b) => a.first - b.first);
    const last = rows.reduce((latest, row) => Math.max(latest, row.last), 0);
    return [
      { rows, price: rows.length === 1 ? (prices[i] ?? 0) : 0, first: rows[0]?.first ?? 0, last, bits: 1 },
    ];
  });
}

function rowOf(source: Inequality, places: number[], isOneOfSeveral: boolean): Row {
  const row = { source, need: -source.most, weights: new Map(), total: 0, first: Infinity, last: 0, bits: 0 };
  // Round a short cylinder, a pattern may lie on one cell twice.
  for (const [cell, weight] of collected(source.terms)) {
    row.weights.set(places[cell], -weight);
    row.need += Math.max(0, weight);
    row.total += Math.abs(weight);
    [row.first, row.last] = [Math.min(row.first, places[cell]), Math.max(row.last, places[cell])];
  }
  return { ...row, bits: 32 - Math.clz32(mostLag(row) + Number(isOneOfSeveral)) };
}

function mostLag({ need, total }: Pick<Row, 'need' | 'total'>): number {
  return Math.min(need, total - need);
}

/** Allocates fields, each in the first gap that it fits. */
class Layout {
  readonly fields = new Map<Tenant, Field>();
  /** The bits of each word that are in use. */
  readonly used: number[] = [];

  of(tenant: Tenant): Field {
    const mask = 2 ** tenant.bits - 1;
    for (let bit = 0; !this.fields.has(tenant); bit++) {
      const [word, shift] = [bit >> 5, bit & 31];
      if (shift + tenant.bits > 32 || (this.used[word] & (mask << shift)) !== 0) continue;
      this.used[word] |= mask << shift;
      this.fields.set(tenant, { word, shift, mask });
    }
    return this.fields.get(tenant) as Field;
  }

  endPlace(place: number): void {
    for (const [tenant, { word, shift, mask }] of this.fields) {
      if (tenant.last > place) continue;
      this.used[word] &= ~(mask << shift);
      this.fields.delete(tenant);
    }
  }

  repack(): [Field, Field][] {
    const before = [...this.fields];
    this.endPlace(Infinity);
    return before.map(([tenant, field]) => [field, this.of(tenant)]);
  }
}

export class RowReader implements Reader {
  readonly instructions: Instruction[];
  readonly mostWords: number;
  /** After `read`: what that mark gave the inequalities beyond their needs, at their prices. */
  surplus = 0;
  private readonly packed: Int32Array;

  /** `line` is the number of places in a line, or Infinity. */
  constructor(demands: Demand[], places: number, line: number) {
    const touched = Array.from({ length: places }, () => new Set<Demand>());
    for (const demand of demands.toSorted((a, b) => a.first - b.first)) {
      touched[demand.first].add(demand);
      for (const row of demand.rows) for (const place of row.weights.keys()) touched[place].add(demand);
    }
    const layout = new Layout();
    const read = new Map<Row, number>();
    const update = (row: Row, place: number, price: number): Update => {
      const { word, shift, mask } = layout.of(row);
      const weight = row.weights.get(place) ?? 0;
      const before = read.get(row) ?? 0;
      const after = before + Math.abs(weight);
      read.set(row, after);
      // If every cell gains, the need is met this far, before the cell and after it.
      const [had, has] = [Math.min(before, row.need), Math.min(after, row.need)];
      const adds: Update['adds'] = [has - had - Math.max(0, -weight), has - had - Math.max(0, weight)];
      const room = Math.min(mostLag(row), row.total - after - (row.need - has));
      return {
        word,
        shift,
        mask,
        starts: place === row.first,
        adds,
        room,
        mayBeMet: has === row.need,
        price,
      };
    };
    this.instructions = touched.map((here, place) => {
      const [rows, choices]: [Update[], ChoiceUpdate[]] = [[], []];
      for (const demand of here) {
        const open = demand.rows.filter(({ first, last }) => first <= place && place <= last);
        const updates = open.map((row) => update(row, place, demand.price));
        const [starts, waits] = [demand.first === place, demand.rows.some(({ first }) => first > place)];
        if (demand.rows.length === 1) rows.push(updates[0]);
        else choices.push({ ...layout.of(demand), starts, waits, updates });
      }
      layout.endPlace(place);
      return { rows, choices, moves: (place + 1) % line === 0 ? layout.repack() : null };
    });
    this.mostWords = layout.used.length;
    this.packed = new Int32Array(this.mostWords);
  }

  read(
    place: number,
    mark: number,
    from: Int32Array,
    at: number,
    end: number,
    to: Int32Array,
    out: number,
  ): number {
    const { rows, choices, moves } = this.instructions[place];
    const words = this.mostWords;
    for (let word = 0; word < words; word++) to[out + word] = at < end ? from[at + word] : 0;
    let surplus = 0;
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i];
      const lag = valueIn(to, out, row) + row.adds[mark];
      if (lag > row.room) return DEAD;
      if (lag < 0) surplus -= lag * row.price;
      store(to, out, row, Math.max(0, lag));
    }
    this.surplus = surplus;
    for (let i = 0; i < choices.length; i++) if (!readChoice(choices[i], mark, to, out)) return DEAD;
    if (moves) {
      this.packed.fill(0);
      for (const [old, fresh] of moves) store(this.packed, 0, fresh, valueIn(to, out, old));
      to.set(this.packed, out);
    }
    return out + words;
  }
}

/** False if the choice can no longer be met. */
function readChoice(choice: ChoiceUpdate, mark: number, state: Int32Array, at: number): boolean {
  if (!choice.starts && valueIn(state, at, choice) === 0) return true;
  let isPossible = choice.waits;
  for (const update of choice.updates) {
    const before = update.starts ? 0 : valueIn(state, at, update) - 1;
    if (before < 0) continue;
    const lag = before + update.adds[mark];
    if (lag <= 0 && update.mayBeMet) {
      for (const other of choice.updates) store(state, at, other, 0);
      store(state, at, choice, 0);
      return true;
    }
    isPossible ||= lag <= update.room;
    store(state, at, update, lag <= update.room ? lag + 1 : 0);
  }
  store(state, at, choice, 1);
  return isPossible;
}

function valueIn(state: Int32Array, at: number, { word, shift, mask }: Field): number {
  return (state[at + word] >>> shift) & mask;
}

function store(state: Int32Array, at: number, { word, shift, mask }: Field, value: number): void {
  state[at + word] = (state[at + word] & ~(mask << shift)) | (value << shift);
}
