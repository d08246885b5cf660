// Inequalities over 0-1 variables, put in the form that the scanners read: variables that must be equal become one, fixed
// variables leave the rows, and a choice becomes plain rows wherever it can, since only those have prices.

import type { Term } from '../../../encodings/formula/linear.js';
import { gcd, kept } from './collections.js';

/** The coefficients of the variables that are 1 add up to `most` or less. */
export interface AtMost {
  terms: readonly Term[];
  most: number;
}

/**
 * The terms that hold weigh `need` or more, signs aside. A positive term holds when its variable is 1, and a negative one
 * when it is 0. The terms are in the order of their variables, and the row is neither sure nor impossible.
 */
export interface Row {
  terms: Term[];
  need: number;
}

export interface Constraints {
  /** For each variable, the given variables that it stands for. */
  members: number[][];
  /** For each variable, the values that it may have. If the constraints are plainly impossible, some variable has none. */
  bits: number[][];
  /** All of these must hold. */
  rows: Row[];
  /** One row of each must hold. Equal rows are the same object. */
  choices: Row[][];
}

export const weightOf = (terms: readonly Term[]): number =>
  terms.reduce((sum, [, weight]) => sum + Math.abs(weight), 0);

/**
 * Variables are made one if a pair in `equal` or two of the inequalities say so, and `mayMerge` allows it. Unless `mayFix`, an
 * inequality about one variable stays a row.
 */
export function constraintsOf(
  variables: number,
  given: readonly (readonly AtMost[])[],
  equal: readonly [number, number][] = [],
  mayMerge: (a: number, b: number) => boolean = () => true,
  mayFix = true,
): Constraints {
  const members = classesOf(variables, [...equal, ...equalPairs(given).filter(([a, b]) => mayMerge(a, b))]);
  const variableOf = new Array<number>(variables);
  for (const [variable, all] of members.entries()) for (const member of all) variableOf[member] = variable;
  const bits = members.map(() => [0, 1]);
  const rowOf = ({ terms, most }: AtMost): Row | boolean => {
    const weights = new Map<number, number>();
    let need = -most;
    for (const [member, weight] of terms) {
      const variable = variableOf[member];
      if (bits[variable].length === 2) weights.set(variable, (weights.get(variable) ?? 0) - weight);
      else need += weight * (bits[variable][0] ?? 0);
    }
    for (const weight of weights.values()) need -= Math.min(weight, 0);
    return normalised([...weights], need);
  };

  for (const choice of mayFix ? given : []) {
    if (choice.length !== 1 || choice[0].terms.length !== 1) continue;
    const [{ terms, most }] = choice;
    const [[member, weight]] = terms;
    bits[variableOf[member]] = bits[variableOf[member]].filter((bit) => weight * bit <= most);
  }
  const [distinct, converted] = [new Map<string, Row>(), new Map<AtMost, Row | boolean>()];
  const shared = (row: Row | boolean): Row | boolean =>
    typeof row === 'boolean' ? row : kept(distinct, `${row.need} ${row.terms}`, () => row);
  const [rows, choices] = [new Set<Row>(), [] as Row[][]];
  for (const choice of given) {
    const options = choice.map((inequality) => kept(converted, inequality, () => shared(rowOf(inequality))));
    if (options.includes(true)) continue;
    const open = [...new Set(options.filter((option) => typeof option !== 'boolean'))];
    const single = open.length === 0 ? false : asOneRow(open);
    if (single === null) choices.push(open);
    else if (single === false) bits[0] = [];
    else if (single !== true) for (const row of asClauses(single)) rows.add(shared(row) as Row);
  }
  return { members, bits, rows: [...rows], choices };
}

