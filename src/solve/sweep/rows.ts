// The scanner for rows that must all hold. Its state is what each open row still needs.

import { kept, lists } from './collections.js';
import type { Row } from './constraints.js';
import {
  byTerms,
  type Field,
  Fields,
  type Move,
  moveFields,
  type Stage,
  setValue,
  stagesOf,
  valueIn,
} from './fields.js';
import type { Scanner } from './scanner.js';

export interface PricedField extends Field {
  price: number;
}

interface Change extends PricedField {
  change: number;
  top: number;
}

export interface RowStep {
  /** For a 0 and for a 1. */
  changes: Change[][];
  /** Of two rows with the same unread terms, only the one that needs more matters, so they go on in one field. */
  merges: Move[];
  moves: Move[] | null;
}

export interface RowReading {
  words: number;
  steps: RowStep[];
}

interface OpenRow {
  stages: Stage[];
  price: number;
  /** After each stage, a name that is the same for rows that go on alike. */
  rests: number[];
}

/**
 * The variables of the rows are the steps. `onStep` can ask for the fields that are in use after each step. Rows with a
 * price are never merged: that would count their waste early, and the sweeps from both ends might count it twice.
 */
export function rowReading(
  rows: Row[],
  length: number,
  lineEnds: ReadonlySet<number>,
  prices: readonly number[] = [],
  onStep?: (step: number, open: () => PricedField[]) => void,
): RowReading {
  const names = new Map<string, number>();
  const touched = lists<[OpenRow, number]>(length);
  for (const [r, row] of [...rows.entries()].sort(([, a], [, b]) => byTerms(a, b))) {
    const open: OpenRow = { stages: stagesOf(row), price: prices[r] ?? 0, rests: [] };
    let rest = -1;
    for (let i = open.stages.length - 1; i >= 0; i--) {
      const { step, changes, top } = open.stages[i];
      open.rests[i] = rest;
      rest = open.price > 0 ? -1 : kept(names, `${step} ${changes} ${top} ${rest}`, () => names.size);
      touched[step].push([open, i]);
    }
  }

  const fields = new Fields<OpenRow>();
  const holders = new Map<string, OpenRow>();
  const steps = touched.map((all, step): RowStep => {
    const here = all.filter(([row, i]) => i === 0 || fields.lent.has(row));
    const changes = lists<Change>(2);
    for (const [row, i] of here) {
      if (i === 0)
        fields.take(
          row,
          row.stages.reduce((most, { top }) => Math.max(most, top), 0),
        );
      const { word, shift, mask } = fields.of(row);
      const { top } = row.stages[i];
      for (const [bit, change] of row.stages[i].changes.entries()) {
        if (change !== 0 || top < (row.stages[i - 1]?.top ?? 0))
          changes[bit].push({ word, shift, mask, price: row.price, change, top });
      }
    }
    const merges: Move[] = [];
    for (const [row, i] of here) {
      const holder =
        row.rests[i] < 0 ? row : kept(holders, `${row.stages[i].top} ${row.rests[i]}`, () => row);
      if (holder !== row) merges.push({ from: fields.of(row), to: fields.of(holder) });
      if (holder !== row || i + 1 === row.stages.length) fields.release(row);
    }
    const moves = lineEnds.has(step) ? fields.renumber() : null;
    onStep?.(step, () =>
      [...fields.lent].map(([{ price }, { word, shift, mask }]) => ({ word, shift, mask, price })),
    );
    return { changes, merges, moves };
  });
  return { words: fields.words, steps };
}

export class RowScanner implements Scanner {
  readonly key: Int32Array;
  /** What the last step gave to rows beyond their needs, at their prices. */
  waste = 0;
  private readonly steps: RowStep[];
  private readonly moved: Int32Array;

  constructor({ words, steps }: RowReading) {
    this.steps = steps;
    this.key = new Int32Array(words);
    this.moved = new Int32Array(words);
  }

  load(words: Int32Array, at: number, length: number): void {
    const { key } = this;
    for (let i = 0; i < key.length; i++) key[i] = length && words[at + i];
  }

  save(): number {
    return this.key.length;
  }

  read(step: number, bit: number): boolean {
    const { key } = this;
    const { changes, merges, moves } = this.steps[step];
    const list = changes[bit];
    let waste = 0;
    for (let i = 0; i < list.length; i++) {
      const { word, shift, mask, change, top, price } = list[i];
      const before = (key[word] >>> shift) & mask;
      const after = before + change;
      if (after > top) return false;
      // This has no branch, since the processor could not foretell it.
      const surplus = -after & (after >> 31);
      waste += surplus * price;
      key[word] ^= (before ^ (after + surplus)) << shift;
    }
    this.waste = waste;
    for (let i = 0; i < merges.length; i++) {
      const { from, to } = merges[i];
      setValue(key, to, Math.max(valueIn(key, from), valueIn(key, to)));
      setValue(key, from, 0);
    }
    if (moves) {
      moveFields(moves, key, 0, this.moved);
      key.set(this.moved);
    }
    return true;
  }
}
