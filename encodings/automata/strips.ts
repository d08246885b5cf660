// The automata of a strip, which read it line by line.

import type { Model } from '../formula/model.js';
import { Automaton, type Reading } from './automaton.js';
import { DEAD } from './reader.js';

/** A rectangle row by row if `axis` is 0, and column by column if it is 1, with no prices. */
export function lineReading(size: readonly number[], axis: number, sign: 1 | -1): Reading {
  const [rows, columns] = size;
  const order = Array.from({ length: rows * columns }, (_, place) =>
    axis === 0 ? place : (place % rows) * columns + Math.floor(place / rows),
  );
  return { order, line: size[1 - axis], sign, scale: 1, prices: [] };
}

/**
 * Whether the full board still has a road when line `middle` is there any number of times. A length with no road has a
 * model of another form.
 */
export function keepsRoads(model: Model, reading: Reading, middle: number): boolean {
  if (!model.roads) return true;
  const roads = { ...model.roads, gap: 1, tight: null } as const;
  const automaton = new Automaton({ ...model, choices: [], connected: null, acyclic: null, roads }, reading);
  const fill = (start: Int32Array | null, from: number, end: number): Int32Array | null => {
    let state = start;
    for (let place = from; state && place < end; place++) {
      const length = automaton.read(place, 1, state, 0, state.length);
      state = length === DEAD ? null : automaton.next.slice(0, length);
    }
    return state;
  };
  const [first, end] = [middle, middle + 1].map((lines) => lines * Number(reading.line));
  const seen = new Set<string>();
  let state = fill(new Int32Array(0), 0, end);
  for (; state && !seen.has(`${state}`); state = fill(state, first, end)) {
    seen.add(`${state}`);
    if (fill(state, end, model.cells)) return false;
  }
  return true;
}
