// What conditions and scores mean on a board, as the rules judge them.

import { allCells, type Cell, cellAt, linesOf, type Size, sizeOf } from '../base/board.js';
import { clumpsAmong, cyclesAmong, ORTHOGONAL, type Step } from '../base/neighbours.js';
import { plural } from '../base/text.js';
import { cellsOf, isPlane, nameOfCell, type Permutation } from '../boards/geometry.js';
import { cellOf } from '../boards/lattice.js';
import type { Condition, Region, Relation, Score, TokenSum } from './condition-text.js';
import { neighboursIn, type PlacementGame } from './games.js';

type Term = [cell: number, weight: number];

/** The weight of the tokens must be from `least` to `most`. */
export interface Demand {
  terms: Term[];
  least: number;
  most: number;
  /** What is wrong, given the weight. */
  fault(weight: number): string;
}

export function stepsOf(game: PlacementGame): Step[] {
  return game.kind === 'roads' ? game.steps : ORTHOGONAL;
}

export function cellsIn(region: Region, size: Size): number[] {
  const [bottom, right] = [size.rows - 1, size.columns - 1];
  const within = (at: number, limits: number[], length: number): boolean => {
    const [first, last] = limits.map((limit) => (limit < 0 ? limit + length : limit));
    return first <= at && at <= last;
  };
  return cellsOf(size).filter((cell) => {
    const [r, c] = cellAt(size, cell);
    if (typeof region !== 'string')
      return within(r, region.rows, size.rows) && within(c, region.columns, size.columns);
    const [endRow, endColumn] = [r === 0 || r === bottom, c === 0 || c === right];
    return {
      board: true,
      border: endRow || endColumn,
      corners: endRow && endColumn,
      diagonal: r === c,
      antidiagonal: r + c === right,
    }[region];
  });
}

/** A score is `constant` plus the weights of the cells that hold tokens. */
export function scoreWeights(
  score: Score | { sum: TokenSum },
  size: Size,
): { weights: number[]; constant: number } {
  if ('weights' in score)
    return {
      weights: score.weights.flat().map((weight, cell) => (size.holes?.has(cell) ? 0 : weight)),
      constant: 0,
    };
  const weights = allCells(size).fill(0);
  for (const { times, region } of score.sum.terms)
    for (const cell of cellsIn(region, size)) weights[cell] += times;
  return { weights, constant: score.sum.constant };
}

export function scoreOf(score: Score | { sum: TokenSum }, board: readonly string[]): number {
  const { weights, constant } = scoreWeights(score, sizeOf(board));
  return [...board.join('')].reduce(
    (sum, mark, cell) => (mark === 'X' ? sum + weights[cell] : sum),
    constant,
  );
}

function limits(relation: Relation, bound: number): Pick<Demand, 'least' | 'most'> {
  const strict = relation === '<' || relation === '>' ? 1 : 0;
  return {
    least: relation[0] === '<' ? -Infinity : bound + strict,
    most: relation[0] === '>' ? Infinity : bound - strict,
  };
}

/** The weights at each place where they fit, named by their top left corner. Only a weight of 0 may lie over a hole. */
function* placings(weights: number[][], { board }: PlacementGame): Generator<[string, Term[]]> {
  if (!isPlane(board)) return;
  const { lattice, holes } = board;
  for (const [top, left] of allCells(board).map((corner) => cellAt(board, corner))) {
    const terms = weights.flatMap((row, r) =>
      row.map((weight, c): Term => [cellOf({ lattice }, [top + r, left + c]), weight]),
    );
    if (terms.every(([cell, weight]) => cell >= 0 && (weight === 0 || !holes?.has(cell))))
      yield [`[${top}, ${left}]`, terms];
  }
}

function* members(
  family: (Condition & { form: 'each' })['family'],
  game: PlacementGame,
): Generator<[string, Term[]]> {
  const ones = (cells: number[]): Term[] => cells.map((cell) => [cell, 1]);
  if (family === 'row' || family === 'column') {
    for (const [i, line] of linesOf(game)[family].entries()) {
      const cells = line.filter((cell) => !game.holes?.has(cell));
      if (cells.length > 0) yield [`${family} ${i}`, ones(cells)];
    }
  } else if (family === 'neighbourhood') {
    for (const cell of cellsOf(game)) {
      const near = [cell, ...neighboursIn(game)[cell]];
      yield [`the neighbourhood of ${nameOfCell(game.board, cellAt(game, cell))}`, ones(near)];
    }
  } else for (const [corner, terms] of placings(family, game)) yield [`the window at ${corner}`, terms];
}

