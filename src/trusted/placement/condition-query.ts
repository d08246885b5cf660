// The `where` and `score` of a query: text, or the data that an earlier question made of it.

import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { type Size, sizeName } from '../base/board.js';
import { InputError } from '../base/errors.js';
import { parseAs } from '../base/json.js';
import { quote } from '../base/text.js';
import { type Condition, MAX_NUMBER, parseCondition, parseScore, type Score } from './condition-text.js';

const MAX_CONDITIONS = 100;
/** The cells of the board times those of all patterns and windows. */
const MAX_CONDITION_CELLS = 1_000_000;

const written = z.union([z.string(), z.looseObject({ text: z.string() })], 'expected text');

function parsed<T>(given: z.infer<typeof written>, parse: (text: string) => T): T {
  if (typeof given === 'string') return parse(given);
  if (isDeepStrictEqual(parse(given.text), given)) return given as T;
  throw new InputError(`the data of ${quote(given.text)} is not what its text says`);
}

/** Undefined if there are none. `cells` are those of the board that a formula is to be made for. */
export function conditionsOf(where: unknown, cells = 0): Condition[] | undefined {
  const schema = z.object({
    where: z.array(written, 'expected a list of conditions').nullish(),
  });
  const all = (parseAs(schema, { where }).where ?? []).flatMap((given): z.infer<typeof written>[] =>
    typeof given === 'string' ? given.split(/\band\b|&&/i) : [given],
  );
  if (all.length > MAX_CONDITIONS)
    throw new InputError(
      `${all.length} conditions are past the limit of ${MAX_CONDITIONS}; --fix takes any number of fixed cells, and "each" any number of places`,
    );
  const conditions = all.map((given) => parsed(given, parseCondition));
  const laid = conditions.flatMap((each): unknown[] =>
    'pattern' in each ? [...each.pattern.join('')] : 'family' in each ? [each.family].flat(2) : [],
  );
  if (laid.length * cells > MAX_CONDITION_CELLS)
    throw new InputError(
      `on this board, patterns and windows are limited to ${Math.floor(MAX_CONDITION_CELLS / cells)} cells in all`,
    );
  return conditions.length > 0 ? conditions : undefined;
}

export function scoreFrom(given: unknown, size: Size): Score | undefined {
  if (given === undefined || given === null) return undefined;
  const text = written.safeParse(given);
  if (text.success) return parsed(text.data, parseScore);
  const schema = z.strictObject(
    { weights: z.array(z.array(z.int().min(-MAX_NUMBER).max(MAX_NUMBER))) },
    'expected a sum, or rows of weights',
  );
  const { weights } = parseAs(schema, Array.isArray(given) ? { weights: given } : given, 'the score');
  if (weights.length !== size.rows || weights.some(({ length }) => length !== size.columns))
    throw new InputError(`the score needs a weight for each cell of the ${sizeName(size)} board`);
  return { weights: weights.map((row) => row.map((weight) => weight + 0)) };
}
