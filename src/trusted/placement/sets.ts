// Winning sets, and the sets that a rules file lists. shapes.ts, lines.ts and subgraphs.ts lay out the others.

import { type Cell, indexOf, type Size, sizeName } from '../base/board.js';
import { InputError } from '../base/errors.js';

/** Play ends once `need` of these cells are filled. They are in ascending order. */
export interface Quota {
  cells: number[];
  need: number;
}

export function lacks({ cells, need }: Quota, filled: Uint8Array): number {
  return cells.reduce((left, cell) => left - filled[cell], need);
}

export type Wrap = 'cylinder' | 'torus';

/** A function that lays out some sets. Their number has already been checked against the limit. */
export type Planned<T> = () => T[];

const MAX_SET_CELLS_ON_BOARD = 4_000_000;

export function requireRoom(cells: number, size: Size): void {
  if (cells <= MAX_SET_CELLS_ON_BOARD) return;
  throw new InputError(
    `on ${sizeName(size)} the winning sets are past the limit of ${MAX_SET_CELLS_ON_BOARD} cells in all`,
  );
}

export const ascending = (cells: number[]): number[] => [...new Set(cells)].sort((a, b) => a - b);

export function listedSets(sets: Cell[][], size: Size): number[][] {
  const isOff = (cell: Cell): boolean =>
    cell[0] >= size.rows || cell[1] >= size.columns || size.holes?.has(indexOf(size, cell)) === true;
  return sets.map((set, i) => {
    const outside = set.findIndex(isOff);
    if (outside >= 0) {
      throw new InputError(
        `winningSets[${i}][${outside}]: cell [${set[outside].join(', ')}] is off the ${sizeName(size)} board`,
      );
    }
    return ascending(set.map((cell) => indexOf(size, cell)));
  });
}

/** Every way to choose `count` of the items, in order. */
export function* subsets(
  items: number[],
  count: number,
  chosen: number[] = [],
  from = 0,
): Generator<number[]> {
  if (chosen.length === count) yield chosen;
  else
    for (let i = from; i + count - chosen.length <= items.length; i++)
      yield* subsets(items, count, [...chosen, items[i]], i + 1);
}

/** Every set of cells that meets a quota. Some searches can take only plain winning sets. */
export function setsOf(quotas: Quota[], size: Size): number[][] {
  const sets: number[][] = [];
  for (const { cells, need } of quotas) {
    if (need === cells.length) sets.push(cells);
    else for (const set of subsets(cells, need)) requireRoom(need * sets.push(set), size);
  }
  return sets;
}

/**
 * Drops each set that contains another: it never ends play first, and it would hide symmetries of the game. The sets
 * that are kept are indexed by their rarest cell, so a cell that many sets share does not slow the test.
 */
export function minimalSets(all: number[][]): number[][] {
  const sets = [...new Map(all.map((set) => [set.join(), set])).values()];
  const uses: number[] = [];
  for (const set of sets) for (const cell of set) uses[cell] = (uses[cell] ?? 0) + 1;
  const filed = uses.map((): number[][] => []);
  const kept = new Set<number[]>();
  for (const set of sets.toSorted((a, b) => a.length - b.length)) {
    const cells = new Set(set);
    const holdsOne = (cell: number): boolean => {
      for (const other of filed[cell]) {
        if (other.length === set.length) break;
        if (other.every((each) => cells.has(each))) return true;
      }
      return false;
    };
    if (set.some(holdsOne)) continue;
    kept.add(set);
    filed[set.reduce((rarest, cell) => (uses[cell] < uses[rarest] ? cell : rarest))].push(set);
  }
  return sets.filter((set) => kept.has(set));
}
