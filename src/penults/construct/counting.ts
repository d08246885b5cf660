// The token counts that a position can have, by counting alone. docs/arguments/constructions.md gives the arguments.

import { CLASSES } from '../../../encodings/classes.js';
import type { Step } from '../../trusted/base/neighbours.js';
import type { ClassName } from '../../trusted/placement/analysis.js';
import type { PlacementGame } from '../../trusted/placement/games.js';
import type { Range } from '../../trusted/placement/question.js';
import { chainsFrom, oppositeSides, type RoadGame } from '../../trusted/placement/roads.js';
import type { Quota } from '../../trusted/placement/sets.js';

/** It holds under any restriction. It may be empty. */
export function countingRange(game: PlacementGame, name: ClassName = 'penult'): Range {
  const cells = game.rows * game.columns;
  const [lack, tight] = [CLASSES[name].gap, CLASSES[name].tight === 'each'];
  const emptyOnSets = (quotas: Quota[]): number =>
    Math.max(emptyInDisjoint(quotas, lack), emptyInDisjoint(quotas.toReversed(), lack));
  const fewest = game.kind === 'roads' ? fewestOnRoads(game) : fewestOnSets(cells, game.quotas, lack);
  const empty = game.kind === 'roads' ? lack * disjointRoads(game) : emptyOnSets(game.quotas);
  // A full board is live if no road or set fits on it. The other classes need moves to be left.
  const moves = name === 'live' || name === 'saturated' ? 0 : lack;
  const [least, most] = [tight ? fewest : 0, lack > 0 ? cells - Math.max(moves, empty) : cells];
  return game.removal ? [cells - most, cells - least] : [least, most];
}

/** Each cell off the sides that count is charged to a token. */
export function fewestOnRoads({ rows, columns, steps, sides }: RoadGame): number {
  const height = Math.max(0, sides === 'left-right' ? rows : rows - 2);
  const width = Math.max(0, sides === 'top-bottom' ? columns : columns - 2);
  return Math.min(Math.ceil((height * width) / mostCharged(steps)), Math.max(0, rows * columns - 2));
}

/**
 * The most cells that one token answers for. On the border, those are a step inwards. Elsewhere they are a step from it
 * but not from its parent, the next token towards the border. The steps are closed under taking opposites.
 */
export function mostCharged(steps: readonly Step[]): number {
  const known = new Set([[0, 0], ...steps].map(String));
  const beyond = ([up, left]: Step): number =>
    steps.filter(([down, right]) => !known.has(String([down - up, right - left]))).length;
  const inwards = (axis: number): number => steps.filter((step) => step[axis] > 0).length;
  return Math.max(1, inwards(0), inwards(1), ...steps.map(beyond));
}

/** The empty cells of a set that lacks just `lack`. */
const emptyWhenTight = ({ cells, need }: Quota, lack: number): number => cells.length - need + lack;

/** Each empty cell lies in a set that lacks just `lack`, and a filled cell serves only the sets through it. */
function fewestOnSets(cells: number, quotas: readonly Quota[], lack: number): number {
  const through = new Int32Array(cells);
  for (const quota of quotas) for (const cell of quota.cells) through[cell]++;
  const busiest = Math.max(...through);
  const ifAllAlike = (quota: Quota): number => {
    const filled = quota.need - lack;
    return filled > 0 ? Math.ceil((cells * filled) / (busiest * emptyWhenTight(quota, lack) + filled)) : 0;
  };
  return quotas.reduce((least, quota) => Math.min(least, ifAllAlike(quota)), Math.max(0, cells - lack));
}

/** How many roads with no cell in common are found greedily. */
function disjointRoads(game: RoadGame): number {
  const packed = ([start, goal]: [number[], number[]]): number => {
    const unused = new Uint8Array(game.rows * game.columns).fill(1);
    for (let roads = 0; ; roads++) {
      const { cost, previous } = chainsFrom(game, unused, start, 0);
      const end = goal.find((cell) => cost[cell] === 0);
      if (end === undefined) return roads;
      for (let cell = end; cell >= 0; cell = previous[cell]) unused[cell] = 0;
    }
  };
  return Math.max(...oppositeSides(game).map(packed));
}

/** The empty cells that sets with no cell in common need between them. */
function emptyInDisjoint(quotas: readonly Quota[], lack: number): number {
  const used = new Set<number>();
  let empty = 0;
  for (const quota of quotas) {
    if (quota.cells.some((cell) => used.has(cell))) continue;
    for (const cell of quota.cells) used.add(cell);
    empty += emptyWhenTight(quota, lack);
  }
  return empty;
}
