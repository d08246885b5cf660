// What a question may demand of a board, as clauses and as rows. The rules judge each again, with code of their own.

import { cycleIn, parentClauses } from './acyclic.js';
import {
  addClauses,
  addRows,
  type ConditionSpec,
  choicesOf,
  differing,
  keepsChoices,
  linearForm,
  type ScoreSpec,
} from './conditions.js';
import { connectedClauses, connectedRows } from './connected.js';
import type { Cnf, Cut, Literal } from './formula/cnf.js';
import { type Choice, compared, type Program, sumOf } from './formula/linear.js';
import { type GameRules, neighboursFor } from './games.js';
import type { Grid } from './grid.js';
import { countChoices, countClauses, type NeighbourCount } from './neighbour-counts.js';
import { keepsNeighbours, type MotionName, orbits } from './symmetry.js';

export interface Restrictions {
  /** Rows of `X`, `.` and `?`. */
  fix: readonly string[] | null;
  /** Symmetries that the board must have. */
  symmetry: readonly MotionName[];
  where?: readonly ConditionSpec[];
  score?: ScoreSpec;
  /** Boards that are not wanted, each with its rows joined. */
  listed?: readonly string[];
}

/** What changes from one of a question's formulas to the next. The ranges are inclusive. */
export interface Ranges {
  tokens: [least: number, most: number];
  score?: [least: number, most: number];
}

export interface Restriction {
  clauses(cnf: Cnf, tokens: Literal[]): void;
  /** Adds clauses that hold for every board that meets the restriction, whatever the cut. Called after `clauses`. */
  cut?(cells: Cut): void;
  /** Variable c of the program is cell c. */
  rows(program: Program, cuts: readonly Cut[]): void;
  /** True only if the permutation maps the boards that meet the restriction to boards that do. */
  keptBy(image: number[]): boolean;
}

interface Setting {
  grid: Grid;
  /** By the game's steps, or else the board's. */
  neighbours: number[][];
  ranges: Ranges;
}

const RESTRICTIONS: Record<keyof Restrictions, (spec: Restrictions, setting: Setting) => Restriction> = {
  fix: ({ fix }, { grid }) => {
    const marks = fix?.join('') ?? '';
    const fixed = grid.cells.filter((cell) => marks[cell] === 'X' || marks[cell] === '.');
    return {
      clauses: (cnf, tokens) => {
        for (const cell of fixed) cnf.clause([marks[cell] === 'X' ? tokens[cell] : -tokens[cell]]);
      },
      rows: (program) => {
        for (const cell of fixed) program.row(sumOf([cell]), '=', marks[cell] === 'X' ? 1 : 0);
      },
      keptBy: (image) => image.every((to, from) => marks[to] === marks[from]),
    };
  },
  symmetry: ({ symmetry }, { grid }) => {
    const first = orbits(grid, symmetry);
    const copies = grid.cells.filter((cell) => first[cell] !== cell);
    return {
      clauses: (cnf, tokens) => {
        for (const cell of copies) cnf.defineOr(tokens[cell], [tokens[first[cell]]]);
      },
      rows: (program) => {
        for (const cell of copies) program.row([...sumOf([cell]), [first[cell], -1]], '=', 0);
      },
      keptBy: (image) => image.every((to, from) => first[to] === first[image[first[from]]]),
    };
  },
  where: ({ where = [] }, { grid, neighbours }) => {
    const asks = (wanted: string): boolean => where.some(({ form }) => form === wanted);
    const counts = where.filter((condition) => condition.form === 'neighbours');
    const others = where.filter((condition) => condition.form !== 'neighbours');
    return allOf([
      linear(
        'where',
        others.flatMap((condition) => choicesOf(grid, neighbours, condition)),
      ),
      ...(counts.length > 0 ? [counted(counts, grid, neighbours)] : []),
      ...(asks('connected') ? [connected(grid, neighbours)] : []),
      ...(asks('acyclic') ? [acyclic(neighbours)] : []),
    ]);
  },
  score: ({ score }, { grid, ranges }) => {
    if (!score || !ranges.score) return allOf([]);
    const [{ terms, constant }, [least, most]] = [linearForm(grid, score), ranges.score];
    return linear('score', [compared(terms, '>=', least - constant), compared(terms, '<=', most - constant)]);
  },
  listed: ({ listed = [] }, { ranges: { tokens } }) =>
    linear(
      'listed',
      listed.map((marks) => {
        // A board with no more tokens than this one, and with all of its tokens, is this one.
        const telling = marks.split('X').length - 1 >= tokens[1] ? marks.replaceAll('.', '?') : marks;
        return differing(telling);
      }),
    ),
};

function linear(name: string, choices: Choice[]): Restriction {
  return {
    clauses: (cnf, tokens) => {
      for (const choice of choices) addClauses(cnf, tokens, choice);
    },
    rows: (program) => {
      for (const [i, choice] of choices.entries()) addRows(program, choice, `${name}_${i}`);
    },
    keptBy: keepsChoices(choices),
  };
}

function counted(conditions: NeighbourCount[], grid: Grid, neighbours: number[][]): Restriction {
  return {
    clauses: (cnf, tokens) => {
      for (const condition of conditions) countClauses(cnf, condition, grid.open, neighbours, tokens);
    },
    rows: (program) =>
      linear(
        'count',
        conditions.flatMap((condition) => countChoices(condition, grid.open, neighbours)),
      ).rows(program, []),
    keptBy: (image) => keepsNeighbours(neighbours, image),
  };
}

function acyclic(neighbours: number[][]): Restriction {
  let forbid: (cells: number[]) => void;
  const cycles = (cuts: readonly Cut[]): number[][] =>
    cuts.map((cut) => cycleIn(neighbours, cut)).filter(({ length }) => length > 0);
  return {
    clauses: (cnf, tokens) => {
      parentClauses(cnf, neighbours, tokens);
      forbid = (cells) => cnf.clause(cells.map((cell) => -tokens[cell]));
    },
    cut: (cells) => cycles([cells]).forEach(forbid),
    rows: (program, cuts) => {
      for (const cells of cycles(cuts)) program.row(sumOf(cells), '<=', cells.length - 1);
    },
    keptBy: (image) => keepsNeighbours(neighbours, image),
  };
}

function connected(grid: Grid, neighbours: number[][]): Restriction {
  let cut: (cells: Cut) => void;
  return {
    clauses: (cnf, tokens) => {
      cut = connectedClauses(cnf, neighbours, tokens, grid.isRectangle);
    },
    cut: (cells) => cut(cells),
    rows: (program) => connectedRows(program, neighbours),
    keptBy: (image) => keepsNeighbours(neighbours, image),
  };
}

function allOf(all: Restriction[]): Required<Restriction> {
  return {
    clauses: (cnf, tokens) => {
      for (const each of all) each.clauses(cnf, tokens);
    },
    cut: (cells) => {
      for (const each of all) each.cut?.(cells);
    },
    rows: (program, cuts) => {
      for (const each of all) each.rows(program, cuts);
    },
    keptBy: (image) => all.every((each) => each.keptBy(image)),
  };
}

/** All the restrictions of one of a question's formulas, as one. The count of tokens is left to the caller. */
export function restrictionsOn(
  grid: Grid,
  spec: Restrictions & { game: GameRules },
  ranges: Ranges,
): Required<Restriction> {
  const setting = { grid, ranges, neighbours: neighboursFor(spec.game, grid) };
  return allOf(Object.values(RESTRICTIONS).map((restriction) => restriction(spec, setting)));
}
