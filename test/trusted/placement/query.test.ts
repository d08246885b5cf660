// What a query is read as, and what is refused.

import { describe, expect, test } from 'vitest';
import { readRules } from '../../../src/io/readers/rules.js';
import { InputError } from '../../../src/trusted/base/errors.js';
import { readJson } from '../../../src/trusted/base/json.js';
import { penultsInWords, questionOf } from '../../../src/trusted/placement/query.js';
import { requireOneSize } from '../../../src/trusted/placement/refusals.js';
import { questionGroup, questionSymmetries } from '../../../src/trusted/placement/restrictions.js';

const ask = (query: object) => questionOf('min', { game: 'subsets', size: 5, ...query });
const refuses = (read: () => unknown, message: string) => {
  expect(read).toThrow(InputError);
  expect(read).toThrow(message);
};
const HOLED = { mask: ['..#', '...', '...'] };
const pair = (...cells: number[][]) => ({ winningSets: [cells] });

describe('sizes', () => {
  test.each([
    ['5', [5, 5]],
    [' 5X7', [5, 7]],
    ['3×3×3', '3x3x3'],
    ['Torus:05', 'torus:5x5'],
    ['edges:complete:6', 'edges:complete:6'],
    [{ mask: ['...', '...'] }, [2, 3]],
    [{ graph: { edges: [[...'ab'], [...'ba']] } }, { graph: { vertices: [...'ab'], edges: [[...'ab']] } }],
  ])('%j is %j', (size, normal) => expect(ask({ size }).size).toEqual(normal));

  test('wrap names the same board', () => {
    const shapes = ['XX'];
    for (const size of [5, 'torus:5'])
      expect(ask({ game: { shapes, wrap: 'torus' }, size })).toStrictEqual(
        ask({ game: { shapes }, size: 'torus:5' }),
      );
  });

  test.each([
    ['tours:5', 'did you mean torus?'],
    ['torus:0', 'a side is 1 or more'],
    ['torus:', 'expected a size'],
    ['queen:3x3x3', 'a queen takes 2 numbers'],
    ['2x2x2x2x2x2x2', 'up to 6 numbers'],
    ['cycle:2', 'at least 3 vertices'],
    ['edges:torus:3', 'goes before a graph'],
    ['edges:3', 'goes before a graph'],
    ['edges:path:1', 'no edges'],
    ['mask:holes.txt', '{ mask: ... }'],
    [{ mask: ['##'] }, 'no cells'],
    [{ mask: ['..', '.'] }, 'row 1 has 1 cells'],
    [{ mask: ['.X'] }, 'not one of . #'],
    [{ graph: { edges: [] } }, 'no vertices'],
    [{ graph: { edges: [[...'aa']] } }, 'joined to itself'],
    [undefined, 'size: expected a side'],
    ['17x17x17', '4096 cells'],
    ['999x999x999', 'past the limit'],
    ['queen:1x999999', 'past the limit'],
    ['hexagon:9999999', 'past the limit'],
    ['edges:complete:100', '4096 cells'],
  ])('%j is refused', (size, message) => refuses(() => ask({ size }), message));
});

describe('conditions', () => {
  test.each([
    ['row 0 = 1 and connected && acyclic', ['row 0 = 1', 'connected', 'acyclic']],
    ['2×corners ≤ border', ['2*corners <= border']],
    ['cell [0, 0] + block (1..2, -1) = 1', ['cell 0,0 + block 1..2,-1 = 1']],
    ['no xx/x?', ['no XX/X?']],
    ['Each Token has ..2 neighbors', ['each token has ..2 neighbors']],
  ])('%s is read', (text, texts) =>
    expect(ask({ where: [text] }).where.map((each) => each.text)).toEqual(texts),
  );

  test('weights may be negative', () =>
    expect(
      ask({ where: ['each 1,-1/-12,0 <= 0', 'each 1/-1 <= 0'] }).where.map(({ family }) => family),
    ).toEqual([
      [
        [1, -1],
        [-12, 0],
      ],
      [[1], [-1]],
    ]));

  test.each([
    [5, 'row 5 = 0', 'off the board: its rows are 0..4'],
    [5, '0 = column -6', 'off the board'],
    [5, 'block 0..5,0 = 0', 'off the board'],
    [5, 'block 3..1,0..3 = 0', 'ends before it starts'],
    [5, 'block 0,-1..0 = 0', 'ends before it starts'],
    [5, 'each cell has 3..1 neighbours', 'ends before it starts'],
    [5, 'each token has 0', 'expected "neighbours"'],
    [5, 'row 0 = 0 or row 1 = 0', 'no "or"'],
    [5, 'row 0 != 0', 'no "not"'],
    [HOLED, 'cell 0,2 = 0', 'only holes'],
    ['torus:5', 'border = 0', 'the border of a rectangle'],
    ['hexagon:3', 'corners = 0', 'the corners of a rectangle'],
    ['cylinder:5x2', 'no XXX', 'on a cell twice'],
    ['3x3x3', 'each row <= 1', 'no rows and columns'],
    ['cycle:5', 'no XX', 'no rows and columns'],
    ['edges:complete:5', 'row 1 = 0', 'name single cells'],
  ])('on %j, %s is refused', (size, text, message) => refuses(() => ask({ size, where: [text] }), message));

  test('a score has the same regions', () =>
    refuses(() => ask({ score: 'corners - row 5' }), 'off the board'));
  test('there may be 100', () =>
    refuses(() => ask({ where: Array(101).fill('board > 0') }), '101 conditions are past the limit of 100'));
});

