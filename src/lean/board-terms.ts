// A board in the words of lean/Penult/Questions.lean: its holes, its lattice, and which cells are neighbours.

import { type BoardSpec, gridOf } from '../../encodings/boards.js';
import { type GameRules, stepsOf } from '../../encodings/games.js';
import type { Grid } from '../../encodings/grid.js';
import { cellList, list, notCovered, PACKED_DIGITS, pair, rowsOf, sizeTerm } from './terms.js';

/** Cells and inequalities that a theorem may spell out one by one. */
export const MAX_LISTED_CELLS = 4096;

/** A statement and the definitions that it needs, each after those that it uses. */
export interface Stated {
  term: string;
  definitions: string[];
}

export interface BoardTerms {
  grid: Grid;
  /** As in `torus:5x5`; or `rectangle`, `box`, `mask`, `graph` or `edges`. */
  kind: string;
  /** That of `hole`, if the board has any. */
  holes: string[];
}

export function boardTerms(size: BoardSpec): BoardTerms {
  const grid = gridOf(size);
  if (grid.cells.length >= 10 ** PACKED_DIGITS)
    throw notCovered(`a board that is written in ${10 ** PACKED_DIGITS} places or more`);
  const named = typeof size === 'string' && (size.split(':').slice(0, -1).join(':') || 'box');
  const kind = named || (Array.isArray(size) ? 'rectangle' : Object.keys(size)[0]);
  const board = { grid, kind, holes: [] };
  if (grid.holes.size === 0) return board;
  const { term, definitions } = holeRule(board);
  const hole = `/-- The places that are no cells. -/\nabbrev hole (c : Cell ${sizeTerm(grid)}) : Bool := ${term}`;
  return { ...board, holes: [...definitions, hole] };
}

function holeRule(board: BoardTerms): Stated {
  const { grid, kind } = board;
  if (grid.axes.length > 2) return { ...latticeOf(board), term: 'c ∉ lattice.places' };
  const rules: Record<string, string | undefined> = {
    triangle: `c.1.val + c.2.val < ${grid.rows - 1}`,
    hexagon: `${(grid.rows - 1) / 2} < apart (c.1 + c.2) ${grid.rows - 1}`,
    'edges:complete': 'c.2.val ≤ c.1.val',
  };
  return { term: rules[kind] ?? `c ∈ ${cellList(grid, [...grid.holes])}`, definitions: [] };
}

/** In a box the holes lie between the points, so only a plane has to be told of them. */
export function latticeOf({ grid, holes }: BoardTerms, name = 'lattice'): Stated {
  const axes = grid.axes.map(
    ({ length, stride, joined }) =>
      `{ length := ${length}, stride := ${stride}${joined ? ', joined := true' : ''} }`,
  );
  const own = grid.axes.length === 2 ? holes : [];
  const fields = `${own.length > 0 ? 'hole, ' : ''}axes := ${rowsOf(axes)}`;
  return { term: name, definitions: [...own, `abbrev ${name} : Lattice ${sizeTerm(grid)} := { ${fields} }`] };
}

const PIECES: Record<string, string | undefined> = {
  king: 'max (apart a.1 b.1) (apart a.2 b.2) = 1',
  knight: 'apart a.1 b.1 * apart a.2 b.2 = 2',
  rook: 'a ≠ b ∧ (a.1 = b.1 ∨ a.2 = b.2)',
  bishop: 'a ≠ b ∧ apart a.1 b.1 = apart a.2 b.2',
  queen: 'a ≠ b ∧ (a.1 = b.1 ∨ a.2 = b.2 ∨ apart a.1 b.1 = apart a.2 b.2)',
  path: 'apart a.2 b.2 = 1',
  complete: 'a ≠ b',
  'edges:complete': 'a ≠ b ∧ (a.1 = b.1 ∨ a.1 = b.2 ∨ a.2 = b.1 ∨ a.2 = b.2)',
};

/** A relation on cells: by the steps of the game's roads, or else the board's own. */
export function neighboursOf(board: BoardTerms, game: GameRules): Stated {
  const { grid, kind } = board;
  const defined = (rule: string, before: string[] = []): Stated => ({
    term: 'Neighbours',
    definitions: [...before, `abbrev Neighbours (a b : Cell ${sizeTerm(grid)}) : Prop :=\n  ${rule}`],
  });
  const piece = PIECES[kind];
  if (piece) return defined(piece);
  if (kind === 'cycle') return defined(`apartRound ${grid.columns} a.2 b.2 = 1`);
  if (grid.axes.length === 0) {
    const links = grid.neighbours().flatMap((near, a) => near.filter((b) => a < b).map((b) => pair([a, b])));
    if (2 * links.length > MAX_LISTED_CELLS)
      throw notCovered(`a graph with over ${MAX_LISTED_CELLS / 2} pairs of neighbours`);
    return defined('(a.2.val, b.2.val) ∈ links ∨ (b.2.val, a.2.val) ∈ links', [
      `/-- The cells are numbered from 0, in the order of the graph's file. -/\nabbrev links : List (Nat × Nat) := ${list(links)}`,
    ]);
  }
  if (grid.axes.length > 2)
    return defined('[a, b] ∈ lattice.links ∨ [b, a] ∈ lattice.links', latticeOf(board).definitions);
  if (grid.axes[1].joined) {
    const apart = grid.axes.map(
      ({ length, joined }, i) => `${joined ? `apartRound ${length}` : 'apart'} a.${i + 1} b.${i + 1}`,
    );
    return defined(`${apart.join(' + ')} = 1`);
  }
  return {
    term: `Adjacent ${list((grid.features.steps ?? stepsOf(game, grid)).map(pair))}`,
    definitions: [],
  };
}

/** The board in a module's name. */
export function boardWord(size: BoardSpec): string {
  if (typeof size === 'string') return size.replaceAll(':', '-');
  return Array.isArray(size) ? size.join('x') : Object.keys(size)[0];
}
