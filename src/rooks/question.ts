import { type CrosswordQuery, crosswordOf } from '../formats/crosswords/crossword.js';
import type { Crossword } from '../rules/crossword.js';

/** A permutation is written out as its grid. */
export interface RooksQuestion<Verb extends string = string> extends Crossword {
  command: `rooks ${Verb}`;
}

export function rooksQuestion<Verb extends string>(verb: Verb, query: CrosswordQuery): RooksQuestion<Verb> {
  return { command: `rooks ${verb}`, ...crosswordOf(query) };
}
