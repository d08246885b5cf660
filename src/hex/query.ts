// From a pattern in any form to the question in normal form.

import { z } from 'zod';
import { InputError } from '../trusted/base/errors.js';
import { parseAs } from '../trusted/base/json.js';
import { KIND_NAMES, type Kind, requireFit } from '../trusted/hex/kinds.js';
import { anchor, cellName, cellOf, MAX_SIDE, type Pattern, patternRows } from '../trusted/hex/pattern.js';
import type { HexQuestion } from '../trusted/hex/question.js';
import { readHexPattern } from './readers/read.js';
import { patternFromRows } from './readers/text.js';

export interface HexQuery {
  /** A pattern, its rows, or its text in any notation that `readHexPattern` reads. */
  pattern: Pattern | readonly string[] | string;
  /** `template` by default. */
  kind?: Kind;
  /** Also decide whether a valid pattern is minimal. */
  minimal?: boolean;
  /** Also give Red's reply to each intrusion in a valid template. */
  replies?: boolean;
}

const cell = z.object({
  column: z.int().min(-MAX_SIDE).max(MAX_SIDE),
  row: z.int().min(1).max(MAX_SIDE),
  mark: z.enum(['.', 'R', 'A', 'V', 'B', '+', '-']),
});

const querySchema = z.strictObject({
  command: z.literal('hex').optional(),
  kind: z.enum(KIND_NAMES).default('template'),
  pattern: z.union(
    [z.string(), z.array(z.string()), z.array(cell)],
    'expected text, rows or a list of cells',
  ),
  minimal: z.boolean().default(false),
  replies: z.boolean().optional(),
});

export function hexQuestion(query: unknown, file?: string): HexQuestion {
  const { kind, pattern, minimal, replies } = parseAs(querySchema, query, file);
  if (replies && kind !== 'template')
    throw new InputError('replies to intrusions are given only for templates');
  const rows = patternRows(patternOf(pattern, kind, file));
  requireFit(patternFromRows(rows, file), kind, file);
  return { command: 'hex', kind, pattern: rows, minimal, ...(replies && { replies }) };
}

function patternOf(given: string | string[] | Pattern, kind: Kind, file?: string): Pattern {
  if (typeof given === 'string') return readHexPattern(given, { file, kind });
  if (given.every((row) => typeof row === 'string')) return patternFromRows(given, file);
  const seen = new Set<string>();
  for (const name of given.map(cellOf).map(cellName)) {
    if (seen.has(name)) throw new InputError(`the pattern lists the cell ${name} twice`, { file });
    seen.add(name);
  }
  return anchor(given);
}
