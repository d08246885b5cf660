// Counting in unary (Bailleux and Boufkhad's totalizer). The caller chooses the tree, because a proof is
// short when the partial sums are the ones that a person's argument would use.
//
// Sound: setting each output to "at least this many inputs hold" satisfies every clause.

import { type Cnf, FALSE, type Literal, TRUE } from './cnf.js';

/** Entry i stands for "at least i + 1 inputs hold". */
export type Tally = Literal[];

/** A literal, which counts once each time it occurs, or a group that gets a partial sum. */
export type Tree = Literal | readonly Tree[];

export interface Counting {
  /** Count no further than this. */
  cap: number;
  /** Also force the outputs false when too few inputs hold. Otherwise they are only forced true. */
  exact?: boolean;
  /** Is called with each partial sum, and the number of inputs that it counts. */
  onSum?: (partial: Tally, inputs: number) => void;
}

/** Past this many pairs of outputs, a merging network is far smaller than a clause for each pair. */
const MOST_PAIRS = 10_000;

export function tally(cnf: Cnf, tree: Tree, counting: Counting): Tally {
  if (typeof tree === 'number') return tree === FALSE ? [] : [tree];
  if (tree.length <= 1) return tree.length === 0 ? [] : tally(cnf, tree[0], counting);
  const half = tree.length >> 1;
  const [a, b] = [tree.slice(0, half), tree.slice(half)].map((part) => tally(cnf, part, counting));
  const total = sum(cnf, a, b, counting);
  counting.onSum?.(total, leaves(tree).length);
  return total;
}

export function sum(cnf: Cnf, a: Tally, b: Tally, { cap, exact = false }: Counting): Tally {
  if (a.length === 0 || b.length === 0) return [...a, ...b];
  if (a.length * b.length > MOST_PAIRS) return mergingNetwork(cnf, a, b).slice(0, cap);
  const total = Array.from({ length: Math.min(a.length + b.length, cap) }, () => cnf.variable());
  for (let i = 0; i <= a.length; i++) {
    for (let j = 0; j <= b.length && i + j <= total.length; j++) {
      cnf.clause([-reaches(a, i), -reaches(b, j), reaches(total, i + j)]);
      if (exact && i + j < total.length) cnf.clause([reaches(a, i + 1), reaches(b, j + 1), -total[i + j]]);
    }
  }
  // These clauses are redundant. They let the solver learn about a partial sum as a whole, and not about each output.
  for (let i = 1; i < total.length; i++) cnf.implies([total[i]], [total[i - 1]]);
  return total;
}

/** The literal for "at least `count`", which must not be above the tally's cap. */
export function reaches(counted: Tally, count: number): Literal {
  return count <= 0 ? TRUE : (counted[count - 1] ?? FALSE);
}

export function leaves(tree: Tree): Literal[] {
  return typeof tree === 'number' ? [tree] : tree.flatMap(leaves);
}

/**
 * At most `most` inputs hold. Returns, for each group from the largest down, the literal "it holds more than its
 * share". These split a search evenly.
 */
export function atMost(cnf: Cnf, tree: Tree, most: number): Literal[] {
  const all = leaves(tree).length;
  if (most >= all) return [];
  const shares: { inputs: number; literal: Literal }[] = [];
  const onSum = (partial: Tally, inputs: number): void => {
    if (inputs < all)
      shares.push({ inputs, literal: reaches(partial, Math.floor((most * inputs) / all) + 1) });
  };
  cnf.clause([most < 0 ? FALSE : -reaches(tally(cnf, tree, { cap: most + 1, onSum }), most + 1)]);
  return shares.sort((a, b) => b.inputs - a.inputs).map(({ literal }) => literal);
}

/** At least `least` inputs hold. Returns the splitting literals of `atMost` for the negated inputs. */
export function atLeast(cnf: Cnf, tree: Tree, least: number): Literal[] {
  const negated = (node: Tree): Tree => (typeof node === 'number' ? -node : node.map(negated));
  return atMost(cnf, negated(tree), leaves(tree).length - least);
}

/** Batcher's odd-even merge of two descending sequences. */
export function mergingNetwork(cnf: Cnf, a: Tally, b: Tally): Tally {
  if (a.length === 0 || b.length === 0) return [...a, ...b];
  const sorted = (p: Literal, q: Literal): Tally => [cnf.or([p, q]), cnf.and([p, q])];
  if (a.length === 1 && b.length === 1) return sorted(a[0], b[0]);
  const alternate = (list: Tally, parity: number): Tally => list.filter((_, i) => i % 2 === parity);
  const [even, odd] = [0, 1].map((parity) => mergingNetwork(cnf, alternate(a, parity), alternate(b, parity)));
  const rest = even.slice(1).flatMap((literal, i) => (i < odd.length ? sorted(odd[i], literal) : [literal]));
  return [even[0], ...rest, ...odd.slice(even.length - 1)];
}
