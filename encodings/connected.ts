// "The tokens form at most one clump": every token is reached from the first one, in reading order.

import { type Cnf, type Cut, FALSE, type Literal } from './formula/cnf.js';
import { type Program, sumOf, type Term } from './formula/linear.js';
import { addCut, reaches } from './reach.js';

/** On boards other than rectangles, a cell with more neighbours than this would have too many detours to list. */
const FEW_NEIGHBOURS = 8;

/** Returns a function that adds a cut. Cuts are needed because pointers can go round a hole in a clump. */
export function connectedClauses(
  cnf: Cnf,
  neighbours: number[][],
  tokens: Literal[],
  isRectangle: boolean,
): (cut: Cut) => void {
  let earlier = FALSE;
  const isFirst = tokens.map((token) => {
    const first = cnf.and([token, -earlier]);
    earlier = cnf.or([earlier, token]);
    return [first];
  });
  const withDetours = isRectangle || neighbours.every(({ length }) => length <= FEW_NEIGHBOURS);
  const reached = reaches(cnf, neighbours, tokens, withDetours)(isFirst);
  for (const [cell, token] of tokens.entries()) cnf.implies([token], [reached.cell[cell]]);
  return (cut) => addCut(cnf, neighbours, reached, cut);
}

/** One root sends a unit of flow to every token, and only tokens pass flow on. */
export function connectedRows(program: Program, neighbours: number[][]): void {
  const upper = neighbours.length;
  const roots = neighbours.map((_, cell) => program.variable(`root_${cell}`));
  const outflows = neighbours.map((around, from) =>
    around.map((to) => program.variable(`flow_${from}_${to}`, { upper })),
  );
  program.row(sumOf(roots), '<=', 1);
  neighbours.forEach((around, cell) => {
    const inflow = around.map((from): Term => [outflows[from][neighbours[from].indexOf(cell)], 1]);
    program.row([...inflow, [roots[cell], upper], ...sumOf(outflows[cell], -1), [cell, -1]], '>=', 0);
    program.row([...sumOf(outflows[cell]), [cell, -upper]], '<=', 0);
  });
}
