import type { Permutation } from '../boards/geometry.js';

/** Conjugate symmetries keep equally many boards, so one of them may stand for all. Each is written as text. */
export function conjugatesOf(symmetry: Permutation, group: Permutation[]): Set<string> {
  return new Set(
    group.map((renaming) => {
      const conjugate = [...symmetry];
      for (const [cell, image] of symmetry.entries()) conjugate[renaming[cell]] = renaming[image];
      return conjugate.join();
    }),
  );
}
