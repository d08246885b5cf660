// A crossword with its rooks, or with the words of an argument marked.

import { MOST_DETAILED_CELLS, typeset } from '../io/pictures/board.js';
import { squareGrid } from '../io/pictures/grids.js';
import { PALETTE, type Picture, type Point, rectangle, type Shape } from '../io/pictures/picture.js';
import { piece } from '../io/pictures/pieces.js';
import { type Cell, indexOf, sizeName, sizeOf } from '../trusted/base/board.js';
import { refuseUnknownKeys } from '../trusted/base/keys.js';
import { plural } from '../trusted/base/text.js';
import type { Crossword, Word } from '../trusted/rooks/crossword.js';
import { cellsOfWord } from './grid/grids.js';
import { crosswordOf, givenIn, type RooksQuery } from './grid/query.js';
import { readCrosswords } from './readers/read.js';

export interface CrosswordPictureOptions {
  caption?: string;
  rooks?: readonly Cell[] | null;
  /** Words to shade, and words to draw a line along. */
  shaded?: readonly Word[];
  lined?: readonly Word[];
}

/** Given rooks are black, and the others red. */
export function crosswordPicture(query: RooksQuery, options: CrosswordPictureOptions = {}): Picture {
  refuseUnknownKeys('the options of crosswordPicture', options, {
    caption: true,
    rooks: true,
    shaded: true,
    lined: true,
  });
  // A file's rooks are drawn even if they are not a placement.
  const crossword = { given: givenIn(query), ...crosswordOf(query) };
  const size = sizeOf(crossword.grid);
  const grid = squareGrid(size);
  const detailed = size.rows * size.columns <= MOST_DETAILED_CELLS;
  const shaded = new Set(options.shaded?.flatMap(cellsOfWord).map((cell) => indexOf(size, cell)));
  const ground = detailed
    ? grid.shapes((cell) => (shaded.has(indexOf(size, cell)) ? PALETTE.highlight : undefined))
    : [
        rectangle(0, 0, grid.width, grid.height, { fill: PALETTE.cell }),
        ...(options.shaded ?? []).map(shade),
      ];
  const rook = (cell: Cell, fill: string): Shape =>
    detailed ? piece('rook', grid.centre(cell), fill) : { kind: 'polygon', points: grid.corners(cell), fill };
  const given = new Set(crossword.given?.map(String));
  const shapes = [
    ground,
    blocks(crossword),
    bars(crossword),
    (options.lined ?? []).map(lineAlong),
    (options.rooks ?? []).filter((cell) => !given.has(String(cell))).map((cell) => rook(cell, PALETTE.red)),
    (crossword.given ?? []).map((cell) => rook(cell, detailed ? PALETTE.ink : PALETTE.blue)),
  ].flat();
  return { width: grid.width, height: grid.height, caption: typeset(options.caption ?? ''), shapes };
}

/** A picture of each crossword in a file, with any rooks that the file shows. */
export function crosswordFilePictures(input: Uint8Array | string, file?: string): Picture[] {
  return readCrosswords(input, file).map(({ rooks, ...crossword }) => {
    const caption = `${sizeName(sizeOf(crossword.grid))} grid${rooks ? `: ${plural(rooks.length, 'rook')}` : ''}`;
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

function shade({ direction, start: [row, column], length }: Word): Shape {
  const [width, height] = direction === 'across' ? [length, 1] : [1, length];
  return rectangle(column, row, width, height, { fill: PALETTE.highlight });
}

function lineAlong({ direction, start: [row, column], length }: Word): Shape {
  const at = (along: number): Point =>
    direction === 'across' ? [column + along, row + 0.5] : [column + 0.5, row + along];
  return { kind: 'line', points: [at(0.18), at(length - 0.18)], stroke: PALETTE.blue, width: 0.16 };
}
