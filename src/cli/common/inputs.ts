// GAME and instance files, as the commands take them.

import { existsSync } from 'node:fs';
import { readRules } from '../../io/readers/rules.js';
import { InputError } from '../../trusted/base/errors.js';
import { packagePath } from '../../trusted/base/package.js';
import { didYouMean, quote } from '../../trusted/base/text.js';
import { GAME_NAMES, type Game } from '../../trusted/placement/games.js';
import { requireGame } from '../../trusted/placement/rules.js';
import { nameOf, type Run } from './run.js';

export const GAME_HELP = `${GAME_NAMES.join(', ')} or a rules file`;

const MAX_RULES_BYTES = 16 * 2 ** 20;

/** A name wins over a file of that name. `others` are the words that the command also takes in this place. */
export async function readGame(run: Run, word: string, others: readonly string[] = []): Promise<Game> {
  const isFile = !GAME_NAMES.some((name) => name === word) && (word === '-' || existsSync(word));
  const hint = !isFile && didYouMean(word, others);
  if (hint && !didYouMean(word, GAME_NAMES))
    throw new InputError(`there is no game or rules file ${quote(word)}${hint}`);
  return requireGame(isFile ? readRules(await run.read(word, MAX_RULES_BYTES), nameOf(word)) : word);
}

/** A path under `instances/` that is not in the current folder means the files that come with Penult. */
export function instancePath(path: string): string {
  const shipped = !existsSync(path) && /^instances([\\/]|$)/.test(path) && existsSync(packagePath(path));
  return shipped ? packagePath(path) : path;
}
