// The classes of position, by what the roads or winning sets lack.
//
// Play has ended when one of them lacks nothing, and a move ends it when that move is all that one lacks. So each class
// says that all of them lack `gap` cells or more, and perhaps that some lack just that many: they are `tight`.

export interface ClassRule {
  gap: 0 | 1 | 2;
  /** Whether a tight road or set must pass through each empty cell, or lie somewhere. Null if none is needed. */
  tight: 'each' | 'some' | null;
}

export const CLASSES = {
  penult: { gap: 2, tight: 'each' },
  saturated: { gap: 1, tight: 'each' },
  ult: { gap: 1, tight: 'some' },
  live: { gap: 1, tight: null },
  terminal: { gap: 0, tight: 'some' },
  any: { gap: 0, tight: null },
} as const satisfies Record<string, ClassRule>;
