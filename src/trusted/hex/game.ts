// The connection game: players fill empty cells in turn, and Red wants a chain of red stones.

import { type Cell, cellName, cellOf, marked, type Pattern, STEPS } from './pattern.js';

export type Player = 'red' | 'blue';

/** One way for Red to win: a chain along `neighbours` from a cell of `from` to a cell of `to`. */
export interface Route {
  neighbours: number[][];
  from: number[];
  to: number[];
}

/** Cells are numbered by their place in `cells`, which leaves out blue stones. */
export interface Game {
  cells: Cell[];
  /** The cells that start red. */
  red: number[];
  first: Player;
  /** Red wins by completing any one of these. Only a switchback can have two. */
  routes: Route[];
}

/** For each cell, the numbers of its six neighbours in order around it, with -1 for one that is not in `cells`. */
export function ringsOf(cells: readonly Cell[]): number[][] {
  const numbers = new Map(cells.map((cell, number) => [cellName(cell), number]));
  return cells.map(([c, r]) => STEPS.map(([right, up]) => numbers.get(cellName([c + right, r + up])) ?? -1));
}

/** Red is to join an `A` to row 1 or to a `V`. Cells are numbered row by row, from the left of row 1. */
export function connectionGame(position: Pattern, first: Player): Game {
  const carrier = marked(position, '.RAV');
  const cells = carrier.map(cellOf);
  const neighbours = ringsOf(cells).map((ring) => ring.filter((next) => next >= 0));
  const all = [...cells.keys()];
  const from = all.filter((cell) => carrier[cell].mark === 'A');
  const to = all.filter((cell) => carrier[cell].mark === 'V' || carrier[cell].row === 1);
  const red = all.filter((cell) => carrier[cell].mark !== '.');
  return { cells, red, first, routes: [{ neighbours, from, to }] };
}

/**
 * The game of a ladder on `row` that may also turn back two rows higher. The ladder's stone is in column 0. Red wins by
 * connecting that stone, or else by owning the upper gap and the switchback cell, with a chain from that cell that avoids both
 * gaps. Chains through the lower gap need not be excluded: that gap touches the ladder's stone, so they connect it.
 */
export function switchbackGame(position: Pattern, row: number): Game {
  const game = connectionGame(position, 'blue');
  const [gap, turn] = [1, 2].map((column) => game.cells.findIndex(([c, r]) => c === column && r === row + 2));
  if (gap < 0 || turn < 0) return game;
  const [direct] = game.routes;
  const climbs = (a: number, b: number): boolean => a === gap && game.cells[b][1] > row + 2;
  const back: Route = {
    neighbours: direct.neighbours.map((near, a) => near.filter((b) => !climbs(a, b) && !climbs(b, a))),
    from: [...direct.from, gap],
    to: direct.to.filter((cell) => cell !== gap),
  };
  const includesDirect =
    !direct.to.includes(gap) && !direct.neighbours[gap].some((cell) => climbs(gap, cell));
  return { ...game, routes: includesDirect ? [back] : [back, direct] };
}

/** One route that has every chain of each of `routes`: if Blue stops it, Blue stops them all. */
export function merged(routes: readonly Route[]): Route {
  const union = (list: (route: Route) => number[]): number[] => [...new Set(routes.flatMap(list))];
  return {
    neighbours: routes[0].neighbours.map((_, cell) => union((route) => route.neighbours[cell])),
    from: union((route) => route.from),
    to: union((route) => route.to),
  };
}
