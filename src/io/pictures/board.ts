// A board of a placement game, with the reason for what the rules say of it.

import { type Cell, cellAt, indexOf, sizeOf } from '../../trusted/base/board.js';
import type { Graph } from '../../trusted/base/graph.js';
import { refuseUnknownKeys } from '../../trusted/base/keys.js';
import { geometryOf, isPlane, requirePosition } from '../../trusted/boards/geometry.js';
import { requireBoard } from '../../trusted/boards/rows.js';
import { boardSizeOf, type SizeQuery } from '../../trusted/boards/size.js';
import { type Analysis, analyse } from '../../trusted/placement/analysis.js';
import {
  type Game,
  type PlacementGame,
  placementGame,
  positionOf,
  winningCells,
} from '../../trusted/placement/games.js';
import { requireGame } from '../../trusted/placement/rules.js';
import { graphGrid } from './graphs.js';
import type { BoardGrid } from './grids.js';
import { latticeGrid } from './lattices.js';
import { textWidth } from './layout.js';
import { PALETTE, type Picture, type Point, type Shape } from './picture.js';
import { replyLabels } from './replies.js';

export interface BoardPictureOptions {
  /** The board that the position is on. By default a plain rectangle. */
  size?: SizeQuery;
  /** None by default. */
  caption?: string;
  /** Label the replies: a move at k is answered at k′, and the reverse. */
  replies?: boolean;
  /** Show the road that is there, the move that ends play, or the moves with no reply. True by default. */
  explain?: boolean;
  /** Cells to shade. */
  marked?: readonly Cell[];
  /** A move to show as a ring. */
  move?: Cell | null;
}

/** Above this many cells a token is a few pixels wide, so rows of tokens are drawn as bars, with no grid or labels. */
export const MOST_DETAILED_CELLS = 128 * 128;

/** A game with the steps of Hex is drawn on hexagons, so that cells touch exactly when a road can join them. */
export function gridFor(game: PlacementGame): BoardGrid {
  const { board } = game;
  if (!board.lattice) return graphGrid(board, board.graph as Graph);
  const steps = game.kind === 'roads' ? game.steps.map(String).sort().join(' ') : '';
  return latticeGrid(
    board,
    board.lattice,
    board.lattice.hexagonal || steps === '-1,0 -1,1 0,-1 0,1 1,-1 1,0',
  );
}

/** "7x7" as it is set in print. */
export function typeset(caption: string): string {
  return caption.replace(/\b\d+(x\d+)+\b/g, (size) => size.replaceAll('x', '×'));
}

export function boardPicture(
  rules: Game,
  board: readonly string[],
  options: BoardPictureOptions = {},
): Picture {
  refuseUnknownKeys('the options of boardPicture', options, {
    size: true,
    caption: true,
    replies: true,
    explain: true,
    marked: true,
    move: true,
  });
  requireBoard(board, 'X.#');
  const size = options.size === undefined ? sizeOf(board) : geometryOf(boardSizeOf(options.size));
  const game = placementGame(requireGame(rules), size);
  requirePosition(game.board, board);
  const { filled } = positionOf(game, board);
  const grid = gridFor(game);
  const detailed = filled.length <= MOST_DETAILED_CELLS || !game.board.lattice;
  const analysis = analyse(game, filled);
  const reason =
    options.explain === false || rules === 'subsets' ? NO_REASON : reasonFor(game, filled, analysis);
  const at = (cell: number): Cell => cellAt(game, cell);
  const shaded = new Set([...reason.ending, ...(options.marked ?? []).map((cell) => indexOf(game, cell))]);
  const labels =
    options.replies && rules !== 'subsets' && detailed && 'replies' in analysis
      ? replyLabels(analysis.replies)
      : new Map();
  const move = options.move ?? (reason.move === null ? null : at(reason.move));

  const tokens = detailed ? [...board.join('').matchAll(/X/g)].map(({ index }) => index) : [];
  const annotated = new Set([...reason.unanswered, ...labels.keys(), ...(move ? [indexOf(game, move)] : [])]);
  const drawn = detailed
    ? grid.draw({ tokens: new Set(tokens), shaded, annotated })
    : { ground: bars(grid, board), tokens: [] };
  const shapes = [
    drawn.ground,
    rules === 'tic-diagonals' && isPlane(game.board) ? diagonals(grid, game.rows) : [],
    game.kind === 'roads' ? road(grid, game, reason.ending.map(at), detailed ? 0.14 : 1) : [],
    drawn.tokens,
    move ? [ring(grid, move, game.removal)] : [],
    detailed ? reason.unanswered.flatMap((cell) => cross(grid, at(cell), game.removal)) : [],
    [...labels].map(([cell, text]) => label(grid, at(cell), text, game.removal)),
  ].flat();
  const key = [
    grid.key,
    labels.size > 0 && 'k and k′ answer each other.',
    detailed && reason.unanswered.length > 0 && 'A cross has no winning reply.',
    !options.move && move && 'The ringed move ends play.',
  ];
  const caption = [typeset(options.caption ?? ''), ...key].filter(Boolean).join('\n');
  return { width: grid.width, height: grid.height, caption, shapes };
}

