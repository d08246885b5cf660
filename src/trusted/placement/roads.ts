// Roads: chains of filled cells that link two opposite sides.

import type { Size } from '../base/board.js';
import type { Step } from '../base/neighbours.js';
import { modulo } from '../boards/lattice.js';

export type Sides = 'top-bottom' | 'left-right';

export interface RoadGame extends Size {
  /** Closed under taking opposites. */
  steps: Step[];
  sides?: Sides;
  /** The left and right sides are joined. */
  cylinder?: true;
}

/** The cheapest chains from one side, where a chain costs its empty cells. */
export interface Chains {
  /**
   * For each cell, the cost of the cheapest chain that ends there, the cell included. It is TOO_FAR if that is above 2.
   */
  cost: Uint8Array;
  /** The cell before it on that chain, or -1. */
  previous: number[];
  /** The last empty cell before it on that chain, or -1. */
  gap: number[];
}

const TOO_FAR = 3;

/** Top and bottom, then left and right, as lists of cells; or just the pair that counts. */
export function oppositeSides({
  rows,
  columns,
  holes,
  sides,
}: Size & { sides?: Sides }): [number[], number[]][] {
  const [top, left]: number[][] = [[], []];
  for (let column = 0; column < columns; column++) top.push(column);
  for (let row = 0; row < rows; row++) left.push(row * columns);
  const down: [number[], number[]] = [top, top.map((cell) => cell + (rows - 1) * columns)];
  const across: [number[], number[]] = [left, left.map((cell) => cell + columns - 1)];
  const pairs = sides ? [sides === 'top-bottom' ? down : across] : [down, across];
  const cells = (side: number[]): number[] => side.filter((cell) => !holes?.has(cell));
  return holes ? pairs.map(([start, goal]) => [cells(start), cells(goal)]) : pairs;
}

/** Breadth-first search, one cost at a time, up to `limit`. Each cell is entered once. */
export function chainsFrom(game: RoadGame, filled: Uint8Array, side: number[], limit = 2): Chains {
  const { rows, columns, steps, holes, cylinder } = game;
  const cost = new Uint8Array(filled.length).fill(TOO_FAR);
  const previous = new Array<number>(filled.length);
  const gap = new Array<number>(filled.length);
  const queues: number[][] = [[], [], []];
  const enter = (cell: number, from: number, spent: number): void => {
    const total = spent + 1 - filled[cell];
    if (cost[cell] !== TOO_FAR || total > limit || holes?.has(cell)) return;
    cost[cell] = total;
    previous[cell] = from;
    gap[cell] = from >= 0 && filled[from] ? gap[from] : from;
    queues[total].push(cell);
  };
  for (const cell of side) enter(cell, -1, 0);
  for (let spent = 0; spent <= limit; spent++) {
    for (const cell of queues[spent]) {
      const column = cell % columns;
      const row = (cell - column) / columns;
      for (const step of steps) {
        const r = row + step[0];
        const c = cylinder ? modulo(column + step[1], columns) : column + step[1];
        if (r >= 0 && r < rows && c >= 0 && c < columns) enter(r * columns + c, cell, spent);
      }
    }
  }
  return { cost, previous, gap };
}

/** The cells of a road, in order from the top or the left side, or null. */
export function findRoad(game: RoadGame, filled: Uint8Array): number[] | null {
  for (const [start, goal] of oppositeSides(game)) {
    const { cost, previous } = chainsFrom(game, filled, start, 0);
    const end = goal.find((cell) => cost[cell] === 0);
    if (end === undefined) continue;
    const road = [end];
    for (let cell = previous[end]; cell >= 0; cell = previous[cell]) road.push(cell);
    road.reverse();
    return road.slice(0, road.findIndex(Set.prototype.has, new Set(goal)) + 1);
  }
  return null;
}
