// The scanner for choices, each of which asks for one of several rows.
//
// A choice waits until all its rows have opened, and until then a flag says whether one of them has been met. If none
// has, the choice becomes a debt: the mask of its rows that can still be met. Debts do not remember which choices they came
// from, one that is sure to be paid when another is paid is dropped, and a row that nothing can use is forgotten.

import { kept, lists } from './collections.js';
import type { Row } from './constraints.js';
import {
  byTerms,
  type Field,
  Fields,
  type Move,
  moveFields,
  type Stage,
  stagesOf,
  valueIn,
} from './fields.js';
import type { Scanner } from './scanner.js';

/** A row's field holds 1 more than its excess, or 0 once it is met, lost or forgotten. */
interface Change extends Field {
  opens: boolean;
  changes: [number, number];
  /** The row is met if its field comes to this or less, and lost if it comes to more than `top`. */
  met: number;
  top: number;
  /** With more than this, the row is of no use to the choices that are waiting. */
  useful: number;
  /** The flags of those choices, if the row can be met now. */
  flags: Field[];
}

export interface ChoiceStep {
  rows: Change[];
  /** The choices that wait no longer, each with its flag and its open rows. */
  due: { flag: Field; rows: Field[] }[];
  moves: Move[] | null;
}

export interface ChoiceReading {
  words: number;
  steps: ChoiceStep[];
  choices: number;
}

interface Waiting {
  rows: Row[];
  /** The step at which its last row opens. */
  due: number;
  /** The weights of its rows of one term, by their variables. */
  units: Map<number, number>;
}

/** The variables of the rows are the steps. */
export function choiceReading(
  choices: Row[][],
  length: number,
  lineEnds: ReadonlySet<number>,
): ChoiceReading {
  const [touched, dueAt] = [lists<[Row, Stage[], number]>(length), lists<Waiting>(length)];
  const users = new Map<Row, Waiting[]>();
  const sorted = choices.map((rows) => rows.toSorted(byTerms));
  for (const rows of sorted.sort((a, b) => byTerms(a[a.length - 1], b[b.length - 1]))) {
    const units = new Map(rows.flatMap(({ terms }) => (terms.length === 1 ? terms : [])));
    const choice = { rows, due: rows[rows.length - 1].terms[0][0], units };
    dueAt[choice.due].push(choice);
    for (const row of rows) kept(users, row, () => []).push(choice);
  }
  for (const row of [...users.keys()].sort(byTerms)) {
    const stages = stagesOf(row);
    for (const [i, { step }] of stages.entries()) touched[step].push([row, stages, i]);
  }
  const spoiled = new Map([...users].map(([row, waiting]) => [row, leastSpoiled(row, waiting)]));

  const fields = new Fields<Row | Waiting>();
  const flagOf = (choice: Waiting): Field => fields.lent.get(choice) ?? fields.take(choice, 1);
  const steps = touched.map((here, step): ChoiceStep => {
    const rows = here.map(([row, stages, i]): Change => {
      if (i === 0) fields.take(row, 1 + stages.reduce((most, { top }) => Math.max(most, top), 0));
      const { word, shift, mask } = fields.of(row);
      const { changes, floor, top, unread } = stages[i];
      const loss = spoiled.get(row)?.find(({ due }) => due > step)?.loss ?? Infinity;
      const waiting = floor > 0 ? [] : (users.get(row) as Waiting[]).filter(({ due }) => due >= step);
      const useful = Math.max(0, 1 + Math.min(top, unread - loss - floor));
      const met = floor > 0 ? 0 : 1;
      return {
        word,
        shift,
        mask,
        opens: i === 0,
        changes,
        met,
        top: top + 1,
        useful,
        flags: waiting.map(flagOf),
      };
    });
    const due = dueAt[step].map((choice) => ({
      flag: flagOf(choice),
      rows: choice.rows.flatMap((row) => fields.lent.get(row) ?? []),
    }));
    for (const choice of dueAt[step]) fields.release(choice);
    for (const [row, stages, i] of here) if (i + 1 === stages.length) fields.release(row);
    return { rows, due, moves: lineEnds.has(step) ? fields.renumber() : null };
  });
  return { words: fields.words, steps, choices: choices.length };
}

/**
 * "This cell is filled, or this set through it is nearly full" needs the set only if the cell is empty, which costs the
 * set that term. For each choice that uses the row, this gives the least such loss among it and the later ones.
 */
function leastSpoiled(row: Row, waiting: Waiting[]): { due: number; loss: number }[] {
  const weights = new Map(row.terms);
  let least = Infinity;
  return waiting
    .toReversed()
    .map(({ due, units }) => {
      least = Math.min(least, Math.max(0, (weights.get(due) ?? 0) * (units.get(due) ?? 0)));
      return { due, loss: least };
    })
    .reverse();
}

