// Cuts that exclude a board which the formula allowed and the rules rejected.

import { clumpsAmong, cyclesAmong } from '../base/neighbours.js';
import { neighboursIn, type PlacementGame } from './games.js';
import type { PenultQuestion } from './question.js';

/**
 * The clumps of the board, and its cycles if it must be acyclic. With each clump as a cut, the formula can reach only
 * the cells that chains really reach on this board. With a cycle as a cut, the board fails the formula.
 */
export function cutsFor(
  { where = [] }: Pick<PenultQuestion, 'where'>,
  game: PlacementGame,
  board: readonly string[],
): number[][] {
  const asks = (wanted: string): boolean => where.some(({ form }) => form === wanted);
  const clumps = game.kind === 'roads' || asks('connected') ? clumpsAmong(board, neighboursIn(game)) : [];
  const cycles = asks('acyclic') ? cyclesAmong(board, neighboursIn(game)) : [];
  return [...clumps.filter(({ length }) => length > 2), ...cycles];
}
