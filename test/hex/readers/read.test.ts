import { describe, expect, test } from 'vitest';
import { hexPictures } from '../../../src/hex/picture.js';
import { hexQuestion } from '../../../src/hex/query.js';
import { writeHexboard } from '../../../src/hex/readers/hexboard.js';
import { type HexReadOptions, MAX_PATTERN_BYTES, readHexPatterns } from '../../../src/hex/readers/read.js';
import { fromRows, patternRows } from '../../../src/trusted/hex/pattern.js';

const read = (text: string | Uint8Array, options: HexReadOptions = {}) =>
  readHexPatterns(text, options)
    .map((pattern) => patternRows(pattern).join('/').replaceAll(' ', ''))
    .join(' and ');
const board = (attributes: string) => `<hexboard ${attributes} />`;
const ZIGGURAT = '__A./_.../....';

describe('text', () => {
  test.each([
    '_ _ A .\n _ . . .\n  . . . .\n',
    '__A./_.../....',
    '\uFEFFThe ziggurat, III-1-a\r\n\r\n    __a.\r\n    _···\r\n    ….\r\n',
    '_\t_\t↑\t.\n\n_\t.\t.\t.\n\n.\t.\t.\t.',
    ',,A,.\n,.,.,.\n.,.,.,.\n,,,',
    '# Ziggurat\n```\n__A.\n_...\n....\n```\n> A *',
    '["_ _ A .", " _ . . .", "  . . . ."]',
    '{"question":{"pattern":["__A.","_...","...."]}}\n',
    Buffer.from('__A.\n_...\n....', 'utf16le'),
  ])('reads %j', (text) => expect(read(text)).toBe(ZIGGURAT));

  test('blank lines part patterns, and the lowest + is column 0', () => {
    expect(read('_A\n..\n\nsecond one\n. . R\n_ + .\n_ + .')).toBe('_A/.. and ..R/_+./_+.');
    expect(readHexPatterns('..R\n_+.\n_+.')[0][0]).toEqual({ column: -1, row: 3, mark: '.' });
  });

  test.each([
    ['__A.\n_.X.\n....', 'line 2, column 3: "X" is not a cell'],
    ['_ xx .\n. . .', 'line 1, column 3'],
    ['# . .\n. . .', 'line 1, column 1'],
    ['__A.\noops here\n....', 'line 2: this line lies inside a pattern'],
    ['  A .\n . . .\n. . . .', 'placed by indentation'],
    ['__A.//....', 'a row is empty'],
    ['nothing but words', 'no Hex pattern'],
    ['___', 'no Hex pattern'],
    ['[1, 2]', 'expected a list of rows'],
  ])('refuses %j', (text, cause) => expect(() => read(text)).toThrow(cause));

  test.each([
    [(n: number) => '.'.repeat(n), 64, '64 columns'],
    [(n: number) => '.\n'.repeat(n), 64, '64 rows'],
    [(n: number) => '.\n.\n\n'.repeat(n), 1000, '1000 patterns'],
    [(n: number) => 'A'.padEnd(n), MAX_PATTERN_BYTES, '1 MB'],
    [(n: number) => board(`size="${n}x1"`), 26, 'from 1 to 26'],
    [(n: number) => board(`size="1" contents="${' '.repeat(n)}"`), 10_000, '10000 characters'],
    [(n: number) => `hexworld.org/board/#${n}x1`, 53, 'from 1 to 53'],
    [(n: number) => `(;SZ[${n}:1])`, 64, 'from 1 to 64'],
    [(n: number) => `(;AB${'[a1]'.repeat(n)})`, 20_000, '20000 values'],
  ])('has a limit (%#)', (text, most, cause) => {
    expect(read(text(most))).not.toBe('');
    expect(() => read(text(most + 1))).toThrow(cause);
  });
});

