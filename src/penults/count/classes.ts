import type { Permutation } from '../../trusted/boards/geometry.js';

/**
 * One member of each conjugacy class, with the size of the class. Conjugate symmetries keep equally many boards, so a
 * large group needs far fewer sweeps than it has members. Each class is found when it is asked for.
 */
export function* conjugacyClasses(group: Permutation[]): Generator<{ member: Permutation; size: number }> {
  const seen = new Set<string>();
  const conjugate = new Array<number>(group[0].length);
  for (const member of group) {
    if (seen.has(String(member))) continue;
    const before = seen.size;
    for (const by of group) {
      for (const [cell, image] of member.entries()) conjugate[by[cell]] = by[image];
      seen.add(String(conjugate));
    }
    yield { member, size: seen.size - before };
  }
}
