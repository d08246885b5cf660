import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';

const numbers = (most: number) => fc.array(fc.nat(most), { minLength: 20, maxLength: 20 });

/** Makes a random reading of a model: any order, any lines and any prices. */
export const readings = fc
  .record({
    ranks: numbers(9),
    prices: numbers(7),
    line: fc.constantFrom(null, 1, 3),
    sign: fc.constantFrom(1, -1),
    scale: fc.integer({ min: 1, max: 6 }),
  })
  .map(({ ranks, prices, ...rest }) =>
    Object.assign(
      ({ cells, choices }) => ({
        ...rest,
        order: [...Array(cells).keys()].sort((a, b) => ranks[a % 20] - ranks[b % 20]),
        prices: choices.map((_, i) => prices[i % 20]),
      }),
      { [fc.toStringMethod]: () => JSON.stringify({ ranks, prices, ...rest }) },
    ),
  );

export const STORED = 'test/fixtures/sweep-proofs';

/** A stored certificate as data, with the bytes of its first proof. */
export function storedProof(name: string) {
  const manifest = JSON.parse(readFileSync(join(STORED, name, 'certificate.json'), 'utf8'));
  return { manifest, proof: readFileSync(join(STORED, name, manifest.refutations[0].file)) };
}

/** Every path into some JSON. */
export const pathsIn = (value, path = []) => [
  path,
  ...(value && typeof value === 'object'
    ? Object.keys(value).flatMap((key) => pathsIn(value[key], [...path, key]))
    : []),
];
