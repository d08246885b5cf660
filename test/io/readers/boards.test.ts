import { describe, expect, test } from 'vitest';
import { readBoards, writeBoard } from '../../../src/io/readers/boards.js';
import { readRules } from '../../../src/io/readers/rules.js';

const BOARD = ['X..X', '.XX.', '...X'];
const TEXT = BOARD.join('\n');
const spaced = (between: string) => BOARD.map((row) => [...row].join(between)).join('\n');
const marked = (token: string, empty: string, text = TEXT) =>
  text.replaceAll('X', token).replaceAll('.', empty);
const utf16 = Buffer.from(`\uFEFF${TEXT}`, 'utf16le');

describe('a board reads the same', () => {
  test.each([
    ...['x', 'O', 'o', '#', '*'].map((token) => [`with ${token}`, marked(token, '.')]),
    ['with 1 and 0', marked('1', '0')],
    ...[
      ['1.0', '-0.0', ' '],
      ['1.000', '0.000', ','],
      ['1.000000000000000000e+00', '0.000000000000000000e+00', ' '],
      ['1.00E+00', '0.00E+00', '\t'],
      ['1,0', '0,0', ';'],
    ].map(([token, empty, between]) => [
      `as floats such as ${token}`,
      spaced(between).replace(/[X.]/g, (mark) => (mark === 'X' ? token : empty)),
    ]),
    [
      'as NumPy prints floats',
      `[${spaced(' ')
        .replace(/[X.]/g, (mark) => (mark === 'X' ? ' 1.' : '-0.'))
        .replace(/.+/g, '[$&]')}]`,
    ],
    ['with ● and ·', marked('●', '·')],
    ...[' ', ',', ', ', ';', '\t', '\u00a0'].map((between) => [
      `spaced by ${JSON.stringify(between)}`,
      spaced(between),
    ]),
    [
      'as quoted CSV with spare columns',
      `${spaced(',').replace(/[X.]/g, '"$&"').replaceAll('\n', ',,\n')},,\n,,,,,\n`,
    ],
    ['with one stray blank line', TEXT.replace('\n', '\n \n')],
    ['on one line', BOARD.join('/')],
    ['with slashes at the ends of lines', BOARD.join('/\n')],
    ['with CRLF and a BOM', Buffer.from(`\uFEFF${BOARD.join('\r\n')}\r\n`)],
    ['in UTF-16', utf16],
    ['in big-endian UTF-16', Buffer.from(utf16).swap16()],
    ['in UTF-16 with no BOM', utf16.subarray(2)],
    ['double-spaced and indented', `\n\n${BOARD.map((row) => `\t\t\t ${row}`).join('\n\n')}\n\n`],
    ...[
      'My board',
      '# n = 3',
      '3x4',
      '10x10',
      'Grid',
      '-----------',
      'Exp. 1',
      'a,b,c,d',
      '[draft] board 1',
    ].map((title) => [`under ${title}`, `${title}\n${TEXT}`]),
    ['quoted in an e-mail', 'Hi Jo,\n\n> is this one?\n> X..X\n> .XX.\n> …X\n\n-- \nSam (room 101)'],
    ['in a code fence', `\`\`\`\n${TEXT}\n\`\`\``],
    ['as JSON rows', JSON.stringify(BOARD)],
    ['as a JSON matrix', '[[1,0,0,1],\n [0,1,1,0],\n [0,0,0,1]]'],
    ['as a matrix with a row to a line', '[1,0,0,1]\n[0,1,1,0]\n[0,0,0,1]'],
    ['from Mathematica', '{{1, 0, 0, 1}, {0, 1, 1, 0},\n {0, 0, 0, 1}}'],
    ['from NumPy', '[[1 0 0 1]\n [0 1 1 0]\n [0 0 0 1]]'],
    [
      'from the NumPy prompt',
      'array([[1., 0., 0., 1.],\n  [0., 1.,\n 1., 0.],\n  [0., 0., 0., 1.]], dtype=float32)',
    ],
    [
      'as NumPy booleans',
      '[[ True False False  True]\n [False  True  True False]\n [False False False  True]]',
    ],
    ['in a table', spaced(' | ').replace(/.+/g, '| $& |')],
    ['in Windows-1252', Buffer.from('Caf\xe9\nX\xb7\xb7X\n.XX.\n\x85X', 'latin1')],
    ['from Sage', '[1 0 0 1]\n[0 1 1 0]\n[0 0 0 1]\n'],
    ['as a result', JSON.stringify({ tokens: 5, board: BOARD })],
    ['as it is printed', writeBoard(BOARD)],
  ])('%s', (_, text) => expect(readBoards(text)).toEqual([BOARD]));
});

