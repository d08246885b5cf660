// What every saved result has, and the pieces of the schemas for the rest.

import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { InputError } from '../trusted/base/errors.js';

export const resultSchema = z.looseObject({
  question: z.looseObject({ command: z.string(), size: z.unknown().optional() }),
  status: z.enum(['optimal', 'found', 'none', 'valid', 'invalid', 'complete', 'undecided']),
  certified: z.boolean(),
  restsOnCheckpoint: z.array(z.string()).optional(),
});

export type SavedResult = z.infer<typeof resultSchema>;

/** Throws unless the result has the fields that its command's report reads. Returns what is wrong with its boards, if anything. */
export type ResultCheck = (result: SavedResult) => string | null;

export const board = z.array(z.string());
export const cell = z.tuple([z.int(), z.int()]);
export const number = z.int().nullable();
export const decimal = z.string().regex(/^-?\d+$/);

/** A question that is now written another way may also mean something else, so its old answer is not shown under it. */
export function asSaved<Question>(result: SavedResult, question: Question): Question {
  if (isDeepStrictEqual(question, result.question)) return question;
  throw new InputError('its question is not as this version of Penult writes it; ask it again');
}
