// Finds the lines of a strip that an automaton reads alike.

import { isDeepStrictEqual } from 'node:util';
import type { Automaton } from '../../../encodings/automata/automaton.js';
import type { SweepHeader } from '../../trusted/proofs/sweep-input.js';

/** The lines around the middle one that are like it, the first of all aside. */
export function loopOf(automaton: Automaton, line: number): NonNullable<SweepHeader['loop']> {
  const lines = automaton.places / line;
  const instructions = (at: number): unknown[] =>
    Array.from({ length: line }, (_, i) => automaton.instruction(at * line + i));
  let first = lines >> 1;
  let end = first + 1;
  const middle = instructions(first);
  while (first > 1 && isDeepStrictEqual(instructions(first - 1), middle)) first--;
  while (end < lines && isDeepStrictEqual(instructions(end), middle)) end++;
  return [first, end];
}
