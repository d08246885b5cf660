// A caller's crossword, checked and put in normal form.

import { type Cell, ragged, type Size, sizeName, sizeOf } from '../../trusted/base/board.js';
import { InputError, type Place } from '../../trusted/base/errors.js';
import { refuseUnknownKeys } from '../../trusted/base/keys.js';
import { quote } from '../../trusted/base/text.js';
import {
  type Bars,
  type Crossword,
  MAX_CROSSWORD_SIDE,
  type RookProblem,
} from '../../trusted/rooks/crossword.js';
import { normalProblem } from '../../trusted/rooks/question.js';
import { cellName } from '../../trusted/rooks/rules.js';
import { permutationGrid, unbarred } from './grids.js';

/** Rows of `#` (block) and `.` (white) with any bars, or the permutation, from 1, that places the blocks. */
export type CrosswordQuery =
  { grid: readonly string[]; bars?: Partial<Bars> } | { permutation: readonly number[] | string };

export function crosswordOf(query: CrosswordQuery, place: Place = {}): Crossword {
  const { grid, bars, permutation } = (query ?? {}) as Record<string, unknown>;
  if (permutation !== undefined) {
    if (grid !== undefined || bars !== undefined)
      throw new InputError('give a grid or a permutation, not both', place);
    return unbarred(permutationGrid(permutationOf(permutation, place)));
  }
  if (!Array.isArray(grid) || ![...grid].every((row) => typeof row === 'string')) {
    throw new InputError('expected a grid, as a list of rows of # and ., or a permutation', place);
  }
  const size = sizeOf(grid);
  requireSize(size, place);
  grid.forEach((row: string, i) => {
    const [stray] = /[^#.]/u.exec(row) ?? [];
    if (stray)
      throw new InputError(`row ${i} has ${quote(stray)}; write # for a block and . for a white cell`, place);
    if (row.length !== size.columns) throw ragged(i, row.length, size.columns, place);
  });
  return normalProblem({ grid: [...grid], bars: barsOf(grid, bars ?? {}, place) });
}

/** A crossword, and any rooks that a placement must hold. `command` lets a result's question be asked again. */
export type RooksQuery = CrosswordQuery & {
  command?: `rooks ${string}`;
  given?: readonly Cell[];
  /** The rooks that `readCrosswords` found in a file. They are given too. */
  rooks?: readonly Cell[] | null;
};

export function problemOf(query: RooksQuery, place: Place = {}): RookProblem {
  const given = givenIn(query, place);
  return normalProblem({ ...crosswordOf(query, place), given }, place);
}

/** The rooks that a query gives, whether or not they make a placement. */
export function givenIn(query: RooksQuery, place: Place = {}): Cell[] {
  const keys = {
    command: true,
    grid: true,
    bars: true,
    permutation: true,
    given: true,
    rooks: true,
  } as const;
  refuseUnknownKeys('the query', query, keys);
  const lists = [query.given ?? [], query.rooks ?? []];
  if (!lists.every(isCellList))
    throw new InputError('expected the given rooks as a list of [row, column]', place);
  return lists.flat();
}

export function requireSize(size: Size, place: Place): void {
  const sides = [size.rows, size.columns];
  if (!sides.every((side) => Number.isInteger(side) && side >= 1)) {
    throw new InputError(
      'a crossword has a whole number of rows and of columns, at least one of each',
      place,
    );
  }
  if (sides.some((side) => side > MAX_CROSSWORD_SIDE)) {
    const limit = `${MAX_CROSSWORD_SIDE}x${MAX_CROSSWORD_SIDE}`;
    throw new InputError(`a ${sizeName(size)} crossword is past the limit of ${limit}`, place);
  }
}

export function isCellList(value: unknown): value is Cell[] {
  const isCell = (cell: unknown): boolean =>
    Array.isArray(cell) && cell.length === 2 && Number.isInteger(cell[0]) && Number.isInteger(cell[1]);
  return Array.isArray(value) && [...value].every(isCell);
}

function barsOf(grid: string[], bars: unknown, place: Place): Bars {
  const { right = [], below = [], ...others } = bars as Record<string, unknown>;
  if (
    typeof bars !== 'object' ||
    Object.keys(others).length > 0 ||
    !isCellList(right) ||
    !isCellList(below)
  ) {
    throw new InputError('expected bars as {"right": cells, "below": cells}, each cell [row, column]', place);
  }
  const outside = [...right, ...below].find(([row, column]) => !grid[row]?.[column]);
  if (outside) throw new InputError(`the bar at ${cellName(outside)} is off the grid`, place);
  return { right, below };
}

/** From a list, or from text such as `27481635` or `2,7,4,8,1,6,3,5`. */
function permutationOf(given: unknown, place: Place = {}): number[] {
  const text =
    typeof given === 'string'
      ? given
          .trim()
          .replace(/^\[(.*)\]$/s, '$1')
          .trim()
      : null;
  const digits = text !== null && /^\d+$/.test(text);
  const entries: unknown = text === null ? given : text.split(digits ? '' : /[\s,;]+/).filter(Boolean);
  if (!Array.isArray(entries) || entries.length === 0) {
    throw new InputError('expected a permutation, such as 27481635 or 2,7,4,8,1,6,3,5', place);
  }
  const { length } = entries;
  requireSize({ rows: length, columns: length }, place);
  const seen = new Set<number>();
  for (const entry of entries) {
    const value = typeof entry === 'string' && /^\d+$/.test(entry) ? Number(entry) : entry;
    const fits = Number.isInteger(value) && value >= 1 && value <= length;
    if (fits && !seen.has(value)) seen.add(value);
    else if (digits && length > 9)
      throw new InputError('a permutation past 9 needs commas between its entries', place);
    else {
      const what = typeof entry === 'object' ? 'an entry' : quote(String(entry));
      const cause = fits ? `${value} occurs twice` : `${what} is not one of those numbers`;
      throw new InputError(`this is not a permutation of 1 to ${length}: ${cause}`, place);
    }
  }
  return [...seen];
}
