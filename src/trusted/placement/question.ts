// A question about penults.

import { cellCount, type Geometry, geometryOf } from '../boards/geometry.js';
import type { BoardSize } from '../boards/size.js';
import type { ClassName } from './analysis.js';
import type { Condition, Score } from './condition-text.js';
import { type Game, type PlacementGame, placementGame } from './games.js';
import { asInRelease1 } from './release-1.js';
import type { SymmetryName } from './symmetry.js';

export const PENULT_COMMANDS = ['min', 'max', 'find', 'sizes', 'count', 'list', 'encode', 'decode'] as const;
export type PenultCommand = (typeof PENULT_COMMANDS)[number];

/** Token counts from the first to the second, inclusive. */
export type Range = [least: number, most: number];

/** All that was asked, with files embedded. */
export interface PenultQuestion<Command extends PenultCommand = PenultCommand> {
  command: Command;
  game: Game;
  size: BoardSize;
  /** Inclusive limits, each null when open; or only the penults with the fewest or the most tokens. */
  tokens: { min: number | null; max: number | null } | 'min' | 'max' | null;
  /** Rows of `X`, `.` and `?`, which is free, with `#` at each hole. */
  fix: string[] | null;
  symmetry: SymmetryName[];
  /** Absent for penults, as the next two are when not used. */
  class?: ClassName;
  where?: Condition[];
  /** What `min` and `max` make least or most, in place of the tokens. */
  score?: Score;
  /** Only in a question that release 1.1 stored, and that would mean something else today. */
  meaning?: '1.1';
}

export function questionSize({ size }: Pick<PenultQuestion, 'size'>): Geometry {
  return geometryOf(size);
}

export function questionGame(question: Pick<PenultQuestion, 'game' | 'size' | 'meaning'>): PlacementGame {
  const game = placementGame(question.game, questionSize(question));
  return question.meaning ? asInRelease1(game) : game;
}

/** The token counts that the question allows and the board has room for. It may be empty. */
export function allowedTokens({ tokens, size }: PenultQuestion): Range {
  const { min, max } = tokens !== null && typeof tokens === 'object' ? tokens : { min: null, max: null };
  return [min ?? 0, Math.min(max ?? Infinity, cellCount(geometryOf(size)))];
}
