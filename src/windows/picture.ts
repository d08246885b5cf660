// A window's weights as a heat map, alone or on a penult.

import { typeset } from '../io/pictures/board.js';
import { cellsOf, squareGrid, TOKEN_RADIUS } from '../io/pictures/grids.js';
import { textWidth } from '../io/pictures/layout.js';
import { type Colour, PALETTE, type Picture, rectangle, type Shape } from '../io/pictures/picture.js';
import { type Cell, sizeName, sizeOf } from '../trusted/base/board.js';
import { refuseUnknownKeys } from '../trusted/base/keys.js';
import { requireWeights } from '../trusted/windows/question.js';
import { totalWeight, type Weights, windowSize } from '../trusted/windows/rules.js';

export interface WindowPictureOptions {
  /** By default the size and the total weight. */
  caption?: string;
  /** A board to show the window on, with the window's top left corner on the cell `offset`. */
  on?: { board: readonly string[]; offset: Readonly<Cell> };
}

/** From the least weight to the greatest. Lightness falls all the way, and even the last is light enough for ink. */
const [COOL, HOT] = [
  [255, 233, 176],
  [226, 106, 52],
];

export function windowPicture(window: Weights, options: WindowPictureOptions = {}): Picture {
  refuseUnknownKeys('the options of windowPicture', options, { caption: true, on: true });
  const { caption, on } = options;
  const weights = requireWeights(window);
  const size = windowSize(weights);
  const { board, offset } = on ?? { board: Array(size.rows).fill('.'.repeat(size.columns)), offset: [0, 0] };
  const [top, left] = offset;
  const grid = squareGrid(sizeOf(board));
  const greatest = Math.max(...weights.flat());
  const weightAt = ([row, column]: Cell): number => weights[row - top]?.[column - left] ?? 0;
  const letter = Math.min(0.42, 0.6 / textWidth(String(greatest)));

  const marks = cellsOf(sizeOf(board)).flatMap((cell): Shape[] => {
    const [at, hasToken] = [grid.centre(cell), board[cell[0]][cell[1]] === 'X'];
    const token: Shape = { kind: 'circle', centre: at, radius: TOKEN_RADIUS, fill: PALETTE.ink };
    const fill = hasToken ? PALETTE.paper : PALETTE.ink;
    const number: Shape = { kind: 'text', at, text: String(weightAt(cell)), size: letter, fill };
    return [...(hasToken ? [token] : []), ...(weightAt(cell) > 0 ? [number] : [])];
  });
  const frame = rectangle(left, top, size.columns, size.rows, { stroke: PALETTE.red, width: 0.1 });
  return {
    width: grid.width,
    height: grid.height,
    caption: typeset(caption ?? `${sizeName(size)} window, total weight ${totalWeight(weights)}`),
    shapes: [
      ...grid.shapes((cell) => (weightAt(cell) > 0 ? heat(weightAt(cell) / greatest) : undefined)),
      ...(on ? [frame] : []),
      ...marks,
    ],
  };
}

function heat(share: number): Colour {
  const channels = COOL.map((cool, i) => Math.round(cool + share * (HOT[i] - cool)));
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}
