// Saved results, read back to be shown again. Nothing is solved: the rules verify each board, and the rest is as saved.

import { InputError } from '../trusted/base/errors.js';
import { parseAs } from '../trusted/base/json.js';
import { printable, quote } from '../trusted/base/text.js';
import { witnessFault } from './expected.js';
import { type RunResult, totalled } from './run.js';
import { runSchema } from './saved.js';
import { PLACEMENT_CHECKS } from './saved-penults.js';
import { resultSchema, type SavedResult } from './saved-result.js';
import { SUBJECT_CHECKS } from './saved-subjects.js';

const CHECKS = { ...PLACEMENT_CHECKS, ...SUBJECT_CHECKS };

/** The results among the values of a file. A list's result gets the boards of the lines before it, as `items`. */
export function verifiedResults(values: readonly unknown[], file: string): SavedResult[] {
  const results: SavedResult[] = [];
  let items: unknown[] = [];
  for (const value of values) {
    const has = (key: string): boolean => Object.hasOwn(Object(value), key);
    if (has('board') && (has('listed') || !has('question'))) items.push(value);
    if (has('board') && !has('question')) continue;
    try {
      results.push(verified(has('listed') ? { ...Object(value), items } : value));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(error.message, { file: `${file}, result ${results.length + 1}` });
    }
    if (has('listed')) items = [];
  }
  if (items.length > 0)
    throw new InputError(
      'there are boards here with no question; to draw them, use `penult draw GAME FILE`',
      { file },
    );
  if (results.length === 0) throw new InputError('there is no result here', { file });
  return results;
}

/** The saved results of `run`, as one. */
export function verifiedRun(values: readonly unknown[], file: string): RunResult {
  const results = values.flatMap((value) => parseAs(runSchema, value, file).results);
  for (const { title, cases } of results) {
    for (const each of cases) {
      const isSearch = ['min', 'max', 'find', 'construct'].includes(each.question.command);
      if (isSearch && each.result)
        verifiedResults([each.result], `${file}, ${printable(`${title}, ${each.label}`)}`);
      const fault = each.witness && witnessFault(each, each.witness);
      if (fault)
        throw new InputError(printable(`${title}, ${each.label}: the witness fails: ${fault}`), { file });
    }
  }
  return totalled(results);
}

function verified(value: unknown): SavedResult {
  const { command } = parseAs(resultSchema.pick({ question: true }), value).question;
  if (!Object.hasOwn(CHECKS, command))
    throw new InputError(
      `its command is ${quote(command)}, but draw takes results of ${Object.keys(CHECKS).join(', ')} and run`,
    );
  parseAs(resultSchema, value);
  // The value itself is kept, so that its fields stay in their order.
  const saved = value as SavedResult;
  const result = saved.restsOnCheckpoint ? { ...saved, certified: false } : saved;
  const fault = CHECKS[command](result);
  if (fault) throw new InputError(fault);
  return result;
}
