// Whether a board or a result is as a case expects.

import { isDeepStrictEqual } from 'node:util';
import type { Case } from '../io/instance-file.js';
import { type Board, countTokens } from '../trusted/base/board.js';
import { scoreOf } from '../trusted/placement/conditions.js';
import { questionOf } from '../trusted/placement/query.js';
import { objection } from '../trusted/placement/restrictions.js';

export function witnessFault(
  { question, expected }: Pick<Case, 'question' | 'expected'>,
  witness: Board,
): string | null {
  const tokens = countTokens(witness);
  if ('tokens' in expected && !matches(tokens, expected.tokens)) return `it has ${tokens} tokens`;
  const asked = questionOf('min', question);
  const score = asked.score && scoreOf(asked.score, witness);
  if ('score' in expected && !matches(score, expected.score)) return `it has the score ${score}`;
  return objection(asked, witness);
}

export function matches(found: unknown, expected: unknown): boolean {
  const tests: Record<string, (given: unknown) => boolean> = {
    atMost: (most) => typeof found === 'number' && typeof most === 'number' && found <= most,
    atLeast: (least) => typeof found === 'number' && typeof least === 'number' && found >= least,
    includes: (some) =>
      Array.isArray(found) &&
      Array.isArray(some) &&
      some.every((item) => found.some((other) => isDeepStrictEqual(item, other))),
  };
  const entries = typeof expected === 'object' && expected !== null ? Object.entries(expected) : [];
  if (entries.length > 0 && entries.every(([key]) => Object.hasOwn(tests, key)))
    return entries.every(([key, given]) => tests[key](given));
  return isDeepStrictEqual(found, expected);
}
