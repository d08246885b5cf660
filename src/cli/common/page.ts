// What a command's reports put on a page, beside the pictures.

import type { CaseResult, RunResult } from '../../instances/run.js';
import type { Page } from '../../io/page/page.js';
import type { OptimumResult } from '../../penults/commands/extremal.js';
import { type TakRecord, takRecordsPicture } from '../../penults/commands/plot.js';
import { sideOfFewest } from '../../penults/construct/bounds.js';
import { countTokens } from '../../trusted/base/board.js';
import { titleOf } from './asked.js';
import type { Answers, Report } from './report.js';
import { standingsInWords } from './standing.js';
import { tableOf } from './table-files.js';

const MOST_TRANSCRIPT = 200_000;

/** `more` are further sentences for the top of the page. */
export function pageOf(answers: Answers, more: string[]): Page {
  const { reports } = answers;
  const [first] = reports;
  const alone = reports.length === 1 && !first.inRange;
  const transcript = answers.transcript.join('').slice(0, -1);
  const records = takRecords(reports);
  const { rows, ...table } = tableOf(answers);
  // The sentences say all that one board's row would.
  const hasTable = rows.length > 0 && !(alone && 'board' in first.json);
  // A paragraph of one line is a sentence, such as the claim or what it rests on; the others are boards and tables.
  const sentences = alone
    ? first.text.split('\n\n').filter((text) => /^\S[^\n]*$/.test(text))
    : hasTable
      ? []
      : standingsInWords(answers);
  const title = titleOf(answers) ?? titleFromPictures(reports);
  const paragraphs = new Set([...sentences, ...(hasTable ? [] : answers.notes), ...more]);
  return {
    title,
    paragraphs: [...paragraphs].filter((text) => text !== title),
    ...(hasTable && { rows, table }),
    plot: records.length > 1 ? takRecordsPicture(records) : undefined,
    transcript: transcript.length <= MOST_TRANSCRIPT ? transcript : undefined,
  };
}

function titleFromPictures(reports: readonly Report[]): string {
  const boards = reports.flatMap(({ exhibits }) => exhibits ?? []);
  if (boards.length > 1) return `${boards.length} boards`;
  return boards[0]?.caption || reports[0].pictures?.()[0]?.caption.split('\n')[0] || 'Penult';
}

/** What `min` or `run` found of L(n): the best for each n, in order. On a tie, what was solved now comes first. */
export function takRecords(reports: readonly Pick<Report, 'json'>[]): TakRecord[] {
  const all = reports.flatMap(({ json }) =>
    'results' in json
      ? (json as RunResult).results.flatMap(({ cases }) => cases.flatMap(ofCase))
      : ofResult(json),
  );
  const strength = (record: TakRecord): number => ['proof', 'solver', 'open'].indexOf(record.basis);
  all.sort(
    (a, b) =>
      a.n - b.n ||
      a.upper - b.upper ||
      strength(a) - strength(b) ||
      Number(a.recorded ?? 0) - Number(b.recorded ?? 0),
  );
  return all.filter(({ n }, i) => n !== all[i - 1]?.n);
}

function ofResult(json: object): TakRecord[] {
  const { question, tokens, status, certified } = json as Partial<OptimumResult>;
  const n = question ? sideOfFewest(question) : null;
  if (n === null || typeof tokens !== 'number') return [];
  return [{ n, upper: tokens, basis: status !== 'optimal' ? 'open' : certified ? 'proof' : 'solver' }];
}

/** A case that was not solved again counts as its file records it. What a failed case records counts for nothing. */
function ofCase({ question, expected, witness, recorded, result, outcome }: CaseResult): TakRecord[] {
  const found = result ? ofResult(result) : [];
  if (!witness || outcome === 'failed') return found;
  const [n, upper] = [sideOfFewest(question), countTokens(witness)];
  if (n === null) return found;
  if (!recorded || expected.status !== 'optimal' || expected.tokens !== upper)
    return [...found, { n, upper, basis: 'open' }];
  return [...found, { n, upper, basis: recorded.proofChecked ? 'proof' : 'solver', recorded: true }];
}
