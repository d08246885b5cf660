import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { PALETTE } from '../../../src/io/pictures/picture.js';
import { unbarred } from '../../../src/rooks/grid/grids.js';
import { crosswordOf } from '../../../src/rooks/grid/query.js';
import { crosswordFilePictures } from '../../../src/rooks/picture.js';
import { readCrosswords } from '../../../src/rooks/readers/read.js';
import { white } from '../grids.js';
import { classicXd, headedXd, ipuz, jpz, puz, zipped } from './files.js';

const GRID = ['.#.', '#..', '..#'];
const CROSSWORD = unbarred(GRID);
const grids = (input: string | Uint8Array, file?: string) =>
  readCrosswords(input, file).map(({ grid }) => grid);

test.each([
  '.#.\n#..\n..#',
  '\uFEFF  .#.\r\n  #..\r\n  ..#\r\n\r\n',
  '. # .\n\n# . .\n\n. . #',
  '.,#,.\n#,.,.\n.,.,#',
  '".";"#";"."\n"#";".";"."\n".";".";"#"',
  '.\t#\t.\n#\t.\t.\n.\t.\t#',
  '.#./#../..#',
  'A#É\n#OX\nUP#',
  'a#b\n#..\n..#',
  '·■·\n■··\n··■',
  'Puzzle\n.#.\n#..\n..#',
  'Puzzle\n\n.#.\n#..\n..#',
  'Puzzle\n------\n.#.\n#..\n..#',
  '# My grid, 3x3\n.#.\n#..\n..#\n\nSent from a phone.',
  '## Grid\n\n.#.\n#..\n..#',
  '```\n.#.\n#..\n..#\n```',
  '> .#.\n> #..\n> ..#',
  '213',
  '2, 1, 3\n',
  '[2, 1, 3]',
  '{"permutation": "213"}',
  '[".#.", "#..", "..#"]',
  '[[".","#","."],["#",".","."],[".",".","#"]]',
  '{"rows": [".#.", "#..", "..#"]}',
  '{"question": {"command": "rooks count", "grid": [".#.", "#..", "..#"]}, "rooks": null}',
  '{"size": {"rows": 3, "cols": 3}, "grid": ["A",".","B",".","C","DE","F","G","."]}',
  '<ACROSS PUZZLE>\n<SIZE>\n\t3x3\n<GRID>\n\tA.B\n\t.CD\n\tEF.\n<ACROSS>\n',
  'Title: No clues\nAuthor: None\n\n\nA#.\n#CD\nEF#\n\n\n',
  'Title: Partly filled\n\n\nA#.\n_.D\nEF#\n\n\nA1. Clue ~ CD',
  '## Clues\nA1. Clue ~ CD\n## Grid\n<!-- ABC\n-->\nA.B\n#CD\nEF.',
])('%j is the grid of 213', (text) => {
  expect(grids(text)).toEqual([GRID]);
});

test('UTF-16, several grids, and letters with no block', () => {
  expect(grids(Buffer.from(`\uFEFF${GRID.join('\r\n')}`, 'utf16le'))).toEqual([GRID]);
  expect(grids('..\n..\n\n.#\n#.')).toEqual([white(2), ['.#', '#.']]);
  expect(grids('213\n1')).toEqual([GRID, ['#']]);
  expect(grids('spa\nohm\nlit')).toEqual([white(3)]);
});

test('R marks a rook only where there is no other letter', () => {
  expect(readCrosswords('R.\n.R')[0].rooks).toEqual([
    [0, 0],
    [1, 1],
  ]);
  expect(readCrosswords('R#\nAT')[0].rooks).toBeNull();
});

