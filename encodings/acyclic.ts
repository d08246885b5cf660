// "The tokens hold no cycle": each pair of neighbouring tokens has a child and a parent, and no token has two parents.
//
// Sound: give each tree of a forest a root. A clump can still hold one cycle, whose tokens are each other's parents all
// the way round. The shortest cycles are ruled out from the start, and a cut rules out any other.

import type { Cnf, Cut, Literal } from './formula/cnf.js';
import { forbidCycles } from './formula/lex.js';
import { atMost } from './formula/totalizer.js';

/** With more neighbours than this, the cycles of four cells are too many to list. */
const FEW_NEIGHBOURS = 8;

export function parentClauses(cnf: Cnf, neighbours: number[][], tokens: Literal[]): void {
  const parents = neighbours.map((around) => around.map(() => cnf.variable()));
  if (cnf.isExact) forbidCycles(cnf, neighbours, parents);
  for (const [cell, around] of neighbours.entries()) {
    atMost(cnf, parents[cell], 1);
    for (const [i, next] of around.entries()) {
      if (cell < next)
        cnf.implies(
          [tokens[cell], tokens[next]],
          [parents[cell][i], parents[next][neighbours[next].indexOf(cell)]],
        );
    }
  }
}

/** The cells of each triangle, and of each cycle of four that holds no triangle, where neighbours are few. */
export function shortCycles(neighbours: number[][]): number[][] {
  return neighbours.flatMap((around, first) => {
    if (around.length > FEW_NEIGHBOURS) return [];
    const later = around.filter((next) => next > first);
    return later.flatMap((one, i) =>
      later.slice(0, i).flatMap((other) => {
        if (neighbours[one].includes(other)) return [[first, other, one]];
        return neighbours[one]
          .filter((far) => far > first && neighbours[other].includes(far) && !around.includes(far))
          .map((far) => [first, other, far, one]);
      }),
    );
  });
}

/**
 * The cut's cells if they must hold a cycle, as they do when they have at least as many links as cells. Otherwise none.
 */
export function cycleIn(neighbours: number[][], cut: Cut): number[] {
  if (cut.some((cell) => !(cell in neighbours)))
    throw new RangeError('a cut names a cell that is off the board');
  const cells = new Set(cut);
  const ends = [...cells].flatMap((cell) => neighbours[cell].filter((next) => cells.has(next)));
  return ends.length >= 2 * cells.size ? [...cells] : [];
}
