// Which cells a chain of tokens reaches: those with a reason of their own, and those next to a token that is reached.
//
// That definition is circular: a clump of tokens could count as reached only because its tokens reach each other.
// Therefore each token that is reached, and has no reason of its own, points to a reached neighbour, and no two point
// to each other.
//
// Sound for every board, with holes or without: give each variable its true meaning, and let the pointers follow a
// spanning forest of the tokens towards a token that has a reason. `detours` names the forest. Pointers can still go
// round a long cycle, so a model may reach too much; a cut then rules it out.

import { type Cnf, type Cut, FALSE, type Literal, TRUE } from './formula/cnf.js';
import { forbidCycles } from './formula/lex.js';

export interface Reach {
  cell: Literal[];
  /** The cell has that reach and holds a token. */
  token: Literal[];
  /** What gives a cell that reach, other than a neighbouring token that has it. */
  reasons: Literal[][];
}

/**
 * Makes a reach from each list of reasons. Without `pointing`, the caller must rule out circular reach in some other
 * way.
 */
export function reaches(
  cnf: Cnf,
  neighbours: number[][],
  tokens: Literal[],
  withDetours = true,
): (reasons: Literal[][], pointing?: boolean) => Reach {
  const [cells, skipped] = [[...tokens.keys()], withDetours ? detours(neighbours) : []];
  return (reasons, pointing = true) => {
    const cell = reasons.map((own) => (own.includes(TRUE) ? TRUE : cnf.variable()));
    const token = cells.map((c) => cnf.and([tokens[c], cell[c]]));
    const pointers = cells.map((c) =>
      neighbours[c].map(() => (cell[c] === TRUE || !pointing ? FALSE : cnf.variable())),
    );
    for (const c of cells.filter((c) => cell[c] !== TRUE)) {
      cnf.defineOr(cell[c], [...reasons[c], ...neighbours[c].map((next) => token[next])]);
      if (!pointing) continue;
      cnf.implies([token[c]], [...reasons[c], ...pointers[c]]);
      neighbours[c].forEach((next, i) => {
        const pointer = pointers[c][i];
        cnf.implies([pointer], [token[c]]);
        cnf.implies([pointer], [token[next]]);
        if (c < next) cnf.clause([-pointer, -pointers[next][neighbours[next].indexOf(c)]]);
        for (const detour of skipped[c]?.[i] ?? [])
          cnf.clause([-pointer, ...detour.map((via) => -tokens[via])]);
      });
    }
    if (cnf.isExact) forbidCycles(cnf, neighbours, pointers);
    return { cell, token, reasons };
  };
}

/** A chain that reaches a token of the set began in the set, or entered it from a token outside. */
export function addCut(cnf: Cnf, neighbours: number[][], { token, reasons }: Reach, cells: Cut): void {
  if (cells.some((c) => !(c in token))) throw new RangeError('a cut names a cell that is off the board');
  const inside = new Set(cells);
  const ways = cells.flatMap((c) => [
    ...reasons[c],
    ...neighbours[c].filter((next) => !inside.has(next)).map((next) => token[next]),
  ]);
  const entered = cnf.or(ways);
  for (const c of cells) cnf.implies([token[c]], [entered]);
}

/**
 * For each cell and each of its neighbours, the paths between the two through one or two other cells that use only
 * later edges. Take edges into a spanning forest latest first, as Kruskal would: it then has no edge with such a
 * detour of tokens. In Tak, that drops just the top edge of each full 2x2 block.
 */
function detours(neighbours: number[][]): number[][][][] {
  const rank = (a: number, b: number): number => Math.min(a, b) * neighbours.length + Math.max(a, b);
  return neighbours.map((around, from) =>
    around.map((to) => {
      const onward = (cell: number): number[] =>
        neighbours[cell].filter((next) => rank(cell, next) > rank(from, to));
      const [starts, ends] = [onward(from), onward(to)];
      const short = starts.filter((via) => ends.includes(via));
      const long = starts.flatMap((first) =>
        onward(first)
          .filter((second) => ends.includes(second) && !short.includes(first) && !short.includes(second))
          .map((second) => [first, second]),
      );
      return [...short.map((via) => [via]), ...long];
    }),
  );
}
