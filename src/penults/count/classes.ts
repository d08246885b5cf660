import type { Permutation } from '../../trusted/boards/geometry.js';
import { conjugatesOf } from '../../trusted/counts/conjugates.js';

/**
 * One member of each conjugacy class, with the size of the class. Conjugate symmetries keep equally many boards, so a
 * large group needs far fewer sweeps than it has members. Each class is found when it is asked for.
 */
export function* conjugacyClasses(group: Permutation[]): Generator<{ member: Permutation; size: number }> {
  const seen = new Set<string>();
  for (const member of group) {
    if (seen.has(String(member))) continue;
    const conjugates = conjugatesOf(member, group);
    for (const conjugate of conjugates) seen.add(conjugate);
    yield { member, size: conjugates.size };
  }
}
