import { describe, expect, it } from 'vitest';
import {
  constructionFor,
  extremeBoard,
  fewestConstructed,
  takConstruction,
} from '../../../src/penults/construct/boards.js';
import { doubleSpiral } from '../../../src/penults/construct/spiral.js';
import { countTokens } from '../../../src/trusted/base/board.js';
import { analyse } from '../../../src/trusted/placement/analysis.js';
import { placementGame, positionOf } from '../../../src/trusted/placement/games.js';
import { questionOf } from '../../../src/trusted/placement/query.js';
import { objection } from '../../../src/trusted/placement/restrictions.js';
import { chainsFrom, oppositeSides } from '../../../src/trusted/placement/roads.js';

const range = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, i) => first + i);
const tak = (n: number) => placementGame('tak', { rows: n, columns: n });

function summary(n: number, tokens?: number) {
  const board = takConstruction(n, tokens) ?? [];
  return [board.length, countTokens(board), analyse(tak(n), positionOf(tak(n), board).filled).class];
}

describe('takConstruction', () => {
  it('has the known fewest tokens up to 11x11', () => {
    expect(range(2, 11).map(fewestConstructed)).toEqual([0, 3, 6, 10, 16, 21, 28, 35, 42, 51]);
  });

  it('builds a spiral of floor((n+6)(n-2)/3) tokens', () => {
    for (const n of range(6, 60))
      expect(summary(n)).toEqual([n, Math.floor(((n + 6) * (n - 2)) / 3), 'penult']);
  });

  it('builds a penult of every count from the fewest to n^2 - 2n', () => {
    for (const n of range(2, 22)) {
      for (const tokens of range(fewestConstructed(n), n * n - 2 * n))
        expect(summary(n, tokens)).toEqual([n, tokens, 'penult']);
    }
  });

  it('does so on a large board, where the families meet and between', () => {
    for (const tokens of [13_597, 13_598, 25_000, 25_001, 39_205, 39_206, 39_207, 39_208, 39_600]) {
      expect(summary(200, tokens)).toEqual([200, tokens, 'penult']);
    }
  });

  it('names the family', () => {
    expect([20, 21, 22, 26, 27, 28, 29, 35, 36].map((tokens) => constructionFor(7, tokens))).toEqual([
      null,
      'double spiral',
      'unwound spiral',
      'unwound spiral',
      'L-snake',
      'L-snake',
      'variable diamond',
      'variable diamond',
      null,
    ]);
  });

  it.each([
    [1, 0],
    [2, 1],
    [3, 2],
    [3, 4],
    [4, 5],
    [5, 9],
    [8, 27],
    [8, 49],
    [8, 30.5],
    [6.5, 20],
  ])('has none of side %d with %d tokens', (n, tokens) => {
    expect(takConstruction(n, tokens)).toBeNull();
  });
});

// The induction in docs/arguments/constructions.md starts from the cores, and its step is the frame of sides 11 to 16.
it.each(range(5, 16))('the spiral of side %i is wound', (n) => {
  const { filled } = doubleSpiral(n);
  const cells = range(0, n * n - 1);
  const [[top, bottom], [left, right]] = oppositeSides(tak(n));
  const { cost } = chainsFrom(
    {
      rows: n,
      columns: n,
      steps: [
        [0, 1],
        [1, 0],
        [0, -1],
        [-1, 0],
      ],
    },
    filled,
    [...top, ...left],
  );
  const level = cells.map((cell) => 2 * cost[cell] - 1 + filled[cell]);
  const inside = (cell: number) =>
    [cell - n, cell + n, cell % n > 0 ? cell - 1 : -1, cell % n < n - 1 ? cell + 1 : -1].filter(
      (other) => other in level,
    );
  const around = (cell: number) => [
    ...inside(cell).map((other) => level[other]),
    ...(cell < n || cell % n === 0 ? [0] : []),
  ];
  const clump = (cell: number) => {
    const found = new Set([cell]);
    for (const member of found) for (const other of inside(member)) if (filled[other]) found.add(other);
    return [...found];
  };

  expect(bottom.filter((cell) => !filled[cell])).toEqual(bottom.slice(0, 2));
  expect(right.filter((cell) => !filled[cell])).toEqual(right.slice(-3, -1));
  for (const cell of cells) {
    const touched = (filled[cell] ? clump(cell) : [cell]).flatMap(around);
    if (level[cell] === 4) expect(clump(cell)).toContain(n * n - 1);
    else expect(Math.max(...touched)).toBeGreaterThan(level[cell]);
    if (level[cell] > 0) expect(Math.min(...touched)).toBeLessThan(level[cell]);
    expect(level[cell]).toBeLessThanOrEqual(4);
  }
});

it.each(['tak', 'tak-hex', 'tak-king'])(
  'the dense boards of %s are penults, with the counts of the formulas',
  (game) => {
    for (let rows = 2; rows <= 12; rows++) {
      for (let columns = 2; columns <= 12; columns++) {
        const board = extremeBoard(game, { rows, columns }, 'max');
        const empty = game === 'tak-king' ? 2 * (rows + columns - 2) : 2 * Math.max(rows, columns);
        expect(
          objection(
            questionOf('find', { game, size: [rows, columns], tokens: rows * columns - empty }),
            board,
          ),
        ).toBeNull();
      }
    }
  },
);
