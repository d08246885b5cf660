// `rooks grid-with`: a square grid with any given number of placements.
// The family is from the-omega-institute/trureturing, in answer to Question 4.2 of Lewis and Won (arXiv:2609.03081).

import { z } from 'zod';
import { seedOf } from '../solve/sat/engines.js';
import { InputError } from '../trusted/base/errors.js';
import { parseAs } from '../trusted/base/json.js';
import { LIMIT_KEYS, refuseUnknownKeys } from '../trusted/base/keys.js';
import { deadline, type Limits } from '../trusted/base/limits.js';
import { offThread } from '../trusted/base/threads.js';
import { MAX_CROSSWORD_SIDE } from '../trusted/rooks/crossword.js';
import { countRooks } from './count.js';
import { EXHAUSTIVE_SIDE, smallGridTask } from './survey/small-grid.js';

const MAX_GRID_WITH = Math.floor((MAX_CROSSWORD_SIDE + 1) / 2);
const MAX_SMALL_GRID_WITH = 10_000;

export interface GridWithQuery {
  placements: number;
  /** Search for a small grid. Otherwise one is built, of side 2 * placements - 1. */
  small?: boolean;
  /** The grid is to look the same upside down, as in a newspaper. This implies `small`. */
  symmetry?: 'half-turn';
}

export interface GridWithOptions extends Limits {
  /** Of the search for a small grid. */
  seed?: number;
}

export type GridWithResult = {
  question: { command: 'rooks grid-with' } & GridWithQuery;
  certified: false;
  /** The numbers of words; 0 if a search was stopped before it had a grid. */
  across: number;
  down: number;
  /** Only with `small`: whether every smaller square grid, with the symmetry if one was asked for, has been ruled out. */
  smallest?: boolean;
} & (
  | { status: 'complete'; grid: string[]; count: string }
  | { status: 'undecided'; grid: null; count: null }
);

const querySchema = z.strictObject({
  command: z.literal('rooks grid-with').optional(),
  placements: z.unknown(),
  small: z.boolean().optional(),
  symmetry: z.literal('half-turn').optional(),
});

function gridWithQuestion(query: GridWithQuery): GridWithResult['question'] {
  const fields = parseAs(querySchema, query);
  const { placements, symmetry, small = symmetry !== undefined } = fields;
  if (symmetry && !small) throw new InputError('only the search for a small grid can give a symmetry');
  const limit = small ? MAX_SMALL_GRID_WITH : MAX_GRID_WITH;
  if (
    typeof placements !== 'number' ||
    !Number.isInteger(placements) ||
    placements < 0 ||
    placements > limit
  ) {
    const size = `${MAX_CROSSWORD_SIDE}x${MAX_CROSSWORD_SIDE}`;
    const why = small
      ? ''
      : `, whose grid fits ${size}; the search for a small grid goes to ${MAX_SMALL_GRID_WITH}`;
    throw new InputError(`the number of placements is a whole number from 0 to the limit of ${limit}${why}`);
  }
  return { command: 'rooks grid-with', placements, ...(small && { small }), ...(symmetry && { symmetry }) };
}

/** A grid with exactly this many complete placements. It is counted before it is returned. */
export async function gridWithRooks(
  query: GridWithQuery,
  options: GridWithOptions = {},
): Promise<GridWithResult> {
  refuseUnknownKeys('the options of gridWithRooks', options, { ...LIMIT_KEYS, seed: true });
  const question = gridWithQuestion(query);
  const { placements, small, symmetry } = question;
  const { onProgress } = options;
  const [signal, seed] = [deadline(options), seedOf(options)];
  const onReport = (side: number): void => onProgress?.({ task: `trying ${side}x${side} grids` });
  const grid = small
    ? await offThread(
        smallGridTask,
        { placements, halfTurn: symmetry !== undefined, seed },
        { signal, onReport },
      )
    : familyGrid(placements);
  const counted = grid && (await countRooks({ grid }, { signal, onProgress }));
  const { across = 0, down = 0 } = counted ?? {};
  const stopped = {
    question,
    status: 'undecided',
    certified: false,
    across,
    down,
    grid: null,
    count: null,
  } as const;
  if (!grid || counted?.status !== 'complete') return { ...stopped, ...(small && { smallest: false }) };
  const { count } = counted;
  if (count !== String(placements)) throw new Error(`the grid for ${placements} has ${count} placements`);
  const smallest = grid.length <= EXHAUSTIVE_SIDE + 1;
  return { ...stopped, status: 'complete', grid, count, ...(small && { smallest }) };
}

/**
 * Column 2 is a spine, with three-cell words to its right and left in turn. The stub in each odd row takes that row's
 * rook. So the spine's rook is in one of the r even rows, and that choice forces all the others.
 */
export function familyGrid(r: number): string[] {
  if (r === 0) return ['#..', '.##', '.##'];
  const side = Math.max(5, 2 * r - 1);
  const marks = Array.from({ length: side }, (_, row) => [...(row < 2 * r - 1 ? '##.##' : '#####')]);
  for (let i = 0; i < r - 1; i++) {
    const [beside, stub] = i % 2 === 0 ? [3, 4] : [1, 0];
    for (const row of marks.slice(2 * i, 2 * i + 3)) row[beside] = '.';
    marks[2 * i + 1][stub] = '.';
  }
  return marks.map((row) => row.join('').padEnd(side, '#'));
}
