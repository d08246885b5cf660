// The three tests that the rules of a strategy use: for a chain, for a better position and for a dead cell. Each is a
// flood fill, so the checker does no search.

import type { Route } from './game.js';

/** For each cell, 0 if it is blue. Otherwise the sum of OPEN and of whichever of RED, FROM and TO apply. */
export type Position = Uint8Array;

export const OPEN = 1;
export const RED = 2;
/** Red's chain may start here. */
export const FROM = 4;
/** Red's chain may end here. */
export const TO = 8;

type Links = Route['neighbours'];
type CellTest = (cell: number) => unknown;

export const isEmpty = (value: number): boolean => (value & (OPEN | RED)) === OPEN;

/** Marks `seeds`, and every cell next to a marked one that `conducts`. */
export function flood(links: Links, seeds: CellTest, conducts: CellTest): Uint8Array {
  const marks = new Uint8Array(links.length);
  const queue: number[] = [];
  const mark = (cell: number): void => {
    if (marks[cell] === 0) queue.push(cell);
    marks[cell] = 1;
  };
  for (let cell = 0; cell < links.length; cell++) if (seeds(cell)) mark(cell);
  for (const cell of queue) if (conducts(cell)) for (const next of links[cell]) mark(next);
  return marks;
}

/** The cells that have the flag `end`, or are joined to such a cell by cells of `colour`. */
function touching(links: Links, position: Position, end: number, colour = RED): Uint8Array {
  const has = (fact: number) => (cell: number) => position[cell] & fact;
  return flood(links, has(end), has(colour));
}

/** Is there a chain from start to end of cells that are `colour`: RED, or OPEN for red and empty alike? */
export function hasChain(links: Links, position: Position, colour: number): boolean {
  const reached = touching(links, position, FROM, colour);
  return position.some((value, cell) => reached[cell] && value & colour && value & TO);
}

/**
 * True only if `better` is at least as good for Red as `worse`. That holds if each cell has, in `better`, every flag that it
 * has in `worse`. A cell that lacks one can be ignored if it lies behind one end, which means that every path from it to the
 * other end meets a cell that is joined to the first end in `better`. Any chain in `worse` then contains a chain in `better`.
 */
export function atLeastAsGood(links: Links, better: Position, worse: Position): boolean {
  const starts = touching(links, better, FROM);
  const finishes = touching(links, better, TO);
  const offersMore = (cell: number): boolean =>
    (worse[cell] & ~((better[cell] & (OPEN | RED)) | (starts[cell] * FROM) | (finishes[cell] * TO))) !== 0;
  const behind = (touches: Uint8Array, otherEnd: number): boolean => {
    const ignored = (cell: number): boolean => worse[cell] !== 0 && (offersMore(cell) || !touches[cell]);
    return flood(links, offersMore, ignored).every(
      (met, cell) => !(met && ignored(cell) && worse[cell] & otherEnd),
    );
  };
  return behind(starts, TO) || behind(finishes, FROM);
}

/** True only if every chain through `cell` can go round it by red stones, so that its colour cannot matter. */
export function isDead(links: Links, position: Position, cell: number): boolean {
  const rest = position.with(cell, 0);
  const around = links[cell].filter((next) => rest[next] !== 0);
  const starts = touching(links, rest, FROM);
  const finishes = touching(links, rest, TO);
  const ends = position[cell] & (FROM | TO);
  if (ends === FROM) return around.every((next) => starts[next]);
  if (ends === TO) return around.every((next) => finishes[next]);
  const linked = (a: number): boolean => {
    const isA: CellTest = (other) => other === a;
    const near = flood(links, isA, (other) => isA(other) || rest[other] & RED);
    return around.every((b) => near[b] || (starts[a] && starts[b]) || (finishes[a] && finishes[b]));
  };
  return ends === 0 && around.every(linked);
}
