// Windows as text, and questions about them.

import { z } from 'zod';
import { totalWeight, type Weights, WINDOW_NAMES, type WindowName } from '../rules/window.js';
import { InputError, type Place } from '../support/errors.js';
import { parseAs, readJson } from './json.js';
import { decodeText, didYouMean, plural, quote } from './text.js';

export const MAX_WINDOW_SIDE = 32;
export const MAX_WEIGHT = 1_000_000;
export const MAX_WEIGHTS_BYTES = 2 ** 20;
/** The sides for which `best` is asked. A smaller window has no cell off its rim, and so no density. */
export const BEST_SIDES = { least: 3, most: 12 };

/** A Cross by name or rows of weights; or else the side of a square whose best weights are wanted. */
export interface WindowQuery {
  window?: WindowName | readonly (readonly number[])[] | null;
  best?: number | null;
}

export type WindowQuestion =
  | { command: 'window'; window: WindowName | Weights; best: null }
  | { command: 'window'; window: null; best: number };

const WHOLE = `a weight is a whole number from 0 to ${MAX_WEIGHT}`;

const querySchema = z.strictObject({
  command: z.literal('window').optional(),
  window: z.unknown().optional(),
  best: z.int().nullish(),
});

/** Checks a query and writes it in the one form that results and certificates use. */
export function windowQuestionOf(query: unknown): WindowQuestion {
  const { window = null, best = null } = parseAs(querySchema, query);
  if ((window === null) === (best === null))
    throw new InputError('give either a window or --best with a side');
  if (best !== null) {
    if (best >= BEST_SIDES.least && best <= BEST_SIDES.most) return { command: 'window', window: null, best };
    throw new InputError(`--best takes a side from ${BEST_SIDES.least} to ${BEST_SIDES.most}, not ${best}`);
  }
  if (typeof window !== 'string') return { command: 'window', window: requireWeights(window), best };
  const name = WINDOW_NAMES.find((known) => known === window);
  if (name) return { command: 'window', window: name, best };
  const advice = didYouMean(window, WINDOW_NAMES) || `; the names are ${WINDOW_NAMES.join(', ')}`;
  throw new InputError(`${quote(window)} is neither a window's name nor a file${advice}`);
}

export function requireWeights(value: unknown, file?: string): Weights {
  const weight = z.int(WHOLE).min(0, WHOLE).max(MAX_WEIGHT, WHOLE);
  const rows = parseAs(
    z.array(z.array(weight, 'expected a row of weights'), 'expected rows of weights'),
    value,
    file,
  );
  const fault = (cause: string): InputError => new InputError(cause, { file });
  const columns = rows[0]?.length ?? 0;
  const ragged = rows.findIndex(({ length }) => length !== columns);
  if (ragged >= 0)
    throw fault(`row ${ragged} has ${plural(rows[ragged].length, 'weight')}, and row 0 has ${columns}`);
  if (columns === 0) throw fault('there are no weights');
  if (Math.max(rows.length, columns) > MAX_WINDOW_SIDE) {
    throw fault(
      `a window is limited to ${MAX_WINDOW_SIDE}x${MAX_WINDOW_SIDE}, and this is ${rows.length}x${columns}`,
    );
  }
  if (totalWeight(rows) === 0) throw fault('every weight is 0, so the window has no density');
  // Adding 0 turns -0 into 0.
  return rows.map((row) => row.map((each) => each + 0));
}

/** Indented, in columns. */
export function writeWeights(weights: Weights): string {
  const width = String(Math.max(...weights.flat())).length;
  return weights
    .map((row) => `  ${row.map((weight) => String(weight).padStart(width)).join(' ')}`)
    .join('\n');
}

/** On one line, as `010/111/010`, with commas if some weight has two digits. */
export function weightsInline(weights: Weights): string {
  const gap = weights.flat().some((weight) => weight > 9) ? ',' : '';
  return weights.map((row) => row.join(gap)).join('/');
}

interface Line {
  text: string;
  place: Place;
}