/** The same constraints with the variables numbered by their places in `order`. */
export function inOrder(
  { members, bits, rows, choices }: Constraints,
  order: readonly number[],
): Constraints {
  const place = new Array<number>(order.length);
  for (const [i, variable] of order.entries()) place[variable] = i;
  const done = new Map<Row, Row>();
  const moved = (row: Row): Row =>
    kept(done, row, () => ({
      terms: row.terms.map(([variable, weight]): Term => [place[variable], weight]).sort(([a], [b]) => a - b),
      need: row.need,
    }));
  return {
    members: order.map((variable) => members[variable]),
    bits: order.map((variable) => bits[variable]),
    rows: rows.map(moved),
    choices: choices.map((choice) => choice.map(moved)),
  };
}

/** True if the row is sure, and false if it is impossible. */
function normalised(terms: Term[], need: number): Row | boolean {
  if (need <= 0 || need > weightOf(terms)) return need <= 0;
  const capped = terms
    .filter(([, weight]) => weight !== 0)
    .map(([variable, weight]): Term => [variable, Math.sign(weight) * Math.min(Math.abs(weight), need)])
    .sort(([a], [b]) => a - b);
  const unit = capped.reduce((common, [, weight]) => gcd(common, weight), 0);
  return {
    terms: capped.map(([variable, weight]) => [variable, weight / unit]),
    need: Math.ceil(need / unit),
  };
}

/** A row that needs more than this is better shared between its choices than copied into each. */
const MOST_FOLDED = 8;

/** A choice among clauses and at most one other row is a row, in which each term of a clause is enough. Otherwise null. */
function asOneRow(choice: Row[]): Row | boolean | null {
  const [main = { terms: [], need: 1 }, another] = choice.filter(({ need }) => need > 1);
  if (another || (main.need > MOST_FOLDED && choice.length > 1)) return null;
  const weights = new Map(main.terms);
  for (const [variable, sign] of choice.flatMap(({ terms, need }) => (need === 1 ? terms : []))) {
    if ((weights.get(variable) ?? 0) * sign < 0) return main.need === 1 ? true : null;
    weights.set(variable, sign * main.need);
  }
  return normalised([...weights], main.need);
}

/** A row that asks for one of its heavy terms or else for all of the others is some clauses, which have fewer states. */
function asClauses(row: Row): Row[] {
  const heavy = row.terms.filter(([, weight]) => Math.abs(weight) === row.need);
  const light = row.terms.filter(([, weight]) => Math.abs(weight) < row.need);
  const spare = weightOf(light) - row.need;
  const clause = (terms: Term[]): Row =>
    normalised(
      terms.map(([variable, weight]) => [variable, Math.sign(weight)]),
      1,
    ) as Row;
  if (spare < 0) return [clause(heavy)];
  return light.every(([, weight]) => Math.abs(weight) > spare)
    ? light.map((term) => clause([...heavy, term]))
    : [row];
}

/** The pairs for which both a <= b and b <= a are given. */
function equalPairs(given: readonly (readonly AtMost[])[]): [number, number][] {
  const ordered = given.flatMap(([first, second]): [number, number][] => {
    if (!first || second || first.most !== 0 || first.terms.length !== 2) return [];
    const [[a, weight], [b, other]] = first.terms;
    return weight + other !== 0 ? [] : [weight > 0 ? [a, b] : [b, a]];
  });
  const known = new Set(ordered.map(String));
  return ordered.filter(([a, b]) => known.has(`${b},${a}`));
}

/** The classes that the pairs join, each ascending, in the order of their least members. */
function classesOf(variables: number, pairs: [number, number][]): number[][] {
  const partners = Array.from({ length: variables }, (): number[] => []);
  for (const [a, b] of pairs) {
    partners[a].push(b);
    partners[b].push(a);
  }
  const placed = new Uint8Array(variables);
  return partners.flatMap((_, first) => {
    if (placed[first]) return [];
    const members = new Set([first]);
    for (const member of members) {
      placed[member] = 1;
      for (const partner of partners[member]) members.add(partner);
    }
    return [[...members].sort((a, b) => a - b)];
  });
}
