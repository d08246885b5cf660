// Conditions on the tokens, as inequalities and then as clauses or rows.

import { shortCycles } from './acyclic.js';
import type { Cnf, Literal } from './formula/cnf.js';
import {
  type Choice,
  compared,
  type Inequality,
  type Program,
  type Relation,
  sumOf,
  type Term,
} from './formula/linear.js';
import { weightedAtMost } from './formula/weighted.js';
import type { Grid } from './grid.js';
import { countChoices, type NeighbourCount } from './neighbour-counts.js';

type Region =
  | 'board'
  | 'border'
  | 'corners'
  | 'diagonal'
  | 'antidiagonal'
  | { rows: readonly number[]; columns: readonly number[] };

interface Sum {
  terms: readonly { times: number; region: Region }[];
  constant: number;
}

export type ConditionSpec =
  | { form: 'compare'; left: Sum; relation: Relation; right: Sum }
  | {
      form: 'each';
      family: 'row' | 'column' | 'neighbourhood' | number[][];
      relation: Relation;
      bound: number;
    }
  | { form: 'no' | 'some'; pattern: readonly string[] }
  | NeighbourCount
  | { form: 'connected' }
  | { form: 'acyclic' };

export type ScoreSpec = { sum: Sum } | { weights: number[][] };

/** A window is laid at every cell, so weights above this are never counted in unary. */
const HEAVY = 8;

function isIn(grid: Grid, region: Region, cell: number): boolean {
  const [row, column] = [grid.row(cell), grid.column(cell)];
  const edges =
    Number(row === 0 || row === grid.rows - 1) + Number(column === 0 || column === grid.columns - 1);
  if (region === 'board') return true;
  if (region === 'border' || region === 'corners') return edges >= (region === 'border' ? 1 : 2);
  if (typeof region === 'string') return row === (region === 'diagonal' ? column : grid.columns - 1 - column);
  const between = (at: number, [from, to]: readonly number[], length: number): boolean =>
    (from < 0 ? at - length : at) >= from && (to < 0 ? at - length : at) <= to;
  return between(row, region.rows, grid.rows) && between(column, region.columns, grid.columns);
}

/** A term for every cell, in order. */
export function linearForm(grid: Grid, score: ScoreSpec): { terms: Term[]; constant: number } {
  const weight = (cell: number): number =>
    'weights' in score
      ? score.weights[grid.row(cell)][grid.column(cell)]
      : score.sum.terms.reduce(
          (total, { times, region }) => total + (isIn(grid, region, cell) ? times : 0),
          0,
        );
  return {
    terms: grid.cells.map((cell) => [cell, grid.holes.has(cell) ? 0 : weight(cell)]),
    constant: 'sum' in score ? score.sum.constant : 0,
  };
}

/** A pattern has 1 for each token and -1 for each empty cell, so only a match weighs as much as it has tokens. */
const weightOf = (mark: string): number => (mark === 'X' ? 1 : mark === '.' ? -1 : 0);
const tokensIn = (marks: string): number => marks.split('X').length - 1;

/** Says that the board differs from `marks`, a board with its rows joined, on some cell that is not `?` there. */
export function differing(marks: string): Inequality[] {
  return compared(
    [...marks].map((mark, cell) => [cell, weightOf(mark)]),
    '<',
    tokensIn(marks),
  );
}

/**
 * An inequality for each place where the pattern fits. It says that the pattern is there, or with `differs`, that it is
 * not.
 */
function matching(grid: Grid, rows: readonly string[], differs: boolean): Inequality[] {
  const weights = rows.map((row) => [...row].map(weightOf));
  return laid(grid, weights).flatMap((terms) =>
    compared(terms, differs ? '<' : '>=', tokensIn(rows.join(''))),
  );
}

/** Wherever the weights fit. Only a weight of 0 may lie over a hole. */
function laid(grid: Grid, weights: number[][]): Term[][] {
  return grid.points
    .map(([top, left]) =>
      weights.flatMap((row, r) => row.map((weight, c): Term => [grid.place([top + r, left + c]), weight])),
    )
    .filter((terms) => terms.every(([cell, weight]) => cell >= 0 && (weight === 0 || !grid.holes.has(cell))));
}

