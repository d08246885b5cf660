// Conditions on how many of a cell's neighbours hold tokens. Each forbids some ranges of that count, at every cell or only
// at those that hold a token, or none.

import type { Cnf, Literal } from './formula/cnf.js';
import { type Choice, compared, type Inequality, sumOf, type Term } from './formula/linear.js';
import { reaches, tally } from './formula/totalizer.js';

export interface NeighbourCount {
  form: 'neighbours';
  quantifier: 'each' | 'no';
  subject: 'cell' | 'token' | 'empty cell';
  least: number;
  most: number | null;
}

/** The ranges of counts, none of them empty, that a cell with so many neighbours may not have. */
function forbidden({ quantifier, least, most }: NeighbourCount, degree: number): number[][] {
  const top = Math.min(most ?? degree, degree);
  const ranges =
    quantifier === 'no'
      ? [[least, top]]
      : [
          [0, Math.min(least - 1, degree)],
          [top + 1, degree],
        ];
  return ranges.filter(([from, to]) => from <= to);
}

/** The sign of the literal that exempts a cell: a condition on tokens exempts the empty cells, and the reverse. */
const EXCUSE = { cell: 0, token: -1, 'empty cell': 1 };

export function countChoices(condition: NeighbourCount, cells: number[], neighbours: number[][]): Choice[] {
  const sign = EXCUSE[condition.subject];
  return cells.flatMap((cell) => {
    // For an exempt cell, the literal (x or 1 - x) adds `slack` to the bound, so that the inequality always holds.
    const excused = (terms: Term[], most: number, slack: number): Inequality =>
      compared([...terms, [cell, -sign * slack]], '<=', most + (sign < 0 ? slack : 0))[0];
    const near = neighbours[cell];
    return forbidden(condition, near.length).flatMap(([from, to]): Choice[] => {
      // One inequality for each neighbour tells an LP much more than their sum does.
      if (from === 1 && to === near.length) return near.map((next) => [excused(sumOf([next]), 0, 1)]);
      const below = excused(sumOf(near), from - 1, near.length - from + 1);
      const above = excused(sumOf(near, -1), -to - 1, to + 1);
      return [from === 0 ? [above] : to === near.length ? [below] : [below, above]];
    });
  });
}

export function countClauses(
  cnf: Cnf,
  condition: NeighbourCount,
  cells: number[],
  neighbours: number[][],
  tokens: Literal[],
): void {
  const sign = EXCUSE[condition.subject];
  for (const cell of cells) {
    const [near, excuse] = [neighbours[cell].map((next) => tokens[next]), sign ? [sign * tokens[cell]] : []];
    for (const [from, to] of forbidden(condition, near.length)) {
      if (from === 0 && to === 0) cnf.clause([...excuse, ...near]);
      else if (from === 1 && to === near.length) for (const token of near) cnf.implies([token], excuse);
      else {
        const counted = tally(cnf, near, { cap: to < near.length ? to + 1 : Math.max(from, 1), exact: true });
        cnf.implies(
          [reaches(counted, from)],
          [...excuse, ...(to < near.length ? [reaches(counted, to + 1)] : [])],
        );
      }
    }
  }
}
