// A pattern as hexagons above Red's edge.

import { hexGrid } from '../io/pictures/grids.js';
import { PALETTE, type Picture, type Point, type Shape } from '../io/pictures/picture.js';
import { refuseUnknownKeys } from '../trusted/base/keys.js';
import { type Cell, cellName, cellOf, type MarkedCell, type Pattern } from '../trusted/hex/pattern.js';
import { type HexReadOptions, readHexPatterns } from './readers/read.js';
import type { HexDefence } from './result.js';

const STONE_RADIUS = 0.36;
const EDGE_WIDTH = 0.14;

export interface HexPictureOptions {
  caption?: string;
  /** Cells to shade, as [column, row]. */
  marked?: readonly Cell[];
  /** A move of Blue's, drawn as a dashed stone. */
  move?: Cell;
  /** Red's replies: the cell labelled k′ answers an intrusion at any cell labelled k. */
  defence?: readonly HexDefence[];
}

/** The picture of a pattern, for `writeSvg` and its like. */
export function hexPicture(pattern: Pattern, options: HexPictureOptions = {}): Picture {
  refuseUnknownKeys('the options of hexPicture', options, {
    caption: true,
    marked: true,
    move: true,
    defence: true,
  });
  const { caption = '', marked = [], move, defence } = options;
  const top = Math.max(1, ...pattern.map(({ row }) => row));
  const grid = hexGrid({ rows: top, columns: 1 });
  const across = pattern.map(({ column, row }) => grid.centre([top - row, column])[0]);
  const left = Math.min(...across) - 0.5;
  const moved = ([x, y]: Point): Point => [x - left, y];
  const centre = ([column, row]: Cell): Point => moved(grid.centre([top - row, column]));
  const corners = ([column, row]: Cell): Point[] => grid.corners([top - row, column]).map(moved);
  const shaded = new Set(marked.map(cellName));

  const outline = (cell: MarkedCell): Shape => {
    const points = corners(cellOf(cell));
    if ('+-'.includes(cell.mark)) return { kind: 'polygon', points, stroke: PALETTE.rule, dashed: true };
    const fill = shaded.has(cellName(cellOf(cell))) ? PALETTE.highlight : PALETTE.cell;
    return { kind: 'polygon', points, fill, stroke: PALETTE.rule };
  };
  const edge = (cell: MarkedCell): Shape => ({
    kind: 'line',
    points: corners(cellOf(cell))
      .slice(2, 5)
      .map(([x, y]) => [x, y + EDGE_WIDTH / 2]),
    stroke: PALETTE.red,
    width: EDGE_WIDTH,
  });
  const shapes: Shape[] = [
    ...pattern.filter(({ row }) => row === 1).map(edge),
    ...pattern.map(outline),
    ...pattern.flatMap((cell) => contents(cell, centre(cellOf(cell)))),
  ];
  if (move) shapes.push({ ...stone(centre(move), PALETTE.blue), dashed: true });
  const picture = {
    width: Math.max(...across) + 0.5 - left,
    height: grid.height + EDGE_WIDTH,
    caption,
    shapes,
  };
  if (!defence) return picture;
  const hotspots = defence.flatMap(({ intrusions, reply }) =>
    intrusions.map(cellOf).map((intrusion) => ({
      outline: corners(intrusion),
      label: `Blue plays ${cellName(intrusion)}, and Red ${reply ? `replies ${cellName(cellOf(reply))}` : 'needs no reply'}.`,
      shapes: [
        stone(centre(intrusion), PALETTE.blue),
        ...(reply ? [stone(centre(cellOf(reply)), PALETTE.red)] : []),
      ],
    })),
  );
  return { ...picture, shapes: [...shapes, ...defenceLabels(defence, centre)], hotspots };
}

/** A reply's cell can be intruded on too, so it has two labels: k′ in red, above its own. */
function defenceLabels(defence: readonly HexDefence[], centre: (cell: Cell) => Point): Shape[] {
  const replies = defence.flatMap(({ intrusions, reply }) =>
    reply ? [{ intrusions, reply: cellOf(reply) }] : [],
  );
  const isReply = new Set(replies.map(({ reply }) => cellName(reply)));
  const label = (cell: Cell, text: string, fill: string, down: number): Shape => {
    const [x, y] = centre(cell);
    const shared = isReply.has(cellName(cell));
    return { kind: 'text', at: [x, shared ? y + down : y], text, size: shared ? 0.3 : 0.36, fill };
  };
  return replies.flatMap(({ intrusions, reply }, i): Shape[] => [
    { kind: 'circle', centre: centre(reply), radius: STONE_RADIUS, stroke: PALETTE.red, dashed: true },
    label(reply, `${i + 1}′`, PALETTE.red, -0.14),
    ...intrusions.map((cell) => label(cellOf(cell), `${i + 1}`, PALETTE.ink, 0.16)),
  ]);
}

function stone(centre: Point, fill: string): Shape & { kind: 'circle' } {
  return { kind: 'circle', centre, radius: STONE_RADIUS, fill, stroke: PALETTE.ink };
}

function contents({ mark }: MarkedCell, [x, y]: Point): Shape[] {
  const line = (stroke: string, ...offsets: Point[]): Shape => ({
    kind: 'line',
    points: offsets.map(([dx, dy]) => [x + dx, y + dy]),
    stroke,
    width: 0.06,
  });
  const arrow = (tip: number): Shape[] => [
    line(PALETTE.paper, [0, -tip], [0, tip]),
    line(PALETTE.paper, [-0.14, tip * 0.3], [0, tip], [0.14, tip * 0.3]),
  ];
  const bar = line(PALETTE.ink, [-0.17, 0], [0.17, 0]);
  if (mark === '.') return [];
  if (mark === '-') return [bar];
  if (mark === '+') return [bar, line(PALETTE.ink, [0, -0.17], [0, 0.17])];
  if (mark === 'B') return [stone([x, y], PALETTE.blue)];
  return [stone([x, y], PALETTE.red), ...(mark === 'R' ? [] : arrow(mark === 'A' ? -0.2 : 0.2))];
}

/** A picture of each pattern in a file. */
export function hexPictures(input: Uint8Array | string, options: HexReadOptions = {}): Picture[] {
  return readHexPatterns(input, options).map((pattern) => hexPicture(pattern));
}