describe('rules', () => {
  test.each([
    ['// three\n{"shapes": ["XXX", /* bent */ "X./XX",],}', { shapes: ['XXX', 'X./XX'] }],
    ['{"name": "a, ] // b", "collinear": 3}', { name: 'a, ] // b', collinear: 3 }],
    ['{"shapes": [["XX", "xx"]], "turn": true}', { shapes: ['XX/XX'] }],
  ])('%j is read', (text, rules) => expect(readRules(text)).toStrictEqual(rules));

  test.each([
    ['{"shapes": ["XXX"],\n "shapes": ["XX"]}', 'line 2, column 2: the key "shapes" is given twice'],
    ['{"steps": [], "st\\u0065ps": []}', 'given twice'],
    ["{'collinear': 3}", 'straight double quotes'],
    ['{"collinear": 3, "scale": "free"}', '"scale" is about "shapes"'],
    ['{"subgraphs": ["wheel:4"]}', 'subgraphs[0]: "wheel:4" is not path:N'],
    ['{"subgraphs": ["path:1"]}', 'a subgraph has an edge'],
  ])('%j is refused', (text, message) => refuses(() => readRules(text), message));

  test('other JSON names its comments, trailing commas and repeated keys, at any depth', () => {
    refuses(() => readJson('[1] // one'), 'no comments');
    refuses(() => readJson('{"a": [1, ]}'), 'a comma may not come last');
    refuses(() => readJson('[{"a": 1}, {"b": {"a": 1, "c": {"a": ":"}, "a": 2}}]'), 'column 44: the key "a"');
    expect(readJson('[{"a": "a"}, {"a": {"a": "\\":"}}]')).toHaveLength(2);
  });

  test.each([
    [{ shapes: ['X.', 'XX'] }, 3, 'write "X./XX"'],
    [{ shapes: ['XX', 'XX'] }, 3, 'write "XX/XX"'],
    [{ shapes: ['XXX', 'X.X'] }, 3, 'write "XXX/X.X"'],
    [{ shapes: ['../XX'] }, 3, 'blank row or column'],
    [{ shapes: ['X/X/X', 'XX'] }, 3, 'holds the shape "XX"'],
    [pair([1, 1], [1, 2]), 4, 'add "size": [4,4]'],
    [{ ...pair([0, 0], [0, 1]), size: 3 }, 4, 'their size is 3x3, and the board is 4x4'],
    [pair([0, 0], [0, 2]), HOLED, 'cell [0, 2] is off the'],
    [{ shapes: ['XX'], wrap: 'torus' }, 'cylinder:3', 'the board is cylinder:3x3'],
    ['tak', 'torus:5', 'roads has no meaning on torus:5x5'],
    ['tak', 'king:5', 'roads has no meaning'],
    [{ steps: [[0, 1]], sides: 'left-right' }, 'cylinder:5', 'roads has no meaning'],
    ['tic', 'hexagon:3', 'tic has no meaning'],
    ['tic-diagonals', '3x3x4', 'a square board or a cube'],
    ['tic-diagonals', 'torus:3', 'no meaning'],
    [{ shapes: ['XX'] }, 'path:5', '"shapes" have no meaning'],
    [{ shapes: ['XX'], scale: 'free' }, 'triangle:5', 'no meaning'],
    [{ collinear: 3 }, 'cylinder:5', '"collinear" has no meaning'],
    [{ subgraphs: ['cycle:4'] }, 'complete:5', 'need a board of edges'],
    [{ shapes: ['XX/XX'], scale: 'free' }, 64, 'past the limit of 4000000 cells'],
    [{ shapes: ['XXX'], scale: 'uniform' }, 'torus:63x64', 'past the limit of 4000000 cells'],
    [{ collinear: 3 }, 'torus:64', 'past the limit of 4000000 cells'],
    [{ subgraphs: ['cycle:9'] }, 'edges:complete:40', 'past the limit'],
  ])('%j on %j is refused', (game, size, message) => refuses(() => ask({ game, size }), message));

  test.each([
    [{ ...pair([1, 1], [1, 2]), size: 4 }, 4],
    [{ shapes: ['X/X/X', 'XX'], turn: false }, 3],
    [{ shapes: ['X./.X', '.X/XX'] }, 'hexagon:3'],
  ])('%j on %j is meant', (game, size) =>
    expect(ask({ game, size }).game).toMatchObject({ ...game, ...(game.size && { size: [4, 4] }) }),
  );

  test('fixed sets are for one size', () => {
    refuses(() => requireOneSize(pair([0, 0], [0, 1])), 'for one size');
    expect(() => requireOneSize({ shapes: ['XX'] })).not.toThrow();
  });
});

