// Penults of a game that ends when one of some sets is full, such as Tic.
//
// No move ends play exactly when every set lacks two cells or more. A move then has a winning reply exactly when
// it lies in a set that lacks just two. Both are stated as they stand, so the models are exactly the penults.

import type { Cnf, Literal } from './formula/cnf.js';
import { reaches, tally } from './formula/totalizer.js';
import type { EncodedRules } from './games.js';

export function encodeWinningSets(cnf: Cnf, sets: number[][], filled: Literal[]): EncodedRules {
  const empty = filled.map((literal) => -literal);
  const tightSets: Literal[][] = filled.map(() => []);
  for (const set of sets) {
    const lacking = tally(
      cnf,
      set.map((cell) => empty[cell]),
      { cap: 3, exact: true },
    );
    cnf.clause([reaches(lacking, 2)]);
    for (const cell of set) tightSets[cell].push(-reaches(lacking, 3));
  }
  tightSets.forEach((tight, cell) => {
    cnf.implies([empty[cell]], tight);
  });

  const key = (set: number[]): string => set.toSorted((a, b) => a - b).join();
  const known = new Set(sets.map(key));
  return {
    keptBy: (image) => sets.every((set) => known.has(key(set.map((cell) => image[cell])))),
    word: (image) => image.map((cell) => filled[cell]),
    cut: () => {},
    splitting: [],
  };
}
