import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { encodePenults } from '../../encodings/penults.js';
import { questionOf } from '../../src/trusted/placement/query.js';
import { allowedTokens } from '../../src/trusted/placement/question.js';
import { GAMES } from '../arbitrary.js';

function hashOfVersion(version?: 2) {
  const games = [
    ...GAMES,
    {
      steps: [
        [1, 2],
        [2, 1],
        [0, 1],
      ],
    },
    { steps: [] },
    {
      winningSets: [
        [
          [0, 0],
          [1, 1],
          [2, 2],
        ],
        [
          [0, 4],
          [1, 3],
        ],
      ],
    },
  ];
  const queries = [
    ...games.map((game) => ({ game, size: 6, tokens: { min: 12, max: 20 } })),
    {
      game: 'tak',
      size: [5, 7],
      symmetry: ['left-right'],
      fix: ['???X???', '???????', '???????', '.?????.', '???????'],
    },
    { game: 'tak', size: 21, tokens: { min: 140, max: 170 } },
  ];
  const hash = createHash('sha256');
  for (const question of queries.map((query) => questionOf('find', query))) {
    for (const symmetryBreaking of [true, false]) {
      const { encoding, clauses } = encodePenults(
        question,
        { tokens: allowedTokens(question), symmetryBreaking, version },
        [[8, 9, 14, 15]],
      );
      hash.update(JSON.stringify([encoding, clauses.variables, clauses.literals.join()]));
    }
  }
  return hash.digest('hex');
}

// Old certificates check only while these stay as they are. A change of output needs a new version beside them.
test('version 1 of the encoding is pinned', () => {
  expect(hashOfVersion()).toMatchInlineSnapshot(
    `"28116f09bfbe754696be82b3da96e44d87573679757cdc5cc1641eb92288405f"`,
  );
});

test('version 2 of the encoding is pinned', () => {
  expect(hashOfVersion(2)).toMatchInlineSnapshot(
    `"105c0a07aacaa4e42855ce6519a8a3f1ee980f1388075797ff98435839a45526"`,
  );
});
