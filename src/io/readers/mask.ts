// Masks: rows of `.` for a cell and `#` for a hole, as text or JSON.

import { z } from 'zod';
import { InputError } from '../../trusted/base/errors.js';
import { parseAs } from '../../trusted/base/json.js';
import { decodeText } from '../../trusted/base/text.js';
import { MAX_SEARCH_CELLS } from '../../trusted/boards/rows.js';
import type { Line } from '../text/lines.js';
import { valuesIn } from './board-json.js';
import { requireFewCells } from './boards.js';
import { rectanglesOf, sectionsOf } from './grid.js';
import { type Notation, rectangleOf } from './notation.js';

const respell = (text: string): string => text.replace(/[·□]/g, '.').replace(/[■█]/g, '#');

const MASK: Notation = {
  name: 'mask',
  how: 'write . for a cell and # for a hole',
  stray: /[^#.\s,;|"/]/u,
  plain: /[#.]/,
  empty: /\./,
  mostRows: MAX_SEARCH_CELLS,
  respell,
};

/** JSON under a comment or a code fence counts too, so that its error names that line. */
const STARTS_JSON = /^\s*((\/\/|```).*\n\s*)?[[{]/;

/** The rows of every mask in a file. */
export function readMasks(input: Uint8Array | string, file?: string): string[][] {
  const text = decodeText(input, file);
  const grids = STARTS_JSON.test(text.slice(0, 1000))
    ? valuesIn(text, file).map((value) => rowsInJson(value, file))
    : [...sectionsOf(text, MASK, file)].flatMap(rectanglesOf);
  if (grids.length === 0) throw new InputError(`there is no mask here; ${MASK.how}`, { file });
  return grids.map((rows) => {
    const mask = rectangleOf(rows, MASK);
    requireFewCells(mask, rows[0]);
    if (!mask.some((row) => row.includes('.')))
      throw new InputError(`this mask has no cells; ${MASK.how}`, rows[0]);
    return mask;
  });
}

const rowSchema = z.union([z.string(), z.array(z.string()).transform((marks) => marks.join(','))], MASK.how);
const rowsSchema = z.array(rowSchema, 'expected a list of rows, or an object with a "mask"').min(1);

/** The rows themselves, or the `mask` of a size, of a question or of a result. */
function rowsInJson(value: unknown, file?: string): Line[] {
  const { question = value } = Object(value);
  const { size = question } = Object(question);
  const { mask = size } = Object(size);
  return parseAs(rowsSchema, mask, file).map((row) => ({ text: respell(row), file }));
}
