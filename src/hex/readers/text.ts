// The text format: one line for each row, top row first, in which the i-th marks of all rows form a column.

import { gridsOf, sectionsOf } from '../../io/readers/grid.js';
import { cellsOf, type Notation } from '../../io/readers/notation.js';
import type { Line } from '../../io/text/lines.js';
import { InputError } from '../../trusted/base/errors.js';
import { fromRows, MAX_SIDE, type Pattern, patternRows } from '../../trusted/hex/pattern.js';

/** As people type them, and as editors and spreadsheets change them. */
const ALIASES: Record<string, string> = { '·': '.', '…': '...', '−': '-', '–': '-', '↑': 'A', '↓': 'V' };
const respell = (text: string): string => text.replace(/[·…−–↑↓]/g, (alias) => ALIASES[alias]);

const HEX: Notation = {
  name: 'pattern',
  how: 'the marks of a Hex pattern are . R A V B + -, and _ for a cell outside',
  stray: /[^-.+_RAVBravb\s,;|"/]/u,
  plain: /[.+_RAVB]/,
  empty: /./,
  mostRows: MAX_SIDE,
  ragged: true,
  comment: /^\s*(>.*|#+\s*$)/,
  respell,
  isRow: (text) => (/^\s*-{2,}\s*$/.test(text) ? false : undefined),
};

export function readText(text: string, file?: string): Pattern[] {
  const grids = [...sectionsOf(text, HEX, file)].flatMap(gridsOf);
  return (grids.length > 0 ? grids : [[]]).map((rows) => patternOf(rows, file));
}

function patternOf(lines: Line[], file?: string): Pattern {
  const rows = (lines.length > 0 ? cellsOf(lines, HEX) : []).map((cells, i) => {
    const place = lines[i];
    if (place.text.trim() === '') throw new InputError('a row is empty; write _ for a cell outside', place);
    // In a spreadsheet's row, a blank field is a cell outside. Tabs may only be aligning.
    const hasFields = /[,;|]/.test(place.text);
    if (!hasFields && cells.trim().includes(' '))
      throw new InputError('two tabs leave a cell out; write _ for a cell outside', place);
    const marks = (hasFields ? cells.replaceAll(' ', '_') : cells.trim()).toUpperCase();
    return { marks, indent: place.text.search(/\S/), place };
  });
  const wide = rows.find(({ marks }) => marks.length > MAX_SIDE);
  if (wide) throw new InputError(`the row is past the limit of ${MAX_SIDE} columns`, wide.place);
  if (rows.length > MAX_SIDE)
    throw new InputError(`the pattern is past the limit of ${MAX_SIDE} rows`, rows[MAX_SIDE].place);
  const placedByEye = rows.every(
    ({ marks, indent }, at) => /^[^_+]/.test(marks) && indent >= (rows[at + 1]?.indent ?? 0),
  );
  if (
    placedByEye &&
    rows.length > 1 &&
    rows[0].indent > rows[rows.length - 1].indent &&
    rows[0].marks.length < rows[rows.length - 1].marks.length
  ) {
    throw new InputError(
      'the rows seem to be placed by indentation, which means nothing; begin short rows with _',
      rows[0].place,
    );
  }
  const pattern = fromRows(rows.map(({ marks }) => marks));
  if (pattern.length === 0) throw new InputError('there is no Hex pattern here', rows[0]?.place ?? { file });
  return pattern;
}

/** Every string is a row; none is passed over. */
export function patternFromRows(rows: readonly string[], file?: string): Pattern {
  return patternOf(
    rows.flatMap((row, index) =>
      respell(row)
        .replace(/\/\s*$/, '')
        .split('/')
        .map((text) => ({ text, file, line: index + 1 })),
    ),
    file,
  );
}

/** A pattern in the text format. */
export function writeHexPattern(pattern: Pattern): string {
  return patternRows(pattern).join('\n');
}
