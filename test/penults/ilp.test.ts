import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findPenult, maxPenult, minPenult, penultSizes } from '../../src/penults/commands/extremal.js';
import type { PenultQuery } from '../../src/trusted/placement/query.js';
import { restrictedGames, runs } from '../arbitrary.js';
import { definition, MOTIONS, penultsMeeting, tokensIn } from '../definition.js';

test('ILP proves the sizes that the definition gives, under any rules and restrictions', () =>
  fc.assert(
    fc.asyncProperty(restrictedGames(4), fc.boolean(), async (query, symmetryBreaking) => {
      const { game, size, fix, symmetry, tokens } = query;
      const counts = definition(game, ...size)
        .penults()
        .filter((board) =>
          [...(fix?.join('') ?? '')].every((mark, i) => mark === '?' || mark === board.join('')[i]),
        )
        .filter((board) => symmetry.every((name) => String(MOTIONS[name](board)) === String(board)))
        .map(tokensIn)
        .filter((count) => !tokens || (tokens.min <= count && count <= tokens.max));
      const result = await penultSizes(query as PenultQuery, {
        method: 'ilp',
        certify: true,
        symmetryBreaking,
      });
      const sizes = [...new Set(counts)].sort((a, b) => a - b);
      expect(result).toMatchObject({ status: 'complete', certified: true, sizes });
    }),
    runs(30),
  ));

test.each(['highs', 'javascript-lp-solver'])(
  '%s finds both extremes, with and without proofs',
  async (solver) => {
    const query = { game: 'dual-tic', size: 4 } as const;
    expect(await maxPenult(query, { solver })).toMatchObject({
      status: 'optimal',
      certified: false,
      tokens: 9,
    });
    expect(await minPenult(query, { solver, certify: true })).toMatchObject({
      status: 'optimal',
      certified: true,
      tokens: 8,
    });
  },
);

test('a time limit gives no bound that was not shown', async () => {
  const result = await maxPenult({ game: 'dual-tic', size: 40 }, { timeLimit: 0.3, certify: true });
  expect(result).toMatchObject({
    status: 'undecided',
    certified: false,
    upperBasis: 'counting',
    provedBound: 1600,
  });
});

test('a model too large for the engine is refused with advice', async () => {
  await expect(minPenult({ game: 'tak', size: 4 }, { solver: 'javascript-lp-solver' })).rejects.toThrow(
    /use --solver highs/,
  );
});

test('a queue cannot serve ILP', () =>
  expect(
    maxPenult({ game: 'tic', size: 3 }, { solver: 'highs', queue: 'redis://localhost' }),
  ).rejects.toThrow(/queue/));

test('a program on which javascript-lp-solver cycles is passed on to HiGHS', async () => {
  // Each digit is a cell of the 5x3 board, in base 16.
  const sets = 'b10 51a a4e9 4d8 bb4b3 912 31a a4cb 4d6 99495 3de 9d4 4a05 a16 33a3b 5dc bd4 4a23 a18 55a59';
  const cellOf = (digit: string) => [
    Math.floor(Number.parseInt(digit, 16) / 3),
    Number.parseInt(digit, 16) % 3,
  ];
  const winningSets = sets.split(' ').map((set) => [...set].map(cellOf));
  const query = { game: { winningSets }, size: [5, 3], tokens: { min: 4, max: 12 } };
  const { status } = await findPenult(query, { method: 'ilp' });
  expect(status).toBe(penultsMeeting(query).length > 0 ? 'found' : 'none');
});
