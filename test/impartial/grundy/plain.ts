// Values by the definition, with no splitting, no symmetry and no pruning.

import fc from 'fast-check';
import { type AnyGame, definition } from '../../definition.js';

export function plainValues(options: (position: number) => number[]) {
  const known = new Map<number, number>();
  const value = (position: number): number => {
    if (!known.has(position)) {
      const reached = options(position).map(value);
      let least = 0;
      while (reached.includes(least)) least++;
      known.set(position, least);
    }
    return known.get(position);
  };
  return value;
}

/** Positions are masks of the cells played. */
export function plainPlacement(game: AnyGame, rows: number, columns: number) {
  const rules = definition(game, rows, columns);
  const bits = Array.from({ length: rows * columns }, (_, cell) => 1 << cell);
  const options = (mask: number) =>
    rules.terminal(mask) ? [] : bits.filter((bit) => !(mask & bit)).map((bit) => mask | bit);
  return {
    ...rules,
    options,
    value: plainValues(options),
    bit: ([row, column]: number[]) => bits[row * columns + column],
  };
}

/** Any kind of placement game on a board of at most 12 cells, and a sparse position of it. */
export const placements = fc
  .constantFrom([1, 1], [1, 2], [1, 4], [2, 2], [2, 3], [3, 3], [3, 3], [2, 5], [3, 4], [4, 3])
  .chain(([rows, columns]) => {
    const cell = fc.tuple(fc.nat(rows - 1), fc.nat(columns - 1));
    const step = fc
      .tuple(fc.nat(2), fc.integer({ min: -2, max: 2 }))
      .filter(([down, right]) => down !== 0 || right !== 0);
    const game = fc.oneof(
      fc.constantFrom(
        'tak',
        'tic',
        'dual-tic',
        'tak-hex',
        'tak-king',
        rows === columns ? 'tic-diagonals' : 'tak',
      ),
      fc.record({ steps: fc.array(step, { maxLength: 3 }) }, { noNullPrototype: true }),
      fc.record(
        {
          winningSets: fc.array(fc.array(cell, { minLength: 2, maxLength: 6 }), { maxLength: 5 }),
          size: fc.constant([rows, columns]),
        },
        { noNullPrototype: true },
      ),
    );
    const mask = fc
      .array(cell, { maxLength: 3 })
      .map((cells) => cells.reduce((all, [r, c]) => all | (1 << (r * columns + c)), 0));
    return fc.record({ game, mask }).map((chosen) => ({ ...chosen, rows, columns }));
  });
