// Chess pieces as polygons, so that they need no font. Coordinates are hundredths of a cell from the cell's centre.

import type { Colour, Point, Shape } from './picture.js';

const outline = (text: string): Point[] =>
  text.split(/\s+/).map((point) => point.split(',').map(Number) as [number, number]);

/** From its right half, going up from the base. */
function symmetric(text: string): Point[] {
  const half = outline(text);
  return [...half, ...half.toReversed().map(([x, y]): Point => [-x, y])];
}

const PIECES = {
  rook: symmetric('26,31 26,21 17,16 14,-9 22,-15 22,-31 12,-31 12,-23 5,-23 5,-31'),
  queen: symmetric(
    '25,34 25,25 19,21 33,-14 37,-17 37,-23 32,-25 28,-21 29,-16 16,4 16,-23 20,-27 18,-33 13,-33 10,-28 12,-24 6,1 2,-28 5,-33 2,-38',
  ),
  king: symmetric('24,36 24,27 18,22 28,8 31,-3 27,-11 18,-14 9,-11 4,-14 4,-23 12,-23 12,-31 4,-31 4,-39'),
  bishop: symmetric('27,35 25,27 10,24 8,17 16,16 16,11 12,9 17,0 17,-9 11,-19 3,-27 6,-31 5,-36 1,-38'),
  knight:
    outline(`27,35 27,12 24,-6 17,-19 6,-27 -1,-28 -4,-37 -10,-28 -17,-34 -17,-23 -22,-16 -25,-7 -33,6 -31,12 -24,15
    -18,9 -9,5 -2,-3 -3,9 -14,21 -19,35`),
};

export type Piece = keyof typeof PIECES;

export const isPiece = (name: string): name is Piece => Object.hasOwn(PIECES, name);

export function piece(name: Piece, [x, y]: Point, fill: Colour): Shape {
  return {
    kind: 'polygon',
    points: PIECES[name].map(([right, down]) => [x + right / 100, y + down / 100]),
    fill,
  };
}
