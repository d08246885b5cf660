// The figures of a page. A board's moves are shapes that can be pointed at and tabbed to.

import { type Cell, cellAt, type Size, sizeOf } from '../../trusted/base/board.js';
import type { Step } from '../../trusted/base/neighbours.js';
import type { BoardSize } from '../../trusted/boards/size.js';
import { analyse } from '../../trusted/placement/analysis.js';
import { type Game, placementGame, positionOf } from '../../trusted/placement/games.js';
import type { Sides } from '../../trusted/placement/roads.js';
import { lacks, setsOf } from '../../trusted/placement/sets.js';
import { type BoardPictureOptions, boardPicture, gridFor, MOST_DETAILED_CELLS } from '../pictures/board.js';
import { decimal } from '../pictures/layout.js';
import type { Hotspot, Picture } from '../pictures/picture.js';
import { escapeXml, svgPoints, svgShapes, UNIT } from '../pictures/svg.js';

export interface PageBoard {
  game: Game;
  /** By default a plain rectangle. */
  size?: BoardSize;
  board: readonly string[];
  caption?: string;
  /** False leaves out the road, the winning move and the crosses, for this board alone. */
  explain?: boolean;
  /** Cells to shade. */
  marked?: readonly Cell[];
}

export type Marks = Pick<BoardPictureOptions, 'replies' | 'explain'>;

/** What the page needs to find a road, since a road for every move would take the square of the board's size. */
interface Play extends Size {
  removal: boolean;
  /** 1 for each cell that has been played. */
  filled: string;
  steps?: Step[];
  sides?: Sides;
  /** Only those that two moves can complete. */
  sets?: number[][];
  /** The centre of cell [0, 0], and what a row and a column add to it. */
  origin: number[];
  down: number[];
  right: number[];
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
  { game: rules, board, caption, explain, marked }: PageBoard,
  marks: Marks,
): string {
  const picture = boardPicture(rules, board, {
    caption,
    marked,
    ...marks,
    explain: explain ?? marks.explain,
  });
  const game = placementGame(rules, sizeOf(board));
  const { filled } = positionOf(game, board);
  const analysis = filled.length <= MOST_DETAILED_CELLS && analyse(game, filled);
  if (!analysis || !('replies' in analysis)) return pictureFigure(picture);

  const grid = gridFor(game);
  const origin = grid.centre([0, 0]).map((each) => each * UNIT);
  const offset = (cell: Cell): number[] => grid.centre(cell).map((each, i) => each * UNIT - origin[i]);
  const play: Play = {
    rows: game.rows,
    columns: game.columns,
    removal: game.removal,
    filled: filled.join(''),
    ...(game.kind === 'roads'
      ? { steps: game.steps, sides: game.sides }
      : {
          sets: setsOf(
            game.quotas.filter((quota) => lacks(quota, filled) === 2),
            game,
          ).filter((set) => set.filter((cell) => !filled[cell]).length === 2),
        }),
    origin,
    down: offset([1, 0]),
    right: offset([0, 1]),
  };
  const moves = [...analysis.replies].flatMap((reply, move) => {
    if (filled[move]) return [];
    const cell = cellAt(game, move);
    const label = `aria-label="Move at row ${cell[0]}, column ${cell[1]}"`;
    return `<polygon points="${svgPoints(grid.corners(cell))}" tabindex="0" role="img" ${label} data-move="${move}" data-reply="${reply}"/>`;
  });
  const invitation = `Point at or tab to ${game.removal ? 'a token' : 'an empty cell'} to see the reply.`;
  return pictureFigure(picture, { play, moves: moves.join('\n'), invitation });
}
