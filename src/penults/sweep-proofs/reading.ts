// The order in which a proof reads a board, which is that of the fast sweep.

import { Automaton } from '../../../encodings/automata/automaton.js';
import type { Model } from '../../../encodings/formula/model.js';
import { loopOf } from '../../solve/sweep-proofs/loop.js';
import type { SweepHeader } from '../../trusted/proofs/sweep-input.js';
import type { Arrangement } from '../sweep/plan.js';

/** A loop is gone round until it meets no new state, which pays only if it serves this many lines. */
const LEAST_LOOP = 4;

/** A header with no prices, and with a loop if many lines are alike. Throws a RangeError if the automaton cannot take the order. */
export function plainHeader(
  model: Model,
  { members, lineEnds }: Arrangement,
  { shows, sign }: Pick<SweepHeader, 'shows' | 'sign'>,
): SweepHeader {
  const header = { shows, order: members.flat(), line: null, loop: null, sign, scale: 1, prices: [] };
  const line = model.cells / lineEnds.size;
  if (!Number.isInteger(line) || lineEnds.size <= LEAST_LOOP) return header;
  const [first, end] = loopOf(new Automaton(model, { ...header, line }), line);
  return end - first < LEAST_LOOP ? header : { ...header, line, loop: [first, end] };
}
