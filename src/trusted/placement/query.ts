// Checks a question from a caller, a certificate or a job, puts it in normal form, and says it in words.

import { z } from 'zod';
import { InputError } from '../base/errors.js';
import { parseAs } from '../base/json.js';
import { type Keys, refuseUnknownKeys } from '../base/keys.js';
import { spelledOut } from '../base/spelled-out.js';
import { cellCount, type Geometry, geometryOf, isPlane, requirePosition } from '../boards/geometry.js';
import { MAX_BOARD_SIDE, MAX_SEARCH_CELLS } from '../boards/rows.js';
import { boardInWords, boardSizeOf, isRectangle, requireRectangle, type SizeQuery } from '../boards/size.js';
import { CLASS_NAMES, type ClassName } from './analysis.js';
import { conditionsOf, scoreFrom } from './condition-query.js';
import type { Condition, Score } from './condition-text.js';
import { type Game, wrapped } from './games.js';
import { type PenultCommand, type PenultQuestion, questionGame } from './question.js';
import { requireSensible } from './refusals.js';
import { release1InWords } from './release-1.js';
import { nounOf, restrictionsInWords } from './restrictions.js';
import { defined, gameTitle, requireGame } from './rules.js';
import { requireSymmetries, SYMMETRY_NAMES, type SymmetryName } from './symmetry.js';

export const MAX_SEARCH_SIDE = 64;
/** A board this narrow may be as long as any board. */
export const MAX_STRIP_WIDTH = 8;
/** A formula grows with the cells times the square of the steps. King Tak on the largest board just fits. */
const MAX_ROAD_WORK = 64 * 64 * 4 ** 2;

/** Which penults are meant. The `question` of any result is a query too. */
export interface PenultQuery {
  game: Game;
  size: SizeQuery;
  /** An exact count, inclusive limits, or only the penults with the fewest or the most. */
  tokens?: number | { min?: number | null; max?: number | null } | 'min' | 'max' | null;
  /** A board in which `?` is free, and `X` and `.` are fixed. */
  fix?: readonly string[] | null;
  /** Symmetries that the board must have. */
  symmetry?: readonly SymmetryName[];
  /** Penults by default. */
  class?: ClassName;
  /** Conditions that must all hold, such as `each row <= 2`. */
  where?: readonly (string | Condition)[];
  /** For the least and the most: a sum such as `2*corners - row 0`, or a weight for each cell. */
  score?: string | readonly (readonly number[])[] | Score | null;
  /** Asks a question as release 1.1 read it, to resume a search that it stored. */
  meaning?: '1.1';
}

const QUERY_KEYS: Keys<PenultQuestion> = {
  command: true,
  game: true,
  size: true,
  tokens: true,
  fix: true,
  symmetry: true,
  class: true,
  where: true,
  score: true,
  meaning: true,
};

const count = z.int().nonnegative();

const querySchema = z.object({
  command: z.string().optional(),
  game: z.unknown(),
  size: z.unknown().optional(),
  tokens: z
    .union(
      [count, z.strictObject({ min: count.nullish(), max: count.nullish() }), z.enum(['min', 'max'])],
      'expected a count, { min, max }, "min" or "max"',
    )
    .nullish(),
  fix: z.array(z.string()).nullish(),
  symmetry: z.array(z.enum(SYMMETRY_NAMES)).optional(),
  class: z.enum(CLASS_NAMES).optional(),
  where: z.unknown().optional(),
  score: z.unknown().optional(),
  meaning: z.literal('1.1').optional(),
});

