// HexWiki defines a switchback only informally, and does not say whether a red stone may stand in one of its two gaps.
// Penult's game allows it, and a stricter reading does not. So a verdict that depends on this is not given.

import { InputError } from '../trusted/base/errors.js';
import type { Kind } from '../trusted/hex/kinds.js';
import { type Change, weakenings } from '../trusted/hex/minimality.js';
import { cellName, cellOf, fromRows, type MarkedCell, marked, type Pattern } from '../trusted/hex/pattern.js';
import type { HexQuestion } from '../trusted/hex/question.js';

const GAP_ROWS: Partial<Record<Kind, number[]>> = { switchback24: [3, 4], switchback35: [4, 5] };

function redGap(pattern: Pattern, kind: Kind): MarkedCell | undefined {
  return marked(pattern, 'RV').find(({ column, row }) => column === 1 && GAP_ROWS[kind]?.includes(row));
}

export function requireOpenGaps({ pattern, kind }: HexQuestion): void {
  const stone = redGap(fromRows(pattern), kind);
  if (!stone) return;
  throw new InputError(
    `the red stone at ${cellName(cellOf(stone))} is in a gap of the switchback, where the rule is not settled; add a column of empty cells after the +`,
  );
}

/** The changes that leave the pattern valid under either reading. Moving the boundary can bring a red stone into a gap. */
export function surelySpare({ pattern, kind }: HexQuestion, spare: Change[]): Change[] {
  const moved = weakenings(fromRows(pattern)).find(({ change }) => change.action === 'move-boundary');
  if (!moved || !redGap(moved.pattern, kind)) return spare;
  const others = spare.filter(({ action }) => action !== 'move-boundary');
  if (others.length > 0 || spare.length === 0) return others;
  throw new InputError(
    'this switchback is valid, but whether it is minimal depends on whether a red stone may stand in a gap, where the rule is not settled',
  );
}
