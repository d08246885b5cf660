import fc from 'fast-check';
import { MOTIONS } from './definition.js';

export const GAMES = ['tak', 'tic', 'dual-tic', 'tic-diagonals', 'tak-hex', 'tak-king'] as const;

const offset = fc.integer({ min: -2, max: 2 });
const steps = fc.record(
  {
    steps: fc.array(
      fc.tuple(offset, offset).filter(([a, b]) => a !== 0 || b !== 0),
      { maxLength: 4 },
    ),
  },
  { noNullPrototype: true },
);

/** Sets that miss both the first row and the first column are refused. */
function winningSets(rows: number, columns: number) {
  const cell = fc.tuple(fc.nat(rows - 1), fc.nat(columns - 1));
  return fc
    .record(
      { winningSets: fc.array(fc.array(cell, { minLength: 2, maxLength: 6 }), { maxLength: 6 }) },
      { noNullPrototype: true },
    )
    .filter(({ winningSets }) => winningSets.length === 0 || winningSets.flat(2).includes(0));
}

/** A named game or a rules file of either kind, with a size that it fits. */
export function sizedGames(maxSide: number, { named = true, minSide = 1 } = {}) {
  const side = fc.integer({ min: minSide, max: maxSide });
  return fc.tuple(side, side).chain(([rows, columns]) => {
    const names = fc.constantFrom(...GAMES.filter((game) => game !== 'tic-diagonals' || rows === columns));
    const game = fc.oneof(...(named ? [names, names] : []), steps, winningSets(rows, columns));
    return fc.record(
      { game, size: fc.constant([rows, columns] as [number, number]) },
      { noNullPrototype: true },
    );
  });
}

export function symmetriesOf([rows, columns]: readonly number[]) {
  const names = Object.keys(MOTIONS) as (keyof typeof MOTIONS)[];
  return rows === columns
    ? names
    : names.filter((name) => ['left-right', 'top-bottom', 'half-turn'].includes(name));
}

/** The same, with fixed cells, demanded symmetries and limits on the tokens. */
export function restrictedGames(maxSide: number) {
  return sizedGames(maxSide, { minSide: 2 }).chain(({ game, size }) => {
    const mark = fc.constantFrom(...'??????????X..');
    const row = fc.array(mark, { minLength: size[1], maxLength: size[1] }).map((marks) => marks.join(''));
    const count = fc.nat(size[0] * size[1]);
    return fc.record(
      {
        game: fc.constant(game),
        size: fc.constant(size),
        fix: fc.option(fc.array(row, { minLength: size[0], maxLength: size[0] }), { freq: 2 }),
        symmetry: fc.oneof(fc.constant([]), fc.subarray(symmetriesOf(size), { maxLength: 2 })),
        tokens: fc.option(
          fc.tuple(count, count).map(([a, b]) => ({ min: Math.min(a, b), max: Math.max(a, b) })),
          { freq: 2 },
        ),
      },
      { noNullPrototype: true },
    );
  });
}

/** How many cases a costly property tries. */
export const runs = (count: number) => ({ numRuns: count * Number(process.env.FUZZ_SCALE ?? 1) });

/** A few random edits of some bytes: changes, insertions, deletions and cuts. */
export function mutants(original: Uint8Array | string, alphabet?: string) {
  const bytes = [...Buffer.from(original)];
  const byte = alphabet ? fc.constantFrom(...Buffer.from(alphabet)) : fc.nat(255);
  const edit = fc.tuple(
    fc.constantFrom('change', 'change', 'insert', 'delete', 'cut'),
    fc.noBias(fc.nat(bytes.length - 1)),
    byte,
  );
  return fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) => {
    const result = [...bytes];
    for (const [kind, at, value] of edits) {
      result.splice(
        at,
        { change: 1, insert: 0, delete: 1, cut: Infinity }[kind],
        ...(kind === 'change' || kind === 'insert' ? [value] : []),
      );
    }
    return Buffer.from(result);
  });
}
