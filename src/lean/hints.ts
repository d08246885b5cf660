// The hints that the lemmas take, as Lean terms for lean/Penult/Witness.lean. A wrong hint can only make the proof fail.

import type { PlacementGame } from '../trusted/placement/games.js';
import { chainsFrom, findRoad, oppositeSides, type RoadGame } from '../trusted/placement/roads.js';

/** A road with two new tokens has at most three runs of old ones, and each run is given by its two ends. */
const MOST_STOPS = 8;

/** The kernel reads a digit of a numeral in one step, where it would walk along a list. */
function table(values: ArrayLike<number>): string {
  const numbers = Array.from(values, (value) => Math.max(value, 0));
  const digits = Math.max(...numbers).toString(16).length;
  const packed = numbers.map((value) => value.toString(16).padStart(digits, '0')).reverse();
  return `(table ${4 * digits} 0x${packed.join('')})`;
}

/** Arguments of `penult_of_roads`. */
export function roadHints(
  game: PlacementGame & RoadGame,
  filled: Uint8Array,
  replies: readonly number[],
): string[] {
  const [down, across] = oppositeSides(game).map(([side]) =>
    chainsFrom(game, filled, side).cost.map((cost) => Math.min(cost, 2)),
  );
  const { root, depth } = spanningForest(game, filled);
  const routes = Array.from(replies, (reply, move) => {
    const road = (reply >= 0 && findRoad(game, filled.with(move, 1).with(reply, 1))) || [];
    return road.filter((cell, i) => !(filled[cell] && filled[road[i - 1]] && filled[road[i + 1]]));
  });
  const [start, ...stops] = Array.from({ length: MOST_STOPS }, (_, i) =>
    table(routes.map((route) => route[i] ?? 0)),
  );
  const named = Object.entries({ down, across, root, depth, reply: replies });
  return [
    ...named.map(([name, values]) => `(${name} := ${table(values)})`),
    `(start := ${start})`,
    `(stops := [\n      ${stops.join(',\n      ')}])`,
  ];
}

function spanningForest(game: RoadGame, filled: Uint8Array): { root: Int32Array; depth: Int32Array } {
  const root = new Int32Array(filled.length).fill(-1);
  const depth = new Int32Array(filled.length);
  filled.forEach((token, first) => {
    if (!token || root[first] >= 0) return;
    const { cost, previous } = chainsFrom(game, filled, [first], 0);
    cost.forEach((spent, cell) => {
      if (spent > 0) return;
      root[cell] = first;
      for (let up = cell; up !== first; up = previous[up]) depth[cell]++;
    });
  });
  return { root, depth };
}

/** Arguments of `penult_of_sets`. `sets` are in the order in which the Lean file lists them. */
export function setHints(sets: number[][], filled: Uint8Array, last: readonly number[]): string[] {
  // Where no set answers a move, the reply is the last empty cell.
  const reply = last.slice();
  const set = new Int32Array(filled.length);
  sets.forEach((cells, i) => {
    const open = [...new Set(cells)].filter((cell) => !filled[cell]);
    if (open.length !== 2) return;
    [reply[open[0]], reply[open[1]]] = [open[1], open[0]];
    for (const cell of open) set[cell] = i;
  });
  return [`(reply := ${table(reply)})`, `(set := ${table(set)})`];
}
