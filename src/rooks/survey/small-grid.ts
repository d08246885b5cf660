// The search for a small square grid with a given number of placements. A grid is a list of rows, and a row is the
// set of its white columns, as bits.

import { bitCount } from '../../solve/bits.js';
import { Random } from '../../solve/random.js';
import { threadTask } from '../../trusted/base/threads.js';
import { noRows, withRow } from './halves.js';
import { gridDecoder, tallyShare, UNEQUAL } from './tally.js';

/** Up to this side every grid is tried. */
export const EXHAUSTIVE_SIDE = 6;
/** The search stays on this side until it succeeds. Each further column would double the cost of a count. */
const LAST_SIDE = 11;
/** How many grids of each side in between are counted. A larger count is harder to hit. */
const triesFor = (placements: number): number => 100_000 + 60 * placements;
/** The grid to change is the nearest to the goal of this many. */
const TOURNAMENT = 4;
/** A grid is kept if the logarithm of its count is this near the goal's, or nearer than that of the grid it came from. */
const NEAR = 1.5;

export interface SmallGridTask {
  placements: number;
  halfTurn: boolean;
  seed: number;
}

/** Reports each side that it starts on. It runs until it has found a grid. */
export function smallGrid(task: SmallGridTask, report: (side: number) => void): string[] {
  const random = new Random(task.seed);
  for (let side = 1; ; side++) {
    report(side);
    const grid =
      side > EXHAUSTIVE_SIDE
        ? byMutation(side, task, random)
        : (task.halfTurn ? amongSymmetric : amongAll)(side, task.placements);
    if (grid) return grid;
  }
}

function amongAll(side: number, placements: number): string[] | null {
  const family = { side, permutations: false };
  const { slots, codes } = tallyShare({ ...family, lane: 0, lanes: 1 });
  const slot = slots.get(placements) ?? (placements === 0 ? slots.get(UNEQUAL) : undefined);
  return slot === undefined ? null : gridDecoder(family)(codes[slot]);
}

/** The first half of the cells, in reading order, decides the rest. */
function amongSymmetric(side: number, placements: number): string[] | null {
  const free = Math.ceil(side ** 2 / 2);
  for (let blocks = 0; blocks < 2 ** free; blocks++) {
    const rows = allWhite(side);
    for (let cell = 0; cell < free; cell++) if (blocks & (1 << cell)) flip(rows, cell, true);
    if ((isBalanced(rows) ? countOf(rows) : 0) === placements) return gridOf(rows);
  }
  return null;
}

/**
 * Flips a few cells of a grid whose count is near the goal, again and again. Only the latest grid with each count is
 * kept: most grids have counts with many small factors, and they would crowd out the rest.
 */
function byMutation(side: number, { placements, halfTurn }: SmallGridTask, random: Random): string[] | null {
  const counts = [countOf(allWhite(side))];
  const gridWith = new Map([[counts[0], allWhite(side)]]);
  const distance = (count: number): number => Math.abs(Math.log(count / placements));
  for (let tries = 0; !gridWith.has(placements) && (tries < triesFor(placements) || side === LAST_SIDE); ) {
    const drawn = Array.from({ length: TOURNAMENT }, () => random.pick(counts));
    const parent = drawn.reduce((a, b) => (distance(b) < distance(a) ? b : a));
    const rows = [...(gridWith.get(parent) as number[])];
    for (let flips = 1 + random.below(3); flips > 0; flips--) flip(rows, random.below(side ** 2), halfTurn);
    if (!isBalanced(rows)) continue;
    tries++;
    const count = countOf(rows);
    if (distance(count) > Math.max(NEAR, distance(parent))) continue;
    if (!gridWith.has(count)) counts.push(count);
    gridWith.set(count, rows);
  }
  const found = gridWith.get(placements);
  return found ? gridOf(found) : null;
}

const allWhite = (side: number): number[] => Array<number>(side).fill(2 ** side - 1);

function flip(rows: number[], cell: number, halfTurn: boolean): void {
  const side = rows.length;
  const image = side ** 2 - 1 - cell;
  rows[Math.floor(cell / side)] ^= 1 << (cell % side);
  if (halfTurn && image !== cell) flip(rows, image, false);
}

/** Whether there are as many across words as down words, by counting the cells at which they start. */
function isBalanced(rows: number[]): boolean {
  const excess = (row: number, i: number): number =>
    bitCount(row & ~(row << 1)) - bitCount(row & ~(rows[i - 1] ?? 0));
  return rows.reduce((sum, row, i) => sum + excess(row, i), 0) === 0;
}

function countOf(rows: number[]): number {
  const { ways, edge } = rows.reduce((above, _, i) => withRow(above, rows, i), noRows(rows.length));
  return ways[edge];
}

function gridOf(rows: number[]): string[] {
  return rows.map((row) => rows.map((_, column) => (row & (1 << column) ? '.' : '#')).join(''));
}

export const smallGridTask = threadTask(import.meta.url, smallGrid);
