// `draw results`: saved results, shown as their commands showed them.

import { type SavedResult, verifiedResults, verifiedRun } from '../../instances/results.js';
import { valuesIn } from '../../instances/saved.js';
import { MAX_INSTANCE_BYTES } from '../../io/instance-file.js';
import { isStrip } from '../../penults/formula/question.js';
import { InputError } from '../../trusted/base/errors.js';
import { type BoardSize, boardName } from '../../trusted/boards/size.js';
import { askedInWords } from '../common/asked.js';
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
import { showList } from './list.js';
import { reportOf as optimum } from './optimum.js';
import { showRun } from './run.js';
import { reportOf as sizes } from './sizes.js';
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
};

export async function drawResults(run: Run, file: string): Promise<void> {
  const values = valuesIn(await run.read(file, MAX_INSTANCE_BYTES), nameOf(file));
  if (values.some((value) => Object.hasOwn(Object(value), 'results'))) {
    refuseLayout(run);
    showRun(run, verifiedRun(values, nameOf(file)));
  } else await show(run, bestOfEach(verifiedResults(values, nameOf(file))));
}

/** A board's name without its numbers. All masks and graphs from files are of one kind. */
function kindOf(size: unknown): string {
  return typeof size === 'object' && !Array.isArray(size)
    ? 'file'
    : boardName(size as BoardSize).replace(/\d+/g, '');
}

/** A question that was asked again, perhaps with more time, counts once: by its best standing, and then its last result. */
function bestOfEach(results: SavedResult[]): SavedResult[] {
  const rank = (json: SavedResult): number =>
    ['open', 'uncertified', 'certified'].indexOf(standingOf({ json }) ?? '');
  const best = new Map<string, SavedResult>();
  for (const result of results) {
    const key = JSON.stringify(result.question);
    if (rank(result) >= rank(best.get(key) ?? result)) best.set(key, result);
  }
  return [...best.values()];
}

async function show(run: Run, results: SavedResult[]): Promise<void> {
  const inRange = results.length > 1 || run.flags.layout !== undefined;
  const reportOf = (result: SavedResult): Report =>
    isStrip(result.question.size)
      ? formula(result as never)
      : REPORTS[result.question.command](result as never, { inRange });
  const isRow = ({ question }: SavedResult): boolean =>
    question.command !== 'list' && !isStrip(question.size);
  const kinds = new Set(
    results.map(({ question }) => JSON.stringify({ ...question, size: kindOf(question.size) })),
  );
  if (inRange && kinds.size === 1 && results.every(isRow)) {
    const sizeOf = ({ question }: SavedResult): BoardSize => question.size as BoardSize;
    const name = (result: SavedResult): string => sidesOf(sizeOf(result)).join('x');
    const sorted = results.toSorted((a, b) => name(a).localeCompare(name(b), 'en', { numeric: true }));
    const table = new Layout(run, sorted.map(sizeOf));
    for (const result of sorted) table.add({ ...result.question, size: sizeOf(result) }, reportOf(result));
    table.close();
    return;
  }
  refuseLayout(run);
  run.refuseFormat('b-file', 'a b-file needs the results of one question over a range of sizes');
  for (const result of results) {
    if (result.question.command === 'list') await showList(run, result as never);
    else run.emit(kinds.size > 1 ? withQuestion(reportOf(result), result) : { ...reportOf(result), inRange });
  }
  if (kinds.size > 1) run.describe(`Results of ${results.length} questions`);
}

/** The rows of different commands have different columns, so a table of mixed results has just the answers. */
function withQuestion(report: Report, { question }: SavedResult): Report {
  const answer = report.entry ?? report.rows?.[0]?.tokens ?? null;
  return { ...report, rows: [{ question: askedInWords(question), answer }], inRange: true };
}

function refuseLayout(run: Run): void {
  if (run.flags.layout === 'matrix')
    throw new InputError('--layout matrix needs the results of one question over a range of sizes');
}
