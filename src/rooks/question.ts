import type { RookProblem } from '../trusted/rooks/crossword.js';
import { problemOf, type RooksQuery } from './grid/query.js';

/** A permutation is written out as its grid. */
export interface RooksQuestion<Verb extends string = string> extends RookProblem {
  command: `rooks ${Verb}`;
}

export function rooksQuestion<Verb extends string>(verb: Verb, query: RooksQuery): RooksQuestion<Verb> {
  return { command: `rooks ${verb}`, ...problemOf(query) };
}
