import { type Board, boardWhere, countTokens, type Position, type Size } from '../../trusted/base/board.js';
import type { Game } from '../../trusted/placement/games.js';
import { block, longDiamond, lSnake, lSnakeTokens, mostTokens, variableDiamond } from './dense.js';
import { doubleSpiral, spiralTokens } from './spiral.js';
import { stretchedBoard } from './stretched.js';
import { unwoundSpiral } from './unwind.js';

/** The family that a constructed board belongs to. */
export type Construction =
  | 'small board'
  | 'double spiral'
  | 'unwound spiral'
  | 'L-snake'
  | 'variable diamond'
  | 'stretched board'
  | 'searched board';

/** The sparsest penults of the sides where no family gives one. */
const SMALL_BOARDS: Record<number, Board | undefined> = {
  2: ['..', '..'],
  3: ['X..', '.X.', '..X'],
  5: ['XX.X.', '.X.X.', '...X.', 'X....', 'X.X.X'],
};

/** The fewest tokens that a construction of side `n` >= 2 has. */
export function fewestConstructed(n: number): number {
  const small = SMALL_BOARDS[n];
  return small ? countTokens(small) : spiralTokens(n);
}

/** Which family has a penult of side `n` with `tokens` tokens, if any. */
export function constructionFor(
  n: number,
  tokens: number,
): Exclude<Construction, 'stretched board' | 'searched board'> | null {
  if (!Number.isInteger(n) || !Number.isInteger(tokens) || n < 2) return null;
  if (tokens < fewestConstructed(n) || tokens > mostTokens(n)) return null;
  if (SMALL_BOARDS[n] && tokens === fewestConstructed(n)) return 'small board';
  if (tokens >= lSnakeTokens(n) + 2) return 'variable diamond';
  if (tokens >= lSnakeTokens(n)) return 'L-snake';
  return tokens === spiralTokens(n) ? 'double spiral' : 'unwound spiral';
}

/**
 * An n x n Tak penult with `tokens` tokens (by default as few as any construction has), or null if
 * no construction gives one. The rules have not yet verified it.
 */
export function takConstruction(n: number, tokens = fewestConstructed(n)): Board | null {
  switch (constructionFor(n, tokens)) {
    case 'small board':
      return SMALL_BOARDS[n]?.slice() ?? null;
    case 'double spiral':
      return rowsOf(doubleSpiral(n));
    case 'unwound spiral':
      return rowsOf(unwoundSpiral(n, tokens));
    case 'L-snake':
      return lSnake(n, tokens);
    case 'variable diamond':
      return variableDiamond(n, tokens);
    case null:
      return null;
  }
}

/** The sparsest or the densest construction, for sides from 2 on. Only Tak has a sparse one. */
export function extremeBoard(game: Game, size: Size, extreme: 'min' | 'max'): Board | null {
  const { rows, columns } = size;
  if (Math.min(rows, columns) < 2) return null;
  if (game === 'tak' && rows === columns)
    return takConstruction(rows, extreme === 'max' ? mostTokens(rows) : undefined);
  if (extreme === 'min') return game === 'tak' ? stretchedBoard(size) : null;
  return game === 'tak' || game === 'tak-hex' ? longDiamond(size) : game === 'tak-king' ? block(size) : null;
}

function rowsOf(position: Position | null): Board | null {
  return position && boardWhere(position, (cell) => position.filled[cell] === 1);
}
