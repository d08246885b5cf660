// What the rules say of a board, with the reason in cells that a person can look at.

import { InputError } from '../support/errors.js';
import { analyse, type PositionClass } from './analysis.js';
import { type Board, type Cell, cellAt, countTokens, indexOf, sizeName, sizeOf } from './board.js';
import { type Game, placementGame, positionOf, winningCells } from './games.js';

export const MAX_BOARD_SIDE = 1000;

export interface Verdict {
  class: PositionClass;
  tokens: number;
  size: [rows: number, columns: number];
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

/** Refuses what is not a rectangle of the given marks. */
export function requireBoard(board: readonly string[], marks = 'X.'): void {
  if (!Array.isArray(board) || board.some((row) => typeof row !== 'string') || !board[0]) {
    throw new InputError('a board is a list of one or more rows, each a string');
  }
  const size = sizeOf(board);
  if (size.rows > MAX_BOARD_SIDE || size.columns > MAX_BOARD_SIDE) {
    throw new InputError(
      `a ${sizeName(size)} board is past the limit of ${MAX_BOARD_SIDE}x${MAX_BOARD_SIDE}`,
    );
  }
  const stray = new RegExp(`[^${marks}]`);
  board.forEach((row, i) => {
    if (row.length !== size.columns)
      throw new InputError(`row ${i} has ${row.length} cells, but row 0 has ${size.columns}`);
    if (stray.test(row))
      throw new InputError(`cell [${i}, ${row.search(stray)}] is not one of ${[...marks].join(' ')}`);
  });
}

export function verdictOn(rules: Game, board: readonly string[]): Verdict {
  requireBoard(board);
  const game = placementGame(rules, sizeOf(board));
  const { filled } = positionOf(game, board);
  const analysis = analyse(game, filled);
  const at = (cell: number): Cell => cellAt(game, cell);
  const verdict: Verdict = {
    class: analysis.class,
    tokens: countTokens(board),
    size: [game.rows, game.columns],
    board: [...board],
    move: null,
    winningCells: null,
    replies: null,
    unanswered: null,
  };
  if (analysis.class === 'terminal' || analysis.class === 'ult') {
    const move = analysis.class === 'ult' ? at(analysis.move) : null;
    return { ...verdict, move, winningCells: winningCellsAfter(rules, board, move ? [move] : []) };
  }
  if (analysis.class === 'other') return { ...verdict, unanswered: analysis.unanswered.map(at) };
  const replies: Verdict['replies'] = [];
  analysis.replies.forEach((reply, move) => {
    if (reply >= 0) replies.push({ move: at(move), reply: at(reply) });
  });
  return { ...verdict, replies };
}

/** The road (in order) or winning set on `board` once `moves` are made, or null. */
export function winningCellsAfter(rules: Game, board: readonly string[], moves: Cell[]): Cell[] | null {
  const game = placementGame(rules, sizeOf(board));
  const { filled } = positionOf(game, board);
  for (const move of moves) filled[indexOf(game, move)] = 1;
  return winningCells(game, filled)?.map((cell) => cellAt(game, cell)) ?? null;
}
