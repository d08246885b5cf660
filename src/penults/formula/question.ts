// From a query about every length of a strip to its question.

import { InputError } from '../../trusted/base/errors.js';
import type { Condition, TokenSum } from '../../trusted/placement/condition-text.js';
import { scoreWeights } from '../../trusted/placement/conditions.js';
import type { Game } from '../../trusted/placement/games.js';
import { MAX_STRIP_WIDTH, type PenultQuery, questionOf } from '../../trusted/placement/query.js';
import { questionGame } from '../../trusted/placement/question.js';
import {
  atLength,
  axisOf,
  MOST_REACH,
  parseStrip,
  type StripCommand,
  type StripQuestion,
  type StripSize,
  sidesAt,
} from '../../trusted/strips/question.js';

export interface StripQuery extends Omit<PenultQuery, 'size'> {
  size: Readonly<StripSize>;
}

const MAX_WIDTH = 16;
/** A sum along the strip is counted in the state, and must come to rest well within the length that is swept. */
const MAX_SUM = 60;
/** The length at which a query is checked. */
const CHECKED = 2 * MOST_REACH + 1;
/** Rules whose winning sets grow with the board, or belong to one size. */
const CHANGING_RULES = ['winningSets', 'collinear', 'scale', 'symmetries', 'size'];

const refuse = (what: string): never => {
  throw new InputError(`a formula for every length cannot have ${what}`);
};

/** Checks a query, and refuses whatever is not the same all along the strip. */
export function stripQuestionOf<Command extends StripCommand>(
  command: Command,
  given: unknown,
): StripQuestion<Command> {
  const query: StripQuery = Object(given);
  const sides = parseStrip(query.size)?.sides;
  const width = Number(sides?.find((side) => side !== 'n'));
  if (!sides || !(width >= 1 && width <= MAX_WIDTH)) {
    throw new InputError(
      `a formula needs one side of 1 to ${MAX_WIDTH} cells and n for the other, on a rectangle or after cylinder:, torus:, king: or knight:`,
    );
  }
  const axis = axisOf(query);
  if (query.fix) refuse('fixed cells; a condition such as "column 0 = 0" can fix those near an end');
  if (query.score) refuse('a score');
  if (query.game === 'tic-diagonals') refuse('the game tic-diagonals, which needs a square board');
  const along = axis === 1 ? 'top-bottom' : 'left-right';
  const other = Array.isArray(query.symmetry) && query.symmetry.find((name) => name !== along);
  if (other) refuse(`${other} symmetry; only ${along} symmetry is the same all along the strip`);
  const rule = CHANGING_RULES.find((field) => Object(query.game)[field] !== undefined);
  if (rule) refuse(`rules with "${rule}", whose winning sets are not the same all along the strip`);

  const question = questionOf(command, atLength(query as StripQuestion<Command>, CHECKED));
  const { tokens, where = [] } = question;
  if (question.meaning) refuse('a question in the form of Penult 1.1');
  if (width > MAX_STRIP_WIDTH && question.class !== 'any' && questionGame(question).kind === 'roads')
    refuse(`roads on a strip of more than ${MAX_STRIP_WIDTH} cells across`);
  if (tokens !== null && (command !== 'count' || typeof tokens === 'string'))
    refuse(
      command === 'count'
        ? `only the boards with the ${tokens === 'min' ? 'fewest' : 'most'} tokens`
        : 'a limit on the tokens',
    );
  if (Object.values(tokens ?? {}).some((limit) => Number(limit) > MAX_SUM))
    refuse(`a limit of more than ${MAX_SUM} tokens`);
  if (linesTied({ ...question, size: sides }) > MOST_REACH)
    refuse(`a step, a shape or a region that reaches more than ${MOST_REACH} cells`);
  const large = where.find((condition) => comparedWith(condition, sides) > MAX_SUM);
  if (large)
    refuse(
      `"${large.text}": a sum along the strip may be compared with at most ${MAX_SUM}, in constants and cells together`,
    );
  // Rules with `wrap` have named a board.
  const kind = /^.*:/.exec(String(question.size))?.[0];
  return { ...question, size: kind ? `${kind}${sides.join('x')}` : sides };
}

const extentOf = (rows: readonly { length: number }[]): number => Math.max(rows.length, rows[0].length);

/** No rule or condition ties a cell to another, or to an end, that is more lines away. A sum along the strip does not count. */
export function linesTied(question: StripQuestion<StripCommand>): number {
  const { game, where = [] } = question;
  // A knight's neighbours are two lines away.
  return Math.max(2, reachOfGame(game, axisOf(question)), ...where.map(reachOfCondition));
}

function reachOfGame(game: Game, axis: number): number {
  if (typeof game === 'string') return 1;
  if ('steps' in game) return Math.max(0, ...game.steps.map((step) => Math.abs(step[axis])));
  return Math.max(0, ...(game.shapes ?? []).map((shape) => extentOf(shape.split('/'))));
}

/** How far a pattern or a window extends, or how far from an end a region lies. */
function reachOfCondition(condition: Condition): number {
  if ('pattern' in condition) return extentOf(condition.pattern);
  if (condition.form === 'each') return Array.isArray(condition.family) ? extentOf(condition.family) : 0;
  const limitsOf = ({ terms }: TokenSum): number[] =>
    terms.flatMap(({ region }) => (typeof region === 'string' ? [] : [...region.rows, ...region.columns]));
  return condition.form === 'compare'
    ? Math.max(0, ...[condition.left, condition.right].flatMap(limitsOf).map(Math.abs))
    : 0;
}

/** The most with which a sum that may run along the strip is compared: the constant, and all the cells that weigh against it. */
function comparedWith(condition: Condition, size: StripSize): number {
  const axis = axisOf({ size });
  if (condition.form === 'each')
    return condition.family === ['column', 'row'][axis] ? Math.abs(condition.bound) : 0;
  if (condition.form !== 'compare') return 0;
  // So long a board has more than MAX_SUM lines that no region near an end reaches.
  const [rows, columns] = sidesAt({ size }, 2 * (CHECKED + MAX_SUM));
  const [left, right] = [condition.left, condition.right].map((sum) =>
    scoreWeights({ sum }, { rows, columns }),
  );
  const weights = left.weights.map((weight, cell) => weight - right.weights[cell]);
  const lineOf = (cell: number): number => (axis === 0 ? Math.floor(cell / columns) : cell % columns);
  const along = weights.find((weight, cell) => weight !== 0 && lineOf(cell) === CHECKED + MAX_SUM) ?? 0;
  return weights
    .filter((weight) => weight * along < 0)
    .reduce((sum, weight) => sum + Math.abs(weight), Math.abs(left.constant - right.constant));
}
