import { readTypedJson } from '../../trusted/base/json.js';
import type { Rules } from '../../trusted/placement/games.js';
import { rulesOf } from '../../trusted/placement/rules.js';

/** Reads a rules file, such as `{"steps": [[0,1],[1,0]]}` or `{"shapes": ["XXX"]}`. It may have comments. */
export function readRules(input: Uint8Array | string, file?: string): Rules {
  return rulesOf(readTypedJson(input, file), file);
}
