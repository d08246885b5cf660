// Crosswords in JSON: rows, matrices, permutations, ipuz and this program's results, one value or one to a line.

import { valuesIn } from '../../io/readers/board-json.js';
import { InputError } from '../../trusted/base/errors.js';
import { didYouMean, quote } from '../../trusted/base/text.js';
import { isCellList, problemOf, type RooksQuery } from '../grid/query.js';
import { readIpuz } from './ipuz.js';
import { gridOfRows, HOW, isPhrase } from './rows.js';
import { fromSquares, type ReadCrossword, requireKnownMarks } from './squares.js';

export function* readJsonGrids(text: string, file?: string): Generator<ReadCrossword> {
  for (const value of valuesIn(text, file)) yield gridIn(value, file);
}

const isMarkList = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((mark) => typeof mark === 'string' && [...mark].length === 1);

function gridIn(value: unknown, file?: string): ReadCrossword {
  const plain = (query: object): ReadCrossword => {
    const { given = null, ...crossword } = problemOf(query as RooksQuery, { file });
    return { ...crossword, rooks: given };
  };
  if (Array.isArray(value))
    return typeof value[0] === 'number' ? plain({ permutation: value }) : fromRows(value, file);
  const fields = Object(value);
  if ('dimensions' in fields || 'kind' in fields) return { ...readIpuz(value, file), rooks: null };
  const holder = (fields.grid ?? fields.rows) ? fields : Object(fields.question ?? fields);
  refuseSlips(holder, file);
  const { grid, rows, bars, permutation, size, given } = holder;
  if (permutation !== undefined && grid === undefined)
    return plain({ permutation, bars, given, rooks: fields.rooks });
  if (size?.cols !== undefined)
    return fromFlatList(grid, size, 'answers' in fields || 'clues' in fields, file);
  const read = fromRows(grid ?? rows, file);
  const rooks = fields.rooks ?? given ?? read.rooks;
  if (rooks !== null && !isCellList(rooks))
    throw new InputError('expected rooks as a list of [row, column]', { file });
  return { ...plain({ grid: read.grid, bars: bars ?? read.bars }), rooks };
}

/** Other programs add fields of their own, so only a key that is nearly one of ours is refused. */
function refuseSlips(fields: object, file?: string): void {
  const ours = ['bars', 'given', 'rooks'];
  for (const key of Object.keys(fields)) {
    const hint = !ours.includes(key) && didYouMean(key, ours);
    if (hint) throw new InputError(`unknown key ${quote(key)}${hint}`, { file });
  }
}

function fromRows(value: unknown, file?: string): ReadCrossword {
  const lines = Array.isArray(value) ? value.map((row) => (isMarkList(row) ? row.join('') : row)) : [];
  if (lines.length === 0 || !lines.every((line) => typeof line === 'string')) {
    throw new InputError(
      'expected a crossword: a list of rows of # and ., a permutation, or an object with a "grid"',
      { file },
    );
  }
  return gridOfRows(
    lines.map((text, i) => {
      const row = { text, file: [file, `row ${i}`].filter(Boolean).join(', ') };
      if (isPhrase(text) || /^\s|\s$|^-|^$/.test(text) || /\s/.test(text) !== /\s/.test(lines[0]))
        throw new InputError(`the cells of a row must be all run together or all set apart; ${HOW}`, row);
      return row;
    }),
  );
}

/** The form of XWord Info: a size, and one list of all the answers' cells, in which a dot is a block. */
function fromFlatList(
  cells: unknown,
  { rows, cols }: { rows: number; cols: number },
  hasWords: boolean,
  file?: string,
): ReadCrossword {
  if (
    !Array.isArray(cells) ||
    cells.length !== rows * cols ||
    !cells.every((cell) => typeof cell === 'string')
  ) {
    throw new InputError('the grid must list as many cells as its size says', { file });
  }
  // In a file with clues or answers, # is a rebus. A bare grid in this form may be anyone's, with # for its blocks.
  const blocks = hasWords ? ['.'] : ['.', '#'];
  if (!hasWords && blocks.every((block) => cells.includes(block)))
    throw new InputError('both . and # could be the blocks; write . for a block, and letters elsewhere', {
      file,
    });
  if (!hasWords) requireKnownMarks(cells, '.#', { file });
  const white = (row: number, column: number): boolean => !blocks.includes(cells[row * cols + column]);
  return {
    ...fromSquares({ rows, columns: cols }, (row, column) => ({ white: white(row, column) }), file),
    rooks: null,
  };
}
