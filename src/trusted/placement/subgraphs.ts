// On a board of edges, the winning sets that are copies of given graphs.

import { InputError } from '../base/errors.js';
import { type Graph, namedGraph } from '../base/graph.js';
import { type Geometry, geometryOf, neighboursOn } from '../boards/geometry.js';
import { ascending, requireRoom } from './sets.js';

/** How many partial copies are tried. */
const MAX_TRIES = 5_000_000;

/** The copies must be found to check that they are within the limits, so they are cached for the question's next use. */
const known = new WeakMap<object, { board: Geometry; sets: number[][] }>();

/** The edges of each copy, which need not be induced. */
export function subgraphSets(subgraphs: (string | Graph)[], board: Geometry): number[][] {
  const last = known.get(subgraphs);
  const sets = last?.board === board ? last.sets : copiesOf(subgraphs, board);
  known.set(subgraphs, { board, sets });
  return sets;
}

function copiesOf(subgraphs: (string | Graph)[], board: Geometry): number[][] {
  const { graph, ends } = board;
  if (!graph || !ends)
    throw new InputError(
      `"subgraphs" need a board of edges, such as edges:complete:6, and not ${board.name}`,
    );
  const edgeAt = graph.vertices.map(() => new Map<number, number>());
  for (const [cell, [u, v]] of ends)
    for (const [from, to] of [
      [u, v],
      [v, u],
    ])
      edgeAt[from].set(to, cell);
  const copies = new Map<string, number[]>();
  let [tries, cells] = [0, 0];
  for (const subgraph of subgraphs) {
    const near = neighboursOn(
      geometryOf({ graph: typeof subgraph === 'string' ? namedGraph(subgraph) : subgraph }),
    );
    // Swapping two vertices with the same neighbours gives the same copy, so their images are taken in order.
    const others = (u: number, v: number): string => near[u].filter((next) => next !== v).join();
    const twins = near.map((_, v) => near.findLastIndex((_, u) => u < v && others(u, v) === others(v, u)));
    const earlier = near.map((all, v) => all.filter((u) => u < v));
    const extend = (images: number[], edges: number[]): void => {
      const v = images.length;
      if (v === near.length) {
        const copy = ascending(edges);
        if (!copies.has(copy.join())) cells += copy.length;
        requireRoom(cells, board);
        copies.set(copy.join(), copy);
        return;
      }
      for (const image of (edgeAt[images[earlier[v][0]]] ?? edgeAt).keys()) {
        if (++tries > MAX_TRIES)
          throw new InputError(
            `on ${board.name}, finding the copies of the "subgraphs" is past the limit of ${MAX_TRIES} steps`,
          );
        if (image < images[twins[v]] || images.includes(image)) continue;
        const added = earlier[v].map((u) => edgeAt[image].get(images[u]) ?? -1);
        if (!added.includes(-1)) extend([...images, image], [...edges, ...added]);
      }
    };
    if (near.length <= edgeAt.length) extend([], []);
  }
  return [...copies.values()];
}
