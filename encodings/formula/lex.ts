import { type Cnf, FALSE, type Literal, TRUE } from './cnf.js';

/**
 * `word` is not after `image` in dictionary order, with false before true.
 *
 * This breaks a symmetry (Crawford, Ginsberg, Luks and Roy). Let `word` be some functions of a solution, and
 * `image` the same functions of its image. In each orbit, the solution with the least word meets the
 * constraint of every symmetry at once, provided that all of them use the same word.
 */
export function lexAtMost(cnf: Cnf, word: readonly Literal[], image: readonly Literal[]): void {
  let equalSoFar = TRUE;
  word.forEach((letter, i) => {
    if (letter === image[i]) return;
    const stillEqual = cnf.variable();
    cnf.implies([equalSoFar, letter], [image[i]]);
    cnf.implies([equalSoFar, letter], [stillEqual]);
    cnf.implies([equalSoFar, -image[i]], [stillEqual]);
    equalSoFar = stillEqual;
  });
}

/**
 * No pointers go round a cycle: each cell has a rank in binary, and a pointer leads to a lower rank. `pointers[c][i]`
 * leads from c to `neighbours[c][i]`. Sound wherever the pointers can follow a forest, with depth for rank.
 */
export function forbidCycles(cnf: Cnf, neighbours: number[][], pointers: Literal[][]): void {
  const bits = Math.ceil(Math.log2(neighbours.length));
  const ranks = neighbours.map(() => Array.from({ length: bits }, () => cnf.variable()));
  for (const [c, around] of neighbours.entries()) {
    for (const [i, next] of around.entries()) {
      // The first letters excuse a pointer that is false, and the last make the order strict.
      if (pointers[c][i] !== FALSE)
        lexAtMost(cnf, [pointers[c][i], ...ranks[next], TRUE], [TRUE, ...ranks[c], FALSE]);
    }
  }
}
