// What a question meant in releases 1.0 and 1.1, where that differs from today.
//
//   - `wrap` moved only the shapes. Conditions and symmetries were those of the flat rectangle.
//   - A full board was never live, even if it held no road or winning set.
//   - Nothing in refusals.ts was refused: a cell off the board held no token, and a shape's blank rim was ignored.
//
// A stored question that any of these touches keeps its form, and gains `meaning: "1.1"`. No other question equals it.

import { geometryOf } from '../boards/geometry.js';
import { type PlacementGame, winningCells } from './games.js';
import type { PenultQuestion } from './question.js';

type Stored = Pick<PenultQuestion, 'game' | 'class' | 'where' | 'score'>;

const wrapOf = ({ game }: Stored): string | undefined => (typeof game === 'object' ? game.wrap : undefined);
const asksLive = (question: Stored): boolean => question.class === 'live' || question.class === 'saturated';

export function asInRelease1(game: PlacementGame): PlacementGame {
  const flat = {
    board: geometryOf([game.rows, game.columns]),
    name: undefined,
    fullBoardWins: true,
  } as const;
  return Object.assign(game, flat);
}

/** Whether today's game gives this question of release 1 other answers. Its refusals are left to the caller. */
export function hasChanged(question: Stored, game: PlacementGame, takesClasses: boolean): boolean {
  const crossesSides = question.where?.some(
    (each) =>
      each.form !== 'compare' &&
      !(each.form === 'each' && (each.family === 'row' || each.family === 'column')),
  );
  if (wrapOf(question) && (crossesSides || takesClasses)) return true;
  return asksLive(question) && !winningCells(game, new Uint8Array(game.rows * game.columns).fill(1));
}

/** A remark in brackets, to follow the description of the boards in a claim. */
export function release1InWords(question: Stored): string {
  const readings = [
    wrapOf(question) &&
      `only the shapes wrap, and conditions and symmetries are those of the flat board, not the ${wrapOf(question)}`,
    asksLive(question) && 'a full board is never live',
    (question.where?.some(({ form }) => form === 'compare') || question.score) &&
      'a region off the board or reversed holds no tokens',
  ].filter(Boolean);
  return `(as Penult 1.1 read this${readings.length > 0 ? `: ${readings.join('; ')}` : ''})`;
}
