// `rooks verify`: what the rules say of a placement.

import type { Cell } from '../trusted/base/board.js';
import { InputError } from '../trusted/base/errors.js';
import { type Crossword, Words } from '../trusted/rooks/crossword.js';
import { cellName, placementFault } from '../trusted/rooks/rules.js';
import { crosswordOf, givenIn, isCellList, type RooksQuery } from './grid/query.js';

export interface RooksVerdict extends Crossword {
  /** `partial` if no two rooks share a word, but some word has none. */
  class: 'complete' | 'partial' | 'invalid';
  /** Why it is not complete. */
  reason: string | null;
  /** The numbers of words. */
  across: number;
  down: number;
  rooks: Cell[];
}

/** Holds a placement to the definition, with no search. It must include any rooks that the query gives. */
export function verifyRooks(query: RooksQuery, rooks: readonly Cell[]): RooksVerdict {
  const [given, crossword] = [givenIn(query), crosswordOf(query)];
  if (!isCellList(rooks)) throw new InputError('expected rooks as a list of [row, column]');
  const words = new Words(crossword);
  const placed = new Set(rooks.map(cellName));
  const missing = given.map(cellName).find((cell) => !placed.has(cell));
  const reason = missing ? `it lacks the given rook at ${missing}` : placementFault(words, rooks, 'complete');
  const isPlacement = !missing && !placementFault(words, rooks, 'partial');
  const kind = reason === null ? 'complete' : isPlacement ? 'partial' : 'invalid';
  return { class: kind, reason, across: words.across, down: words.down, rooks: [...rooks], ...crossword };
}
