// A sum of games, from what a caller or the command line says.

import { z } from 'zod';
import { type Graph, type GraphQuery, graphOf, namedGraph } from '../../trusted/base/graph.js';
import { parseAs } from '../../trusted/base/json.js';
import { type Placement, placementOf } from '../../trusted/impartial/question.js';
import type { Game } from '../../trusted/placement/games.js';
import type { Kayles } from '../kayles/shape.js';

const MAX_SUMMANDS = 1000;
const MAX_HEAPS = 100_000;

/** A placement game at its start, or on a given board. */
export type PlacementQuery = { game: Game } & (
  | {
      /** The side of a square board, or rows and columns. */ size:
        | number
        | readonly [rows: number, columns: number];
    }
  | { board: readonly string[] }
);

export interface NimSummand {
  game: 'nim';
  heaps: number[];
}

export interface GraphSummand {
  game: Kayles;
  /** `path:N`, `cycle:N`, `complete:N`, `grid:RxC`, or the graph itself. */
  graph: string | Graph;
}

export type Summand = NimSummand | GraphSummand | Placement;

export interface GrundyQuery {
  summands: readonly (
    | NimSummand
    | {
        game: Kayles;
        graph: string | GraphQuery;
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
  const summands = parseAs(querySchema, query).summands.map((summand): Summand => {
    if (summand.game === 'nim') return parseAs(nimSchema, summand);
    if (!isKayles(summand.game)) return placementOf(summand);
    const { game, graph } = parseAs(kaylesSchema, summand);
    if (typeof graph !== 'string') return { game, graph: graphOf(graph) };
    namedGraph(graph);
    return { game, graph };
  });
  return { command: 'grundy', summands };
}
