// A question about every length of a strip at once, and boards that can be stretched.

import type { Board } from '../base/board.js';
import { InputError } from '../base/errors.js';
import type { Condition, Region } from '../placement/condition-text.js';
import type { Game } from '../placement/games.js';
import { penultsInWords } from '../placement/query.js';
import type { PenultQuestion } from '../placement/question.js';
import { restrictionsOf } from '../placement/restrictions.js';

export const MOST_REACH = 28;

export type StripSides = [rows: number, columns: 'n'] | [rows: 'n', columns: number];

/** Rows and columns, of which `n` stands for every length; or a board's name with such sides, as `torus:3xn`. */
export type StripSize = StripSides | string;

export type StripCommand = 'min' | 'max' | 'count';

export interface StripQuestion<Command extends StripCommand = 'min' | 'max'>
  extends Omit<PenultQuestion<Command>, 'size'> {
  size: StripSize;
}

/** An optimal board that stays optimal when `length` of its lines, from line `first`, are repeated any number of times. */
export interface Band {
  board: Board;
  first: number;
  length: number;
}

export function stripName(size: Readonly<StripSize>): string {
  return typeof size === 'string' ? size : size.join('x');
}

/** The kind of board, as a prefix such as "torus:", and its sides. Null if this is no strip. */
export function parseStrip(size: unknown): { kind: string; sides: StripSides } | null {
  const name = Array.isArray(size) ? size.join('x') : typeof size === 'string' ? size : '';
  const [, kind = '', rows, columns] =
    /^(cylinder:|torus:|king:|knight:)?(?:(\d+)xn|nx(\d+))$/.exec(name) ?? [];
  if (rows) return { kind, sides: [Number(rows), 'n'] };
  return columns ? { kind, sides: ['n', Number(columns)] } : null;
}

export function isStrip(size: unknown): size is StripSize {
  return Array.isArray(size) ? size.includes('n') : typeof size === 'string' && /(^|[:x])n(x|$)/.test(size);
}

/** 0 if the rows grow with n, and 1 if the columns do. */
export function axisOf({ size }: { size: Readonly<StripSize> }): number {
  return stripName(size).endsWith('n') ? 1 : 0;
}

export function widthOf({ size }: { size: Readonly<StripSize> }): number {
  return Number(/\d+/.exec(stripName(size)));
}

/** The rows and columns of the strip at length `n`. */
export function sidesAt(question: { size: StripSize }, n: number): [rows: number, columns: number] {
  return axisOf(question) === 0 ? [n, widthOf(question)] : [widthOf(question), n];
}

export function atLength<Command extends StripCommand>(
  question: StripQuestion<Command>,
  n: number,
): PenultQuestion<Command> {
  const [kind, sides] = [parseStrip(question.size)?.kind, sidesAt(question, n)];
  return { ...question, size: kind ? kind + sides.join('x') : sides };
}

/** "5xn penults of Tak". */
export function stripInWords(question: StripQuestion<StripCommand>): string {
  return penultsInWords(atLength(question, MOST_REACH + 1), undefined, stripName(question.size));
}

/** The board with the band there `times` times. The lines are rows if `axis` is 0, and columns if it is 1. */
export function repeated({ board, first, length }: Band, axis: number, times: number): Board {
  const stretched = (lines: string[]): string[] => [
    ...lines.slice(0, first),
    ...Array.from({ length: times }, () => lines.slice(first, first + length)).flat(),
    ...lines.slice(first + length),
  ];
  return axis === 0 ? stretched(board) : board.map((row) => stretched([...row]).join(''));
}

/**
 * No step, shape or condition of the question ties cells that are more lines apart than this, and each is the same
 * wherever it lies. A certificate for every length rests on that, so whatever is not known to be so is refused.
 */
export function reachOf(question: StripQuestion<StripCommand>): number {
  const axis = axisOf(question);
  const refuse = (what: string): never => {
    throw new InputError(`a formula cannot be certified with ${what}`);
  };
  const ofGame = (game: Game): number => {
    if (typeof game === 'string') return /^(tak|subsets)/.test(game) ? 1 : refuse(`the game ${game}`);
    const other = Object.keys(game).find(
      (field) => !['name', 'steps', 'sides', 'shapes', 'turn'].includes(field),
    );
    if (other) refuse(`"${other}" in its rules`);
    if ('steps' in game) return Math.max(0, ...game.steps.map((step) => Math.abs(step[axis])));
    return Math.max(...(game.shapes ?? []).map((shape) => extent(shape.split('/'))));
  };
  const ofCondition = (condition: Condition): number => {
    if ('pattern' in condition) return extent(condition.pattern);
    if (condition.form === 'each' && Array.isArray(condition.family)) return extent(condition.family);
    // A sum along the strip is read alike wherever both ends are farther off than its bound.
    if (condition.form === 'each')
      return condition.family === ['column', 'row'][axis] ? Math.abs(condition.bound) + 1 : 1;
    if (['neighbours', 'connected', 'acyclic'].includes(condition.form)) return 1;
    const fault = `the condition "${condition.text}", whose cells are not all near an end`;
    if (condition.form !== 'compare') return refuse(fault);
    const ofRegion = (region: Region): number => {
      if (typeof region === 'string') return region === 'corners' ? 1 : refuse(fault);
      const [from, to] = [region.rows, region.columns][axis];
      return from < 0 === to < 0 ? Math.max(Math.abs(from), Math.abs(to)) + 1 : refuse(fault);
    };
    return Math.max(
      1,
      ...[...condition.left.terms, ...condition.right.terms].map(({ region }) => ofRegion(region)),
    );
  };
  const ofBoard = parseStrip(question.size)?.kind === 'knight:' ? 2 : 1;
  const other = restrictionsOf(atLength(question, 1)).find(
    (name) => !['symmetry', 'class', 'where'].includes(name),
  );
  if (other) refuse(`"${other}"`);
  const turning = question.symmetry.find((name) => name !== (axis === 1 ? 'top-bottom' : 'left-right'));
  if (turning) refuse(`${turning} symmetry`);
  const reach = Math.max(ofBoard, ofGame(question.game), ...(question.where ?? []).map(ofCondition));
  return reach <= MOST_REACH
    ? reach
    : refuse(`a step, a shape or a pattern of more than ${MOST_REACH} cells`);
}

const extent = (rows: { length: number }[]): number => Math.max(rows.length, rows[0].length);
