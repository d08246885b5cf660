import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { penult, scratch } from '../cli.js';

test('a sum takes graph files, board files and rules files', () => {
  const cwd = scratch({
    'g.csv': 'Ann,Bo\nBo,Cy\n',
    'b.txt': 'X.\n..\n',
    'r.json': '{"steps": [[0,1],[1,0]]}',
  });
  const { exit, json } = penult('grundy node-kayles:g.csv tak:b.txt r.json:2 --json', { cwd });
  expect([exit, json]).toMatchObject([0, [{ values: [2, 2, 0], value: 0, outcome: 'P', move: null }]]);
});

test('each graph of a file has its result', () => {
  const { json } = penult('grundy arc-kayles:- nim:1 --json', { input: 'A_\nCh\n' });
  expect(json.map(({ value }) => value)).toEqual([0, 3]);
});

test('a range gives a table and a b-file', () => {
  const cwd = scratch();
  expect(penult('grundy node-kayles:grid:3x3..5 --out b316632.txt', { cwd }).out).toMatch(
    /grid:3x4 +0 +P +- +uncertified\n/,
  );
  expect(readFileSync(join(cwd, 'b316632.txt'), 'utf8')).toContain('3 1\n4 0\n5 3\n');
});

test('the time limit ends as undecided', () => {
  const { exit, json } = penult('grundy arc-kayles:grid:9x9 --time-limit 0.3 --memory 1M --json');
  expect([exit, json]).toMatchObject([3, [{ status: 'undecided', value: null, outcome: null }]]);
});

test.each([
  ['grundy nim:3,x', '"x" is not a heap'],
  ['grundy arc-kayle:path:3', 'did you mean arc-kayles?'],
  ['grundy tak:1..2 tic:1..2', 'only one summand may stand for several games'],
  ['grundy arc-kayles:path:9999..10001', 'at most 10000 vertices'],
])('%s is refused before any output', (line, message) => {
  const { exit, out, err } = penult(line);
  expect([exit, out]).toEqual([2, '']);
  expect(err).toContain(message);
});

test('winner answers each board of a file, with a certificate for each', () => {
  const cwd = scratch({ 'b.txt': 'XX.\n...\n...\n\n...\n.X.\n...\n' });
  expect(penult('winner tak b.txt --certificate proofs --json', { cwd }).json).toMatchObject([
    { winner: 'first', move: [0, 2], certified: true },
    { winner: 'second', move: null, certified: true },
  ]);
  expect(penult('check proofs/board-2', { cwd }).out).toContain(
    'player who is not to move wins Tak on 3x3 from the board .../.X./...',
  );
});