describe('<hexboard>', () => {
  test.each([
    ['size="3x4" edges="bottom" coords="none" visible="-(a1 b1 a2)" contents="R arrow(12):c1"', ZIGGURAT],
    ['size="3x4" visible="-a1 b1 a2" contents="R ↑:c1 E *:c2"', ZIGGURAT],
    ["size='3x4'\n visible='area(c1,a3,d3,d1)' contents='R ↑:c1 S red:b2'", ZIGGURAT],
    ['size="3x5" visible="area(b1, a3, e3, e1) -b1 b2" contents="R ↑:c1"', '__A../__.../.....'],
    ['size="3x3" contents="B a3--c1 R 1:a1 ↓:c3 E x:b1"', 'R.B/.B./B.V'],
    ['size="3x2" contents="E +:(a1--a3) R b2"', '+./+R/+.'],
    ['size="2x2" edges="none" contents="R ↑:a1 ↓:b2"', 'A./.V/__'],
  ])('reads %s', (attributes, rows) =>
    expect(read(`Some wiki text.\n${board(attributes)}`, { outside: 'none' })).toBe(rows),
  );

  test('shaded and starred cells are refused until it is said which are outside', () => {
    expect(() => read(board('size="2x2" contents="R arrow(12):b1 S a2"'))).toThrow(
      /shaded cell a2.*--outside none/,
    );
    expect(() => read(board('size="1x3" contents="E *:b1"'))).toThrow('--outside starred');
    expect(() => hexQuestion({ pattern: board('size="2x2" contents="R ↑:b1 S a2"') })).toThrow('shaded');
    const markup = board('size="1x3" contents="S a1 E *:b1"');
    const readings = ['none', 'shaded', 'starred', 'both'].map((outside) => read(markup, { outside }));
    expect(readings).toEqual(['...', '_..', '._.', '__.']);
    expect(() => read(markup, { outside: 'shade' })).toThrow('outside');
  });

  test.each([
    ['contents="R a1"', 'needs size'],
    ['size="2x3" contents="R a3"', 'line 2: a3 is off the board of 3 columns and 2 rows'],
    ['size="2x3" contents="a1"', 'must begin with R, B, E or S'],
    ['size="2x3" content="R a1"', '"content" is not one of'],
    ['size="3x3" contents="R a1--c3"', 'must run along'],
    ['size="3x3" visible="-(a1"', 'brackets'],
    ['size="3x3" edges="top"', 'neither a bottom edge'],
    ['size="3x3" contents="R a1', 'needs attributes'],
  ])('refuses %s', (attributes, cause) => expect(() => read(`\n${board(attributes)}`)).toThrow(cause));

  test('is written as the wiki writes it', () => {
    expect(writeHexboard(fromRows(ZIGGURAT.split('/')))).toBe(
      '<hexboard size="3x4" edges="bottom" coords="none"\n  visible="-(a1 b1 a2)"\n  contents="R arrow(12):c1" />',
    );
  });
});

