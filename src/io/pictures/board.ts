// A board of a placement game, with the reason for what the rules say of it.

import { type Cell, cellAt, indexOf, sizeOf } from '../../trusted/base/board.js';
import { refuseUnknownKeys } from '../../trusted/base/keys.js';
import { type Analysis, analyse } from '../../trusted/placement/analysis.js';
import { requireBoard } from '../../trusted/placement/board-shape.js';
import {
  type Game,
  type PlacementGame,
  placementGame,
  positionOf,
  winningCells,
} from '../../trusted/placement/games.js';
import { requireGame } from '../../trusted/placement/rules.js';
import { type Grid, hexGrid, squareGrid } from './grids.js';
import { textWidth } from './layout.js';
import { PALETTE, type Picture, type Shape } from './picture.js';
import { replyLabels } from './replies.js';

export interface BoardPictureOptions {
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

export const TOKEN_RADIUS = 0.36;

/** Hexagons where the steps are those of Hex, so that cells touch exactly when a road can join them. */
export function gridFor(game: PlacementGame): Grid {
  const steps = game.kind === 'roads' ? game.steps.map(String).sort().join(' ') : '';
  return steps === '-1,0 -1,1 0,-1 0,1 1,-1 1,0' ? hexGrid(game) : squareGrid(game);
}

/** "7x7" as it is set in print. */
export function typeset(caption: string): string {
  return caption.replace(/\b(\d+)x(\d+)\b/g, '$1×$2');
}

export function boardPicture(
  rules: Game,
  board: readonly string[],
  options: BoardPictureOptions = {},
): Picture {
  refuseUnknownKeys('the options of boardPicture', options, {
    caption: true,
    replies: true,
    explain: true,
    marked: true,
    move: true,
  });
  requireBoard(board);
  const game = placementGame(requireGame(rules), sizeOf(board));
  const { filled } = positionOf(game, board);
  const grid = gridFor(game);
  const detailed = filled.length <= MOST_DETAILED_CELLS;
  const analysis = analyse(game, filled);
  const reason = options.explain === false ? NO_REASON : reasonFor(game, filled, analysis);
  const at = (cell: number): Cell => cellAt(game, cell);
  const shaded = new Set([...reason.ending, ...(options.marked ?? []).map((cell) => indexOf(game, cell))]);
  const labels =
    options.replies && detailed && 'replies' in analysis ? replyLabels(analysis.replies) : new Map();
  const move = options.move ?? (reason.move === null ? null : at(reason.move));

  const marks = board.join('');
  const tokens = (): Shape[] =>
    [...marks].flatMap((mark, cell) =>
      mark === 'X'
        ? [{ kind: 'circle', centre: grid.centre(at(cell)), radius: TOKEN_RADIUS, fill: PALETTE.ink }]
        : [],
    );
  const road: Shape = {
    kind: 'line',
    points: reason.ending.map((cell) => grid.centre(at(cell))),
    stroke: PALETTE.red,
    width: detailed ? 0.14 : 1,
  };
  const shapes = [
    detailed
      ? grid.shapes((cell) => (shaded.has(indexOf(game, cell)) ? PALETTE.highlight : undefined))
      : bars(grid, board),
    rules === 'tic-diagonals' ? diagonals(game.rows) : [],
    game.kind === 'roads' && reason.ending.length > 1 ? [road] : [],
    detailed ? tokens() : [],
    move ? [ring(grid, move, game.removal)] : [],
    detailed ? reason.unanswered.flatMap((cell) => cross(grid, at(cell), game.removal)) : [],
    [...labels].map(([cell, text]) => label(grid, at(cell), text, game.removal)),
  ].flat();
  const key = [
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

function ring(grid: Grid, cell: Cell, onToken: boolean): Shape {
  const style = { fill: onToken ? PALETTE.ink : PALETTE.paper, stroke: markColour(onToken), width: 0.09 };
  return { kind: 'circle', centre: grid.centre(cell), radius: onToken ? 0.22 : 0.31, ...style };
}

function cross(grid: Grid, cell: Cell, onToken: boolean): Shape[] {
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

function label(grid: Grid, cell: Cell, text: string, onToken: boolean): Shape {
  const size = Math.min(0.42, (onToken ? 0.6 : 0.8) / textWidth(text));
  return { kind: 'text', at: grid.centre(cell), text, size, fill: markColour(onToken) };
}

function diagonals(n: number): Shape[] {
  return [0, n].map((y) => ({
    kind: 'line',
    points: [
      [0, y],
      [n, n - y],
    ],
    stroke: PALETTE.rule,
    dashed: true,
  }));
}

/** A large board: each run of tokens in a row is one bar. */
function bars(grid: Grid, board: readonly string[]): Shape[] {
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
    [...marks.matchAll(/X+/g)].map((run) =>
      block([row, run.index], [row, run.index + run[0].length - 1], PALETTE.ink),
    ),
  );
  return [block([0, 0], [board.length - 1, board[0].length - 1], PALETTE.cell), ...runs];
}
