// A table of P-positions, checked by the rules alone.
//
// In normal play, suppose that no position of the table is an ult, and that every move from one either makes an ult or
// has a reply that is in the table, up to a symmetry of the game. Then whoever moves into the table can always move again,
// either to end play or back into the table. Play is finite, so that player wins.
//
// In misère play, suppose that play has not ended in any position of the table, and that every move from one either ends
// play or has a reply in the table. Then whoever moves into the table never has to end play, so the opponent does.
//
// It follows that no move leads from the table into the table. That is checked too, since it points straight at a wrong entry.

import { cellAt } from '../base/board.js';
import { Rejection } from '../base/errors.js';
import { quote } from '../base/text.js';
import { threadTask } from '../base/threads.js';
import { positionFault } from '../boards/geometry.js';
import { analyse } from '../placement/analysis.js';
import { isTerminal, type PlacementGame, positionOf } from '../placement/games.js';
import { gameSymmetries } from '../placement/symmetry.js';

const MAX_POSITIONS = 1_000_000;
/** The checker holds every image of every position. */
const MAX_IMAGES = 8_000_000;
const MAX_CHARACTERS = 100_000_000;

/** The most positions that a table for this board may hold. */
export function maxPositions(game: PlacementGame, symmetries = gameSymmetries(game)): number {
  const characters = game.rows * (game.columns + 1);
  return Math.floor(Math.min(MAX_POSITIONS, MAX_IMAGES / symmetries.length, MAX_CHARACTERS / characters));
}

export interface TableClaim {
  game: PlacementGame;
  /** The position that is claimed to be lost for the player to move. */
  filled: Uint8Array;
  misere: boolean;
  positions: string[];
}

/** Throws a Rejection unless the claim holds. */
export function checkTable({ game, filled: start, misere, positions }: TableClaim): void {
  const symmetries = gameSymmetries(game);
  const limit = maxPositions(game, symmetries);
  if (positions.length > limit) throw new Rejection(`the table is past the limit of ${limit} positions`);
  const bit = Array.from(start, (_, cell) => 1n << BigInt(cell));
  const bitsOf = (filled: Uint8Array, image = symmetries[0]): bigint =>
    image.reduce((bits, to, from) => (filled[from] ? bits | bit[to] : bits), 0n);
  // A Set hashes only the low 64 bits of a bigint, so longer keys are strings.
  const keyOf = (bits: bigint): bigint | string => (start.length > 64 ? bits.toString(32) : bits);

  const table = new Set<bigint | string>();
  for (const text of positions) {
    const filled = readPosition(game, text);
    for (const image of symmetries) table.add(keyOf(bitsOf(filled, image)));
  }
  if ((misere || !isTerminal(game, start)) && !table.has(keyOf(bitsOf(start)))) {
    throw new Rejection('the table lacks the position that it starts from');
  }

  for (const text of positions) {
    const filled = readPosition(game, text);
    const named = (cell: number): string => `the move [${cellAt(game, cell).join(', ')}] in ${text}`;
    const analysis = analyse(game, filled);
    if (analysis.class === 'terminal') {
      if (misere) throw new Rejection(`play has ended in ${text}, so whoever moves there loses`);
      continue;
    }
    if (analysis.class === 'ult' && !misere)
      throw new Rejection(`a position of the table is an ult: ${named(analysis.move)} wins`);
    const bits = bitsOf(filled);
    const empty = [...filled.keys()].filter((cell) => !filled[cell]);
    const inside = empty.find((move) => table.has(keyOf(bits | bit[move])));
    if (inside !== undefined) throw new Rejection(`the table is not stable: ${named(inside)} stays in it`);
    const endsPlay = (move: number): boolean => isTerminal(game, filled.with(move, 1));
    const needReplies =
      misere || analysis.class === 'ult' ? empty.filter((move) => !endsPlay(move)) : analysis.unanswered;
    for (const move of needReplies) {
      const moved = bits | bit[move];
      if (!empty.some((reply) => reply !== move && table.has(keyOf(moved | bit[reply])))) {
        throw new Rejection(`the table has no reply to ${named(move)}`);
      }
    }
  }
}

function readPosition(game: PlacementGame, text: string): Uint8Array {
  const board = text.split('/', game.rows + 1);
  if (positionFault(game.board, board))
    throw new Rejection(`the table entry ${quote(text)} is not a ${game.board.name} board`);
  return positionOf(game, board).filled;
}

export const checkTableTask = threadTask(import.meta.url, checkTable);