/** `connected` and `acyclic` are not linear. The first gives none, and the second only rules out its short cycles. */
export function choicesOf(grid: Grid, neighbours: number[][], condition: ConditionSpec): Choice[] {
  const all = (inequalities: Inequality[]): Choice[] => inequalities.map((inequality) => [inequality]);
  if (condition.form === 'connected') return [];
  if (condition.form === 'acyclic')
    return shortCycles(neighbours).map((cells) => compared(sumOf(cells), '<', cells.length));
  if (condition.form === 'neighbours') return countChoices(condition, grid.open, neighbours);
  if (condition.form === 'compare') {
    const [left, right] = [condition.left, condition.right].map((sum) => linearForm(grid, { sum }));
    const terms = left.terms.map(([cell, weight]): Term => [cell, weight - right.terms[cell][1]]);
    return all(compared(terms, condition.relation, right.constant - left.constant));
  }
  if (condition.form !== 'each')
    return condition.form === 'no'
      ? all(matching(grid, condition.pattern, true))
      : [matching(grid, condition.pattern, false)];
  const { family, relation, bound } = condition;
  const sums = (sets: number[][]): Term[][] =>
    sets.map((set) => sumOf(set.filter((cell) => !grid.holes.has(cell)))).filter(({ length }) => length > 0);
  const members =
    typeof family !== 'string'
      ? laid(grid, family)
      : family === 'neighbourhood'
        ? sums(grid.open.map((cell) => [cell, ...neighbours[cell]]))
        : sums(family === 'row' ? grid.rowsOf(grid.cells) : grid.columnsOf(grid.cells));
  return all(members.flatMap((terms) => compared(terms, relation, bound)));
}

/**
 * The same inequality with positive weights, where a negative coefficient becomes a weight on the cell being empty. The
 * true literals must weigh `room` or less.
 */
function positive({ terms, most }: Inequality): { weights: number[]; room: number; total: number } {
  const weights = terms.map(([, weight]) => Math.abs(weight));
  const room = terms.reduce((sum, [, weight]) => sum - Math.min(weight, 0), most);
  return { weights, room, total: weights.reduce((sum, weight) => sum + weight, 0) };
}

/** A choice of several comes only from `some`, each of whose inequalities has no room: all its literals are false. */
export function addClauses(cnf: Cnf, tokens: Literal[], choice: Choice): void {
  const literalsOf = ({ terms }: Inequality): Literal[] =>
    terms.map(([cell, weight]) => Math.sign(weight) * tokens[cell]);
  if (choice.length !== 1) {
    cnf.clause(choice.map((inequality) => -cnf.or(literalsOf(inequality))));
    return;
  }
  const [literals, { weights, room, total }] = [literalsOf(choice[0]), positive(choice[0])];
  if (total <= room) return;
  if (weights.every((weight) => total - weight <= room)) cnf.implies(literals, []);
  else
    weightedAtMost(
      cnf,
      literals,
      weights,
      room,
      (subtrees) => subtrees,
      Math.max(...weights) > HEAVY ? 0 : undefined,
    );
}

/** In a choice of several, a flag switches each inequality on. */
export function addRows(program: Program, choice: Choice, name: string): void {
  if (choice.length === 1) {
    program.row(choice[0].terms, '<=', choice[0].most);
    return;
  }
  const flags = choice.map((inequality, i): Term => {
    const [flag, { room, total }] = [program.variable(`${name}_${i}`), positive(inequality)];
    program.row([...inequality.terms, [flag, total - room]], '<=', inequality.most + total - room);
    return [flag, 1];
  });
  program.row(flags, '>=', 1);
}

export function keepsChoices(choices: Choice[]): (image: number[]) => boolean {
  const key = (choice: Choice, image?: number[]): string =>
    choice
      .map(({ terms, most }) =>
        [most, ...terms.map(([cell, weight]) => `${image?.[cell] ?? cell}:${weight}`).sort()].join(),
      )
      .sort()
      .join(' ');
  const known = new Set(choices.map((choice) => key(choice)));
  return (image) => choices.every((choice) => known.has(key(choice, image)));
}
