// The end of a list: whether it is whole, and whether that is certified.

import { closingLine } from './report.js';
import type { Run } from './run.js';

interface Ended {
  status: string;
  listed: number;
  certified?: boolean;
  /** By default that of `--limit`. */
  limit?: number;
}

/**
 * `what` names the items, as in "4x4 penults of Tak". A program reads each line of `--json` as an item, so no line is
 * added for the end. In a saved file, the line of the last item also has the fields of `result`.
 */
export function closeList(
  run: Run<{ limit?: number } & Run['flags']>,
  result: Ended,
  what: string,
  evidence: { certificate?: string } = {},
): void {
  const { status, listed, certified = false, limit = run.flags.limit } = result;
  const { json } = run.flags;
  const { reports } = run.answers;
  const last = (listed > 0 && reports.pop()) || { json: {}, text: '' };
  const ending = { ...result, certified, limit };
  reports.push({ ...last, json: { ...last.json, ...ending }, standing: null });

  if (status === 'undecided') {
    run.cutShort(`Stopped after ${listed} of the ${what}; there may be more.`);
    return;
  }
  const whole = listed === 0 ? `There are no ${what}.` : `Listed all ${listed} of the ${what}.`;
  const extent =
    listed === limit ? `Listed ${listed} of the ${what}, which is the limit; there may be more.` : whole;
  const unproved = listed === limit ? null : 'Not certified: no proof was checked that the list is complete.';
  const proof = certified ? closingLine({ status, certified }, evidence) : unproved;
  run.note(extent);
  if (proof) run.note(certified ? closingLine({ status, certified }, {}) : proof);
  run.print(`${listed > 0 ? '\n' : ''}${extent}\n${proof ? `${proof}\n` : ''}`);
  if (json && certified && proof) run.progress.say(proof);
}
