// Winning sets from a test for "play has ended".

import { timeLeft } from '../../solve/problem/time-left.js';
import { type Cell, cellAt, type Size, sizeName } from '../../trusted/base/board.js';
import { InputError } from '../../trusted/base/errors.js';
import type { Rules } from '../../trusted/placement/games.js';

const MAX_CELLS = 25;
const MAX_SECONDS = 60;
/** The time left is first estimated after this many calls of the test. */
const CALLS_PER_ESTIMATE = 2 ** 18;

type Test = (hasToken: (row: number, column: number) => boolean) => boolean;

/**
 * The rules of a game given by its test for "play has ended", on a board of up to 25 cells. They are its least
 * ending positions, as winning sets, so every command takes them and a certificate can hold them. The test must
 * depend only on the tokens, and a token more must never undo the end of play.
 */
export function rulesFromFunction(
  size: number | readonly [rows: number, columns: number],
  hasEnded: (hasToken: (row: number, column: number) => boolean) => boolean,
): Rules {
  const [rows, columns] = typeof size === 'number' ? [size, size] : size;
  const [board, cells] = [{ rows, columns }, rows * columns];
  if (![rows, columns].every((side) => Number.isInteger(side) && side > 0) || cells > MAX_CELLS) {
    throw new InputError(
      `a game given as a function needs a board of 1 to ${MAX_CELLS} cells, not ${sizeName(board)}`,
    );
  }
  const cellsOf = (mask: number): Cell[] =>
    [...Array(cells).keys()].filter((i) => (mask >> i) & 1).map((i) => cellAt(board, i));
  const ended = truthTable(board, hasEnded);
  // A full board is terminal whatever the test says.
  ended[ended.length - 1] = 1;
  const winningSets: Cell[][] = [];
  for (let position = 0; position < ended.length; position++) {
    let endedBefore = false;
    for (let rest = position; rest !== 0 && !endedBefore; rest &= rest - 1)
      endedBefore = ended[position ^ (rest & -rest)] === 1;
    if (endedBefore && !ended[position]) {
      throw new InputError(
        `play has not ended with tokens on ${JSON.stringify(cellsOf(position))}, but it has with one of them removed`,
      );
    }
    if (ended[position] && !endedBefore) winningSets.push(cellsOf(position));
  }
  if (ended[0]) throw new InputError('play has ended on the empty board');
  return { winningSets, size: [rows, columns] };
}

/** One call answers for every position that agrees on the cells that the test looked at. */
function truthTable(board: Size, hasEnded: Test): Uint8Array {
  const { rows, columns } = board;
  const ended = new Uint8Array(2 ** (rows * columns));
  /** The bits of the cells looked at, in order. */
  const path: number[] = [];
  let [seen, tokens, settled] = [0, 0, 0];
  const hasToken = (row: number, column: number): boolean => {
    if (!(row >= 0 && row < rows && column >= 0 && column < columns)) return false;
    const bit = 1 << (row * columns + column);
    if (!(seen & bit)) path.push(bit);
    seen |= bit;
    return (tokens & bit) !== 0;
  };
  const estimate = timeLeft();
  for (let calls = 1; ; calls++) {
    const verdict = Number(Boolean(hasEnded(hasToken)));
    const free = (ended.length - 1) & ~seen;
    for (let others = free; ; others = (others - 1) & free) {
      ended[tokens | others] = verdict;
      settled++;
      if (others === 0) break;
    }
    // Next, put a token on the last cell that was seen empty.
    while (tokens & path[path.length - 1]) {
      const bit = path.pop() as number;
      [seen, tokens] = [seen ^ bit, tokens ^ bit];
    }
    if (path.length === 0) return ended;
    tokens |= path[path.length - 1];
    if (calls % CALLS_PER_ESTIMATE === 0 && (estimate(settled, ended.length) ?? 0) > MAX_SECONDS) {
      throw new InputError(
        `this test would take over ${MAX_SECONDS} s on ${sizeName(board)}; let it return as soon as it knows, without looking at every cell`,
      );
    }
  }
}
