import { type Cnf, type Literal, TRUE } from './cnf.js';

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