/** `some` asks for one of its demands, and the other forms for all. The forms about neighbours, clumps and cycles have none. */
export function* demandsOf(condition: Condition, game: PlacementGame): Generator<Demand> {
  if (condition.form === 'compare') {
    const [left, right] = [condition.left, condition.right].map((sum) => scoreWeights({ sum }, game));
    const even = right.constant - left.constant;
    yield {
      terms: left.weights.map((weight, cell) => [cell, weight - right.weights[cell]]),
      ...limits(condition.relation, even),
      fault: (weight) =>
        weight === even
          ? 'the sides are equal'
          : `the left side is ${weight > even ? 'larger' : 'smaller'} by ${Math.abs(weight - even)}`,
    };
  } else if (condition.form === 'each') {
    for (const [place, terms] of members(condition.family, game))
      yield {
        terms,
        ...limits(condition.relation, condition.bound),
        fault: (weight) => `${place} has ${weight}`,
      };
  } else if ('pattern' in condition) {
    // With 1 for each X and -1 for each gap, only the pattern itself weighs as much as its X's.
    const weights = condition.pattern.map((row) => [...row].map((mark) => '.?X'.indexOf(mark) - 1));
    const match = limits(
      condition.form === 'no' ? '<' : '>=',
      weights.flat().filter((weight) => weight > 0).length,
    );
    for (const [corner, terms] of placings(weights, game))
      yield { terms, ...match, fault: () => `it occurs at ${corner}` };
  }
}

/** Why the board does not meet the condition, with the cells concerned. Null if it does. */
export function conditionFault(
  condition: Condition,
  board: readonly string[],
  game: PlacementGame,
): { reason: string; cells: Cell[] } | null {
  const marks = board.join('');
  const at = (reason: string, cells: number[]): { reason: string; cells: Cell[] } => ({
    reason: `${reason} ${nameOfCell(game.board, cellAt(game, cells[0]))}`,
    cells: cells.map((cell) => cellAt(game, cell)),
  });
  if (condition.form === 'connected') {
    const clumps = clumpsAmong(board, neighboursIn(game));
    return clumps[1]
      ? at(`there are ${plural(clumps.length, 'clump')}, and the second starts at`, clumps[1])
      : null;
  }
  if (condition.form === 'acyclic') {
    const [cycle] = cyclesAmong(board, neighboursIn(game));
    return cycle ? at(`a cycle of ${cycle.length} tokens passes through`, cycle) : null;
  }
  if (condition.form === 'neighbours') {
    const { quantifier, subject, least, most } = condition;
    for (const [cell, near] of neighboursIn(game).entries()) {
      if (!{ cell: 'X.', token: 'X', 'empty cell': '.' }[subject].includes(marks[cell])) continue;
      const count = near.filter((next) => marks[next] === 'X').length;
      if ((least <= count && count <= (most ?? Infinity)) !== (quantifier === 'each'))
        return at(`${plural(count, 'token is', 'tokens are')} next to`, [cell]);
    }
    return null;
  }
  for (const { terms, least, most, fault } of demandsOf(condition, game)) {
    const weight = terms.reduce((sum, [cell, each]) => (marks[cell] === 'X' ? sum + each : sum), 0);
    const isMet = least <= weight && weight <= most;
    if (isMet && condition.form === 'some') return null;
    if (!isMet && condition.form !== 'some')
      return {
        reason: fault(weight),
        cells: terms.flatMap(([cell, each]) => (each ? [cellAt(game, cell)] : [])),
      };
  }
  return condition.form === 'some' ? { reason: 'it occurs nowhere', cells: [] } : null;
}

/** A permutation keeps the conditions if it maps their inequalities, all taken together, to themselves, and keeps the neighbours that any speaks of. */
export function keepsConditions(
  conditions: Condition[],
  game: PlacementGame,
): (image: Permutation) => boolean {
  const choices = conditions.flatMap((condition) => {
    const bounds = [...demandsOf(condition, game)]
      .flatMap(({ terms, least, most }) => [
        { terms, sign: 1, most },
        { terms, sign: -1, most: -least },
      ])
      .filter(({ most }) => most < Infinity);
    return condition.form === 'some' ? [bounds] : bounds.map((bound) => [bound]);
  });
  const links = conditions.some(({ form }) => ['connected', 'acyclic', 'neighbours'].includes(form))
    ? neighboursIn(game).flatMap((near, cell) => near.map((next) => [cell, next]))
    : [];
  const keys = (image: Permutation): string[] => [
    ...links.map(([from, to]) => `${image[from]} ${image[to]}`),
    ...choices.map((choice) =>
      choice
        .map(
          ({ terms, sign, most }) =>
            `${terms.flatMap(([cell, weight]) => (weight ? `${sign * weight}*${image[cell]}` : [])).sort()}<=${most}`,
        )
        .sort()
        .join('|'),
    ),
  ];
  const known = new Set(keys(allCells(game)));
  return (image) => keys(image).every((key) => known.has(key));
}
