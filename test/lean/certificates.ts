import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { minPenult } from '../../src/index.js';
import { scratch } from '../cli.js';

export const stored = (name: string) => `test/fixtures/v1/certificates/${name}`;
export const stopped = (name: string) => `test/fixtures/v1/stopped/${name}/certificate`;
export const release11 = (name: string) => `test/fixtures/v1.1/${name}/certificate`;

/** A copy of a certificate, with its manifest changed. */
export function edited(from: string, edit: (manifest) => void) {
  const folder = scratch();
  cpSync(from, folder, { recursive: true });
  const file = join(folder, 'certificate.json');
  const manifest = JSON.parse(readFileSync(file, 'utf8'));
  edit(manifest);
  writeFileSync(file, JSON.stringify(manifest));
  return folder;
}

/**
 * L(4) = 6 in the first encoding, by three cubes whose cuts differ and come in different orders. With `large`,
 * more cuts make the formula too large for the kernel.
 */
export async function inThreeCubes({ large = false } = {}) {
  const more = large
    ? [1, 2, 3].flatMap((step) => [...Array(10).keys()].map((cell) => [cell, cell + step, cell + 2 * step]))
    : [];
  const [square, hook] = [
    [5, 6, 9, 10],
    [1, 5, 6],
  ];
  const certificate = edited(stopped('min-cubes'), ({ refutations: [refutation] }) => {
    refutation.cubes = [];
    refutation.open = [
      { literals: [7], cuts: [square, hook, ...more] },
      { literals: [-7, 8], cuts: [hook, [6, 10, 11], square] },
      { literals: [-7, -8], cuts: [] },
    ];
  });
  await minPenult({ game: 'tak', size: 4 }, { certificate, threads: 1 });
  return certificate;
}

/** Lean has roads only on rectangles, between either pair of sides, and only the conditions that are linear. */
export function isCovered({ game, size, where = [] }) {
  const hasRoads = /^tak/.test(game) || game.steps;
  const isRectangle = Array.isArray(size) || typeof size === 'number';
  return !/connected|acyclic/.test(where.join()) && !(hasRoads && (game.sides || !isRectangle));
}
