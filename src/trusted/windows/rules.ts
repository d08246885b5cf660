// A window is a rectangle of weights, laid on a board of Tak or a variant. One fact about penults bounds the weight in it.
//
// In a penult, a move at any empty cell has a reply that completes a road. So that cell lies on a road with just one other
// empty cell. If the cell is not on the border, the road leaves it in two directions, and one of the two halves has no empty
// cell: it is a chain of tokens to the border. No step skips a row or a column, so that chain crosses the rim of any
// rectangle round the cell. Hence, in any rectangle of a penult, each empty cell that is not on the rim touches a token that
// is joined to the rim by tokens. A pattern with this property is called allowed.

import { type Board, type Cell, type Size, sizeOf } from '../base/board.js';
import { clumpsOf, neighboursOf, ORTHOGONAL } from '../base/neighbours.js';
import { stepsOf } from '../placement/conditions.js';
import { placementGame } from '../placement/games.js';
import { gameSymmetries } from '../placement/symmetry.js';

export const WINDOW_GAMES = ['tak', 'tak-hex', 'tak-king'] as const;
export type WindowGame = (typeof WINDOW_GAMES)[number];

/** Rows of whole numbers, not all 0. */
export type Weights = number[][];

/** Allowed patterns of a square window, each taken `times` times (a decimal string) in each of its images under the game's symmetries. */
export type Mixture = { pattern: Board; times: string }[];

/** The three Crosses of Alexeev, Ellis, Richter and Thanatipanonda. */
const CROSSES = {
  cross: '010/111/010',
  'thick-cross': '0110/1111/1111/0110',
  'weighted-cross': '01110/11211/12221/11211/01110',
};

export type WindowName = keyof typeof CROSSES;
export const WINDOW_NAMES = Object.keys(CROSSES) as WindowName[];

export function weightsOf(window: WindowName | Weights): Weights {
  return typeof window === 'string' ? CROSSES[window].split('/').map((row) => [...row].map(Number)) : window;
}

export function windowSize(weights: Weights): Size {
  return { rows: weights.length, columns: weights[0].length };
}

export function totalWeight(weights: Weights): number {
  return weights.flat().reduce((sum, weight) => sum + weight, 0);
}

/** The weight of the board's tokens, with the window's top left corner on the cell `offset`. */
export function weightIn(
  weights: Weights,
  board: readonly string[],
  [top, left]: Readonly<Cell> = [0, 0],
): number {
  return totalWeight(weights.map((row, r) => row.filter((_, c) => board[top + r][left + c] === 'X')));
}

export function isAllowed(pattern: readonly string[], game: WindowGame = 'tak'): boolean {
  const steps = stepsOf(placementGame(game, sizeOf(pattern)));
  const [marks, loose] = [pattern.join(''), new Set(islands(pattern, game).flat())];
  const isJoined = (cell: number): boolean => marks[cell] === 'X' && !loose.has(cell);
  return [...marks].every(
    (mark, cell) =>
      mark === 'X' || onRim(pattern, cell) || neighboursOf(sizeOf(pattern), steps, cell).some(isJoined),
  );
}

/** The connected groups of tokens that do not reach the rim, each in ascending order. */
export function islands(pattern: readonly string[], game: WindowGame = 'tak'): number[][] {
  const steps = stepsOf(placementGame(game, sizeOf(pattern)));
  return clumpsOf(pattern, steps).filter((clump) => !clump.some((cell) => onRim(pattern, cell)));
}

/**
 * How many patterns the mixture has, and the most of them that have a token on any one cell. Call the second over the first
 * the share. Under any weights, the average pattern has at most that share of the total weight, and so does the lightest
 * pattern. So no weights have a density above the share.
 */
export function busiestCell(
  mixture: Mixture,
  game: WindowGame = 'tak',
): { covering: bigint; patterns: bigint } {
  const covering: bigint[] = [];
  const images = gameSymmetries(placementGame(game, sizeOf(mixture[0].pattern)));
  let patterns = 0n;
  for (const { pattern, times } of mixture) {
    const marks = pattern.join('');
    for (const image of images) {
      patterns += BigInt(times);
      image.forEach((from, cell) => {
        covering[cell] = (covering[cell] ?? 0n) + (marks[from] === 'X' ? BigInt(times) : 0n);
      });
    }
  }
  return { covering: covering.sort((a, b) => Number(b - a))[0], patterns };
}

function onRim(pattern: readonly string[], cell: number): boolean {
  return neighboursOf(sizeOf(pattern), ORTHOGONAL, cell).length < 4;
}
