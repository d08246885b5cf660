// A crossword with its rooks, or with the words of an argument marked.

import { type Cell, indexOf, sizeName, sizeOf } from '../../rules/board.js';
import { type Crossword, cellsOfWord, type Word } from '../../rules/crossword.js';
import { MOST_DETAILED_CELLS, typeset } from '../pictures/board.js';
import { squareGrid } from '../pictures/grids.js';
import { PALETTE, type Picture, type Point, rectangle, type Shape, type Style } from '../pictures/picture.js';
import { plural } from '../text.js';
import { type CrosswordQuery, crosswordOf } from './crossword.js';
import { readCrosswords } from './read.js';

export interface CrosswordPictureOptions {
  caption?: string;
  rooks?: readonly Cell[] | null;
  /** Words to shade, and words to outline. */
  shaded?: readonly Word[];
  outlined?: readonly Word[];
}

/** The right half of a rook, from the middle of its base, in hundredths of a cell about the cell's centre. */
const HALF_ROOK: Point[] = [
  [26, 31],
  [26, 21],
  [17, 16],
  [14, -9],
  [22, -15],
  [22, -31],
  [12, -31],
  [12, -23],
  [5, -23],
  [5, -31],
];
const ROOK_OUTLINE = [...HALF_ROOK, ...HALF_ROOK.toReversed().map(([x, y]): Point => [-x, y])];

export function crosswordPicture(query: CrosswordQuery, options: CrosswordPictureOptions = {}): Picture {
  const crossword = crosswordOf(query);
  const size = sizeOf(crossword.grid);
  const grid = squareGrid(size);
  const detailed = size.rows * size.columns <= MOST_DETAILED_CELLS;
  const shaded = new Set(options.shaded?.flatMap(cellsOfWord).map((cell) => indexOf(size, cell)));
  const ground = detailed
    ? grid.shapes((cell) => (shaded.has(indexOf(size, cell)) ? PALETTE.highlight : undefined))
    : [
        rectangle(0, 0, grid.width, grid.height, { fill: PALETTE.cell }),
        ...(options.shaded ?? []).map((word) => box(word, 0, { fill: PALETTE.highlight })),
      ];
  const rook = (cell: Cell): Shape => {
    const [x, y] = grid.centre(cell);
    const points = detailed
      ? ROOK_OUTLINE.map(([dx, dy]): Point => [x + dx / 100, y + dy / 100])
      : grid.corners(cell);
    return { kind: 'polygon', points, fill: PALETTE.red };
  };
  const shapes = [
    ground,
    blocks(crossword),
    bars(crossword),
    (options.outlined ?? []).map((word) =>
      box(word, word.direction === 'across' ? 0.1 : 0.14, { stroke: PALETTE.red, width: 0.045 }),
    ),
    (options.rooks ?? []).map(rook),
  ].flat();
  return { width: grid.width, height: grid.height, caption: typeset(options.caption ?? ''), shapes };
}

/** A picture of each crossword in a file, with any rooks that the file shows. */
export function crosswordFilePictures(input: Uint8Array | string, file?: string): Picture[] {
  return readCrosswords(input, file).map(({ rooks, ...crossword }) => {
    const caption = `Crossword, ${sizeName(sizeOf(crossword.grid))}${rooks ? `: ${plural(rooks.length, 'rook')}` : ''}`;
    return crosswordPicture(crossword, {
      rooks: rooks?.filter(([row, column]) => crossword.grid[row]?.[column]),
      caption,
    });
  });
}

function blocks({ grid }: Crossword): Shape[] {
  return grid.flatMap((marks, row) =>
    [...marks.matchAll(/#+/g)].map((run) =>
      rectangle(run.index, row, run[0].length, 1, { fill: PALETTE.ink, stroke: PALETTE.ink }),
    ),
  );
}

function bars({ bars: { right, below } }: Crossword): Shape[] {
  const bar = (...points: Point[]): Shape => ({ kind: 'line', points, stroke: PALETTE.ink, width: 0.12 });
  return [
    ...right.map(([row, column]) => bar([column + 1, row], [column + 1, row + 1])),
    ...below.map(([row, column]) => bar([column, row + 1], [column + 1, row + 1])),
  ];
}

function box({ direction, start: [row, column], length }: Word, inset: number, style: Style): Shape {
  const [width, height] = direction === 'across' ? [length, 1] : [1, length];
  return rectangle(column + inset, row + inset, width - 2 * inset, height - 2 * inset, style);
}
