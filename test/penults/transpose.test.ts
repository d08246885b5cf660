import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isSameTransposed } from '../../src/penults/commands/transpose.js';
import { questionOf } from '../../src/trusted/placement/query.js';
import { objection } from '../../src/trusted/placement/restrictions.js';

const GAMES = [
  ...['tak', 'tak-hex', 'tak-king', 'tic', 'dual-tic'],
  { shapes: ['XX/X.'] },
  { collinear: 3 },
  {
    steps: [
      [0, 1],
      [1, 1],
    ],
  },
  {
    steps: [
      [0, 1],
      [-1, 0],
      [1, 1],
    ],
  },
  {
    steps: [
      [0, 1],
      [1, 0],
    ],
    sides: 'top-bottom',
  },
];
const CONDITIONS = [
  ...[
    'each row <= 1',
    'each column <= 1',
    'each neighbourhood >= 1',
    'each 1,2 <= 2',
    'each 1/2 <= 2',
    'connected',
  ],
  ...[
    'no XX',
    'no X/X',
    'some X./.X',
    'some X./X.',
    'corners = 1',
    'diagonal = 1',
    'antidiagonal = 1',
    'cell 0,1 = 1',
  ],
  ...[
    'cell 1,0 = 1',
    'row 0 + column 0 >= 3',
    'row 0 <= column 0',
    'row -1 = 1',
    'column -1 = 1',
    'column 1 = 1',
  ],
];

test('where a question is taken to be the same when transposed, the rules agree on every board', () => {
  const queries = fc.record({
    game: fc.constantFrom(...GAMES),
    class: fc.constantFrom('any', 'live', 'penult'),
    where: fc.subarray(CONDITIONS, { maxLength: 2 }),
    symmetry: fc.oneof(fc.constant([]), fc.subarray(['left-right', 'top-bottom', 'half-turn'])),
  });
  let shared = 0;
  const agrees = (query) => {
    const [wide, tall] = [
      [2, 3],
      [3, 2],
    ].map((size) => questionOf('count', { ...query, size }));
    if (!isSameTransposed(wide)) return;
    shared++;
    for (let bits = 0; bits < 64; bits++) {
      const at = (r, c) => ((bits >> (3 * r + c)) & 1 ? 'X' : '.');
      const rows = [0, 1].map((r) => at(r, 0) + at(r, 1) + at(r, 2));
      const columns = [0, 1, 2].map((c) => at(0, c) + at(1, c));
      expect(objection(wide, rows) === null).toBe(objection(tall, columns) === null);
    }
  };
  fc.assert(fc.property(queries, agrees), { numRuns: 600 });
  expect(shared).toBeGreaterThan(50);
});

test.each([
  [{ where: ['each row <= 2', 'each column <= 2', 'no XX/XX'] }, true],
  [{ score: 'column 0 + row 0 - corners' }, true],
  [{ symmetry: ['left-right', 'top-bottom'] }, true],
  [{ score: 'row 0' }, false],
  [{ fix: ['???', '??X'] }, false],
  [
    {
      score: [
        [1, 1, 1],
        [1, 1, 2],
      ],
    },
    false,
  ],
])('with %j, that the question is the same when transposed is %s', (more, isSame) => {
  expect(isSameTransposed(questionOf('min', { game: 'tak', size: [2, 3], ...more }))).toBe(isSame);
});
