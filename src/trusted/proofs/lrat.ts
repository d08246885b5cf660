// A streaming checker of LRAT refutations (Cruz-Filipe, Heule, Hunt, Kaufmann and Schneider-Kamp, 2017).
//
// To check a lemma, assume that all its literals are false. Each hint must then name a clause that has just
// one literal left, which is assumed in turn, until a hint names a clause with none. A lemma whose hints stop
// short of that must be a resolution asymmetric tautology (RAT) on its first literal.

import { type Clauses, eachClause } from '../../../encodings/formula/cnf.js';
import { Rejection } from '../base/errors.js';
import { ClauseStore } from './clause-store.js';
import { MAX_VARIABLES } from './dimacs.js';
import { LratReader, Numbers } from './lrat-reader.js';

/** Returns if `proof` derives the empty clause from `formula`, and throws a Rejection otherwise. */
export function checkLrat(formula: Clauses, proof: Iterable<Uint8Array>): void {
  const chunks = proof[Symbol.iterator]();
  try {
    new Checker().run(formula, new LratReader(chunks));
  } finally {
    chunks.return?.();
  }
}

/** Inside the checker, literal v is 2v and -v is 2v + 1, so that it can index an array and `^ 1` negates it. */
const coded = (literal: number): number => (literal > 0 ? 2 * literal : 1 - 2 * literal);

class Checker {
  private readonly store = new ClauseStore();
  private isFalse = new Uint8Array(0);
  private readonly trail = new Numbers();
  private lemma = 0;

  run(formula: Clauses, reader: LratReader): void {
    const { literals, ids } = reader;
    let id = 0;
    for (const clause of eachClause(formula)) {
      if (clause.length === 0) return;
      this.store.add(++id, this.recode(clause.slice(), clause.length), clause.length);
    }
    for (let step = reader.next(); step !== 'end'; step = reader.next()) {
      if (step === 'deletion') {
        for (let i = 0; i < ids.length; i++) this.store.delete(ids.values[i]);
        continue;
      }
      this.lemma = reader.id;
      if (this.lemma <= 0 || this.store.find(this.lemma) >= 0)
        throw this.fault('its number is in use already, or is not positive');
      this.recode(literals.values, literals.length);
      this.derive(literals, ids);
      if (literals.length === 0) return;
      this.store.add(this.lemma, literals.values, literals.length);
    }
    throw new Rejection('the proof ends before it derives the empty clause');
  }

  private recode(literals: Int32Array, length: number): Int32Array {
    for (let i = 0; i < length; i++) {
      if (Math.abs(literals[i]) > MAX_VARIABLES)
        throw this.fault(`a variable is past the limit of ${MAX_VARIABLES}`);
      literals[i] = coded(literals[i]);
      // Nothing is assumed between lemmas, so nothing has to be copied.
      if (literals[i] >= this.isFalse.length) this.isFalse = new Uint8Array(2 * literals[i] + 2);
    }
    return literals;
  }

  private derive(literals: Numbers, hints: Numbers): void {
    let tautology = false;
    for (let i = 0; i < literals.length && !tautology; i++) tautology = !this.falsify(literals.values[i]);
    const stop = tautology ? -1 : this.propagate(hints, 0);
    if (stop >= 0) {
      if (literals.length === 0) throw this.fault('its hints reach no conflict');
      this.checkRat(literals.values[0], hints, stop);
    }
    this.undo(0);
  }

  /** Assumes that the literal is false. Returns false if it has already been assumed true. */
  private falsify(literal: number): boolean {
    if (this.isFalse[literal ^ 1]) return false;
    if (!this.isFalse[literal]) this.trail.push(literal);
    this.isFalse[literal] = 1;
    return true;
  }

  private undo(size: number): void {
    const { trail, isFalse } = this;
    while (trail.length > size) isFalse[trail.values[--trail.length]] = 0;
  }

  /** Follows the positive hints from index `from`. Returns -1 on a conflict, or else the index at which they stop. */
  private propagate({ values: hints, length }: Numbers, from: number): number {
    const { isFalse, store } = this;
    const { arena } = store;
    let i = from;
    for (; i < length && hints[i] > 0; i++) {
      let at = store.find(hints[i]);
      if (at < 0) throw this.fault(`hint ${hints[i]} names no live clause`);
      let left = 0;
      for (let literal = arena[at]; literal !== 0; literal = arena[++at]) {
        if (isFalse[literal] || literal === left) continue;
        if (left !== 0) throw this.fault(`hint ${hints[i]} is not a unit clause`);
        left = literal;
      }
      if (left === 0) return -1;
      this.falsify(left ^ 1);
    }
    return i;
  }

  /** Each clause that holds the pivot's negation must give a conflict, by the hints after its negated number. */
  private checkRat(pivot: number, hints: Numbers, from: number): void {
    const starts = new Map<number, number>();
    for (let i = from; i < hints.length; i++) if (hints.values[i] < 0) starts.set(-hints.values[i], i + 1);
    const { arena } = this.store;
    const assumed = this.trail.length;
    for (const id of this.store.containing(pivot ^ 1)) {
      let conflict = false;
      for (let at = this.store.find(id); arena[at] !== 0 && !conflict; at++) {
        conflict = arena[at] !== (pivot ^ 1) && !this.falsify(arena[at]);
      }
      if (!conflict && this.propagate(hints, starts.get(id) ?? hints.length) >= 0) {
        throw this.fault('its hints reach no conflict');
      }
      this.undo(assumed);
    }
  }

  private fault(cause: string): Rejection {
    return new Rejection(`clause ${this.lemma} of the proof does not follow: ${cause}`);
  }
}
