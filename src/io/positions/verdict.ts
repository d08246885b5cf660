// What the rules say of a board, in the form that results and pictures show.

import { type Board, type Cell, cellAt, countTokens, indexOf, sizeOf } from '../../trusted/base/board.js';
import { geometryOf, requirePosition } from '../../trusted/boards/geometry.js';
import { requireBoard } from '../../trusted/boards/rows.js';
import type { BoardSize } from '../../trusted/boards/size.js';
import { analyse, type PositionClass } from '../../trusted/placement/analysis.js';
import {
  type Game,
  type PlacementGame,
  placementGame,
  positionOf,
  winningCells,
} from '../../trusted/placement/games.js';

export interface Verdict {
  class: PositionClass;
  tokens: number;
  size: BoardSize;
  board: Board;
  /** In an ult, a move that ends play. */
  move: Cell | null;
  /** The road or winning set that is there (terminal) or that `move` completes (ult); null if the board just fills up. */
  winningCells: Cell[] | null;
  /** In a penult, a winning reply to each move. */
  replies: { move: Cell; reply: Cell }[] | null;
  /** In any other position, the moves that have no winning reply. */
  unanswered: Cell[] | null;
}

/** The game on the position's board, which is a plain rectangle unless `size` says otherwise. */
export function gameOfPosition(rules: Game, board: readonly string[], size?: BoardSize): PlacementGame {
  if (!size) requireBoard(board);
  const game = placementGame(rules, size ? geometryOf(size) : sizeOf(board));
  if (size) requirePosition(game.board, board);
  return game;
}

export function verdictOn(game: PlacementGame, board: readonly string[]): Verdict {
  const { filled } = positionOf(game, board);
  const analysis = analyse(game, filled);
  const at = (cell: number): Cell => cellAt(game, cell);
  const verdict: Verdict = {
    class: analysis.class,
    tokens: countTokens(board),
    size: game.board.size,
    board: [...board],
    move: null,
    winningCells: null,
    replies: null,
    unanswered: null,
  };
  if (analysis.class === 'terminal' || analysis.class === 'ult') {
    const move = analysis.class === 'ult' ? at(analysis.move) : null;
    return { ...verdict, move, winningCells: winningCellsAfter(game, board, move ? [move] : []) };
  }
  if (analysis.class === 'other') return { ...verdict, unanswered: analysis.unanswered.map(at) };
  const replies: Verdict['replies'] = [];
  analysis.replies.forEach((reply, move) => {
    if (reply >= 0) replies.push({ move: at(move), reply: at(reply) });
  });
  return { ...verdict, replies };
}

/** The road (in order) or winning set on `board` once `moves` are made, or null. */
function winningCellsAfter(game: PlacementGame, board: readonly string[], moves: Cell[]): Cell[] | null {
  const { filled } = positionOf(game, board);
  for (const move of moves) filled[indexOf(game, move)] = 1;
  return winningCells(game, filled)?.map((cell) => cellAt(game, cell)) ?? null;
}