/** Checks a query and writes it in the one form that results and certificates use. */
export function questionOf<Command extends PenultCommand>(
  command: Command,
  query: unknown,
): PenultQuestion<Command> {
  refuseUnknownKeys('the query', query as PenultQuestion, QUERY_KEYS);
  const { tokens = null, fix = null, symmetry = [], meaning, ...asked } = parseAs(querySchema, query);
  const [rules, given] = [requireGame(asked.game), boardSizeOf(asked.size)];
  if (meaning) requireRectangle(given, 'a question of release 1.1');
  const size = meaning ? given : wrapped(rules, given);
  const board = geometryOf(size);
  requireSearchable(board, rules);
  if (fix) requirePosition(board, fix, 'X.?');
  if (rules === 'subsets' && (asked.class ?? 'any') !== 'any')
    throw new InputError(`subsets is no game, so it has no class ${asked.class}: every position counts`);
  const question: PenultQuestion<Command> = {
    command,
    game: meaning || typeof rules === 'string' ? rules : defined({ ...rules, wrap: undefined }),
    size,
    tokens: limitsOf(tokens),
    fix,
    symmetry: SYMMETRY_NAMES.filter((name) => symmetry.includes(name)),
    ...defined({
      class: rules === 'subsets' ? ('any' as const) : asked.class === 'penult' ? undefined : asked.class,
      where: conditionsOf(asked.where, cellCount(board)),
      score: scoreFrom(asked.score, board),
      meaning,
    }),
  };
  if (question.score && command !== 'min' && command !== 'max')
    throw new InputError(`only min and max take a score, and ${command} does not`);
  const played = questionGame(question);
  requireSensible(meaning ? { game: 'subsets', size, symmetry } : question);
  requireSymmetries(question.game, played);
  const steps = played.kind === 'roads' ? played.steps.length / 2 : 0;
  if (Math.min(cellCount(board), MAX_SEARCH_SIDE ** 2) * steps ** 2 > MAX_ROAD_WORK) {
    throw new InputError(
      `with ${steps} steps, a search is limited to ${Math.floor(MAX_ROAD_WORK / steps ** 2)} cells`,
    );
  }
  return question;
}

function requireSearchable(board: Geometry, rules: Game): void {
  const [width, length] = [Math.min(board.rows, board.columns), Math.max(board.rows, board.columns)];
  const fits = length <= (width > MAX_STRIP_WIDTH ? MAX_SEARCH_SIDE : MAX_BOARD_SIDE);
  const isAnyShape =
    !isPlane(board) || board.lattice.hexagonal || (typeof rules === 'object' && !('steps' in rules));
  if (width >= 1 && (fits || (isAnyShape && cellCount(board) <= MAX_SEARCH_CELLS))) return;
  throw new InputError(
    `a search takes ${isAnyShape ? `any shape of ${MAX_SEARCH_CELLS} cells, ` : ''}strips to ${MAX_STRIP_WIDTH}x${MAX_BOARD_SIDE} and boards from 1x1 to ${MAX_SEARCH_SIDE}x${MAX_SEARCH_SIDE}, not ${board.name}`,
  );
}

function limitsOf(tokens: Exclude<PenultQuery['tokens'], undefined>): PenultQuestion['tokens'] {
  if (tokens === null || typeof tokens === 'string') return tokens;
  const { min = null, max = null } = typeof tokens === 'number' ? { min: tokens, max: tokens } : tokens;
  if (min !== null && max !== null && min > max)
    throw new InputError(`the range of tokens ${min}..${max} is empty`);
  return min === null && max === null ? null : { min, max };
}

/**
 * "7x7 penults of Tak with half-turn symmetry and at most 22 tokens": the boards meant, with every restriction. `board`
 * can stand for a range of sizes.
 */
export function penultsInWords(
  question: PenultQuestion,
  noun = `${nounOf(question)}s`,
  board = boardInWords(question.size),
): string {
  const restrictions = restrictionsInWords(question);
  const what = question.game === 'subsets' ? noun : `${noun} of ${gameTitle(question.game)}`;
  return [
    isRectangle(question.size) ? `${board} ${what}` : `${what} on ${board}`,
    restrictions.length > 0 && `with ${restrictions.join(' and ')}`,
    question.meaning && release1InWords(question),
  ]
    .filter(Boolean)
    .join(' ');
}

export function scoreInWords(score: Score): string {
  return 'text' in score
    ? `score (${score.text})`
    : `score (by the weights ${spelledOut(score.weights.join('/'))})`;
}

/** "6..8, 10" for an ascending list. */
export function countsInWords(counts: readonly number[]): string {
  return runsOf(counts)
    .map(([first, last]) => (first === last ? `${first}` : `${first}..${last}`))
    .join(', ');
}

/** The maximal runs of consecutive numbers in an ascending list. */
export function runsOf(counts: readonly number[]): [first: number, last: number][] {
  const runs: [number, number][] = [];
  for (const count of counts) {
    const run = runs.at(-1);
    if (run?.[1] === count - 1) run[1] = count;
    else runs.push([count, count]);
  }
  return runs;
}