test.each([
  ['blank lines', `${TEXT}\n\nXX\n..`],
  ['titles', `First\n${TEXT}\nSecond\nXX\n..`],
  ['lines with slashes', `${BOARD.join('/')}\nXX/..`],
  ['JSON lines', `{"board":${JSON.stringify(BOARD)}}\n{"board":null}\n{"board":["XX",".."]}`],
  ['braces', '{{{1,0,0,1},{0,1,1,0},{0,0,0,1}},{{1,1},{0,0}}}'],
  ['a JSON list', JSON.stringify([BOARD, ['XX', '..']])],
])('several boards are kept apart by %s', (_, text) => {
  expect(readBoards(text)).toEqual([BOARD, ['XX', '..']]);
});

test('a line of cell marks is never a title', () => {
  expect(readBoards(`xxxx\n${TEXT}`)).toEqual([['XXXX', ...BOARD]]);
  expect(() => readBoards(`#\n${TEXT}`)).toThrow(/ragged/);
});

test.each([
  ['X.\n.O', /f, line 2: there are two kinds of token, X and O/],
  ['X.\n0X', /two kinds of empty cell/],
  ['X..\n.X', /line 2: the rows are ragged/],
  ['X..\n.Y.\n..X', /line 2, column 2: "Y" is not a cell/],
  ['X.X\n.X.\n.2xX', /line 3, column 2: "2" is not a cell/],
  ['X.Y\n.X.\n..X', /line 1, column 3/],
  ['X..\n.X.\n--X', /line 3, column 1/],
  ['X..\nabc\n..X', /line 2/],
  ['YY.\n.X.\n..X', /line 1/],
  ['X--\n-X-\n--X', /"--" is not a cell/],
  ['X,,\n,X,\n,,X', /a cell is blank/],
  ['X\t\t\n\tX\t\n\t\tX', /a cell is blank/],
  ['X,,.\n.,,X', /a cell is blank/],
  ['X..\n.X.\n\n..X\n\n.X.\n..X', /line 4: this row stands apart/],
  ...['NaN', '#DIV/0!', 'about 1'].map((cell) => [`${cell},0,1\n0,1,0\n1,0,0`, /line 1/]),
  ['X . .\n. X .\nnone . X', /line 3/],
  ['X  \n X \n  X', /line 2: a cell is blank/],
  ['[["X", " "], [" ", "X"]]', /a cell is blank/],
  ['X,X\n,\nX,X', /line 2: a cell is blank/],
  ['X.. .X. ..X', /could be rows/],
  ['1 0; 0 1', /could be rows/],
  ['X .    . X\n. X    X .', /wide gap/],
  ['X..\n.X.\nand then\n..X', /line 3: this line lies inside a board/],
  ['X.\n.X\n\nNext\ntop: X..\nlast: .X.', /line 5: this could be a row/],
  ['X.\n.X\n\nNext\nand: X../.X.', /line 5: this could be a row/],
  ['X\n'.repeat(20_000), /past the limit/],
  ['X?\n..', /only --fix/],
  ['Hello', /no board/],
  ['', /no board/],
  ['[[1,2],[0,1]]', /expected a board/],
  ['["X.", ".X"', /line 1, column 12: this is not JSON/],
  ['['.repeat(5000), /nested past the limit/],
  ['X.\0\0\0', /binary/],
  ['.'.repeat(4097), /1x4097 board is past the limit/],
])('%j is refused with its cause', (text, cause) => {
  expect(() => readBoards(text, 'f')).toThrow(cause);
});

test.each([
  ['{"steps": [[0,1],\n  [1 0]]}', /r.json, line 2, column 6: this is not JSON/],
  ['{"steps": [[0,1],[1]]}', /steps\[1\]/],
  ['{"steps": [[0,1.5]]}', /steps\[0\]\[1\]: expected a whole number/],
  ['{"steps": [[0,0]]}', /steps\[0\]: the step \[0, 0\] goes nowhere/],
  ['{"step": [[0,1]]}', /did you mean steps/],
  ['{"steps": [], "winningSets": []}', /not both/],
  ['{"steps": [], "wrap": true}', /wrap: expected/],
  ['{"winningSets": [[[0,0]], []]}', /winningSets\[1\]: a winning set needs a cell/],
  ['{"winningSets": [[[0,-1]]]}', /winningSets\[0\]\[0\]\[1\]: cells are counted from 0/],
])('the rules %s are refused with the place', (text, cause) => {
  expect(() => readRules(text, 'r.json')).toThrow(cause);
});

test.each(['1.0 0.5\n0.0 1.0', '1.0 0.0\n0.0 -1.0', '1.0 0.0\n2.0 1.0', '1.0e+00 0.0\n1.0e-09 1.0'])(
  'a float that is not 0 or 1 is refused: %j',
  (text) => expect(() => readBoards(text)).toThrow('line'),
);
