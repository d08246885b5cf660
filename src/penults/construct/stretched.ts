// Oblong penults of Tak: a board with one of its lines repeated, and perhaps a band. They were found by search, and the
// rules verify each board that is built.

import { type Board, boardWhere, countTokens, type Size } from '../../trusted/base/board.js';
import { repeated } from '../../trusted/strips/question.js';
import { doubleSpiral, SMALLEST_CORE } from './spiral.js';

/** A penult, and a row of it that may be repeated. So may six of its columns from `band`, if it has one. */
interface Seed {
  board: Board;
  row: number;
  band?: number;
}

const BAND = 6;

/** Narrow boards that stretch more cheaply than a spiral of their width, or have none. */
const STRIPS: [string, number][] = [
  ['../..', 0],
  ['X../.X./..X', 0],
  ['X.../.X../..XX/..XX', 2],
  ['X..XX/X..X./XX.../....X/..X.X/X.X.X', 0],
  ['.XX.X/.X.X./.X.X./.X.X./.X.X./X.XX./....X', 2],
  ['X..XXXX/..XX..X/..X.X../..X..X./..X..X./..X..X./X...XX./XX.XXX.', 3],
  ['..XXXXXX/..XX...X/..X.X.X./..X..X../..X..X../.X.X.X../X...XX../XXXXXX..', 4],
];

/** Two combs, with their teeth between each other's. Their backs are straight, or else zigzag and cost less. */
const COMBS: [string, number, number][] = [
  ['..XXXXXXXXXXX/..XX...XXX..X/..X.X.X.X.X../..X..X..X..X./.X.X.X.X.X.X./X....XX...XX./XXXXX.XXXXXX.', 3, 6],
  [
    '..XXXXXXXXXXXX/..XX...XXX...X/..X.X.X.X.X.X./..X..X..X..X../.X.X.X.X.X.X../X...XXX...XX../XXXXXXXXXXXX..',
    3,
    2,
  ],
  ['..XXX../.X.X.X./X..X..X/X.X.X.X/XX...XX', 2, 0],
  ['..XXX.../.X.X.X../X..X..XX/X.X.X.XX/XX...XXX', 2, 0],
  ['..XXX..../.X.X.X.XX/X..X..X.X/X.X.X.X.X/XX...XXX.', 2, 0],
  ['..XXX...XX/.X.X.X.X.X/X..X..X..X/X.X.X.X.X./XX...XXX..', 2, 0],
  ['..XXX....XX/.X.X.X..X.X/X..X..XX..X/X.X.X.X.XX./XX...XXX...', 2, 0],
  ['..XXX...XXX./.X.X.X.X.X.X/X..X..X..X.X/X.X.X.X.X.../XX...XXX..XX', 2, 0],
];

const SEEDS: Seed[] = [...STRIPS, ...COMBS].map(([rows, row, band]) => ({
  board: rows.split('/'),
  row,
  band,
}));

/** Up to this width, no search has beaten the stretched boards. */
export const WIDEST_STRIP = Math.max(...STRIPS.map(([rows]) => rows.indexOf('/')));

/** For each core of the double spiral, its lightest line that may be repeated. */
const CORE_LINES = [
  { isColumn: true, line: 2 },
  { isColumn: false, line: 2 },
  { isColumn: false, line: 2 },
  { isColumn: false, line: 2 },
  { isColumn: true, line: 5 },
  { isColumn: true, line: 5 },
];

/** The sparsest that repeating a line gives, for sides from 2 on that differ. The rules have not yet verified it. */
export function stretchedBoard({ rows, columns }: Size): Board {
  const [width, length] = [Math.min(rows, columns), Math.max(rows, columns)];
  const spirals = width > SMALLEST_CORE ? [spiralSeed(width)] : [];
  const boards = [
    ...lengthened([...spirals, ...SEEDS.flatMap((seed) => widened(seed, width))], length),
    ...lengthened(
      SEEDS.flatMap((seed) => widened(seed, length)),
      width,
    ).map(transposed),
  ];
  const counts = boards.map(countTokens);
  const sparsest = boards[counts.indexOf(Math.min(...counts))];
  return rows > columns ? sparsest : transposed(sparsest);
}

/** The boards of the seeds that are not too long already. */
function lengthened(seeds: Seed[], length: number): Board[] {
  return seeds
    .filter(({ board }) => board.length <= length)
    .map(({ board, row }) => repeated({ board, first: row, length: 1 }, 0, 1 + length - board.length));
}

/** The seed at this width, if it can have it. */
function widened({ board, row, band }: Seed, width: number): Seed[] {
  const times = (width - board[0].length) / BAND;
  if (times === 0) return [{ board, row }];
  if (band === undefined || times < 0 || !Number.isInteger(times)) return [];
  return [{ board: repeated({ board, first: band, length: BAND }, 1, 1 + times), row }];
}

function spiralSeed(side: number): Seed {
  const spiral = doubleSpiral(side);
  const board = boardWhere(spiral, (cell) => spiral.filled[cell] === 1);
  const frames = Math.floor((side - SMALLEST_CORE) / CORE_LINES.length);
  const { isColumn, line } = CORE_LINES[(side - SMALLEST_CORE) % CORE_LINES.length];
  return { board: isColumn ? transposed(board) : board, row: 3 * frames + line };
}

function transposed(board: Board): Board {
  return [...board[0]].map((_, column) => board.map((row) => row[column]).join(''));
}