/** Rows of numbers or of single digits, on lines or apart by `/`; a JSON matrix; or the output of `window`. */
export function readWeights(input: Uint8Array | string, file?: string): Weights {
  const text = decodeText(input, file);
  if (/^\s*[[{]/.test(text)) return requireWeights(matrixIn(readJson(text, file)), file);
  const lines = rowLines(text, file);
  const rows = cellsOf(lines.map((line) => line.text));
  // A spreadsheet also saves the empty columns on either side.
  const filled = rows
    .flatMap((row) => row.flatMap((cell, column) => (cell ? [column] : [])))
    .sort((a, b) => a - b);
  const [start = 0, end] = [filled[0], (filled.at(-1) ?? 0) + 1];
  const weights = rows.map((row, r) => {
    const { place } = lines[r];
    const values = row.slice(start, end).map((cell) => weightOf(cell, place));
    if (row.length >= end) return values;
    throw new InputError(
      `this row has ${plural(values.length, 'weight')}, and another has ${end - start}`,
      place,
    );
  });
  const window = requireWeights(weights, file);
  if (new Set(filled).size === end - start) return window;
  throw new InputError('a column between the weights is blank; write 0 in it, or remove it', { file });
}

/** A result has `weights`, and a question has `window`. */
function matrixIn(json: unknown): unknown {
  const holder = z
    .object({ weights: z.unknown().optional(), window: z.unknown().optional() })
    .safeParse(json);
  const matrix = holder.success ? (holder.data.weights ?? holder.data.window) : json;
  const digits = z.array(z.string().regex(/^\d+$/)).safeParse(matrix);
  return digits.success ? digits.data.map((row) => [...row].map(Number)) : matrix;
}

/** A spreadsheet's `#N/A` is no comment. The fence of a Markdown block is one. */
const COMMENT = /(#+(\s|$)|^\s*```).*/;

/** Words, with few numbers among them. A first row with one bad cell must not pass for a title. */
function isTitle(line: string): boolean {
  const words = line.split(/[\s,;"]+/).filter(Boolean);
  const numbers = words.filter((word) => /^[\d.]+$/.test(word)).length;
  return /\p{L}{3}/u.test(line) && (numbers < 2 || 2 * numbers < words.length);
}

/** The one block of rows, without comments or a title. */
function rowLines(text: string, file?: string): Line[] {
  const blocks: Line[][] = [[]];
  text.split('\n').forEach((raw, i) => {
    const content = raw.replace(COMMENT, '');
    const block = blocks[blocks.length - 1];
    if ((content !== raw && content.trim() === '') || (blocks[0].length === 0 && isTitle(content))) return;
    if (!/^[\s,;"]*$/.test(content)) block.push({ text: content, place: { file, line: i + 1 } });
    else if (block.length > 0) blocks.push([]);
  });
  // The text of a result goes on after its weights.
  const kept = blocks
    .filter(({ length }) => length > 0)
    .slice(0, text.startsWith('Every Tak penult') ? 1 : undefined);
  // Blocks of one row each are a window typed with double spacing.
  if (kept.length > 1 && kept.some(({ length }) => length > 1)) {
    throw new InputError('a second block begins here; give one window, with no blank row', kept[1][0].place);
  }
  const lines = kept.flat();
  if (lines.length !== 1) return lines;
  return lines[0].text.split('/').map((row) => ({ text: row, place: lines[0].place }));
}

/** One separator serves all rows; where it is the semicolon, a comma is a decimal point. With none, each digit is a weight. */
function cellsOf(rows: string[]): string[][] {
  const separator =
    [';', ',', '\t', /\s+/].find((mark) => rows.some((row) => row.trim().split(mark).length > 1)) ?? '';
  const keepsBlanks = typeof separator === 'string' && separator !== '';
  return rows.map((row) =>
    (keepsBlanks ? row : row.trim()).split(separator).map((cell) => cell.trim().replace(/^"(.*)"$/, '$1')),
  );
}

/** A dot, or an empty cell of a spreadsheet, is 0. */
function weightOf(cell: string, place: Place): number {
  if (/^[.·]?$/.test(cell)) return 0;
  const weight = Number(/^(\d+)([.,]0{1,2})?$/.exec(cell)?.[1]);
  if (weight <= MAX_WEIGHT) return weight;
  const advice = /^\d*[.,/]\d+$/.test(cell) ? '; multiply them all by a common denominator' : '';
  throw new InputError(`${WHOLE}, not ${quote(cell)}${advice}`, place);
}
