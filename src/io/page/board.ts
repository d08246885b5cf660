// The figures of a page. A board's moves are shapes that can be pointed at and tabbed to.

import { allCells, type Cell, cellAt } from '../../trusted/base/board.js';
import { nameOfCell } from '../../trusted/boards/geometry.js';
import { boardSizeOf, type SizeQuery } from '../../trusted/boards/size.js';
import { analyse } from '../../trusted/placement/analysis.js';
import { type Game, neighboursIn, type PlacementGame, positionOf } from '../../trusted/placement/games.js';
import { oppositeSides } from '../../trusted/placement/roads.js';
import { lacks, setsOf } from '../../trusted/placement/sets.js';
import { type BoardPictureOptions, boardPicture, gridFor, MOST_DETAILED_CELLS } from '../pictures/board.js';
import { decimal } from '../pictures/layout.js';
import type { Hotspot, Picture } from '../pictures/picture.js';
import { escapeXml, svgPoints, svgShapes, UNIT } from '../pictures/svg.js';
import { gameOfPosition } from '../positions/verdict.js';

export interface PageBoard {
  game: Game;
  /** By default a plain rectangle. */
  size?: SizeQuery;
  board: readonly string[];
  caption?: string;
  /** False leaves out the road, the winning move and the crosses, for this board alone. */
  explain?: boolean;
  /** Cells to shade. */
  marked?: readonly Cell[];
}

export type Marks = Pick<BoardPictureOptions, 'replies' | 'explain'>;

/** What the page needs to find a road, since a road for every move would take the square of the board's size. */
interface Play {
  removal: boolean;
  /** 1 for each cell that has been played, and for each hole. */
  filled: string;
  /** For each cell, its name and the place of its centre. */
  names: string[];
  centres: number[][];
  /** In a game of roads. */
  neighbours?: number[][];
  roads?: { from: number[]; to: number[]; words: string }[];
  /** A road that goes round a cylinder cannot be drawn as one line. */
  hasLine?: boolean;
  /** Only those that two moves can complete. */
  sets?: number[][];
}

/** A picture wider than this takes a whole row of the gallery. */
const WIDE = 16;
const MARGIN = 0.1;

export function pictureFigure(
  picture: Picture,
  live?: { play: Play; moves: string; invitation: string },
): string {
  const { width, height, caption, shapes, hotspots = [] } = picture;
  const box = [-MARGIN, -MARGIN, width + 2 * MARGIN, height + 2 * MARGIN].map((each) => decimal(each * UNIT));
  const play = live ? ` data-play="${escapeXml(JSON.stringify(live.play))}"` : '';
  return `<figure${width > WIDE ? ' class="wide"' : ''}${play}>
<svg viewBox="${box.join(' ')}" role="${live || hotspots.length > 0 ? 'group' : 'img'}" aria-label="${escapeXml(caption)}">
${svgShapes(shapes)}${hotspots.map(hotspotGroup).join('')}${live ? `\n<g class="overlay"></g>\n${live.moves}` : ''}
</svg>
<figcaption>${caption.split('\n').map(escapeXml).join('\n')}${live ? `<output>${live.invitation}</output>` : hotspots.length > 0 ? '<output>Point at or tab to an empty cell to see the reply.</output>' : ''}</figcaption>
</figure>`;
}

/** The style sheet shows and hides it, with no script. */
function hotspotGroup({ outline, label, shapes }: Hotspot): string {
  const region = `<polygon points="${svgPoints(outline)}"/>`;
  return `\n<g class="hotspot" tabindex="0" role="img"><title>${escapeXml(label)}</title>${region}${svgShapes(shapes)}</g>`;
}

export function boardFigure(
  { game: rules, size, board, caption, explain, marked }: PageBoard,
  marks: Marks,
): string {
  const picture = boardPicture(rules, board, {
    size,
    caption,
    marked,
    ...marks,
    explain: explain ?? marks.explain,
  });
  const game = gameOfPosition(rules, board, size === undefined ? undefined : boardSizeOf(size));
  const { filled } = positionOf(game, board);
  const analysis = rules !== 'subsets' && filled.length <= MOST_DETAILED_CELLS && analyse(game, filled);
  if (!analysis || !('replies' in analysis)) return pictureFigure(picture);

  const grid = gridFor(game);
  const cells = allCells(game);
  const isCell = (cell: number): boolean => !game.holes?.has(cell);
  const play: Play = {
    removal: game.removal,
    filled: filled.join(''),
    names: cells.map((cell) => (isCell(cell) ? nameOfCell(game.board, cellAt(game, cell)) : '')),
    centres: cells.map((cell) =>
      isCell(cell) ? grid.centre(cellAt(game, cell)).map((each) => Number(decimal(each * UNIT))) : [],
    ),
    ...endingsOf(game, filled),
  };
  const moves = [...analysis.replies].flatMap((reply, move) => {
    if (filled[move]) return [];
    const label = `aria-label="Move at ${escapeXml(play.names[move])}"`;
    return `<polygon points="${svgPoints(grid.corners(cellAt(game, move)))}" tabindex="0" role="img" ${label} data-move="${move}" data-reply="${reply}"/>`;
  });
  const invitation = `Point at or tab to ${game.removal ? 'a token' : 'an empty cell'} to see the reply.`;
  return pictureFigure(picture, { play, moves: moves.join('\n'), invitation });
}

function endingsOf(
  game: PlacementGame,
  filled: Uint8Array,
): Pick<Play, 'neighbours' | 'roads' | 'hasLine' | 'sets'> {
  if (game.kind === 'sets') {
    const near = game.quotas.filter((quota) => lacks(quota, filled) === 2);
    return { sets: setsOf(near, game).filter((set) => set.filter((cell) => !filled[cell]).length === 2) };
  }
  const roads = oppositeSides(game).map(([from, to], i) => {
    const isAcross = i === 1 || game.sides === 'left-right';
    return { from, to, words: `makes a road from ${isAcross ? 'left to right' : 'top to bottom'}` };
  });
  return { neighbours: neighboursIn(game), roads, hasLine: !game.cylinder };
}