describe('HexWorld links and SGF', () => {
  test.each([
    ['https://hexworld.org/board/#4x3r9c1,c1a1:pb1:pa2,d3', {}, 'BBA./B.../....'],
    ['See <https://hexworld.org/board/#3n,b1:sc1>.', {}, '..A/B../...'],
    ['#3c1,a1:Sb2:rw', {}, 'A../.B./...'],
    ['#3,a1:pc2', {}, 'R../..R/...'],
    ['#3,a1:pc2', { connect: ['C2'] }, 'R../..A/...'],
    ['#1x2,a1', { kind: 'escape2' }, '+R/+.'],
    ['#28x1,ab1', {}, `${'.'.repeat(27)}R`],
    ['(;FF[4]GM[11]SZ[4:3]C[a \\] and a ( too]AB[C1]AW[a1:b1][a2])', {}, 'BBA./B.../....'],
    ['(;SZ[3]AB[a1]AE[a1];B[b1];W[swap-pieces](;B[c1];W[resign])(;B[c3]))', {}, '..A/B../...'],
    ['(;AP[HexGui:0.9.GIT]SZ[3];B[b1];W[swap-pieces])', {}, '.A./.../...'],
    ['(;AP[HexGui:0.10]SZ[3];B[b1];W[swap-pieces])', {}, '.../B../...'],
    ['(;AP[HexGui:1.0.]SZ[3];B[b1];W[swap-pieces];W[c1])', {}, '.AB/.../...'],
    ['(;SZ[3]AB[ba]AW[ab:ac]TR[ba])', {}, '.A./B../B..'],
    [
      '(;EV[hex.ld.DEFAULT]SZ[3]SO[https://www.littlegolem.net];W[ba];B[swap];W[ca];B[resign])',
      {},
      '..A/B../...',
    ],
    ['(;SZ[3]AB[a1][c1][c2]TR[a1]LB[c2:V])', {}, 'A.R/..V/...'],
    ['(;SZ[2]AB[b1]LB[a1:+][a2:+])\n(;SZ[1])', { kind: 'escape2' }, '+R/+. and +_/+.'],
    ['(;SZ[2:4]AW[a1][a2]AB[b1])', { kind: 'terraced' }, '_+R/_+./+../+..'],
  ] as const)('reads %s', (text, options, rows) => expect(read(text, options)).toBe(rows));

  test.each([
    ['https://hexworld.org/board/#3q', 'not a HexWorld position'],
    ['#3,a1a1', 'on a stone'],
    ['#3,a1b1:s', 'second move'],
    ['#3,a1:x', 'not a cell'],
    ['#3x1,c1:s', 'off the board'],
    ['(;GM[1]SZ[19])', 'another game'],
    ['(;SZ[3]\n;B[2b])', 'line 2: "2b" is not a cell'],
    ['(;GM[11]SZ[3];B[b1];W[swap];B[c1])', 'either swap'],
    ['(;EV[twixt.ld.DEFAULT]SZ[24]SO[https://www.littlegolem.net];b[dc];r[op])', 'another game'],
    ['(;SZ[3];B[b1]', 'ends before'],
    ['(;SZ[3];B[b1', 'out of place'],
  ])('refuses %s', (text, cause) => expect(() => read(text)).toThrow(cause));

  test('--connect needs a red stone with a name', () => {
    expect(() => read('#3,a1', { connect: ['b1'] })).toThrow('no red stone at b1');
    expect(() => read('_R/..', { connect: ['b1'] })).toThrow('write A');
  });
});

test('a question is the same however its pattern is given, and is checked', () => {
  const question = { command: 'hex', kind: 'template', pattern: ['_ A', ' . .'], minimal: false };
  for (const pattern of ['_A/..', ['_A', '..'], fromRows(['_A', '..']), question.pattern]) {
    expect(hexQuestion({ pattern })).toEqual(question);
  }
  expect(() => hexQuestion({ pattern: '_A/..', kind: 'escape6' })).toThrow('kind');
  expect(() => hexQuestion({ pattern: 7 })).toThrow('pattern: expected text');
  expect(() => hexQuestion({ pattern: [...fromRows(['A']), ...fromRows(['.'])] })).toThrow('(0,1) twice');
});

test('a picture has a hexagon for each cell and a disc for each stone, all inside its frame', () => {
  const [{ shapes, width, height }] = hexPictures('.RV/_+B/_+.');
  const kinds = shapes.map(({ kind }) => kind);
  expect(['polygon', 'circle'].map((kind) => kinds.filter((other) => other === kind).length)).toEqual([7, 3]);
  const points = shapes.flatMap((shape) => ('points' in shape ? shape.points : []));
  expect(points.filter(([x, y]) => x < -1e-9 || y < -1e-9 || x > width + 1e-9 || y > height)).toEqual([]);
});

const NOTATIONS = {
  rows: '_ A\n B .',
  markup: board('size="2x2" contents="R arrow(12):b1"'),
  link: 'https://hexworld.org/board/#2c1,b1',
  sgf: '(;GM[11]SZ[2]C[as in\n. A\nhttps://hexworld.org/board/#2c1,a1];B[b1])',
};

test.each(Object.keys(NOTATIONS))('no pattern is lost beside one in %s', (name) => {
  expect(readHexPatterns(`Before:\n${NOTATIONS[name]}`)).toHaveLength(1);
  for (const other of Object.keys(NOTATIONS).filter((other) => other !== name))
    expect(() => read(`Before:\n${NOTATIONS[name]}\nMine:\n${NOTATIONS[other]}`)).toThrow(
      'a file of its own',
    );
});

test('a link in a query is read as the kind that is asked about', () => {
  const pattern = 'https://hexworld.org/board/#2c1,b1';
  expect(hexQuestion({ pattern, kind: 'escape2' }).pattern).toEqual(['+ . R', ' + . .']);
});
