// The placement games, as the encodings see them.

import type { Cut, Literal } from './formula/cnf.js';
import type { Grid, Offset } from './grid.js';

type Cells = readonly (readonly [row: number, column: number])[];

/** A game's name, or the contents of a rules file. */
export type GameRules = keyof typeof GAMES | { steps: readonly Offset[] } | { winningSets: readonly Cells[] };

/** With `removal`, a move takes a token away, so the filled cells are those without one. */
export type GridGame = { removal?: boolean } & ({ steps: readonly Offset[] } | { sets: number[][] });

/** What the encoding of one kind of rules gives back, once it has said "the filled cells are a penult". */
export interface EncodedRules {
  /** Whether this permutation of the cells maps penults to penults. */
  keptBy(image: number[]): boolean;
  /** What symmetry breaking compares, read from the board whose cell c is this board's cell `image[c]`. */
  word(image: number[]): Literal[];
  /** Adds clauses that hold for every penult, whatever the cut. */
  cut(cells: Cut): void;
  splitting: Literal[];
}

const [EAST, SOUTH, SOUTH_WEST, SOUTH_EAST]: Offset[] = [
  [0, 1],
  [1, 0],
  [1, -1],
  [1, 1],
];

const GAMES = {
  tak: (): GridGame => ({ steps: [EAST, SOUTH] }),
  'tak-hex': (): GridGame => ({ steps: [EAST, SOUTH, SOUTH_WEST] }),
  'tak-king': (): GridGame => ({ steps: [EAST, SOUTH, SOUTH_WEST, SOUTH_EAST] }),
  tic: (grid: Grid): GridGame => ({ sets: rowsAndColumns(grid) }),
  'dual-tic': (grid: Grid): GridGame => ({ sets: rowsAndColumns(grid), removal: true }),
  'tic-diagonals': (grid: Grid): GridGame => ({
    sets: [
      ...rowsAndColumns(grid),
      grid.cells.filter((cell) => grid.row(cell) === grid.column(cell)),
      grid.cells.filter((cell) => grid.row(cell) + grid.column(cell) === grid.rows - 1),
    ],
  }),
};

/**
 * A full board is terminal too. That adds nothing when a full board holds a road or a winning set; when it
 * does not, no board does, and the game has the one winning set of all cells.
 */
export function gameOn(rules: GameRules, grid: Grid): GridGame {
  const game: GridGame =
    typeof rules === 'string'
      ? GAMES[rules](grid)
      : 'steps' in rules
        ? { steps: rules.steps }
        : {
            sets: rules.winningSets.map((set) => [
              ...new Set(set.map(([row, column]) => grid.at(row, column))),
            ]),
          };
  const canBeWon = 'steps' in game ? hasRoad(grid, game.steps) : game.sets.length > 0;
  return canBeWon ? game : { sets: [grid.cells] };
}

function rowsAndColumns(grid: Grid): number[][] {
  const rows = grid.rowsOf(grid.cells);
  return [...rows, ...rows[0].map((column) => rows.map((row) => row[column]))];
}

function hasRoad(grid: Grid, steps: readonly Offset[]): boolean {
  const neighbours = grid.neighbours(steps);
  const sides = grid.sides();
  return [0, 2].some((side) => {
    const reached = new Set(sides[side]);
    for (const cell of reached) for (const next of neighbours[cell]) reached.add(next);
    return sides[side + 1].some((cell) => reached.has(cell));
  });
}
