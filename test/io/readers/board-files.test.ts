import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readBoardSizes, withBoardFile } from '../../../src/io/readers/board-files.js';
import { readBoards, writeBoard } from '../../../src/io/readers/boards.js';
import { readMasks } from '../../../src/io/readers/mask.js';
import { boardWhere } from '../../../src/trusted/base/board.js';
import { geometryOf } from '../../../src/trusted/boards/geometry.js';
import { boardSizeOf } from '../../../src/trusted/boards/size.js';
import { scratch } from '../../cli.js';

const MASK = ['..#.', '#...', '...#'];
const GRAPH = {
  vertices: ['x', 'o', 'X.', '1', 'New York'],
  edges: [
    ['x', 'o'],
    ['o', 'X.'],
    ['1', 'x'],
  ],
};

describe('a mask', () => {
  test.each([
    MASK.join('\r\n'),
    MASK.join('/'),
    MASK.join('\n').replace('\n', '\n \n'),
    `My board, 3x4\n\n${MASK.map((row) => [...row].join(';')).join('\n')}\n;;;\n`,
    `\`\`\`\n${MASK.join('\n').replaceAll('#', '■').replaceAll('.', '·')}\n\`\`\``,
    JSON.stringify(MASK),
    JSON.stringify(MASK.map((row) => [...row])),
    JSON.stringify({ question: { size: { mask: MASK } } }),
  ])('is read from %j', (text) => expect(readMasks(text)).toEqual([MASK]));

  test.each([
    ['', 'there is no mask here'],
    ['// a ring\n["...", ".#."]', 'no comments'],
    ['1 0\n0 1', '. for a cell and # for a hole'],
    ['..#\n.X.\n...', 'line 2, column 2: "X" is not a cell'],
    ['X.#\n...\n...', 'line 1, column 1: "X" is not a cell'],
    ['..#\n..\n...', 'line 2: the rows are ragged'],
    ['.,,.\n.,.,.', 'a cell is blank'],
    ['##\n##', 'no cells'],
    ['[[0, 1], [1, 1]]', '. for a cell'],
    [`${'.'.repeat(1001)}\n`.repeat(5), 'past the limit'],
  ])('is refused (%#)', (text, cause) => expect(() => readMasks(text)).toThrow(cause));
});

test('a query embeds the file that its size names', () => {
  const folder = scratch({
    'm.txt': MASK.join('\n'),
    'full.txt': '..\n..',
    'g.txt': 'a b',
    'two.g6': 'Bw\nBg',
  });
  const sizeOf = (size) => withBoardFile({ game: 'tic', size }, folder).size;
  const graph = { vertices: ['a', 'b'], edges: [['a', 'b']] };
  expect(
    ['mask:m.txt', 'mask:full.txt', 'graph:g.txt', 'edges:graph:g.txt', 'torus:3', 4].map(sizeOf),
  ).toEqual([{ mask: MASK }, [2, 2], { graph }, { edges: graph }, 'torus:3', 4]);
  expect(() => sizeOf('graph:two.g6')).toThrow('this file has 2');
  expect(() => sizeOf('mask:lost.txt')).toThrow('lost.txt');
  expect(readBoardSizes('graph:two.g6', 'Bw\nBg')).toHaveLength(2);
});

describe('a position on any board', () => {
  const SIZES = [
    ...['3x4', 'torus:3x4', 'queen:4', '3x3x3', '3x1x2', '2x2x2x2', '2x2x2x2x2x2', 'torus:2x2x3'],
    ...['triangle:1', 'triangle:4', 'hexagon:3', 'path:1', 'cycle:7', 'edges:complete:2', 'edges:complete:5'],
    ...[{ mask: MASK }, { mask: ['###', '.#.', '###', '#..'] }, { graph: GRAPH }, { edges: GRAPH }],
  ];

  test.each(SIZES)('reads back as printed, and as JSON: %j', (size) => {
    const geometry = geometryOf(boardSizeOf(size));
    const marks = fc.array(fc.boolean(), { minLength: 128, maxLength: 128 });
    const position = marks.map((tokens) => boardWhere(geometry, (cell) => tokens[cell]));
    const readsBack = (one, other) => {
      const [first, second] = [one, other].map((board) => writeBoard(board, size));
      expect(readBoards(first, '', { size })).toEqual([one]);
      expect(
        readBoards(`The first one\n\n${first}\n\nThe second:\n${second}\n\nDone.`, '', { size }),
      ).toEqual([one, other]);
      expect(readBoards(one.join('\n'), '', { size })).toEqual([one]);
      expect(readBoards(JSON.stringify({ board: one }), '', { size })).toEqual([one]);
    };
    fc.assert(fc.property(position, position, readsBack), { numRuns: 15, seed: 1 });
  });

  test('is printed in the shape of its board', () => {
    expect(writeBoard(['#X.', '...', '.X#'], 'hexagon:2')).toBe('   X .\n  . . .\n   . X');
    expect(writeBoard(['X.#..', '..#.X'], '2x2x2')).toBe('  X . | . .\n  . . | . X');
    expect(writeBoard(['#X.', '##X', '###'], 'edges:complete:3')).toBe(
      '  X .\n    X\n  (tokens on 0-1, 1-2)',
    );
  });

  test.each([
    ['X.\n..', 'torus:3', 'it is 2x2, but torus:3x3 is written as 3x3'],
    ['X .\n. . . .\n. X', 'hexagon:2', 'line 2: on hexagon:2, this row has 3 cells'],
    ['X .\n. . .', 'hexagon:2', '2 rows of cells here, and hexagon:2 has 3'],
    ['.#..\n#...\n...#', { mask: MASK }, 'line 1: on 3x4 mask, this row has 3 cells, laid out as ..#.'],
    ['X.#O\n#...\n...#', { mask: MASK }, 'two kinds of token'],
    ['["X.#Z", "#...", "...#"]', { mask: MASK }, '"Z" is not a cell'],
  ])('that does not fit is refused: %j', (text, size, cause) => {
    expect(() => readBoards(text, '', { size })).toThrow(cause);
  });

  test('may have free cells', () => {
    expect(readBoards(' X ?\n? . ?\n ? ?', '', { size: 'hexagon:2', free: true })).toEqual([
      ['#X?', '?.?', '??#'],
    ]);
  });
});
