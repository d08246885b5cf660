// A board of vertices or of edges, drawn as its graph.

import { type Cell, indexOf } from '../../trusted/base/board.js';
import type { Graph } from '../../trusted/base/graph.js';
import { cellsOf, type Geometry } from '../../trusted/boards/geometry.js';
import { parseBoardName } from '../../trusted/boards/size.js';
import { bySprings, inCircle, inLine } from './graph-layout.js';
import { type BoardGrid, disc } from './grids.js';
import { textWidth } from './layout.js';
import { type Colour, PALETTE, type Point, type Shape } from './picture.js';

const RADIUS = 0.32;
const MARGIN = 0.5;
/** A name that is wider than this many ems stands below its vertex, and a longer one than this is cut short. */
const [WIDEST_INSIDE, LONGEST_NAME] = [1.8, 16];
const NAME_SIZE = 0.26;

export function graphGrid(board: Geometry, { vertices, edges }: Graph): BoardGrid {
  const numbers = new Map(vertices.map((name, v) => [name, v]));
  const pairs = edges.map((edge) => edge.map((name) => numbers.get(name)) as [number, number]);
  const names = vertices.map((name) =>
    name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name,
  );
  const widest = Math.max(...names.map(textWidth));
  const isNamedBelow = widest > WIDEST_INSIDE;
  const side = Math.max(MARGIN, isNamedBelow ? (widest * NAME_SIZE) / 2 : 0);
  const laid = layoutOf(board, vertices.length, pairs);
  const [left, top] = [0, 1].map((axis) => Math.min(...laid.map((point) => point[axis])));
  const points = laid.map(([x, y]): Point => [x - left + side, y - top + MARGIN]);
  const [right, bottom] = [0, 1].map((axis) => Math.max(...points.map((point) => point[axis])));

  const line = ([u, v]: [number, number], stroke: Colour, width: number): Shape => ({
    kind: 'line',
    points: [points[u], points[v]],
    stroke,
    width,
  });
  const vertex = (v: number, isToken: boolean, isNamed = true): Shape[] => {
    const [x, y] = points[v];
    const name: Shape = isNamedBelow
      ? { kind: 'text', at: [x, y + RADIUS + 0.22], text: names[v], size: NAME_SIZE }
      : {
          kind: 'text',
          at: [x, y],
          text: names[v],
          size: Math.min(0.34, 0.5 / widest),
          fill: isToken ? PALETTE.paper : PALETTE.ink,
        };
    const fill = isToken ? PALETTE.ink : PALETTE.paper;
    return [
      { kind: 'circle', centre: [x, y], radius: RADIUS, fill, stroke: PALETTE.ink, width: 0.04 },
      ...(isNamed || isNamedBelow ? [name] : []),
    ];
  };
  const endsOf = (cell: number): [number, number] => board.ends?.get(cell) ?? [cell, cell];
  const centre = (cell: Cell): Point => {
    const [[x, y], [u, v]] = endsOf(indexOf(board, cell)).map((end) => points[end]);
    // Short of the middle, where the diameters of a circle all cross.
    return [x + 0.36 * (u - x), y + 0.36 * (v - y)];
  };
  const reach = board.ends ? 0.2 : RADIUS;
  return {
    width: right + side,
    height: bottom + MARGIN + (isNamedBelow ? 0.25 : 0),
    centre,
    corners(cell) {
      const [x, y] = centre(cell);
      return inCircle(8, reach * 0.77).map(([across, down]) => [x + across, y + down]);
    },
    draw({ tokens, shaded, annotated }) {
      const halos = [...shaded].map((cell) =>
        board.ends
          ? line(endsOf(cell), PALETTE.highlight, 0.3)
          : disc(points[cell], PALETTE.highlight, RADIUS + 0.15),
      );
      const chosen = board.ends ? cellsOf(board).filter((cell) => tokens.has(cell)) : [];
      return {
        ground: [...halos, ...pairs.map((pair) => line(pair, PALETTE.rule, board.ends ? 0.025 : 0.04))],
        tokens: [
          ...chosen.map((cell) => line(endsOf(cell), PALETTE.ink, 0.11)),
          ...points.flatMap((_, v) =>
            board.ends ? vertex(v, false) : vertex(v, tokens.has(v), !annotated.has(v)),
          ),
        ],
      };
    },
  };
}

function layoutOf({ size, ends }: Geometry, order: number, edges: [number, number][]): Point[] {
  const family = typeof size === 'string' ? parseBoardName(size).kind : undefined;
  if (family === 'path') return inLine(order);
  const isComplete = edges.length === (order * (order - 1)) / 2;
  if (family === 'cycle' || isComplete) return inCircle(order, ends || isComplete ? 2 : 1.2);
  return bySprings(order, edges);
}