test.each([
  ['', 'there is no crossword here'],
  ['Dear all,\nthe grid will follow.', 'there is no crossword here'],
  ['.#.\n#.\n..#', 'f, line 2: the rows are ragged'],
  ['.#.\n#.?\n..#', 'f, line 2, column 3: "?" is not a cell'],
  ['AB.\nCDE', 'letters and dots but no #'],
  ['XOO\nOXO\nOOX', 'either could be a block'],
  ['010\n100\n001', 'either 0 or 1'],
  ['#,,.\n.,#,.', 'a cell is blank'],
  ['A,B,\n,C,#', 'a cell is blank'],
  ['#  \n # \n  #', 'a cell is blank'],
  ['Grid\n..#.\n.#..', 'a title or a row'],
  ['A,B,C\n.,#,.\n#,.,.', 'could name the columns'],
  ['....\n.#..\n\n..#.\n....', 'line 4: this could go on from the rows above'],
  ['|.|#|\n|#|.|', '| is a bar'],
  ['. .\n -\n. .', 'must stand below a cell'],
  ['a,b\nb,c\nc,d', 'does not look like a crossword'],
  ['Title: T\nAuthor: A\n\n\nGrid: A#B\n#CD\nEF#\n\n\n', 'line 5: this could be a row'],
  ['{"size": {"rows": 1, "cols": 2}, "grid": ["#", "."]}', 'both . and #'],
  ['2213', '2 occurs twice'],
  ['0,1,2', '"0" is not one of those numbers'],
  ['12345678910', 'needs commas'],
  ['{"grid": [".."], "bars": {"left": []}}', 'expected bars'],
  ['{"grid": [".."], "bars": {"right": [[0, 2]]}}', 'off the grid'],
  ['{"grid": ["# #", "   "]}', 'row 1'],
  ['{"name": "penult"}', 'expected a crossword'],
  [ipuz(CROSSWORD).replace('crossword#1', 'sudoku#1'), 'not a crossword'],
  [ipuz(CROSSWORD).replace('"height":3', '"height":4'), 'its height is 4'],
  [ipuz(CROSSWORD).replace('"width":3', '"width":2'), 'the width is 2'],
  [ipuz(CROSSWORD).replace('"width":3', '"width":1e9'), 'past the limit of 1000x1000'],
  ['<html><body/></html>', 'not a crossword'],
  [jpz(CROSSWORD).replace(/<cell [^>]*>/, ''), 'x="3" y="3" is missing'],
  [jpz(CROSSWORD).replace('x="3" y="3"', 'x="1" y="1"'), 'given twice'],
  [jpz(CROSSWORD).replace('x="3" y="3"', 'x="3-999999999" y="3"'), 'off the grid'],
  [classicXd(CROSSWORD).replace(/\n\n\nA1[\s\S]*/, ''), 'cut short'],
  [headedXd(CROSSWORD).slice(0, -4), 'Design section is cut short'],
  ['## Clues\nD1. Clue ~ ACE\n## Grid\nAB\nCD', 'line 2: the answer "ACE" is not a whole word'],
])('%j is refused: %s', (text, cause) => {
  expect(() => readCrosswords(text, 'f')).toThrow(cause);
});

test('a .puz with a wrong size, or a name that promises another format, is refused', () => {
  const narrow = puz(CROSSWORD);
  narrow[0x2c] = 2;
  expect(() => grids(narrow)).toThrow('damaged');
  for (const name of ['a.puz', 'a.IPUZ', 'a.jpz']) expect(() => grids('..\n..', name)).toThrow('not a whole');
});

test('sizes are limited', () => {
  expect(grids(white(1000, 2).join('\n'))[0]).toHaveLength(1000);
  expect(grids(white(2, 1000).join('\n'))[0][0]).toHaveLength(1000);
  for (const grid of [white(1001, 2), white(2, 1001)])
    expect(() => grids(grid.join('\n'))).toThrow('past the limit');
  expect(() => crosswordOf({ permutation: Array.from({ length: 1001 }, (_, i) => i + 1) })).toThrow(
    'past the limit',
  );
  expect(grids(`..${'\n'.repeat(500_000)}`)).toEqual([['..']]);
  expect(() => grids('./'.repeat(500_001))).toThrow('limit of 500000 lines');
  const identity = `${Array.from({ length: 1000 }, (_, i) => i + 1)}\n`;
  expect(grids(identity.repeat(32))).toHaveLength(32);
  expect(() => grids(identity.repeat(33))).toThrow('cells in all');
  expect(() => grids(Buffer.alloc(32 * 2 ** 20 + 1))).toThrow('limit of 32 MB');
});

