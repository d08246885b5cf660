// What to tell an encoding about a board that it allowed and the rules refused.

import { clumpsAmong, cyclesAmong } from '../base/neighbours.js';
import { neighboursIn, type PlacementGame } from './games.js';
import type { PenultQuestion } from './question.js';

/** Once each clump is a cut, pointers can only give true values on this board. Each cycle is a cut that it fails. */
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
