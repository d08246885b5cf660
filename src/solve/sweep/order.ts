// The order in which to read the variables. The states of a sweep grow exponentially with the width of its frontier.

import { kept, lists } from './collections.js';
import { type Constraints, type Row, weightOf } from './constraints.js';

/** Variables that something ties together, and the bits that it takes to remember while it is half read. */
export interface Tie {
  variables: number[];
  bits: number;
}

/** How many starts the greedy order is tried from. */
const STARTS = 6;
/** With more pairs of tied variables than this, only a strip is narrow enough to sweep. */
const MOST_PAIRS = 2 ** 17;

/** Rows on the same variables are one tie, as their needs go together. */
export function tiesOf({ rows, choices }: Constraints): Tie[] {
  const ties = new Map<string, Tie>();
  for (const { terms, need } of new Set<Row>([...rows, ...choices.flat()])) {
    const variables = terms.map(([variable]) => variable);
    const tie = kept(ties, String(variables), () => ({ variables, bits: 0 }));
    tie.bits = Math.max(tie.bits, Math.log2(1 + Math.min(need, weightOf(terms) - need + 1)));
  }
  return [...ties.values()];
}

/**
 * About the most bits that a state has. At each cut, a state need hold no more than the open ties, and no more than the
 * read variables that are in them.
 */
export function widthOf(ties: Tie[], order: readonly number[]): number {
  const place = new Int32Array(order.length);
  for (const [i, variable] of order.entries()) place[variable] = i;
  const [tieBits, variableBits] = [0, 1].map(() => new Float64Array(order.length + 1));
  const lastUse = place.slice();
  for (const { variables, bits } of ties) {
    const first = variables.reduce((least, variable) => Math.min(least, place[variable]), Infinity);
    const last = variables.reduce((most, variable) => Math.max(most, place[variable]), 0);
    tieBits[first] += bits;
    tieBits[last] -= bits;
    for (const variable of variables) lastUse[variable] = Math.max(lastUse[variable], last);
  }
  for (const variable of order) {
    variableBits[place[variable]]++;
    variableBits[lastUse[variable]]--;
  }
  let [byTies, byVariables, widest] = [0, 0, 0];
  for (let cut = 0; cut < order.length; cut++) {
    byTies += tieBits[cut];
    byVariables += variableBits[cut];
    widest = Math.max(widest, Math.min(byTies, byVariables));
  }
  // Sums of logarithms in another order must not break a tie.
  return Math.round(16 * widest) / 16;
}

/** Orders for a board with no rows and columns. Each grows from one variable, always by the one that brings in the fewest others. */
export function greedyOrders(variables: number, ties: Tie[]): number[][] {
  // A tie over most of the board is open all the way in any order.
  const local = ties.filter((tie) => tie.variables.length <= Math.max(2, variables / 2));
  if (local.reduce((pairs, tie) => pairs + tie.variables.length ** 2, 0) > MOST_PAIRS) return [];
  const tied = lists<number>(variables);
  for (const tie of local) for (const variable of tie.variables) tied[variable].push(...tie.variables);
  const neighbours = tied.map((others, variable) =>
    [...new Set(others)].filter((other) => other !== variable),
  );
  const byDegree = [...neighbours.keys()].sort((a, b) => neighbours[a].length - neighbours[b].length);
  // The end of one order is far from its start, which makes it a good start too.
  return byDegree.slice(0, STARTS / 2).flatMap((start) => {
    const order = grownFrom([start, ...byDegree], neighbours);
    return [order, grownFrom(order.toReversed(), neighbours)];
  });
}

function grownFrom(starts: number[], neighbours: number[][]): number[] {
  const unseen = neighbours.map(({ length }) => length);
  const [order, seen, frontier] = [[] as number[], new Uint8Array(neighbours.length), new Set<number>()];
  const see = (variable: number): void => {
    if (seen[variable]) return;
    seen[variable] = 1;
    frontier.add(variable);
    for (const other of neighbours[variable]) unseen[other]--;
  };
  for (const start of starts) {
    for (see(start); frontier.size > 0; ) {
      let [best] = frontier;
      for (const variable of frontier) if (unseen[variable] < unseen[best]) best = variable;
      frontier.delete(best);
      order.push(best);
      neighbours[best].forEach(see);
    }
  }
  return order;
}
