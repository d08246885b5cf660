import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { verdictOn } from '../../../src/io/positions/verdict.js';
import { rulesFromFunction } from '../../../src/penults/commands/from-function.js';
import { placementGame } from '../../../src/trusted/placement/games.js';
import { gameSymmetries } from '../../../src/trusted/placement/symmetry.js';
import { GAMES, sizedGames } from '../../arbitrary.js';
import { definition } from '../../definition.js';

/** Holds the class, and each reason given for it, to the definition. */
function expectTrueVerdict(game, [rows, columns], mask, truth = definition(game, rows, columns)) {
  const verdict = verdictOn(placementGame(game, { rows, columns }), truth.board(mask));
  const bit = ([row, column]) => 1 << (row * columns + column);
  const empty = [...Array(rows * columns).keys()].map((i) => 1 << i).filter((cell) => !(mask & cell));
  expect(verdict.class).toBe(truth.classOf(mask));
  const played = verdict.move ? mask | bit(verdict.move) : mask;
  if (verdict.class === 'ult') expect(truth.terminal(played)).toBe(true);
  if (verdict.winningCells) {
    const cells = verdict.winningCells.reduce((all, cell) => all | bit(cell), 0);
    expect([cells & ~played, truth.terminal(cells)]).toEqual([0, true]);
  }
  if (verdict.class === 'penult') {
    expect(verdict.replies?.map(({ move }) => bit(move))).toEqual(empty);
    expect(verdict.replies?.every(({ move, reply }) => truth.terminal(mask | bit(move) | bit(reply)))).toBe(
      true,
    );
  }
  if (verdict.class === 'other') {
    expect(verdict.unanswered?.map(bit)).toEqual(
      empty.filter((cell) => truth.classOf(mask | cell) !== 'ult'),
    );
  }
}

describe('the linear method equals the definition', () => {
  test.each(GAMES)('on every 3x3 position of %s', (game) => {
    const truth = definition(game, 3, 3);
    for (let mask = 0; mask <= truth.full; mask++) expectTrueVerdict(game, [3, 3], mask, truth);
  });

  test('along random play of random games, which ends in a penult', () => {
    const order = fc.shuffledSubarray([...Array(25).keys()], { minLength: 25 });
    fc.assert(
      fc.property(sizedGames(5), order, ({ game, size }, cells) => {
        const truth = definition(game, ...size);
        let mask = 0;
        for (const cell of cells.filter((i) => i < size[0] * size[1])) {
          const next = mask | (1 << cell);
          expectTrueVerdict(game, size, next, truth);
          if (['other', 'penult'].includes(truth.classOf(next))) mask = next;
        }
        expectTrueVerdict(game, size, truth.full, truth);
      }),
      { numRuns: 300 },
    );
  });
});

test('a road is given in order, and may wind through a board of a million cells', () => {
  const n = 1000;
  const board = Array.from({ length: n }, (_, row) => {
    if (row % 2 === 0) return `.${'X'.repeat(n - 2)}.`;
    return row % 4 === 1 ? `${'.'.repeat(n - 2)}X.` : `.X${'.'.repeat(n - 2)}`;
  });
  const road = verdictOn(placementGame('tak', { rows: n, columns: n }), board).winningCells ?? [];
  expect([road[0][0], road.at(-1)?.[0]]).toEqual([0, n - 1]);
  expect(road.length).toBeGreaterThan(490_000);
  expect(
    road.every(([r, c], i) => i === 0 || Math.abs(r - road[i - 1][0]) + Math.abs(c - road[i - 1][1]) === 1),
  ).toBe(true);
});

test.each([
  ['tak', 4, 4, 8],
  ['tak', 3, 4, 4],
  ['tak', 1, 4, 2],
  ['tak-hex', 4, 4, 4],
  ['tak-hex', 3, 4, 2],
  [
    {
      winningSets: [
        [
          [0, 0],
          [0, 1],
        ],
      ],
    },
    3,
    3,
    1,
  ],
  [
    {
      winningSets: [
        [[1, 1]],
        [
          [1, 1],
          [0, 1],
        ],
      ],
    },
    3,
    3,
    8,
  ],
])('%j on %ix%i has %i symmetries', (game, rows, columns, count) => {
  expect(gameSymmetries(placementGame(game, { rows, columns }))).toHaveLength(count);
});

describe('a game given as a function', () => {
  test('has the terminal positions of its test', () => {
    const truth = definition('tak-hex', 3, 4);
    const cells = [...Array(12).keys()];
    const rules = rulesFromFunction([3, 4], (has) =>
      truth.terminal(cells.reduce((mask, i) => mask | (Number(has(i >> 2, i & 3)) << i), 0)),
    );
    expect(definition(rules, 3, 4).penults()).toEqual(truth.penults());
  });

  test('is refused if a token can undo the end, or the board is too large', () => {
    expect(() => rulesFromFunction(2, (has) => has(0, 0) && !has(1, 1))).toThrow(
      /has not ended with tokens on \[\[0,0\],\[1,1\]\]/,
    );
    expect(() => rulesFromFunction([2, 13], () => false)).toThrow(/25 cells/);
  });
});
