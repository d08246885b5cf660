// The value of a sum and a winning move in it. This runs off the main thread.

import { type Cell, cellAt } from '../../trusted/base/board.js';
import type { Graph } from '../../trusted/base/graph.js';
import { threadTask } from '../../trusted/base/threads.js';
import type { PlacementGame } from '../../trusted/placement/games.js';
import { componentsOf } from '../kayles/components.js';
import { KaylesSearch } from '../kayles/search.js';
import type { Kayles } from '../kayles/shape.js';
import { Table } from '../memo/table.js';
import { throttled } from '../memo/throttle.js';
import { Play } from '../placement/play.js';
import { PlacementSearch } from '../placement/search.js';
import { nimSum, type Outcome } from './game.js';
import { graphIn } from './question.js';

/** A move in one summand. Summands and heaps are counted from 0. */
export type SumMove = { summand: number } & (
  | { heap: number; from: number; to: number }
  | { edge: [string, string] }
  | { vertex: string }
  | { cell: Cell }
);

export interface SumTask {
  summands: (
    | { heaps: number[] }
    | { game: Kayles; graph: string | Graph }
    | { game: PlacementGame; filled: Uint8Array /** A winning move that is known already. */; opening?: Cell }
  )[];
  bytes: number;
}

/** What is known so far. */
export interface SumReport {
  value: null;
  outcome: Outcome | null;
  move: SumMove | null;
  values: (number | null)[];
  searched: number;
}

type SumSolved = Omit<SumReport, 'value'> & { value: number; values: number[]; outcome: Outcome };

/** A heap, a component of a graph, or a board. */
interface Part {
  value(): number;
  /** A move to a position of this value, which must be found if it is below the part's own. */
  moveTo(value: number): SumMove | undefined;
}

export function nothingKnown({ summands }: SumTask): SumReport {
  return { value: null, outcome: null, move: null, values: summands.map(() => null), searched: 0 };
}

export function solveSum(task: SumTask, report: (report: SumReport) => void = () => {}): SumSolved {
  const known = nothingKnown(task);
  const reportSometimes = throttled(() => report(known));
  const parts = partsOf(task, () => {
    known.searched++;
    reportSometimes();
  });

  const values = new Map<Part, number>();
  const all = parts.flat();
  if (all.length === 1) {
    // Who wins is far easier than the value, and worth having if time runs out.
    known.move = all[0].moveTo(0) ?? null;
    known.outcome = known.move ? 'N' : 'P';
    if (!known.move) values.set(all[0], 0);
    report(known);
  }
  const sums = parts.map((ofSummand, summand) => {
    for (const part of ofSummand) values.set(part, values.get(part) ?? part.value());
    const sum = nimSum(ofSummand.map((part) => values.get(part) ?? 0));
    known.values[summand] = sum;
    if (summand < parts.length - 1) report(known);
    return sum;
  });
  const total = nimSum(sums);
  // Some part has the total's leading bit, and so an option whose value makes up for all the others.
  for (const [part, value] of values) {
    if (!known.move && nimSum([value, total]) < value)
      known.move = part.moveTo(nimSum([value, total])) ?? null;
  }
  if ((total === 0) !== (known.move === null))
    throw new Error('the value of the sum and its winning move disagree');
  return { ...known, value: total, values: sums, outcome: total === 0 ? 'P' : 'N' };
}

function partsOf({ summands, bytes }: SumTask, onSearch: () => void): Part[][] {
  const components = summands.map((summand) => {
    if (!('graph' in summand)) return [];
    return componentsOf(graphIn(summand));
  });
  const largest = { size: 0, edges: 0 };
  for (const { shape } of components.flat()) {
    largest.size = Math.max(largest.size, shape.size);
    largest.edges = Math.max(largest.edges, shape.edges);
  }
  // The graphs of one game share a table, and each board has its own.
  const games = new Set(summands.flatMap((summand) => ('game' in summand ? [summand.game] : [])));
  const newTable = (): Table => new Table(bytes / games.size);
  const searches: Partial<Record<Kayles, KaylesSearch>> = {};

  return summands.map((given, summand): Part[] => {
    if ('heaps' in given) {
      return given.heaps.map((from, heap) => ({
        value: () => from,
        moveTo: (to) => (to < from ? { summand, heap, from, to } : undefined),
      }));
    }
    if ('filled' in given) {
      const search = new PlacementSearch(new Play(given.game, given.filled), newTable(), onSearch);
      const moveTo = (value: number): SumMove | undefined => {
        if (value === 0 && given.opening) return { summand, cell: given.opening };
        const move = search.moveTo(value);
        return move === undefined ? undefined : { summand, cell: cellAt(given.game, move) };
      };
      return [{ value: () => search.value(), moveTo }];
    }
    const search = searches[given.game] ?? new KaylesSearch(given.game, largest, newTable(), onSearch);
    searches[given.game] = search;
    return components[summand].map(({ shape, names }) => ({
      value: () => search.value(shape),
      moveTo: (value) => {
        const [u, v] = search.moveTo(shape, value)?.map((vertex) => names[vertex]) ?? [];
        if (u === undefined) return undefined;
        return given.game === 'arc-kayles' ? { summand, edge: [u, v] } : { summand, vertex: u };
      },
    }));
  });
}

export const solveSumTask = threadTask(import.meta.url, solveSum);
