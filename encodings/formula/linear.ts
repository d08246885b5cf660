// A linear or integer program. Every number in it is an integer and every variable has both bounds, which is
// what lets a solver's floating-point multipliers be turned into an exact proof.

import { type Clauses, type EncodingId, eachClause, FALSE, TRUE } from './cnf.js';

/** Variables are numbered from 0. */
export type Term = readonly [variable: number, coefficient: number];

export type Sense = '<=' | '>=' | '=';

/** It takes values from 0 to `upper`. */
export interface Variable {
  /** Letters, digits and underscores. */
  name: string;
  upper: number;
  integer: boolean;
}

/** The terms name distinct variables, and none has the coefficient 0. */
export interface Row {
  terms: Term[];
  sense: Sense;
  rhs: number;
}

/** The coefficients of the cells that hold tokens add up to `most` or less. None of them is 0. */
export interface Inequality {
  terms: Term[];
  most: number;
}

/** At least one of these holds. */
export type Choice = Inequality[];

export type Relation = '<=' | '<' | '=' | '>=' | '>';

export function compared(terms: Term[], relation: Relation, bound: number): Inequality[] {
  const signs = { '<=': [1], '<': [1], '=': [1, -1], '>=': [-1], '>': [-1] }[relation];
  return signs.map((sign) => ({
    terms: terms.filter(([, weight]) => weight !== 0).map(([cell, weight]) => [cell, sign * weight]),
    most: sign * bound - (relation.includes('=') ? 0 : 1),
  }));
}

export interface Objective {
  sense: 'min' | 'max';
  terms: Term[];
  /** A point is a solution only if its value is this or better. A refutation proves the bound just short of it. */
  goal: number | null;
}

export interface LinearModel {
  encoding: EncodingId;
  variables: Variable[];
  rows: Row[];
  objective: Objective;
  /** Variables to branch on before any other, best first. */
  branching: number[];
}

export class Program {
  private readonly variables: Variable[] = [];
  private readonly rows: Row[] = [];
  private objective: Objective = { sense: 'min', terms: [], goal: null };

  /** 0 or 1, unless `upper` or `integer` says otherwise. */
  variable(name: string, { upper = 1, integer = true } = {}): number {
    return this.variables.push({ name, upper, integer }) - 1;
  }

  row(terms: readonly Term[], sense: Sense, rhs: number): void {
    // Adding 0 turns -0 into 0.
    this.rows.push({ terms: collected(terms), sense, rhs: rhs + 0 });
  }

  optimise(sense: Objective['sense'], terms: readonly Term[], goal: number | null = null): void {
    this.objective = { sense, terms: collected(terms), goal };
  }

  /** A 0-1 variable for each of the formula's but the constant, in order, and a row for each clause. */
  clauses(clauses: Clauses, names: ReadonlyMap<number, string>): void {
    const shift = this.variables.length - TRUE - 1;
    for (let v = TRUE + 1; v <= clauses.variables; v++) this.variable(names.get(v) ?? `y_${v}`);
    for (const clause of eachClause(clauses)) {
      if (clause.includes(TRUE)) continue;
      const literals = [...clause].filter((literal) => literal !== FALSE);
      const terms = literals.map((literal): Term => [Math.abs(literal) + shift, Math.sign(literal)]);
      this.row(terms, '>=', 1 - literals.filter((literal) => literal < 0).length);
    }
  }

  model(encoding: EncodingId, branching: number[] = []): LinearModel {
    return { encoding, variables: this.variables, rows: this.rows, objective: this.objective, branching };
  }
}

/** Each variable with the same coefficient. */
export function sumOf(variables: readonly number[], coefficient = 1): Term[] {
  return variables.map((variable) => [variable, coefficient]);
}

/** One term for each variable, in order, and none with the coefficient 0. */
export function collected(terms: readonly Term[]): Term[] {
  const sums = new Map<number, number>();
  for (const [variable, coefficient] of terms) sums.set(variable, (sums.get(variable) ?? 0) + coefficient);
  return [...sums].filter(([, coefficient]) => coefficient !== 0).sort(([a], [b]) => a - b);
}

/** The rows, then the goal as a row if there is one. */
export function rowsWithGoal({ rows, objective: { sense, terms, goal } }: LinearModel): Row[] {
  return goal === null ? rows : [...rows, { terms, sense: sense === 'min' ? '<=' : '>=', rhs: goal }];
}
