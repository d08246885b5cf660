import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { modelOf } from '../../encodings/model.js';
import { encodeModelProgram } from '../../encodings/model-program.js';
import { encodePenultProgram } from '../../encodings/penult-programs.js';
import { encodePenults } from '../../encodings/penults.js';
import { questionOf } from '../../src/trusted/placement/query.js';
import { allowedTokens } from '../../src/trusted/placement/question.js';
import { questionSymmetries } from '../../src/trusted/placement/restrictions.js';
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

const WHERE = [
  'each neighbourhood >= 1',
  'no XX/X.',
  'some X?X',
  'each 1,20/3,0 <= 21',
  'row 0 < 2*diagonal',
  'connected',
];
const NEIGHBOURS = [
  'each token has 0 neighbours',
  'no empty cell has 1..2 neighbours',
  'each cell has 1..3 neighbours',
];
const SHAPES = { shapes: ['XXX', 'X./XX'] };
const GRAPH = { edges: ['ab', 'bc', 'ca', 'cd', 'da', 'de'].map((edge) => [...edge]) };
const MASK = { mask: ['.#...', '.....', '...#.', '#....'] };
const CLASSES = ['penult', 'ult', 'saturated', 'live', 'terminal', 'any'];
const PIECES = ['king', 'knight', 'rook', 'bishop', 'queen'];

function hashOf(queries: object[], encode) {
  const hash = createHash('sha256');
  for (const query of queries) {
    const question = questionOf('min', { score: '3*board - cell 0,-1', ...query });
    const { clauses, ...rest } = encode(
      question,
      { tokens: [2, 9], score: [4, 20], symmetryBreaking: !question.where },
      [[1, 2, 3]],
    );
    hash.update(clauses ? clauses.literals.join() : JSON.stringify({ ...rest, branching: undefined }));
  }
  return hash.digest('hex').slice(0, 16);
}

// Release 1.1 gives the same two hashes.
test('classes, conditions, shapes and lines on a rectangle are pinned', () => {
  const games = [
    'tak',
    'dual-tic',
    SHAPES,
    { collinear: 3 },
    { ...SHAPES, wrap: 'torus' },
    { shapes: ['XXXXXX'] },
  ];
  const queries = games.flatMap((game) =>
    CLASSES.flatMap((name) =>
      [[], WHERE].map((where) => ({
        game,
        size: [4, 5],
        class: name,
        where,
        score: 'border',
        meaning: '1.1',
      })),
    ),
  );
  expect(
    [encodePenults, encodePenultProgram].map((encode) => hashOf(queries, encode)),
  ).toMatchInlineSnapshot(`
    [
      "9fb0441aa5b0a01f",
      "d0db9f7175620b1e",
    ]
  `);
});

test('every board, rule and condition is pinned, as a formula, a program and a model', () => {
  const lattices = ['torus:4x6', '2x3x3', 'torus:3x3x3', '2x2x2x2x2', 'hexagon:3', 'triangle:5', MASK];
  const others = [
    'cylinder:3x4',
    ...PIECES.map((piece) => `${piece}:4`),
    'path:5',
    'cycle:6',
    'cycle:22',
    'complete:5',
    'complete:22',
    { graph: GRAPH },
  ];
  const edges = ['edges:complete:5', 'edges:cycle:5', { edges: GRAPH }];
  const plain = [
    ...[...lattices, ...others, ...edges, 'torus:17'].map((size) => ({ game: 'subsets', size })),
    ...lattices.flatMap((size) =>
      [SHAPES, { shapes: ['XX/X.'], scale: 'uniform', turn: false }, { collinear: 3 }].map((game) => ({
        game,
        size,
      })),
    ),
    ...[[4, 5], 'cylinder:3x4', '2x3x3'].map((size) => ({
      game: { shapes: ['XX/X.'], scale: 'free' },
      size,
      class: 'live',
    })),
    ...edges.map((size) => ({ game: { subgraphs: ['cycle:4', 'complete:3'] }, size, class: 'saturated' })),
    ...['tak', 'tic'].flatMap((game) => [MASK, 'cylinder:3x4'].map((size) => ({ game, size }))),
    { game: 'tic-diagonals', size: '3x3x3' },
    ...CLASSES.map((name) => ({ game: { shapes: ['XXXXXX'] }, size: [4, 5], class: name })),
  ];
  const queries = [
    ...plain.map((query) => ({ ...query, score: 'board' })),
    ...['torus:4x6', MASK, 'queen:4'].map((size) => ({
      game: 'subsets',
      size,
      where: [...WHERE, ...NEIGHBOURS, 'acyclic'],
    })),
  ];
  expect(
    [encodePenults, encodePenultProgram, modelOf, encodeModelProgram].map((encode) =>
      hashOf(queries, encode),
    ),
  ).toMatchInlineSnapshot(`
    [
      "886933702de2c225",
      "2a67b8a78d81a955",
      "a8b450e68bdc0759",
      "77e4a4de78f87084",
    ]
  `);
});

test('the order of a group is pinned, since a certified list leaves out the images of a board in that order', () => {
  const hash = (queries: object[]) =>
    hashOf(queries, (question) => ({ group: questionSymmetries(question) }));
  const given = { shapes: ['XXX'], symmetries: [[3, 4, 5, 0, 1, 2, 6, 7, 8]] };
  const sizes = [
    'torus:4',
    'cylinder:3x4',
    '2x3x3',
    'hexagon:3',
    'triangle:4',
    'queen:4',
    'cycle:5',
    'edges:complete:4',
  ];
  // Release 1.1 gives the first hash too.
  expect([
    hash([
      { game: 'tak', size: 4, score: 'board' },
      { game: 'tic', size: [3, 4], score: 'board' },
      { game: given, size: 3, score: 'board' },
    ]),
    hash(sizes.map((size) => ({ game: 'subsets', size, score: 'board' }))),
  ]).toMatchInlineSnapshot(`
    [
      "4b81062ed4f8e072",
      "4c6b8e99a93343fa",
    ]
  `);
});
