// Placement games by their definitions. Players take turns to fill an empty cell; play ends when the filled
// cells hold a road or a winning set, or the board is full, and whoever cannot move loses.

import { type Board, boardWhere, type Cell, type Position, type Size, sizeOf } from '../base/board.js';
import { InputError } from '../base/errors.js';
import type { Graph } from '../base/graph.js';
import type { Step } from '../base/neighbours.js';
import { type Geometry, geometryOf, neighboursOn } from '../boards/geometry.js';
import { type BoardSize, boardName, isRectangle, type SizeQuery } from '../boards/size.js';
import { fullLines, straightLines } from './lines.js';
import { findRoad, type RoadGame, type Sides } from './roads.js';
import { lacks, listedSets, minimalSets, type Planned, type Quota, setsOf, type Wrap } from './sets.js';
import { type ShapeRules, shapeSets } from './shapes.js';
import { subgraphSets } from './subgraphs.js';

export const GAME_NAMES = [
  'tak',
  'tic',
  'dual-tic',
  'tic-diagonals',
  'tak-hex',
  'tak-king',
  'subsets',
] as const;
export type GameName = (typeof GAME_NAMES)[number];

/** Roads between opposite sides, along these steps and their opposites. */
export interface RoadRules {
  /** Stands in sentences and captions. */
  name?: string;
  steps: Step[];
  /** Only the roads between these sides count. */
  sides?: Sides;
  /** Makes the board a cylinder. A question moves this to its size. */
  wrap?: Wrap;
}

/** Play ends when the tokens cover a winning set, a shape or a subgraph, or when enough of them are collinear. */
export interface SetRules extends ShapeRules {
  /** Stands in sentences and captions. */
  name?: string;
  winningSets?: Cell[][];
  /** The one size that the rules are for. */
  size?: SizeQuery;
  /** Makes the board a cylinder or a torus. A question moves this to its size. */
  wrap?: Wrap;
  collinear?: number;
  /** On a board of edges: graphs, or names such as `cycle:4`. */
  subgraphs?: (string | Graph)[];
  /** Permutations of the cells, numbered row by row, that keep the sets. */
  symmetries?: number[][];
}

/** The contents of a rules file. */
export type Rules = RoadRules | SetRules;

export type Game = GameName | Rules;

/** A game on one board. Cells are indices, row by row. */
export type PlacementGame = Size & {
  board: Geometry;
  /** Whether a move removes a token from a full board, so that the filled cells are those without one. */
  removal: boolean;
  /** A full board is never live. Only a question with release 1.1's meaning has this. */
  fullBoardWins?: true;
} & (
    | ({ kind: 'roads' } & RoadGame)
    | {
        kind: 'sets';
        /** The sets, none of which contains another, and then the lines. They are made on demand. */
        readonly quotas: Quota[];
        /** Every set of cells that meets a quota, each in ascending order. */
        readonly sets: number[][];
      }
  );

const TAK: Step[] = [
  [0, 1],
  [1, 0],
];

const RULES: Record<GameName, (board: Geometry) => Rules | { sets: Planned<number[]> }> = {
  tak: () => ({ steps: TAK }),
  'tak-hex': () => ({ steps: [...TAK, [1, -1]] }),
  'tak-king': () => ({ steps: [...TAK, [1, -1], [1, 1]] }),
  tic: (board) => ({ sets: fullLines('tic', board, false) }),
  'dual-tic': (board) => ({ sets: fullLines('dual-tic', board, false) }),
  'tic-diagonals': (board) => ({ sets: fullLines('tic-diagonals', board, true) }),
  subsets: () => ({}),
};

/** The board that the rules' `wrap` makes of this one. */
export function wrapped(game: Game, size: BoardSize): BoardSize {
  const wrap = typeof game === 'object' && game.wrap;
  if (!wrap || (typeof size === 'string' && size.startsWith(`${wrap}:`))) return size;
  if (isRectangle(size)) return `${wrap}:${boardName(size)}`;
  throw new InputError(`"wrap" makes a ${wrap} of a rectangle, and the board is ${boardName(size)}`);
}

/** A size that is only rows and columns is a plain rectangle. Refuses rules that have no meaning on the board. */
export function placementGame(game: Game, size: Size | Geometry): PlacementGame {
  const board = geometryOf(wrapped(game, 'size' in size ? size.size : [size.rows, size.columns]));
  const rules = typeof game === 'string' ? RULES[game](board) : game;
  const { rows, columns, holes, name } = board;
  const common = {
    rows,
    columns,
    ...(!isRectangle(board.size) && { holes, name }),
    board,
    removal: game === 'dual-tic',
  };
  if ('steps' in rules) return { ...common, kind: 'roads', ...roadsOn(rules, board) };
  const given: SetRules = 'sets' in rules ? {} : rules;
  const listed = [
    ...listedSets(given.winningSets ?? [], board),
    ...(given.subgraphs ? subgraphSets(given.subgraphs, board) : []),
  ];
  const laid = 'sets' in rules ? rules.sets : shapeSets(given, board);
  const lines = given.collinear ? straightLines(given.collinear, board) : () => [];
  let [quotas, sets]: [Quota[]?, number[][]?] = [];
  return {
    ...common,
    kind: 'sets',
    get quotas() {
      quotas ??= [
        ...minimalSets([...listed, ...laid()]).map((cells) => ({ cells, need: cells.length })),
        ...lines(),
      ];
      return quotas;
    },
    get sets() {
      sets ??= setsOf(this.quotas, board);
      return sets;
    },
  };
}

function roadsOn({ steps, sides }: RoadRules, { kind, name }: Geometry): Omit<RoadGame, keyof Size> {
  const all = steps.flatMap(([down, right]): Step[] => [
    [down, right],
    [0 - down, 0 - right],
  ]);
  const roads = { steps: [...new Map(all.map((step) => [step.join(), step])).values()] };
  if (kind === 'rectangle' || kind === 'mask') return { ...roads, ...(sides && { sides }) };
  if (kind === 'cylinder' && sides !== 'left-right') return { ...roads, sides: 'top-bottom', cylinder: true };
  throw new InputError(
    `a game of roads has no meaning on ${name}: a road takes the game's own steps across a rectangle or a mask, or down a cylinder`,
  );
}

const knownNeighbours = new WeakMap<PlacementGame, number[][]>();

/** For each cell, the neighbours that roads and conditions go by: along the game's steps, or else the board's own. */
export function neighboursIn(game: PlacementGame): number[][] {
  const found =
    knownNeighbours.get(game) ?? neighboursOn(game.board, game.kind === 'roads' ? game.steps : undefined);
  knownNeighbours.set(game, found);
  return found;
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

/** A hole is no move, so it counts as filled. No road or winning set has one. */
export function positionOf(game: PlacementGame, board: readonly string[]): Position {
  const { rows, columns } = sizeOf(board);
  const filled = new Uint8Array(rows * columns);
  const unplayed = game.removal ? 'X' : '.';
  board.forEach((marks, row) => {
    for (let column = 0; column < columns; column++) {
      filled[row * columns + column] = marks[column] === unplayed ? 0 : 1;
    }
  });
  return { rows, columns, filled };
}

export function boardOf(game: PlacementGame, filled: ArrayLike<number>): Board {
  return boardWhere(game, (cell) => Boolean(filled[cell]) !== game.removal);
}
