// Penult's values as Lean terms, in the words of lean/Penult/Definitions.lean.

import { createHash } from 'node:crypto';
import { cellAt, type Size } from '../trusted/base/board.js';
import { InputError } from '../trusted/base/errors.js';
import { quote } from '../trusted/base/text.js';
import { type Game, type GameName, placementGame } from '../trusted/placement/games.js';

const MAX_SET_CELLS = 4096;

export const list = (items: readonly unknown[]): string => `[${items.join(', ')}]`;
export const pair = (two: readonly number[]): string => `(${two.join(', ')})`;
export const rowsOf = (rows: readonly string[]): string => `[\n  ${rows.join(',\n  ')}]`;

export const sizeTerm = ({ rows, columns }: Pick<Size, 'rows' | 'columns'>): string => `${rows} ${columns}`;

/** Cells are numbered row by row. */
export const cellTerm = (size: Size, cell: number): string => pair(cellAt(size, cell));
export const cellList = (size: Size, cells: readonly number[]): string =>
  list(cells.map((cell) => cellTerm(size, cell)));

export function positionTerm(board: readonly string[]): string {
  return `position ${rowsOf(board.map((row) => list([...row.replaceAll('.', 'o')])))}`;
}

export function camelCase(name: string): string {
  return name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** A name for a module and a namespace. Values that the words do not tell apart add a few digits of a hash. */
export function moduleName(words: readonly string[], distinction?: unknown): string {
  const name = camelCase(`-${words.join('-')}`);
  if (distinction === undefined) return name;
  return `${name}_${createHash('sha256').update(JSON.stringify(distinction)).digest('hex').slice(0, 8)}`;
}

/** Refuses every field that is not known to be covered, so that no theorem silently leaves out a part of a question. */
export function requireCovered(value: object, covered: readonly string[], whose: string): void {
  const field = Object.keys(value).find((key) => !covered.includes(key));
  if (field !== undefined)
    throw new InputError(`the Lean library does not cover ${quote(field)} in ${whose}`);
}

export interface GameTerms {
  /** A `Game`, such as `(tak 7 7)`. */
  game: string;
  /** What must come before that term, if anything. */
  definition: string[];
  /** The same game as data, a `Rules`. */
  rules: string;
  /** The winning sets in the order of `definition`, if it lists them. */
  listed?: number[][];
}

const STEPS = '(0, 1), (1, 0)';

const NAMED: Record<GameName, (size: string, rows: number) => [game: string, rules: string]> = {
  tak: (size) => [`tak ${size}`, `.roads [${STEPS}]`],
  'tak-hex': (size) => [`takHex ${size}`, `.roads [${STEPS}, (1, -1)]`],
  'tak-king': (size) => [`takKing ${size}`, `.roads [${STEPS}, (1, -1), (1, 1)]`],
  subsets: () => ['setGame true []', '.sets true []'],
  tic: (size) => [`tic ${size}`, `.sets true (lines ${size})`],
  'dual-tic': (size) => [`dualTic ${size}`, `.sets false (lines ${size})`],
  'tic-diagonals': (size, n) => [`ticDiagonals ${n}`, `.sets true (lines ${size} ++ diagonals ${n})`],
};

/**
 * The game in the terms that the library has. Shapes and lines become the sets that they stand for, and symmetries, which
 * only speed a search, are dropped. A game that needs neither is returned as it is.
 */
export function plainRules(rules: Game, size: Size): Game {
  if (typeof rules === 'string') return rules;
  const listable = ['shapes', 'wrap', 'collinear', 'symmetries'];
  requireCovered(rules, ['name', 'steps', 'winningSets', ...listable], 'a rules file');
  if (!listable.some((field) => field in rules)) return rules;
  const game = placementGame(rules, size);
  return {
    winningSets: game.kind === 'sets' ? game.sets.map((set) => set.map((cell) => cellAt(size, cell))) : [],
  };
}

/** `name` is for the definition of a rules file's sets. */
export function gameTerms(given: Game, { rows, columns }: Size, name = 'sets'): GameTerms {
  const game = plainRules(given, { rows, columns });
  const size = `${rows} ${columns}`;
  if (typeof game === 'string') {
    const [term, rules] = NAMED[game](size, rows);
    return { game: `(${term})`, definition: [], rules };
  }
  if ('steps' in game) {
    const steps = list(game.steps.map(pair));
    return { game: `(roadGame ${steps} ${size})`, definition: [], rules: `.roads ${steps}` };
  }
  const listed = (game.winningSets ?? []).map((set) => [
    ...new Set(set.map(([row, column]) => row * columns + column)),
  ]);
  if (listed.flat().length > MAX_SET_CELLS)
    throw new InputError(`the winning sets are past the limit of ${MAX_SET_CELLS} cells in all for Lean`);
  const sets = rowsOf(listed.map((set) => cellList({ rows, columns }, set)));
  return {
    game: `(setGame true ${name})`,
    definition: [`/-- The winning sets. -/\nabbrev ${name} : List (List (Cell ${size})) := ${sets}`],
    rules: `.sets true ${name}`,
    listed,
  };
}

/** The game in a module's name. */
export const gameWord = (game: Game): string => (typeof game === 'string' ? game : 'game');
