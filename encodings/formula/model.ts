// A question as data, for code that knows no game.

import type { Choice, Term } from './linear.js';

/** Variable c is 1 when cell c holds a token. A hole is a cell that must be 0. */
export interface Model {
  cells: number;
  /**
   * Every choice must hold, which it does when one of its inequalities does. Most have just one. An inequality that stands
   * in several choices is the same object in each.
   */
  choices: Choice[];
  /** The score, or else the number of tokens. It has a term for every cell, in order. */
  objective: { terms: Term[]; constant: number };
  /** In a game of roads, what the class asks of them. */
  roads: RoadDemand | null;
  /** If the tokens must form at most one clump, the neighbours of each cell. */
  connected: number[][] | null;
  /** The same, if they must hold no cycle. */
  acyclic: number[][] | null;
}

export interface RoadDemand {
  /** Every road lacks `gap` cells or more. One that lacks just so many passes through each empty cell, or lies somewhere. */
  gap: 0 | 1 | 2;
  tight: 'each' | 'some' | null;
  neighbours: number[][];
  /** A road joins sides 2k and 2k + 1. */
  sides: number[][];
  /** No tight road need pass through these. */
  holes: number[];
}
