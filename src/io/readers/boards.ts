// Boards as people save, type and paste them. What could be read in two ways is refused.

import { type Board, sizeName, sizeOf } from '../../trusted/base/board.js';
import { InputError } from '../../trusted/base/errors.js';
import { refuseUnknownKeys } from '../../trusted/base/keys.js';
import { decodeText } from '../../trusted/base/text.js';
import { isTooLarge, MAX_BOARD_SIDE, MAX_SEARCH_CELLS } from '../../trusted/placement/board-shape.js';
import { boardTextsInJson } from './board-json.js';
import { withoutFloats } from './floats.js';
import { gridsOf, sectionsOf } from './grid.js';
import type { Line } from './lines.js';
import { marksIn, type Notation, rectangleOf } from './notation.js';
import { printedMatrices } from './printed-matrix.js';

export const MAX_BOARD_BYTES = 64 * 2 ** 20;

/** Marks in one string are spellings of one mark. */
const KINDS = { token: ['Xx×', 'Oo', '#', '*', '1', '●'], 'empty cell': ['.·', '0'] };

const BOARD: Notation = {
  name: 'board',
  how: 'write X for a token and . for an empty cell',
  stray: /[^Xx×Oo#*1●.·0?\s,;|"/]/u,
  plain: /[XxOo●.·]/,
  empty: /[.·0?]/,
  mostRows: MAX_SEARCH_CELLS,
  // No board holds a thousand, so 1.000 is a token.
  respell: (text) => withoutFloats(text.replace(/(?<=\b[01][.,]0)00\b/g, '')),
  isRow: (text) => (/^#*[1-9]\d*[x×][1-9]\d*$/i.test(marksIn(text)) ? false : undefined),
};

/** Every board in a file, as rows of `X` and `.`. With `free`, `?` is kept as well. */
export function readBoards(
  input: Uint8Array | string,
  file?: string,
  options: { free?: boolean } = {},
): Board[] {
  refuseUnknownKeys('the options of readBoards', options, { free: true });
  const { free = false } = options;
  const boards = Array.from(rowsIn(decodeText(input, file), file), (rows) => boardOf(rows, free));
  if (boards.length === 0) throw new InputError('there is no board here: expected rows of X and .', { file });
  return boards;
}

/** Rows with their cells spaced out, which `readBoards` reads back. */
export function writeBoard(board: readonly string[]): string {
  return board.map((row) => `  ${row.split('').join(' ')}`).join('\n');
}

function* rowsIn(text: string, file?: string): Generator<Line[]> {
  const printed = printedMatrices(text, file);
  if (printed?.some((rows) => rows.flat().some((entry) => !/^[01]$/.test(entry))))
    throw new InputError('expected a board: a matrix of 0 and 1', { file });
  const isJson = /^\s*(\{|\[(?!\s*[a-z]+[\] ]))/i.test(text);
  const listed =
    printed?.map((rows) => rows.map((row) => row.join(''))) ?? (isJson && boardTextsInJson(text, file));
  if (listed) for (const rows of listed) yield rows.map((row) => ({ text: row, file }));
  else {
    for (const section of sectionsOf(text, BOARD, file)) {
      // One blank line too many does not make a board of a single row.
      const tall = section.filter(({ length }) => length > 1);
      yield* tall.length === 1 ? [section.flat()] : gridsOf(section);
    }
  }
}

function boardOf(rows: Line[], free: boolean): Board {
  const grid = rectangleOf(rows, BOARD);
  const size = sizeOf(grid);
  if (isTooLarge(size)) {
    const limit = `${MAX_BOARD_SIDE}x${MAX_BOARD_SIDE}`;
    throw new InputError(`a ${sizeName(size)} board is past the limit of ${limit}`, rows[0]);
  }
  const marks = [...new Set(grid.join(''))];
  const firstWith = (mark: string): Line => rows[grid.findIndex((cells) => cells.includes(mark))];
  if (!free && marks.includes('?'))
    throw new InputError('? marks a free cell, which only --fix takes', firstWith('?'));
  for (const [what, kinds] of Object.entries(KINDS)) {
    const kindOf = (mark: string): string | undefined => kinds.find((spellings) => spellings.includes(mark));
    const [first, ...others] = marks.filter(kindOf);
    const rival = others.find((mark) => kindOf(mark) !== kindOf(first));
    if (rival)
      throw new InputError(
        `there are two kinds of ${what}, ${first} and ${rival}; use X and . alone`,
        firstWith(rival),
      );
  }
  return grid.map((cells) => cells.replace(/[^.·0?]/g, 'X').replace(/[·0]/g, '.'));
}
