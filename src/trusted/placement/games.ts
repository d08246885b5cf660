// Placement games by their definitions. Players take turns to fill an empty cell; play ends when the filled
// cells hold a road or a winning set, or the board is full, and whoever cannot move loses.

import {
  type Board,
  boardWhere,
  type Cell,
  linesOf,
  type Position,
  type Size,
  sizeName,
  sizeOf,
  span,
} from '../base/board.js';
import { InputError } from '../base/errors.js';
import type { Step } from '../base/neighbours.js';
import { findRoad, type Sides } from './roads.js';
import {
  lacks,
  listedSets,
  minimalSets,
  type Quota,
  setsOf,
  shapeSets,
  straightLines,
  type Wrap,
} from './sets.js';

export const GAME_NAMES = ['tak', 'tic', 'dual-tic', 'tic-diagonals', 'tak-hex', 'tak-king'] as const;
export type GameName = (typeof GAME_NAMES)[number];

/** Roads between opposite sides, along these steps and their opposites. */
export interface RoadRules {
  /** Stands in sentences and captions. */
  name?: string;
  steps: Step[];
  /** Only the roads between these sides count. */
  sides?: Sides;
}

/** Play ends when the tokens cover a winning set or a shape, or when enough of them are collinear. */
export interface SetRules {
  /** Stands in sentences and captions. */
  name?: string;
  winningSets?: Cell[][];
  /** Rows of `X` and `.` with `/` between them. A shape may be moved, turned and reflected. */
  shapes?: string[];
  /** Shapes continue across the left and right sides, or across all four. */
  wrap?: Wrap;
  collinear?: number;
  /** Permutations of the cells, numbered row by row, that keep the sets. */
  symmetries?: number[][];
}

export type Rules = RoadRules | (SetRules & { winningSets: Cell[][] });

/** A game's name, or the contents of a rules file. */
export type Game = GameName | Rules | SetRules;

/** A game on a board of one size. Cells are indices, row by row. */
export type PlacementGame = Size & {
  /** Whether a move removes a token from a full board, so that the filled cells are those without one. */
  removal: boolean;
} & (
    | { kind: 'roads' /** Closed under taking opposites. */; steps: Step[]; sides?: Sides }
    | {
        kind: 'sets';
        /** The sets, none of which contains another, and then the lines. */
        quotas: Quota[];
        /** Every way to meet a quota, each in ascending order. With lines there are many, so they are made on demand. */
        readonly sets: number[][];
      }
  );

const TAK: Step[] = [
  [0, 1],
  [1, 0],
];

const RULES: Record<GameName, (size: Size) => RoadRules | { sets: number[][] }> = {
  tak: () => ({ steps: TAK }),
  'tak-hex': () => ({ steps: [...TAK, [1, -1]] }),
  'tak-king': () => ({ steps: [...TAK, [1, -1], [1, 1]] }),
  tic: (size) => ({ sets: lines(size) }),
  'dual-tic': (size) => ({ sets: lines(size) }),
  'tic-diagonals': (size) => ({ sets: [...lines(size), ...diagonals(size)] }),
};

export function placementGame(game: Game, { rows, columns }: Size): PlacementGame {
  const size = { rows, columns };
  const rules = typeof game === 'string' ? RULES[game](size) : game;
  const board = { ...size, removal: game === 'dual-tic' };
  if ('steps' in rules)
    return {
      ...board,
      kind: 'roads',
      steps: withOpposites(rules.steps),
      ...(rules.sides && { sides: rules.sides }),
    };
  const { winningSets = [], shapes = [], wrap, collinear }: SetRules = 'sets' in rules ? {} : rules;
  const plain = minimalSets(
    'sets' in rules ? rules.sets : [...listedSets(winningSets, size), ...shapeSets(shapes, size, wrap)],
  );
  const straight = collinear ? straightLines(collinear, size) : [];
  let sets: number[][] | undefined;
  return {
    ...board,
    kind: 'sets',
    quotas: [...plain.map((cells) => ({ cells, need: cells.length })), ...straight],
    get sets() {
      sets ??= [...plain, ...setsOf(straight, size)];
      return sets;
    },
  };
}

/** The filled cells that ended play: a road in order, or a winning set. Null if there are none. */
export function winningCells(game: PlacementGame, filled: Uint8Array): number[] | null {
  if (game.kind === 'roads') return findRoad(game, filled);
  const met = game.quotas.find((quota) => lacks(quota, filled) <= 0);
  return met?.cells.filter((cell) => filled[cell]) ?? null;
}

export function isTerminal(game: PlacementGame, filled: Uint8Array): boolean {
  return !filled.includes(0) || winningCells(game, filled) !== null;
}

export function positionOf(game: PlacementGame, board: readonly string[]): Position {
  const { rows, columns } = sizeOf(board);
  const filled = new Uint8Array(rows * columns);
  const played = game.removal ? '.' : 'X';
  board.forEach((marks, row) => {
    for (let column = 0; column < columns; column++) {
      filled[row * columns + column] = marks[column] === played ? 1 : 0;
    }
  });
  return { rows, columns, filled };
}

export function boardOf(game: PlacementGame, filled: ArrayLike<number>): Board {
  return boardWhere(game, (cell) => Boolean(filled[cell]) !== game.removal);
}

const lines = (size: Size): number[][] => Object.values(linesOf(size)).flat();

function diagonals(size: Size): number[][] {
  const n = size.rows;
  if (n !== size.columns) throw new InputError(`tic-diagonals needs a square board, not ${sizeName(size)}`);
  return [span(n, (i) => i * n + i), span(n, (i) => i * n + n - 1 - i)];
}

function withOpposites(steps: Step[]): Step[] {
  const all = steps.flatMap(([down, right]): Step[] => [
    [down, right],
    [0 - down, 0 - right],
  ]);
  return [...new Map(all.map((step) => [step.join(), step])).values()];
}
