// Positions of a game that ends when one of some sets is full, such as Tic, or when enough of a line is.
//
// Each set or line gets one counter, and the class is stated as it stands (classes.ts). So the models are exactly the
// positions of that class.

import type { ClassRule } from './classes.js';
import type { Cnf, Literal } from './formula/cnf.js';
import { reaches, tally } from './formula/totalizer.js';
import type { EncodedRules, Quota } from './games.js';

export function encodeWinningSets(
  cnf: Cnf,
  quotas: Quota[],
  filled: Literal[],
  open: number[],
  { gap, tight }: ClassRule,
): EncodedRules {
  const tightAt: Literal[][] = filled.map(() => []);
  for (const quota of quotas) {
    if (tight === null && gap === 0) break;
    if (tight === null && quota.need === quota.cells.length) {
      cnf.clause(quota.cells.map((cell) => -filled[cell]));
      continue;
    }
    const lacks = lacking(cnf, quota, filled, gap);
    cnf.clause([lacks(gap)]);
    for (const cell of quota.cells) tightAt[cell].push(-lacks(gap + 1));
  }
  if (tight === 'some') cnf.clause(tightAt.flat());
  if (tight === 'each') for (const cell of open) cnf.implies([-filled[cell]], tightAt[cell]);
  return {
    keptBy: keepsQuotas(quotas),
    word: (image) => open.map((cell) => filled[image[cell]]),
    cut: () => {},
    splitting: [],
  };
}

/**
 * Returns the literal "it lacks `count` cells or more", for counts up to `gap + 1`. For a set the counter counts empty
 * cells, and for a line filled ones, since those are the fewer.
 */
export function lacking(
  cnf: Cnf,
  { cells, need }: Quota,
  filled: Literal[],
  gap: number,
): (count: number) => Literal {
  const isSet = need === cells.length;
  const inputs = cells.map((cell) => (isSet ? -filled[cell] : filled[cell]));
  const counted = tally(cnf, inputs, { cap: isSet ? gap + 1 : need, exact: true });
  return (count) => (isSet || count === 0 ? reaches(counted, count) : -reaches(counted, need - count + 1));
}

export const quotaKey = ({ cells, need }: Quota, image?: number[]): string =>
  `${need}:${cells.map((cell) => image?.[cell] ?? cell).sort((a, b) => a - b)}`;

export function keepsQuotas(quotas: Quota[]): (image: number[]) => boolean {
  const known = new Set(quotas.map((quota) => quotaKey(quota)));
  return (image) =>
    quotas.every(
      (quota) => quota.cells.every((cell) => image[cell] === cell) || known.has(quotaKey(quota, image)),
    );
}
