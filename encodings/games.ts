// The placement games, as the encodings see them.

import { type GraphSpec, gridOf, numbered } from './boards.js';
import type { Cut, Literal } from './formula/cnf.js';
import type { Grid, Offset } from './grid.js';
import { copiesOn, linesAcross, linesOn, type ShapeSpec, shapesOn } from './shapes.js';

type Cells = readonly (readonly [row: number, column: number])[];

/** A game's name, or the contents of a rules file. */
export type GameRules = keyof typeof GAMES | RoadRules | SetRules;

interface RoadRules {
  steps: readonly Offset[];
  sides?: 'top-bottom' | 'left-right';
}

interface SetRules extends ShapeSpec {
  winningSets?: readonly Cells[];
  subgraphs?: readonly (string | GraphSpec)[];
  /** Only in a question with release 1.1's meaning, in which nothing but the shapes wraps. */
  wrap?: 'cylinder' | 'torus';
  collinear?: number;
  /** Permutations of the cells to try as symmetries. */
  symmetries?: number[][];
}

/** Play ends once `need` of the cells are filled. A winning set needs them all. */
export interface Quota {
  cells: number[];
  need: number;
}

/** A road joins sides 2k and 2k + 1. */
export interface Roads {
  steps: readonly Offset[];
  sides: number[][];
}

/** With `removal`, a move takes a token away, so the filled cells are those without one. */
export type GridGame = { removal: boolean } & (Roads | { quotas: Quota[] });

/** What the encoding of roads or of winning sets returns, after it has added the clauses for the class. */
export interface EncodedRules {
  /** Whether this permutation of the cells keeps the rules. */
  keptBy(image: number[]): boolean;
  /** What symmetry breaking compares, read from the board whose cell c is this board's cell `image[c]`. */
  word(image: number[]): Literal[];
  /** Adds clauses that hold for every position, whatever the cut. */
  cut(cells: Cut): void;
  splitting: Literal[];
}

const [EAST, SOUTH, SOUTH_WEST, SOUTH_EAST]: Offset[] = [
  [0, 1],
  [1, 0],
  [1, -1],
  [1, 1],
];

type Named = RoadRules | SetRules | { sets: number[][] };

const GAMES = {
  tak: (): Named => ({ steps: [EAST, SOUTH] }),
  'tak-hex': (): Named => ({ steps: [EAST, SOUTH, SOUTH_WEST] }),
  'tak-king': (): Named => ({ steps: [EAST, SOUTH, SOUTH_WEST, SOUTH_EAST] }),
  tic: (grid: Grid): Named => ({ sets: linesAcross(grid, false) }),
  'dual-tic': (grid: Grid): Named => ({ sets: linesAcross(grid, false) }),
  'tic-diagonals': (grid: Grid): Named => ({
    sets: [...linesAcross(grid, false), ...linesAcross(grid, true)],
  }),
  subsets: (): Named => ({}),
};

/**
 * A full board is terminal too. If it holds a road or a winning set, that needs no special case. If it does not, no
 * board does, and the game is encoded with one winning set of all the cells. But every board is then live, so for
 * `live` and `saturated` the game has no set at all, unless the question has release 1.1's meaning.
 */
export function gameOn(
  rules: GameRules,
  grid: Grid,
  asked: { class?: string; meaning?: string } = {},
): GridGame {
  const [given, removal] = [typeof rules === 'string' ? GAMES[rules](grid) : rules, rules === 'dual-tic'];
  const whole = (cells: number[]): Quota => ({ cells, need: cells.length });
  const ignoresFull = !asked.meaning && (asked.class === 'live' || asked.class === 'saturated');
  const unwinnable = { removal, quotas: ignoresFull ? [] : [whole(grid.open)] };
  if ('steps' in given) {
    const onlyDown = given.sides === 'top-bottom' || grid.axes[1].joined;
    const roads = {
      steps: given.steps,
      sides: grid.sides().slice(given.sides === 'left-right' ? 2 : 0, onlyDown ? 2 : 4),
    };
    return hasRoad(grid, roads) ? { removal, ...roads } : unwinnable;
  }
  if ('sets' in given) return { removal, quotas: given.sets.map(whole) };
  const { winningSets = [], subgraphs = [], wrap, collinear } = given;
  const sets = [
    ...winningSets.map((set) => [...new Set(set.map(([row, column]) => grid.at(row, column)))]),
    ...shapesOn(wrap ? gridOf(`${wrap}:${grid.rows}x${grid.columns}`) : grid, given),
    ...copiesOn(grid, subgraphs.map(numbered)),
  ];
  const lines = collinear ? linesOn(grid, collinear).map((cells) => ({ cells, need: collinear })) : [];
  const quotas = [...sets.map(whole), ...lines];
  return quotas.length > 0 ? { removal, quotas } : unwinnable;
}

/** On a rectangle: the steps of the game's roads, or else orthogonal ones. */
export function stepsOf(rules: GameRules, grid: Grid): readonly Offset[] {
  const given = typeof rules === 'string' ? GAMES[rules](grid) : rules;
  return 'steps' in given ? given.steps : [EAST, SOUTH];
}

/** What conditions go by: the steps of the game's roads, or else the board's own neighbours. */
export function neighboursFor(rules: GameRules, grid: Grid): number[][] {
  const given = typeof rules === 'string' ? GAMES[rules](grid) : rules;
  return grid.neighbours('steps' in given ? given.steps : undefined);
}

function hasRoad(grid: Grid, { steps, sides }: Roads): boolean {
  const neighbours = grid.neighbours(steps);
  return sides.some((start, side) => {
    const reached = new Set(start);
    for (const cell of reached) for (const next of neighbours[cell]) reached.add(next);
    return sides[side ^ 1].some((cell) => reached.has(cell));
  });
}