test.each([
  [{ wher: ['row 0 = 0'] }, 'did you mean where?'],
  [{ class: 'live' }, 'subsets is no game'],
  [{ size: HOLED, fix: ['???', '???', '???'] }, 'cell [0, 2] is a hole'],
  [{ size: '2x2x2', fix: ['??', '??'] }, '2x2x2 is written as 2x5'],
  [{ size: HOLED, symmetry: ['diagonal'] }, 'does not keep the holes'],
  [{ size: 'cycle:5', symmetry: ['left-right'] }, 'no rectangle of squares'],
  [{ size: 'torus:3', meaning: '1.1' }, 'needs a plain rectangle'],
])('the query %j is refused', (query, message) => refuses(() => ask(query), message));

test.each([
  [{}, '5x5 positions'],
  [
    { size: 'queen:8', where: ['each token has 0 neighbours'] },
    'positions on queen:8x8 with each token having 0 neighbours',
  ],
  [{ game: 'tak', size: HOLED }, 'penults of Tak on the mask ..#/.../...'],
  [
    { size: { edges: { edges: [[...'ab'], [...'bc']] } } },
    'positions on the edges of the graph of 3 vertices (a-b, b-c)',
  ],
  [
    { game: { shapes: ['XX'], scale: 'uniform', turn: false } },
    '5x5 penults of the game with winning shapes XX (not turned) at every magnification',
  ],
])('%j in words', (query, words) => expect(penultsInWords(ask(query))).toBe(words));

describe('classes', () => {
  test.each([
    [{ size: 'torus:5' }, 200],
    [{ size: 'torus:4x6' }, 96],
    [{ size: 'cylinder:4' }, 16],
    [{ size: 'torus:3x3x3' }, 27 * 48],
    [{ size: '2x3x3' }, 16],
    [{ size: 'hexagon:3' }, 12],
    [{ size: 'triangle:4' }, 6],
    [{ size: 'triangle:3' }, 6],
    [{ size: HOLED }, 2],
    [{ size: 'path:4' }, 2],
    [{ size: 'cycle:7' }, 14],
    [{ size: 'edges:complete:5', game: { subgraphs: ['cycle:4'] } }, 120],
    [{ size: 'edges:complete:5', where: ['cell 0,1 = 1'] }, 12],
    [{ size: 'torus:5', where: ['cell 1,2 = 1'] }, 8],
    [{ size: 'cylinder:4', game: 'tak-hex' }, 8],
  ])('%j has %i symmetries', (query, order) => expect(questionSymmetries(ask(query))).toHaveLength(order));

  test('a group may be too large to list', () => {
    const question = ask({ size: 'edges:complete:30' });
    expect(questionGroup(question)).toEqual({ words: 'permutations of the vertices', members: null });
    refuses(() => questionSymmetries(question), 'the permutations of the vertices are more');
  });
});
