// Boards as people save, type and paste them. What could be read in two ways is refused.

import { type Board, sizeName, sizeOf } from '../../trusted/base/board.js';
import { InputError, type Place } from '../../trusted/base/errors.js';
import { refuseUnknownKeys } from '../../trusted/base/keys.js';
import { decodeText } from '../../trusted/base/text.js';
import { type Geometry, geometryOf, positionFault } from '../../trusted/boards/geometry.js';
import { isTooLarge, MAX_BOARD_SIDE, MAX_SEARCH_CELLS } from '../../trusted/boards/rows.js';
import { boardSizeOf, isRectangle, type SizeQuery } from '../../trusted/boards/size.js';
import type { Line } from '../text/lines.js';
import { boardTextsInJson } from './board-json.js';
import { withoutFloats } from './floats.js';
import { rectanglesOf, sectionsOf } from './grid.js';
import { marksIn, type Notation, rectangleOf, strayMark } from './notation.js';
import { printedMatrices } from './printed-matrix.js';
import { inPositions, NAMES_LINE, withHoles, writeShaped } from './shaped-text.js';

export const MAX_BOARD_BYTES = 64 * 2 ** 20;

/** Marks in one string are spellings of one mark. */
const KINDS = { token: ['Xx×', 'Oo', '#', '*', '1', '●'], 'empty cell': ['.·', '0'] };

/** Penult's sentences spell out the mask and the fixed cells of a question. Those rows are no position. */
const QUESTION_ROWS = /(?<=\b(on the mask|the fixed cells)) [#.X?/]+/g;
/** No board holds a thousand, so here 1.000 is the float 1.0. */
const THOUSAND = /(?<=\b[01][.,]0)00\b/g;

const BOARD: Notation = {
  name: 'board',
  how: 'write X for a token and . for an empty cell',
  stray: /[^Xx×Oo#*1●.·0?\s,;|"/]/u,
  plain: /[XxOo●.·]/,
  empty: /[.·0?]/,
  mostRows: MAX_SEARCH_CELLS,
  respell: (text) => withoutFloats(text.replace(QUESTION_ROWS, '').replace(THOUSAND, '')),
  isRow: (text) => (/^#*[1-9]\d*[x×][1-9]\d*$/i.test(marksIn(text)) ? false : undefined),
};

export interface ReadBoardsOptions {
  /** Keep `?` as well, which marks a free cell in a question's `fix`. */
  free?: boolean;
  /** The board that each position must fit. By default, each is a rectangle of its own size. */
  size?: SizeQuery;
}

/** Every position in a file, as rows of `X` and `.`, with `#` at each hole of its board. */
export function readBoards(
  input: Uint8Array | string,
  file?: string,
  options: ReadBoardsOptions = {},
): Board[] {
  refuseUnknownKeys('the options of readBoards', options, { free: true, size: true });
  const { free = false, size } = options;
  const geometry = size === undefined ? undefined : geometryOf(boardSizeOf(size));
  const boards = Array.from(rowsIn(decodeText(input, file), file, geometry), (rows) =>
    boardOf(rows, free, geometry),
  );
  if (boards.length === 0) throw new InputError('there is no board here: expected rows of X and .', { file });
  return boards;
}

/** Rows with their cells spaced out, in the shape of their board. `readBoards` reads them back, given the same `size`. */
export function writeBoard(board: readonly string[], size?: SizeQuery): string {
  const given = size === undefined ? undefined : boardSizeOf(size);
  if (given && !isRectangle(given)) return writeShaped(board, geometryOf(given));
  return board.map((row) => `  ${row.split('').join(' ')}`).join('\n');
}

function* rowsIn(text: string, file?: string, geometry?: Geometry): Generator<Line[]> {
  const printed = printedMatrices(text, file);
  if (printed?.some((rows) => rows.flat().some((entry) => !/^[01]$/.test(entry))))
    throw new InputError('expected a board: a matrix of 0 and 1', { file });
  const isJson = /^\s*(\{|\[(?!\s*[a-z]+[\] ]))/i.test(text);
  const listed =
    printed?.map((rows) => rows.map((row) => row.join(''))) ?? (isJson && boardTextsInJson(text, file));
  if (listed) for (const rows of listed) yield rows.map((row) => ({ text: row, file }));
  else {
    const notation = {
      ...BOARD,
      ragged: geometry?.holes !== undefined,
      comment: geometry?.graph && NAMES_LINE,
    };
    for (const section of sectionsOf(text, notation, file)) {
      // Here blank lines say nothing of where a position ends: it has one row, or has blank lines of its own.
      if (geometry && (geometry.graph || (geometry.lattice?.sides.length ?? 0) > 3)) {
        yield* inPositions(section.flat(), geometry);
        continue;
      }
      yield* rectanglesOf(section);
    }
  }
}

export function requireFewCells(grid: string[], place: Place): void {
  const size = sizeOf(grid);
  if (!isTooLarge(size)) return;
  throw new InputError(
    `a ${sizeName(size)} board is past the limit of ${MAX_BOARD_SIDE}x${MAX_BOARD_SIDE}`,
    place,
  );
}

function boardOf(rows: Line[], free: boolean, geometry?: Geometry): Board {
  const stray = geometry?.holes && rows.find(({ text }) => BOARD.stray.test(text) || text.includes('/'));
  if (stray) throw strayMark(stray, BOARD);
  const grid = geometry?.holes ? withHoles(rows, geometry) : rectangleOf(rows, BOARD);
  requireFewCells(grid, rows[0]);
  const isHole = (mark: string): boolean => mark === '#' && geometry?.holes !== undefined;
  const marks = [...new Set(grid.join(''))].filter((mark) => !isHole(mark));
  const firstWith = (mark: string): Line => rows.find(({ text }) => text.includes(mark)) ?? rows[0];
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
  const token = geometry?.holes ? /[^.·0?#]/g : /[^.·0?]/g;
  const board = grid.map((cells) => cells.replace(token, 'X').replace(/[·0]/g, '.'));
  const fault = geometry && positionFault(geometry, board, 'X.?');
  if (fault) throw new InputError(`the position does not fit its board: ${fault}`, rows[0]);
  return board;
}
