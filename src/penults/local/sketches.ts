// Positions for annealing to start from. A sketch need not be safe.

import type { Random } from '../../solve/random.js';
import type { Position, Size } from '../../trusted/base/board.js';
import type { Step } from '../../trusted/base/neighbours.js';

const LONGEST_BAND = 10;

function drawn({ rows, columns }: Size, mark: (row: number, column: number) => number): Position {
  const filled = new Uint8Array(rows * columns);
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) filled[cell++] = mark(row, column);
  }
  return { rows, columns, filled };
}

/** The eight rotations and reflections: bit 0 reverses the rows, bit 1 the columns, and then bit 2 transposes. */
export const MOTIONS = [0, 1, 2, 3, 4, 5, 6, 7];
export const TRANSPOSES = 4;

export function moved({ rows, columns, filled }: Position, motion: number): Position {
  const at = (row: number, column: number): number =>
    filled[(motion & 1 ? rows - 1 - row : row) * columns + (motion & 2 ? columns - 1 - column : column)];
  return motion & TRANSPOSES
    ? drawn({ rows: columns, columns: rows }, (row, column) => at(column, row))
    : drawn({ rows, columns }, at);
}

/** The motions that keep the steps. */
export function motionsOf(steps: readonly Step[]): number[] {
  const known = new Set(steps.map(String));
  return MOTIONS.filter((motion) =>
    steps.every(([down, right]) => {
      const image = [motion & 1 ? -down : down, motion & 2 ? -right : right];
      return known.has(String(motion & TRANSPOSES ? image.reverse() : image));
    }),
  );
}

/**
 * Two combs with their teeth between each other's: evenly spaced lines along a step, which stop short of the border at
 * alternate ends. The back of a comb, if it is drawn, runs along the border and stops short of the other comb's sides.
 */
export function stripes(size: Size, steps: readonly Step[], random: Random): Position {
  const { rows, columns } = size;
  const [down, right] = random.pick(steps);
  // Between two teeth there is room for just the cells that are a step from them.
  const reach = Math.max(1, ...steps.map((step) => right * step[0] - down * step[1]));
  const period = 2 * reach + 1;
  const [offset, hasBacks] = [random.below(2 * period), random.chance(0.5)];
  const gap = random.pick([1, 2, 2, 3]) + Number(hasBacks);
  const [downwards, rightwards] = [down, right].map((part) => Math.sign(part) || random.pick([1, -1]));
  const isOn = (row: number, column: number): boolean =>
    row >= 0 && row < rows && column >= 0 && column < columns;
  const isBack = (row: number, column: number, way: number): boolean =>
    !isOn(row - way * down, column - way * right) &&
    isOn(row + 2 * way * downwards, column + 2 * way * rightwards);
  return drawn(size, (row, column) => {
    if (hasBacks && (isBack(row, column, 1) || isBack(row, column, -1))) return 1;
    const line = (right * row - down * column + offset) / period;
    const ahead = line & 1 ? gap : -gap;
    return Number(Number.isInteger(line) && isOn(row + ahead * down, column + ahead * right));
  });
}

/** One position on one side of a straight cut, and the other beyond it. */
export function crossed(one: Position, other: Position, random: Random): Position {
  const { rows, columns } = one;
  const [down, right] = [random.fraction() - 0.5, random.fraction() - 0.5];
  const [top, left] = [rows, columns].map((side) => (side - 1) * (0.25 + random.fraction() / 2));
  return drawn(one, (row, column) => {
    const { filled } = (row - top) * down + (column - left) * right > 0 ? one : other;
    return filled[row * columns + column];
  });
}

/**
 * The position with a band of its rows repeated or left out, and one of its columns. For a board that is to be symmetric,
 * `evenly` treats the two halves alike, and the rows as the columns.
 */
export function resized(from: Position, size: Size, evenly: boolean, random: Random): Position {
  const lines = (old: number, wanted: number): number[] =>
    evenly ? mirroredLines(old, wanted, random) : linesFrom(old, wanted, random);
  const rows = lines(from.rows, size.rows);
  const isSquare = from.rows === from.columns && size.rows === size.columns;
  const columns = isSquare && random.chance(0.5) ? rows : lines(from.columns, size.columns);
  return drawn(size, (row, column) => from.filled[rows[row] * from.columns + columns[column]]);
}

/** For each new line, the old one that it copies. */
function linesFrom(old: number, wanted: number, random: Random): number[] {
  const extra = wanted - old;
  const periods = [];
  for (let period = 1; period <= Math.min(extra, old, LONGEST_BAND); period++) {
    if (extra % period === 0) periods.unshift(period);
  }
  const period = extra > 0 ? random.pick(periods) : 0;
  const cut = period + random.below(Math.min(old, wanted) - period + 1);
  const lines = [];
  for (let line = 0; line < wanted; line++) {
    lines.push(
      line < cut ? line : line < cut + extra ? cut - period + ((line - cut) % period) : line - extra,
    );
  }
  return lines;
}

function mirroredLines(old: number, wanted: number, random: Random): number[] {
  const half = linesFrom(Math.ceil(old / 2), Math.ceil(wanted / 2), random);
  return Array.from({ length: wanted }, (_, line) => half[line] ?? old - 1 - half[wanted - 1 - line]);
}
