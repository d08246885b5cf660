import type { ClassName } from '../../trusted/placement/analysis.js';
import type { Test } from './roads.js';

export const CLASS_TESTS: Record<ClassName, { passes?: Test }> = {
  penult: { passes: { lack: 2, tight: true } },
  saturated: { passes: { lack: 1, tight: true } },
  live: { passes: { lack: 1, tight: false } },
  ult: { passes: { lack: 1, tight: false } },
  terminal: {},
  any: {},
};
