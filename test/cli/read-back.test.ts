import { expect, test } from 'vitest';
import { inFolder } from '../cli.js';

const FILES = { 'mask.txt': '#...\n..#.\n....', 'graph.csv': 'source,target\nx,o\no,New York\nx,1' };

test.each(['mask:mask.txt', 'hexagon:2', '2x2x2x2', 'graph:graph.csv', 'edges:complete:4'])(
  'what is printed for %s is read back by --fix, and then by verify',
  (size) => {
    const { run } = inFolder(FILES);
    const [{ board }] = run(`find subsets ${size} --tokens 2 --threads 1 --json --out one.txt`).json;
    expect(run(`find subsets ${size} --fix one.txt --threads 1 --json --out two.txt`).json).toMatchObject([
      { board },
    ]);
    expect(run(`verify subsets ${size} two.txt --json`).json).toMatchObject([{ board }]);
  },
);

test('winner and grundy take a board, and a position on it', () => {
  const { run } = inFolder({ ...FILES, 'corner.txt': 'X.|..\n..|..' });
  expect(run('winner tic-diagonals 2..3 --misere --certify --json').json).toMatchObject([
    { winner: 'first', certified: true },
    { winner: 'first', move: [1, 1], certified: true },
  ]);
  expect(run('winner tic 2x2x2 corner.txt').out).toContain(
    'The player to move wins Tic on 2x2x2 from this board',
  );
  const [{ values }] = run(
    'grundy node-kayles:queen:5 arc-kayles:graph:graph.csv tic:2x2x2:corner.txt --json',
  ).json;
  expect(values).toEqual([3, 2, 2]);
});