test('XML and zips are limited, whatever they declare, and entities are not expanded', () => {
  const large = jpz(CROSSWORD).padEnd(16 * 2 ** 20 + 1);
  expect(() => grids(large)).toThrow('limit of 16 MB');
  const bomb = Buffer.from(zipSync({ 'p.xml': Buffer.from(large) }, { level: 1 }));
  expect(() => grids(bomb)).toThrow('limit of 16 MB');
  for (const at of [22, bomb.lastIndexOf('PK\x01\x02') + 24]) bomb.writeUInt32LE(100, at);
  expect(() => grids(bomb)).toThrow('limit of 16 MB');
  const many = Object.fromEntries(Array.from({ length: 1001 }, (_, i) => [`${i}`, new Uint8Array()]));
  expect(() => grids(zipSync(many, { level: 0 }))).toThrow('limit of 1000 entries');
  expect(() => grids(zipped('<a/>'))).toThrow('not a crossword');
  const entity = jpz(CROSSWORD)
    .replace('?>', '?><!DOCTYPE a [<!ENTITY n "3">]>')
    .replace('width="3"', 'width="&n;"');
  expect(() => grids(entity)).toThrow('grid.width');
});

test("a file's picture has its blocks, its bars and its rooks", () => {
  const [{ width, height, caption, shapes }] = crosswordFilePictures('R|R #\n. . R');
  const filled = (colour: string) => shapes.filter(({ fill }) => fill === colour).length;
  expect([width, height, caption, filled(PALETTE.ink), filled(PALETTE.red)]).toEqual([
    3,
    2,
    '2×3 grid: 3 rooks',
    1,
    3,
  ]);
  expect(shapes).toContainEqual(
    expect.objectContaining({
      points: [
        [1, 0],
        [1, 1],
      ],
      stroke: PALETTE.ink,
    }),
  );
});

const xd = (block: string, more = '') =>
  `Title: T\n${more}\n\nHEN\nI${block}E\nTOT\n\n\nA1. bird ~ HEN\nA3. child ~ TOT\n\nD1. strike ~ HIT\nD2. mesh ~ NET\n`;

test.each([
  ...['-', '*', '0', '■'].map((block) => [xd(block), 'could be a block or a white cell']),
  ['<ACROSS PUZZLE>\n<SIZE>\n2x2\n<GRID>\nAB\nC#\n<ACROSS>\n', '"#" could be a block'],
  ['{"size": {"rows": 1, "cols": 3}, "grid": ["A", "", "B"]}', '"" could be a block'],
  [
    '{"kind": ["http://ipuz.org/crossword#1"], "dimensions": {"width": 2, "height": 1}, "puzzle": [[1, "."]]}',
    'could be a block',
  ],
  ['.#r\n...', 'r could be a rook or a letter'],
  ['{"grid": ["..", ".."], "givens": [[0, 0]]}', 'did you mean given?'],
  ['{"grid": ["..", ".."], "bar": {"right": [[0, 0]]}}', 'did you mean bars?'],
])('a mark or a key that would change the count is not guessed at (%#)', (text, cause) => {
  expect(() => readCrosswords(text)).toThrow(cause);
});

test("a sign that an .xd file's rebus explains is a white cell", () => {
  expect(readCrosswords(xd('*', 'Rebus: *=STAR\n'))[0].grid).toEqual(['...', '...', '...']);
});
