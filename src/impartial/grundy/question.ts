// A sum of games, from what a caller or the command line says.

import { z } from 'zod';
import { withBoardFile } from '../../io/readers/board-files.js';
import { InputError } from '../../trusted/base/errors.js';
import { type Graph, type GraphQuery, graphOf, isGraphName, namedGraph } from '../../trusted/base/graph.js';
import { parseAs } from '../../trusted/base/json.js';
import { refuseUnknownKeys } from '../../trusted/base/keys.js';
import { asGraph, cellCount, geometryOf } from '../../trusted/boards/geometry.js';
import {
  type BoardSize,
  boardName,
  boardSizeOf,
  isRectangle,
  type SizeQuery,
} from '../../trusted/boards/size.js';
import { type Placement, type PlacementQuery, placementOf } from '../../trusted/impartial/question.js';
import type { Kayles } from '../kayles/shape.js';

const MAX_SUMMANDS = 1000;
const MAX_HEAPS = 100_000;

export interface NimSummand {
  game: 'nim';
  heaps: number[];
}

export interface GraphSummand {
  game: Kayles;
  /** The name of a board, or `grid:RxC` for a rectangle, or the graph itself. */
  graph: string | Graph;
}

export type Summand = NimSummand | GraphSummand | Placement;

export interface GrundyQuery {
  command?: 'grundy';
  summands: readonly (
    | NimSummand
    | {
        game: Kayles;
        /** A graph, or any board: its cells are the vertices, and neighbours are joined. */
        graph: GraphQuery | SizeQuery;
      }
    | PlacementQuery
  )[];
}

export interface GrundyQuestion {
  command: 'grundy';
  summands: Summand[];
}

const querySchema = z.strictObject({
  command: z.literal('grundy').optional(),
  summands: z
    .array(z.looseObject({ game: z.unknown() }))
    .max(MAX_SUMMANDS, `past the limit of ${MAX_SUMMANDS} summands`),
});

const heap = 'a heap is a whole number from 0 to 2^53 - 1';
const nimSchema = z.strictObject({
  game: z.literal('nim'),
  heaps: z.array(z.int(heap).nonnegative(heap)).max(MAX_HEAPS, `past the limit of ${MAX_HEAPS} heaps`),
});

const kaylesSchema = z.strictObject({ game: z.enum(['arc-kayles', 'node-kayles']), graph: z.unknown() });

export function isKayles(game: unknown): game is Kayles {
  return game === 'arc-kayles' || game === 'node-kayles';
}

/** Checks a query, and writes it in the one form that results use. */
export function grundyQuestionOf(query: unknown): GrundyQuestion {
  refuseUnknownKeys('the query', query as GrundyQuery, { command: true, summands: true });
  const summands = parseAs(querySchema, query).summands.map((summand): Summand => {
    if (summand.game === 'nim') return parseAs(nimSchema, summand);
    if (!isKayles(summand.game)) return placementOf(withBoardFile(summand));
    const { game, graph } = parseAs(kaylesSchema, summand);
    return { game, graph: normalGraph(graph) };
  });
  return { command: 'grundy', summands };
}

function normalGraph(given: unknown): GraphSummand['graph'] {
  const { vertices, edges } = Object(given);
  if (vertices !== undefined || Array.isArray(edges)) return graphOf(given);
  const size =
    typeof given === 'string' && isGraphName(given)
      ? given
      : boardSizeOf(withBoardFile({ size: given }).size);
  const name = isRectangle(size) ? `grid:${boardName(size)}` : size;
  const graph = graphOfBoard(name);
  return typeof name === 'string' ? name : graph;
}

/** The graph of a summand. */
export function graphIn({ graph }: Pick<GraphSummand, 'graph'>): Graph {
  return typeof graph === 'string' ? graphOfBoard(graph) : graph;
}

function graphOfBoard(size: BoardSize): Graph {
  if (typeof size === 'string' && isGraphName(size)) return namedGraph(size);
  const board = geometryOf(size);
  const graph = graphOf(asGraph(board));
  if (graph.vertices.length < cellCount(board))
    throw new InputError('two edges have the same name once their ends are joined by "-"; rename a vertex');
  return graph;
}