interface Reason {
  /** The road or winning set that is there, or that `move` completes. */
  ending: number[];
  move: number | null;
  unanswered: number[];
}

const NO_REASON: Reason = { ending: [], move: null, unanswered: [] };

function reasonFor(game: PlacementGame, filled: Uint8Array, analysis: Analysis): Reason {
  if ('unanswered' in analysis) return { ...NO_REASON, unanswered: analysis.unanswered };
  const move = analysis.class === 'ult' ? analysis.move : null;
  return {
    ...NO_REASON,
    move,
    ending: winningCells(game, move === null ? filled : filled.with(move, 1)) ?? [],
  };
}

// Where moves remove tokens, the marks lie on tokens, and so are light.
const markColour = (onToken: boolean): string => (onToken ? PALETTE.paper : PALETTE.red);

function ring(grid: BoardGrid, cell: Cell, onToken: boolean): Shape {
  const style = { fill: onToken ? PALETTE.ink : PALETTE.paper, stroke: markColour(onToken), width: 0.09 };
  return { kind: 'circle', centre: grid.centre(cell), radius: onToken ? 0.22 : 0.31, ...style };
}

function cross(grid: BoardGrid, cell: Cell, onToken: boolean): Shape[] {
  const [x, y] = grid.centre(cell);
  return [0.15, -0.15].map((slant) => ({
    kind: 'line',
    points: [
      [x - 0.15, y - slant],
      [x + 0.15, y + slant],
    ],
    stroke: markColour(onToken),
    width: 0.07,
  }));
}

function label(grid: BoardGrid, cell: Cell, text: string, onToken: boolean): Shape {
  const size = Math.min(0.42, (onToken ? 0.6 : 0.8) / textWidth(text));
  return { kind: 'text', at: grid.centre(cell), text, size, fill: markColour(onToken) };
}

function diagonals(grid: BoardGrid, n: number): Shape[] {
  const corner = (cell: Cell, turn: number): Point => grid.corners(cell)[turn];
  const ends = [
    [corner([0, 0], 0), corner([n - 1, n - 1], 2)],
    [corner([n - 1, 0], 3), corner([0, n - 1], 1)],
  ];
  return ends.map((points) => ({ kind: 'line', points, stroke: PALETTE.rule, dashed: true }));
}

/** On a cylinder, a step across the joined sides runs out at one of them and in at the other. */
function road(
  grid: BoardGrid,
  game: PlacementGame & { kind: 'roads' },
  cells: Cell[],
  width: number,
): Shape[] {
  const parts: Point[][] = [[]];
  for (const [i, cell] of cells.entries()) {
    const [before = cell] = cells.slice(Math.max(0, i - 1), i);
    const stepWith = (turns: number): Cell => [
      cell[0] - before[0],
      cell[1] - before[1] + turns * game.columns,
    ];
    const turns = [0, 1, -1].find((each) =>
      game.steps.some((step) => String(step) === String(stepWith(each))),
    );
    if (turns) {
      const [down, right] = stepWith(turns);
      parts[parts.length - 1].push(grid.centre([before[0] + down / 2, before[1] + right / 2]));
      parts.push([grid.centre([cell[0] - down / 2, cell[1] - right / 2])]);
    }
    parts[parts.length - 1].push(grid.centre(cell));
  }
  return parts
    .filter(({ length }) => length > 1)
    .map((points) => ({ kind: 'line', points, stroke: PALETTE.red, width }));
}

/** A large board: each run of tokens in a row is one bar, and each run of holes is left blank. */
function bars(grid: BoardGrid, board: readonly string[]): Shape[] {
  const height = grid.centre([1, 0])[1] - grid.centre([0, 0])[1];
  const block = (first: Cell, last: Cell, fill: string): Shape => {
    const corner = (cell: Cell, right: number, down: number): [number, number] => {
      const [x, y] = grid.centre(cell);
      return [x + right / 2, y + (down * height) / 2];
    };
    const [topRight, bottomLeft]: Cell[] = [
      [first[0], last[1]],
      [last[0], first[1]],
    ];
    const points = [
      corner(first, -1, -1),
      corner(topRight, 1, -1),
      corner(last, 1, 1),
      corner(bottomLeft, -1, 1),
    ];
    return { kind: 'polygon', points, fill };
  };
  const runs = board.flatMap((marks, row) =>
    [...marks.matchAll(/X+|#+/g)].map((run) =>
      block(
        [row, run.index],
        [row, run.index + run[0].length - 1],
        run[0][0] === 'X' ? PALETTE.ink : PALETTE.paper,
      ),
    ),
  );
  return [block([0, 0], [board.length - 1, board[0].length - 1], PALETTE.cell), ...runs];
}
