// The symmetries of a board and of a game on it, as permutations of the cells.

import { allCells, type Cell, cellAt, indexOf, type Size, sizeName } from '../base/board.js';
import { InputError } from '../base/errors.js';
import { type Permutation, symmetriesOf } from '../boards/geometry.js';
import { type Game, neighboursIn, type PlacementGame } from './games.js';
import { oppositeSides } from './roads.js';
import type { Quota } from './sets.js';

export const SYMMETRY_NAMES = [
  'left-right',
  'top-bottom',
  'diagonal',
  'antidiagonal',
  'half-turn',
  'quarter-turn',
] as const;
export type SymmetryName = (typeof SYMMETRY_NAMES)[number];

const MOTIONS: Record<SymmetryName, (cell: Cell, last: Cell) => Cell> = {
  'left-right': ([r, c], [, right]) => [r, right - c],
  'top-bottom': ([r, c], [bottom]) => [bottom - r, c],
  diagonal: ([r, c]) => [c, r],
  antidiagonal: ([r, c], [n]) => [n - c, n - r],
  'half-turn': ([r, c], [bottom, right]) => [bottom - r, right - c],
  'quarter-turn': ([r, c], [n]) => [c, n - r],
};

const fits = (name: SymmetryName, { rows, columns }: Size): boolean =>
  rows === columns || name === 'left-right' || name === 'top-bottom' || name === 'half-turn';

export function permutationOf(name: SymmetryName, size: Size): Permutation {
  if (!fits(name, size)) throw new InputError(`${name} symmetry needs a square board, not ${sizeName(size)}`);
  const last: Cell = [size.rows - 1, size.columns - 1];
  return allCells(size).map((cell) => indexOf(size, MOTIONS[name](cellAt(size, cell), last)));
}

/** The group that the named symmetries generate, the identity first. */
export function generatedGroup(names: readonly SymmetryName[], size: Size): Permutation[] {
  return (
    groupOf(
      names.map((name) => permutationOf(name, size)),
      size,
    ) ?? []
  );
}

/** A group's permutations are held in full, so its order times the cells is limited. */
const MAX_GROUP_CELLS = 4_000_000;

export const mostSymmetries = ({ rows, columns }: Size): number =>
  Math.max(8, Math.floor(MAX_GROUP_CELLS / (rows * columns)));

/** The identity first. Null if the group is too large to list. */
export function groupOf(generators: Permutation[], size: Size): Permutation[] | null {
  const group = new Map([allCells(size)].map((member) => [member.join(), member]));
  for (const member of group.values()) {
    for (const product of generators.map((generator) => member.map((cell) => generator[cell])))
      group.set(product.join(), product);
    if (group.size > mostSymmetries(size)) return null;
  }
  return [...group.values()];
}

/** A certified list depends on the order of its group's members, and so on that of these generators. */
export function generatorsOf({ board }: PlacementGame): ReturnType<typeof symmetriesOf> {
  if (board.kind !== 'rectangle') return symmetriesOf(board);
  const names = SYMMETRY_NAMES.filter((name) => fits(name, board));
  return { motions: names.map((name) => permutationOf(name, board)), shifts: [] };
}

/**
 * The board's symmetries that keep the rules, without a torus's shifts, the identity first. If they are too many to
 * list, only the identity.
 */
export function gameSymmetries(game: PlacementGame): Permutation[] {
  return groupOf(generatorsOf(game).motions, game)?.filter(keepsRules(game)) ?? [allCells(game)];
}

/** For a game of roads, the permutation must be a symmetry of the board: those keep opposite sides opposite. */
export function keepsRules(game: PlacementGame): (image: Permutation) => boolean {
  const parts: Quota[] =
    game.kind === 'sets'
      ? game.quotas
      : [
          ...neighboursIn(game).flatMap((near, cell) =>
            near.map((next) => ({ cells: [cell, next], need: 2 })),
          ),
          ...oppositeSides(game)
            .flat()
            .map((cells) => ({ cells, need: 0 })),
        ];
  const key = ({ cells, need }: Quota, image: Permutation): string =>
    `${need}:${cells.map((cell) => image[cell]).sort((a, b) => a - b)}`;
  const still = allCells(game);
  const known = new Set(parts.map((part) => key(part, still)));
  const holes = [...(game.holes ?? [])];
  return (image) =>
    holes.every((hole) => game.holes?.has(image[hole])) && parts.every((part) => known.has(key(part, image)));
}

export function givenSymmetries(rules: Game): Permutation[] {
  return (typeof rules === 'object' && !('steps' in rules) && rules.symmetries) || [];
}

/** Refuses rules whose own `symmetries` are not symmetries. */
export function requireSymmetries(rules: Game, game: PlacementGame): void {
  const [given, cells] = [givenSymmetries(rules), game.rows * game.columns];
  const keeps = given.length > 0 ? keepsRules(game) : () => true;
  for (const [i, image] of given.entries()) {
    if (image.length !== cells || new Set(image.filter((cell) => cell < cells)).size !== cells)
      throw new InputError(
        `symmetries[${i}] is not a permutation of the cells 0 to ${cells - 1} of a ${sizeName(game)} board`,
      );
    if (!keeps(image)) throw new InputError(`symmetries[${i}] does not map the winning sets to winning sets`);
  }
}
