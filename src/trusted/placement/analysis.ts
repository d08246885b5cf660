// Terminal, ult and penult in time linear in the board. A position is an ult when it is not terminal and
// some move makes it terminal, and a penult when it is not terminal and every move makes it an ult.

import { cellAt } from '../base/board.js';
import { nameOfCell } from '../boards/geometry.js';
import { type PlacementGame, winningCells } from './games.js';
import { chainsFrom, oppositeSides, type RoadGame } from './roads.js';
import { lacks, type Quota } from './sets.js';

export type PositionClass = 'terminal' | 'ult' | 'penult' | 'other';

export type Analysis =
  | { class: 'terminal' }
  | { class: 'ult' /** One move that ends play. */; move: number }
  | {
      class: 'penult' | 'other';
      /** For each empty cell, a move that ends play once it is filled. Otherwise -1. */
      replies: number[];
      /** The empty cells with no such reply. */
      unanswered: number[];
    };

/**
 * Returns ENDED if play has ended, or a move that ends play if there is one. Otherwise it fills in the replies and
 * returns -1.
 */
type Scan<G> = (game: G, filled: Uint8Array, replies: number[]) => number;
const ENDED = -2;

export function analyse(game: PlacementGame, filled: Uint8Array): Analysis {
  const [empty, replies]: number[][] = [[], new Array(filled.length)];
  for (let cell = 0; cell < filled.length; cell++) {
    replies[cell] = -1;
    if (!filled[cell]) empty.push(cell);
  }
  const move =
    game.kind === 'roads' ? scanRoads(game, filled, replies) : scanSets(game.quotas, filled, replies);
  if (empty.length === 0 || move === ENDED) return { class: 'terminal' };
  if (empty.length === 1) return { class: 'ult', move: empty[0] };
  if (move >= 0) return { class: 'ult', move };
  // If only two cells are empty, each is a winning reply to the other, since a full board is terminal.
  if (empty.length === 2) [replies[empty[0]], replies[empty[1]]] = [empty[1], empty[0]];
  const unanswered = empty.filter((cell) => replies[cell] < 0);
  return { class: unanswered.length === 0 ? 'penult' : 'other', replies, unanswered };
}

// The cheapest road through a cell is made of the cheapest chain from each side. Both count the cell, so an empty one
// is subtracted once.
const scanRoads: Scan<RoadGame> = (game, filled, replies) => {
  let move = -1;
  for (const [start, goal] of oppositeSides(game)) {
    const one = chainsFrom(game, filled, start);
    const other = chainsFrom(game, filled, goal);
    for (let cell = 0; cell < filled.length; cell++) {
      const needed = one.cost[cell] + other.cost[cell] - (1 - filled[cell]);
      if (needed === 0) return ENDED;
      if (filled[cell]) continue;
      if (needed === 1 && move < 0) move = cell;
      if (needed === 2 && replies[cell] < 0) replies[cell] = Math.max(one.gap[cell], other.gap[cell]);
    }
  }
  return move;
};

const scanSets: Scan<Quota[]> = (quotas, filled, replies) => {
  let move = -1;
  for (const quota of quotas) {
    const needed = lacks(quota, filled);
    if (needed <= 0) return ENDED;
    if (needed > 2 || move >= 0) continue;
    const empty = quota.cells.filter((cell) => !filled[cell]);
    if (needed === 1) move = empty[0];
    for (const cell of empty) replies[cell] = empty[cell === empty[0] ? 1 : 0];
  }
  return move;
};

/** The classes that a question may ask for. A live position holds no road or winning set; in a saturated one, every move makes one. */
export const CLASS_NOUNS = {
  penult: 'penult',
  ult: 'ult',
  saturated: 'saturated position',
  live: 'live position',
  terminal: 'terminal position',
  any: 'position',
};
export type ClassName = keyof typeof CLASS_NOUNS;
export const CLASS_NAMES = Object.keys(CLASS_NOUNS) as ClassName[];

/** Why the position is not of that class, or null if it is. */
export function classFault(wanted: ClassName, game: PlacementGame, filled: Uint8Array): string | null {
  if (wanted === 'any') return null;
  if (wanted === 'live' || wanted === 'saturated') {
    const goal = game.kind === 'roads' ? 'road' : 'winning set';
    if (winningCells(game, filled)) return `it holds a ${goal}`;
    if (game.fullBoardWins && !filled.includes(0)) return 'it is full';
    if (wanted === 'live') return null;
    const winning = winningMoves(game, filled);
    const quiet = filled.findIndex((isFilled, cell) => !isFilled && !winning.has(cell));
    return quiet < 0 ? null : `the move at ${nameOfCell(game.board, cellAt(game, quiet))} makes no ${goal}`;
  }
  const found = analyse(game, filled).class;
  if (wanted === found) return null;
  if (found === 'terminal') return 'it is terminal';
  if (wanted === 'terminal') return 'play has not ended';
  return wanted !== 'penult'
    ? 'no move ends play'
    : found === 'ult'
      ? 'it is an ult'
      : 'some move has no winning reply';
}

/** The moves that make a road or a winning set, in a live position. Filled cells may be among them. */
function winningMoves(game: PlacementGame, filled: Uint8Array): Set<number> {
  const cells = [...filled.keys()];
  if (game.fullBoardWins && filled.indexOf(0) === filled.lastIndexOf(0)) return new Set(cells);
  if (game.kind === 'sets')
    return new Set(game.quotas.flatMap((quota) => (lacks(quota, filled) === 1 ? quota.cells : [])));
  const chains = oppositeSides(game).map((sides) => sides.map((side) => chainsFrom(game, filled, side).cost));
  return new Set(cells.filter((cell) => chains.some(([one, other]) => one[cell] + other[cell] === 2)));
}