export class ChoiceScanner implements Scanner {
  /** The fields, the mask of those that a waiting choice may use, and the debts: each takes `span` words. */
  readonly key: Int32Array;
  private readonly span: number;
  private readonly steps: ChoiceStep[];
  private length = 0;
  private readonly debt: Int32Array;
  /** The rows that the last step met, and those that it lost. */
  private readonly met: Int32Array;
  private readonly lost: Int32Array;

  constructor({ words, steps, choices }: ChoiceReading) {
    this.span = words;
    this.steps = steps;
    this.key = new Int32Array(words * (3 + choices));
    [this.debt, this.met, this.lost] = [0, 1, 2].map(() => new Int32Array(words));
  }

  load(words: Int32Array, at: number, length: number): void {
    this.length = length || 2 * this.span;
    for (let i = 0; i < this.length; i++) this.key[i] = length && words[at + i];
  }

  save(): number {
    return this.length;
  }

  read(step: number, bit: number): boolean {
    const { key, span, met, lost } = this;
    const { rows, due, moves } = this.steps[step];
    for (let i = 0; i < span; i++) met[i] = lost[i] = 0;
    for (let i = 0; i < rows.length; i++) this.change(rows[i], bit);
    let { length } = this;
    for (const choice of due) {
      const { word, shift } = choice.flag;
      const isMet = valueIn(key, choice.flag);
      key[word] &= ~(1 << shift);
      key[span + word] &= ~(1 << shift);
      if (isMet) continue;
      for (let i = 0; i < span; i++) key[length + i] = 0;
      for (const row of choice.rows) if (valueIn(key, row)) key[length + row.word] |= row.mask << row.shift;
      length += span;
    }
    if (!this.settleDebts(length)) return false;
    if (moves) this.renumber(moves);
    return true;
  }

  private change(row: Change, bit: number): void {
    const { key, span } = this;
    const { word, shift, flags } = row;
    const bits = row.mask << shift;
    if (!row.opens && (key[word] & bits) === 0) return;
    const value = (row.opens ? 1 : (key[word] & bits) >>> shift) + row.changes[bit];
    key[word] &= ~bits;
    key[span + word] &= ~bits;
    if (value > row.top) this.lost[word] |= bits;
    else if (value <= row.met) {
      this.met[word] |= bits;
      for (const flag of flags) {
        key[flag.word] |= 1 << flag.shift;
        key[span + flag.word] |= 1 << flag.shift;
      }
    } else {
      key[word] |= value << shift;
      let isWanted = flags.length === 0;
      for (let i = 0; i < flags.length && !isWanted; i++) isWanted = valueIn(key, flags[i]) === 0;
      if (isWanted && value <= row.useful) key[span + word] |= bits;
    }
  }

  /** Drops the debts that are paid and the rows that nothing can use. False if a debt has no row left. */
  private settleDebts(length: number): boolean {
    const { key, span, met, lost, debt } = this;
    this.length = 2 * span;
    for (let at = this.length; at < length; at += span) {
      let isPaid = 0;
      let mayBePaid = 0;
      for (let i = 0; i < span; i++) {
        debt[i] = key[at + i] & ~lost[i];
        isPaid |= debt[i] & met[i];
        mayBePaid |= debt[i];
      }
      if (isPaid) continue;
      if (!mayBePaid) return false;
      this.addDebt();
    }
    for (let i = 0; i < span; i++) {
      let used = 0;
      for (let at = span + i; at < this.length; at += span) used |= key[at];
      key[i] &= used;
    }
    return true;
  }

  private renumber(moves: Move[]): void {
    const { key, span, debt: moved, length } = this;
    this.length = 2 * span;
    for (let at = 0; at < length; at += span) {
      moveFields(moves, key, at, moved);
      if (at < 2 * span) key.set(moved, at);
      else this.addDebt();
    }
  }

  /** Keeps the debts in order, and drops any that is sure to be paid when another is. */
  private addDebt(): void {
    const { key, span, debt } = this;
    let end = 2 * span;
    let place = end;
    for (let at = end; at < this.length; at += span) {
      let onlyOld = 0;
      let onlyNew = 0;
      let order = 0;
      for (let i = 0; i < span; i++) {
        onlyOld |= key[at + i] & ~debt[i];
        onlyNew |= debt[i] & ~key[at + i];
        order ||= debt[i] - key[at + i];
      }
      // No kept debt includes another, so none has been dropped when this returns.
      if (!onlyOld) return;
      if (!onlyNew) continue;
      for (let i = 0; i < span; i++) key[end++] = key[at + i];
      if (order > 0) place = end;
    }
    for (let i = end - 1; i >= place; i--) key[i + span] = key[i];
    for (let i = 0; i < span; i++) key[place + i] = debt[i];
    this.length = end + span;
  }
}
