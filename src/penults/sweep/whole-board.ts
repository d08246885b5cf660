// The scanner for roads whose frontier is too wide for a mask. It forgets nothing, so the sweep becomes
// a plain search, which suits large boards that are mostly fixed or highly symmetric.

import type { RoadDemand } from '../../../encodings/formula/model.js';
import type { Scanner } from '../../solve/sweep/scanner.js';
import type { Test } from './roads.js';

export interface WholeBoard extends Pick<RoadDemand, 'neighbours' | 'sides'> {
  /** The cells of each step that has a choice. */
  free: number[][];
  /** A 1 for each other cell that holds a token, and for each hole. */
  fixed: Uint8Array;
  /** For each step, its cells and its place among the free ones, or -1. */
  steps: { cells: number[]; place: number }[];
}

export function wholeBoardOf(
  { neighbours, sides, holes }: RoadDemand,
  members: number[][],
  bits: number[][],
): WholeBoard {
  const [free, fixed] = [[] as number[][], new Uint8Array(neighbours.length)];
  const steps = members.map((cells, step) => {
    for (const cell of cells) fixed[cell] = bits[step][0] ?? 0;
    return { cells, place: bits[step].length > 1 ? free.push(cells) - 1 : -1 };
  });
  for (const hole of holes) fixed[hole] = 1;
  return { neighbours, sides, free, fixed, steps };
}

const TOO_FAR = 3;

export class WholeBoardScanner implements Scanner {
  /** A bit for each free step. */
  readonly key: Int32Array;

  constructor(
    private readonly board: WholeBoard,
    private readonly test: Test,
  ) {
    this.key = new Int32Array(Math.ceil(board.free.length / 32));
  }

  load(words: Int32Array, at: number, length: number): void {
    this.key.fill(0).set(words.subarray(at, at + length));
  }

  save(): number {
    return this.key.length;
  }

  read(step: number, bit: number): boolean {
    const { place } = this.board.steps[step];
    if (place < 0) return this.board.free.length > 0 || step > 0 || this.mayPass(0);
    this.key[place >> 5] |= bit << (place & 31);
    return this.mayPass(place + 1);
  }

  /** Tries the first `known` free steps with all others empty, and with all others filled. Exact once all are known. */
  private mayPass(known: number): boolean {
    const [sparsest, densest] = [this.board.fixed.slice(), this.board.fixed.slice()];
    for (const [place, cells] of this.board.free.entries()) {
      for (const cell of cells) {
        sparsest[cell] = (this.key[place >> 5] >> (place & 31)) & 1;
        densest[cell] = place < known ? sparsest[cell] : 1;
      }
    }
    const { lack, tight } = this.test;
    if (this.lacking(sparsest).some((least) => least < lack)) return false;
    return !tight || this.lacking(densest).every((least, cell) => densest[cell] || least <= lack);
  }

  /** For each cell, the fewest tokens that a road through it lacks, if that is at most two. */
  private lacking(filled: Uint8Array): Uint8Array {
    const costs = this.board.sides.map((side) => this.costsFrom(side, filled));
    return filled.map(
      (token, cell) => Math.min(...costs.map((cost, side) => cost[cell] + costs[side ^ 1][cell])) - 1 + token,
    );
  }

  /** For each cell, the fewest empty cells on a chain to it from the side, itself included. */
  private costsFrom(side: number[], filled: Uint8Array): Uint8Array {
    const cost = new Uint8Array(filled.length).fill(TOO_FAR);
    const queues: number[][] = [[], [], []];
    const enter = (cell: number, spent: number): void => {
      const total = spent + 1 - filled[cell];
      if (total >= cost[cell]) return;
      cost[cell] = total;
      queues[total].push(cell);
    };
    for (const cell of side) enter(cell, 0);
    for (const [spent, queue] of queues.entries())
      for (const cell of queue) for (const next of this.board.neighbours[cell]) enter(next, spent);
    return cost;
  }
}
