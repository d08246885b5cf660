// Where the vertices of a graph are drawn. Neighbours are about two units apart.

import { createRequire } from 'node:module';
import type * as Force from 'd3-force';
import { span } from '../../trusted/base/board.js';
import type { Point } from './picture.js';

const EDGE_LENGTH = 1.8;
/** No two vertices should be nearer than this. */
const ROOM = 1.2;
/** Nor should an edge pass nearer than this to a vertex that it does not end at, or it would seem to end there. */
const CLEARANCE = 0.6;
/** That is seen to if the vertices times the edges are at most this many. */
const MOST_CLEARED = 100_000;
/** Every vertex is held at its distance from this many others, so the time is linear in the graph. */
const PIVOTS = 48;
const TICKS = 200;
/** A layout can end up folded, so a small graph is laid out from several starts. */
const [MOST_STARTS, SPRINGS_IN_ALL_STARTS] = [8, 8000];

type Edges = readonly (readonly [number, number])[];
type Node = Force.SimulationNodeDatum & { x: number; y: number };
type Spring = { source: number; target: number; length: number; strength: number };

export function inLine(order: number): Point[] {
  return span(order, (v) => [v * ROOM, 0]);
}

/** Clockwise from the top, with neighbours on the circle `apart` units apart. */
export function inCircle(order: number, apart: number): Point[] {
  const radius = order < 2 ? 0 : apart / 2 / Math.sin(Math.PI / order);
  return span(order, (v) => (2 * Math.PI * v) / order).map((turn) => [
    radius * Math.sin(turn),
    -radius * Math.cos(turn),
  ]);
}

/** A list draws one graph many times. */
let latest: { key: string; points: Point[] } | undefined;

/** Springs hold vertices as far apart as they are in the graph (Kamada and Kawai). The same graph always gets the same layout. */
export function bySprings(order: number, edges: Edges): Point[] {
  const key = `${order} ${edges}`;
  if (latest?.key === key) return latest.points;
  const springs = springsOf(order, edges);
  const starts = Math.min(MOST_STARTS, Math.ceil(SPRINGS_IN_ALL_STARTS / (springs.length + 1)));
  const layouts = span(starts, (start) => relaxed(order, edges, springs, start));
  const strains = layouts.map((points) => strainOf(points, springs));
  latest = { key, points: lyingFlat(layouts[strains.indexOf(Math.min(...strains))]) };
  return latest.points;
}

function springsOf(order: number, edges: Edges): Spring[] {
  const neighbours = span(order, (): number[] => []);
  for (const [u, v] of edges) {
    neighbours[u].push(v);
    neighbours[v].push(u);
  }
  const springs = new Map<number, Spring>();
  const join = (u: number, v: number, steps: number): void => {
    const spring = { source: u, target: v, length: steps * EDGE_LENGTH, strength: 1 / steps ** 2 };
    if (u !== v) springs.set(Math.min(u, v) * order + Math.max(u, v), spring);
  };
  const pivots = Math.min(order, PIVOTS);
  for (const pivot of span(pivots, (i) => Math.floor((i * order) / pivots))) {
    const steps = new Map([[pivot, 0]]);
    for (const [u, so] of steps) for (const v of neighbours[u]) if (!steps.has(v)) steps.set(v, so + 1);
    // Other components are kept just out of reach.
    const beyond = Math.max(...steps.values()) + 1;
    for (let v = 0; v < order; v++) join(pivot, v, steps.get(v) ?? beyond);
  }
  for (const [u, v] of edges) join(u, v, 1);
  return [...springs.values()];
}

function relaxed(order: number, edges: Edges, springs: Spring[], start: number): Point[] {
  const { forceCollide, forceLink, forceSimulation }: typeof Force = createRequire(import.meta.url)(
    'd3-force',
  );
  // Each start scatters the vertices over a disc in its own way.
  const nodes = span(order, (v): Node => {
    const [radius, turn] = [EDGE_LENGTH * Math.sqrt(v + 0.5), v * (2.4 + start)];
    return { x: radius * Math.cos(turn), y: radius * Math.sin(turn) };
  });
  const links = forceLink<Node, Spring>(springs.map((spring) => ({ ...spring }))).distance(
    ({ length }) => length,
  );
  // Equal springs unfold the graph. Then the short ones, which show most, are made the strongest.
  const simulation = forceSimulation(nodes)
    .stop()
    .force('springs', links.strength(1))
    .tick(TICKS / 4);
  links.strength(({ strength }) => strength);
  simulation
    .force('room', forceCollide(ROOM / 2))
    .alpha(0.5)
    .tick(TICKS);
  if (order * edges.length <= MOST_CLEARED)
    simulation
      .force('clearance', () => clearEdges(nodes, edges))
      .alpha(0.1)
      .tick(TICKS / 2);
  return nodes.map(({ x, y }) => [x, y]);
}

/** Moves each vertex that lies by the middle of an edge away from it, and the edge's ends the other way. */
function clearEdges(nodes: Node[], edges: Edges): void {
  for (const [from, to] of edges.map((edge) => edge.map((end) => nodes[end]))) {
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const [cos, sin] = [(to.x - from.x) / length, (to.y - from.y) / length];
    for (const node of nodes) {
      const along = (node.x - from.x) * cos + (node.y - from.y) * sin;
      const across = (node.y - from.y) * cos - (node.x - from.x) * sin;
      if (node === from || node === to || !(along > 0 && along < length && Math.abs(across) < CLEARANCE))
        continue;
      const push = ((across < 0 ? -CLEARANCE : CLEARANCE) - across) / 2;
      for (const moved of [node, from, to]) {
        const share = moved === node ? push : -push / 2;
        moved.x -= share * sin;
        moved.y += share * cos;
      }
    }
  }
}

function strainOf(points: Point[], springs: Spring[]): number {
  return springs.reduce((sum, { source, target, length, strength }) => {
    const [[x, y], [u, v]] = [points[source], points[target]];
    return sum + strength * (Math.hypot(x - u, y - v) - length) ** 2;
  }, 0);
}

/** Turned so that it is as low as it can be. */
function lyingFlat(points: Point[]): Point[] {
  const turned = span(180, (degrees) => {
    const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    return points.map(([x, y]): Point => [x * cos - y * sin, x * sin + y * cos]);
  });
  const heights = turned.map(
    (each) => Math.max(...each.map(([, y]) => y)) - Math.min(...each.map(([, y]) => y)),
  );
  return turned[heights.indexOf(Math.min(...heights))];
}
