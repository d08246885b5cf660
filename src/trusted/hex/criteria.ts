// The theorems that reduce a claim about every distance to a few games. Their numbers are those of HexWiki's
// "Theory of ladder escapes". They are trusted, not proved here.

import type { Kind } from './kinds.js';
import type { Trial } from './ladders.js';

/** A pattern is valid if Red wins all of `trials`. */
export interface Criterion {
  /** Null for a template, which is one game. */
  theorem: string | null;
  trials: Trial[];
}

/** The ladder of `kind` at each distance from `first` to `last`. */
export function span(kind: Kind, first: number, last: number): Trial[] {
  return Array.from({ length: last - first + 1 }, (_, step) => ({ kind, distance: first + step }));
}

/** The games that Theorems 1, 2, 6 and 9 require of `shift`+P for the ladder on `row`. They include those of the lower rows. */
export function staircase(row: number, shift: number): Trial[] {
  return [
    ...(row >= 5 ? span('escape5', shift, shift + 2) : []),
    ...(row >= 4 ? span('escape4', shift, shift + 1) : []),
    ...(row >= 3 ? span('escape3', shift, shift) : []),
    ...span('escape2', shift, shift),
  ];
}

/**
 * The criteria for `kind`, cheapest first. Each lists the pattern's own ladder first, from distance 0 up.
 * For most kinds the last criterion is necessary as well as sufficient, so every pattern is settled. For 5th-row and 3-5
 * parallel ladders no such criterion is known, and the list ends before a distance would pass `reach`. The theorem for
 * terraced ladders requires infinitely many games, so it gives no criterion.
 */
export function criteriaOf(kind: Kind, reach: number): Criterion[] {
  const exact = (theorem: string | null, last: number) => ({ theorem, trials: span(kind, 0, last) });
  const shifted = (count: number, criterion: (shift: number) => Criterion): Criterion[] =>
    Array.from({ length: Math.max(1, count) }, (_, shift) => criterion(shift));
  const on = (shift: number): string => (shift > 0 ? ` on ${shift}+P` : '');
  switch (kind) {
    case 'template':
      return [exact(null, 0)];
    case 'escape2':
      return [exact('Theorem 1', 0)];
    case 'escape3':
      return [exact('Theorem 5', 1)];
    case 'escape4':
      return [
        ...shifted(5, (m) => ({
          theorem: `Theorem 6${on(m)}`,
          trials: [...span(kind, 0, m - 1), ...staircase(4, m)],
        })),
        exact('Theorem 8', 6),
      ];
    case 'escape5':
      return shifted(reach - 1, (m) => ({
        theorem: m > 0 ? `Theorem 11 with m = ${m}` : 'Theorem 9',
        trials: [...span(kind, 0, m - 1), ...staircase(5, m)],
      }));
    case 'switchback24':
      return [exact('Theorem 12', 0)];
    case 'switchback35':
      return [exact('Theorem 13', 1)];
    case 'parallel24':
      return [exact('Theorem 17', 2)];
    case 'parallel35':
      return shifted(reach - 2, (m) => ({
        theorem: `Theorem 19${on(m)}`,
        trials: [...span(kind, 0, m + 3), ...span('switchback24', m, m)],
      }));
    case 'terraced':
      return [];
  }
}
