// Penult's values as Lean terms, in the words of lean/Penult/Definitions.lean.

import { createHash } from 'node:crypto';
import { cellAt } from '../trusted/base/board.js';
import { InputError } from '../trusted/base/errors.js';
import { quote } from '../trusted/base/text.js';
import type { Game } from '../trusted/placement/games.js';

/** The rectangle that a board is written in. */
export interface Size {
  rows: number;
  columns: number;
}

/** The kernel and the compiler read one numeral far faster than a list. It has four digits to an entry; see `unpack`. */
export const PACKED_DIGITS = 4;

export const packed = (entries: readonly number[]): bigint =>
  entries.reduceRight((rest, entry) => rest * 10n ** BigInt(PACKED_DIGITS) + BigInt(entry), 0n);

export const list = (items: readonly unknown[]): string => `[${items.join(', ')}]`;
export const pair = (two: readonly number[]): string => `(${two.join(', ')})`;
export const rowsOf = (rows: readonly string[]): string => `[\n  ${rows.join(',\n  ')}]`;

export const sizeTerm = ({ rows, columns }: Size): string => `${rows} ${columns}`;

/** Cells are numbered row by row. */
export const cellTerm = (size: Size, cell: number): string => pair(cellAt(size, cell));
export const cellList = (size: Size, cells: readonly number[]): string =>
  list(cells.map((cell) => cellTerm(size, cell)));

/** For `cellsIn` and `permutation`. Only proofs have these, since nobody can read them. */
export const packedCells = (cells: readonly number[]): bigint => packed(cells.map((cell) => cell + 1));
export const packedList = (size: Size, cells: readonly number[]): string =>
  `(cellsIn ${sizeTerm(size)} ${packedCells(cells)})`;

/** The tactic that computes a fact: in the kernel if there is little to do, and otherwise as compiled code. */
export const decideBy = (isSmall: boolean): string => (isSmall ? 'decide +kernel' : 'native_decide');

/** As the argument of a function. */
export const integer = (value: number): string => (value < 0 ? `(${value})` : `${value}`);

/** A hole holds no token. */
export function positionTerm(board: readonly string[]): string {
  return `position ${rowsOf(board.map((row) => list([...row.replace(/[.#]/g, 'o')])))}`;
}

export function camelCase(name: string): string {
  return name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** A name for a module and a namespace. Values that the words do not tell apart add a few digits of a hash. */
export function moduleName(words: readonly string[], distinction?: unknown): string {
  const name = camelCase(`-${words.join('-')}`);
  if (distinction === undefined) return name;
  return `${name}_${createHash('sha256').update(JSON.stringify(distinction)).digest('hex').slice(0, 8)}`;
}

/** Refuses every field that is not known to be covered, so that no theorem silently leaves out a part of a question. */
export function requireCovered(value: object, covered: readonly string[], whose: string): void {
  const field = Object.keys(value).find((key) => !covered.includes(key));
  if (field !== undefined) throw notCovered(`${quote(field)} in ${whose}`);
}

export const notCovered = (what: string): InputError =>
  new InputError(`the Lean library does not cover ${what}`);

/** The game in a module's name. */
export const gameWord = (game: Game): string => (typeof game === 'string' ? game : 'game');
