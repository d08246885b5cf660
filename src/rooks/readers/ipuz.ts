// ipuz (ipuz.org), as far as it gives the grid: blocks, omitted cells and bars.

import { z } from 'zod';
import { InputError } from '../../trusted/base/errors.js';
import { parseAs } from '../../trusted/base/json.js';
import { plural, quote } from '../../trusted/base/text.js';
import type { Crossword } from '../../trusted/rooks/crossword.js';
import { requireSize } from '../grid/query.js';
import { fromSquares, type Square } from './squares.js';

const label = z.union([z.string(), z.number()]);
const style = z.looseObject({
  barred: z
    .string()
    .regex(/^[TRBL,\s]*$/i, 'expected letters of TRBL')
    .nullish(),
});
const styled = z.looseObject({ cell: label.nullish(), style: z.union([z.string(), style]).nullish() });
const side = z.union([z.number(), z.string().transform(Number)]);

const header = z.looseObject({ kind: z.array(z.string()) });
const dimensions = z.looseObject({ dimensions: z.looseObject({ width: side, height: side }) });
const body = z.looseObject({
  block: label.default('#'),
  empty: label.default(0),
  styles: z.record(z.string(), style.nullable()).default({}),
  puzzle: z.array(z.array(z.union([z.null(), label, styled]))),
  solution: z.array(z.array(z.unknown())).nullish(),
});

/** The JSON inside `ipuz(...)`, at the same line and column. Other text is returned as it is. */
export function withoutWrapper(text: string, file?: string): string {
  const [opening] = /^\s*ipuz\s*\(/.exec(text) ?? [];
  if (!opening) return text;
  const inside = text.trimEnd().replace(/;$/, '');
  if (!inside.endsWith(')')) throw new InputError('the file is cut short: ipuz( is never closed', { file });
  return opening.replace(/\S/g, ' ') + inside.slice(opening.length, -1);
}

export function readIpuz(json: unknown, file?: string): Crossword {
  const { kind } = parseAs(header, json, file);
  if (!kind.some((uri) => /ipuz\.org\/crossword\b/i.test(uri))) {
    throw new InputError(`this ipuz file is not a crossword: its kind is ${quote(kind.join(' '))}`, { file });
  }
  const { width: columns, height: rows } = parseAs(dimensions, json, file).dimensions;
  requireSize({ rows, columns }, { file });
  const { block, empty, styles, puzzle, solution } = parseAs(body, json, file);
  if (puzzle.length !== rows) {
    throw new InputError(`the puzzle has ${plural(puzzle.length, 'row')}, but its height is ${rows}`, {
      file,
    });
  }
  const short = puzzle.findIndex(({ length }) => length !== columns);
  if (short >= 0) {
    throw new InputError(
      `puzzle[${short}] has ${plural(puzzle[short].length, 'cell')}, but the width is ${columns}`,
      { file },
    );
  }

  const isBlock = (value: unknown): boolean => typeof value !== 'object' && String(value) === String(block);
  const squareAt = (row: number, column: number): Square => {
    const given = puzzle[row][column];
    const { cell, style: named } =
      typeof given === 'object' && given !== null ? given : { cell: given, style: null };
    if (typeof named === 'string' && !Object.hasOwn(styles, named)) {
      throw new InputError(`puzzle[${row}][${column}] has the style ${quote(named)}, which is not defined`, {
        file,
      });
    }
    if (typeof cell === 'string' && /^[#.■█*-]$/.test(cell) && !isBlock(cell) && cell !== empty) {
      const cause = `puzzle[${row}][${column}] is ${quote(cell)}, which could be a block; name it as the file's "block" or "empty"`;
      throw new InputError(cause, { file });
    }
    // A diagramless puzzle may show its blocks in the solution alone.
    const answer = solution?.[row]?.[column];
    const white = cell !== null && !isBlock(cell) && !isBlock(Object(answer).value ?? answer);
    return { white, barred: (typeof named === 'string' ? styles[named] : named)?.barred?.toUpperCase() };
  };
  return fromSquares({ rows, columns }, squareAt, file);
}
