// `draw results`: saved results, shown as their commands showed them.

import { verifiedResults, verifiedRun } from '../../instances/results.js';
import { valuesIn } from '../../instances/saved.js';
import type { SavedResult } from '../../instances/saved-result.js';
import { MAX_INSTANCE_BYTES } from '../../io/instance-file.js';
import { plainText } from '../../io/tables/tables.js';
import { InputError } from '../../trusted/base/errors.js';
import { type BoardSize, boardName } from '../../trusted/boards/size.js';
import { isStrip } from '../../trusted/strips/question.js';
import { askedInWords, titleOf } from '../common/asked.js';
import { Layout } from '../common/layout.js';
import type { Report } from '../common/report.js';
import { nameOf, type Run } from '../common/run.js';
import { sidesOf } from '../common/sizes.js';
import { standingOf } from '../common/standing.js';
import { reportOf as bounds } from './bounds.js';
import { reportOf as construct } from './construct.js';
import { reportOf as count } from './count.js';
import { reportOf as find } from './find.js';
import { reportOf as formula } from './formula.js';
import { reportOf as grundy } from './grundy.js';
import { reportOf as hex } from './hex.js';
import { showList } from './list.js';
import { reportOf as optimum } from './optimum.js';
import { reportOf as family } from './rooks/families.js';
import { reportOf as rooks } from './rooks/reports.js';
import { showRun } from './run.js';
import { reportOf as sizes } from './sizes.js';
import { reportOf as window } from './window.js';
import { reportOf as winner } from './winner.js';

/** `verifiedResults` has checked that each result has the fields that its report reads. */
const REPORTS: Record<
  string,
  (result: never, options: { inRange: boolean; certificate?: string }) => Report
> = {
  min: optimum,
  max: optimum,
  find,
  sizes,
  count,
  construct,
  bounds,
  winner,
  window,
  grundy,
  hex,
  'rooks count': rooks,
  'rooks find': rooks,
  'rooks most': rooks,
  'rooks grid-with': family,
  'rooks survey': family,
};

export async function drawResults(run: Run, file: string): Promise<void> {
  const values = valuesIn(await run.read(file, MAX_INSTANCE_BYTES), nameOf(file));
  if (values.some((value) => Object.hasOwn(Object(value), 'results'))) {
    refuseLayout(run);
    showRun(run, verifiedRun(values, nameOf(file)));
  } else await show(run, bestOfEach(verifiedResults(values, nameOf(file))));
  run.disregardAnswers();
}

/** Questions of one kind make one table: they differ only in the numbers of their boards, or in their crosswords, say. */
function kindOf({ question }: SavedResult): string {
  const { command, size, permutations } = question;
  if (size === undefined) return JSON.stringify({ command, permutations });
  const isFromFile = typeof size === 'object' && !Array.isArray(size);
  return JSON.stringify({
    ...question,
    size: isFromFile || boardName(size as BoardSize).replace(/\d+/g, ''),
  });
}

/** A question that was asked again, perhaps with more time, counts once: by its best standing, and then its last result. */
function bestOfEach(results: SavedResult[]): SavedResult[] {
  const rank = (json: SavedResult): number =>
    ['open', 'uncertified', 'certified'].indexOf(
      standingOf(json.question.command === 'list' ? { json } : reportOf(json, true)) ?? '',
    );
  const best = new Map<string, SavedResult>();
  for (const result of results) {
    const key = JSON.stringify(result.question);
    if (rank(result) >= rank(best.get(key) ?? result)) best.set(key, result);
  }
  return [...best.values()];
}

async function show(run: Run, results: SavedResult[]): Promise<void> {
  const inRange = results.length > 1 || run.flags.layout !== undefined;
  const { command, size } = results[0].question;
  const isOneKind = new Set(results.map(kindOf)).size === 1;
  if (isOneKind && inRange && size !== undefined && !isStrip(size) && command !== 'list')
    return showRange(run, results);
  refuseLayout(run);
  if (!isOneKind)
    run.refuseFormat('b-file', 'a b-file needs the results of one question over a range of sizes');
  for (const result of results) {
    if (result.question.command === 'list') await showList(run, result as never);
    else if (!isOneKind) run.emit(asAnswer(result));
    else {
      const report = reportOf(result, inRange);
      if (inRange && report.rows && size === undefined) run.emitRow(report);
      else run.emit({ ...report, inRange });
    }
  }
  if (!isOneKind) run.describe(`Results of ${results.length} questions`);
  else if (!titleOf(run.answers)) run.describe(`Saved results of penult ${command}`);
}

function reportOf(result: SavedResult, inRange: boolean): Report {
  const report = isStrip(result.question.size) ? formula : REPORTS[result.question.command];
  return report(result as never, { inRange });
}

function showRange(run: Run, results: SavedResult[]): void {
  const sizeOf = ({ question }: SavedResult): BoardSize => question.size as BoardSize;
  const name = (result: SavedResult): string => sidesOf(sizeOf(result)).join('x');
  const sorted = results.toSorted((a, b) => name(a).localeCompare(name(b), 'en', { numeric: true }));
  const table = new Layout(run, sorted.map(sizeOf));
  for (const result of sorted)
    table.add({ ...result.question, size: sizeOf(result) }, reportOf(result, true));
  table.close();
}

/** The rows of different commands have different columns, so a table of mixed results has each question and its answer. */
function asAnswer(result: SavedResult): Report {
  const report = reportOf(result, true);
  const question = askedInWords(result.question);
  const { tokens, recurrence, for: lengths } = report.rows?.[0] ?? {};
  const ofStrip = lengths && `${plainText(tokens ?? recurrence ?? '')} for ${plainText(lengths)}`;
  const answer = question ? (report.entry ?? ofStrip ?? tokens ?? null) : report.text.split('\n')[0];
  return { ...report, rows: [{ question: question ?? result.question.command, answer }], inRange: true };
}

function refuseLayout(run: Run): void {
  if (run.flags.layout === 'matrix')
    throw new InputError('--layout matrix needs the results of one question over a range of sizes');
}
