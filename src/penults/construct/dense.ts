// Dense penults. The square ones are the Variable Diamonds and L-Snakes of Proposition 6 in Alexeev, Ellis, Richter and Thanatipanonda,
// "The Penults of Tak": a penult with any number of empty cells from 2n to 4n - 6, for n >= 4.

import { type Board, boardWhere, cellAt, type Size } from '../../trusted/base/board.js';

/** The most tokens in any penult, as each row is a road and so needs two empty cells. */
export function mostTokens(n: number): number {
  return n * n - 2 * n;
}

/** The fewest tokens that these boards reach. */
export function lSnakeTokens(n: number): number {
  return n * n - (4 * n - 6);
}

/** A solid block, two cells away from the top and the left, with two or three tokens in the corner between. */
export function lSnake(n: number, tokens: number): Board {
  const corner = tokens === lSnakeTokens(n) ? [0, n + 1] : [0, 1, n];
  return boardWhere(
    { rows: n, columns: n },
    (cell) => (cell >= 2 * n && cell % n >= 2) || corner.includes(cell),
  );
}

/** One ring of empty cells that runs along all four sides. Cutting a corner one cell deeper shortens it by one. */
export function variableDiamond(n: number, tokens: number): Board {
  const cuts = tokens - lSnakeTokens(n);
  const topRight = Math.min(cuts - 1, n - 3);
  const bottomLeft = cuts - topRight;
  return boardWhere({ rows: n, columns: n }, (cell) => {
    const [top, left] = [Math.floor(cell / n), cell % n];
    const [bottom, right] = [n - 1 - top, n - 1 - left];
    const corners = [top + left - 1, bottom + right - 1, top + right - topRight, bottom + left - bottomLeft];
    const depth = Math.min(...corners);
    return depth < 0 || (depth > 0 && Math.min(top, left, bottom, right) > 0);
  });
}

/** The diamond's two walls, drawn out along the longer side, so that each line across has just two empty cells. */
export function longDiamond(size: Size): Board {
  const { rows, columns } = size;
  const [width, length] = [Math.min(rows, columns), Math.max(rows, columns)];
  return boardWhere(size, (cell) => {
    const [row, column] = cellAt(size, cell);
    const [along, across] = rows > columns ? [row, column] : [column, row];
    // The walls run the way of the third step of hex Tak, which so cannot cross them.
    const middle = width - 1 - Math.max(Math.min(along, 1), along - (length - width));
    return across !== Math.max(middle - 1, 0) && across !== Math.min(middle + 1, width - 1);
  });
}

/** A solid block, two cells away from the top and the left. It is a penult of king Tak. */
export function block(size: Size): Board {
  return boardWhere(size, (cell) => cellAt(size, cell).every((line) => line >= 2));
}
