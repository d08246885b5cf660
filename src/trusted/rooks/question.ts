// The normal form of a question about a crossword.

import { z } from 'zod';
import type { Cell } from '../base/board.js';
import { InputError, type Place } from '../base/errors.js';
import { parseAs } from '../base/json.js';
import { MAX_CROSSWORD_SIDE, type RookProblem, Words } from './crossword.js';
import { placementFault } from './rules.js';

export const cellSchema = z.tuple([z.int(), z.int()]);
const rowSchema = z.string().regex(new RegExp(`^[#.]{1,${MAX_CROSSWORD_SIDE}}$`));
const isRectangle = (rows: string[]): boolean => new Set(rows.map(({ length }) => length)).size === 1;

const storedSchema = z.strictObject({
  command: z.enum(['rooks find', 'rooks most']),
  grid: z.array(rowSchema).max(MAX_CROSSWORD_SIDE).refine(isRectangle, 'expected rows of one length'),
  bars: z.strictObject({ right: z.array(cellSchema), below: z.array(cellSchema) }),
  given: z.array(cellSchema).optional(),
});

export function storedRooksQuestion(stored: unknown): z.infer<typeof storedSchema> {
  const { command, ...problem } = parseAs(storedSchema, stored, 'question');
  return { command, ...normalProblem(problem, { file: 'question' }) };
}

/** A bar that is not between two white cells ends no word, and is dropped. */
export function normalProblem({ grid, bars, given = [] }: RookProblem, place?: Place): RookProblem {
  const isWhite = (row: number, column: number): boolean => grid[row]?.[column] === '.';
  const between = (cells: Cell[], down: number, across: number): Cell[] =>
    inReadingOrder(cells).filter(([r, c]) => isWhite(r, c) && isWhite(r + down, c + across));
  const crossword = { grid, bars: { right: between(bars.right, 0, 1), below: between(bars.below, 1, 0) } };
  if (given.length === 0) return crossword;
  const fault = placementFault(new Words(crossword), inReadingOrder(given), 'partial');
  if (fault) throw new InputError(`the given rooks are not a placement: ${fault}`, place);
  return { ...crossword, given: inReadingOrder(given) };
}

/** Sorts the cells and drops repeats. Adding 0 turns -0 into 0. */
function inReadingOrder(cells: Cell[]): Cell[] {
  return cells
    .map(([row, column]): Cell => [row + 0, column + 0])
    .sort((a, b) => a[0] - b[0] || a[1] - b[1])
    .filter(([row, column], i, sorted) => row !== sorted[i - 1]?.[0] || column !== sorted[i - 1][1]);
}
