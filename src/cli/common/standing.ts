// How far each entry of a table can be trusted, and the legend that says so.

import type { Row } from '../../io/tables/tables.js';
import { type Answers, NOT_CERTIFIED, type Report, type Standing } from './report.js';

interface Words {
  /** Under a table that has a column of standings. */
  row: string;
  /** Under a matrix. */
  matrix: string;
  /** In a file that has no table. */
  alone: string;
}

const WORDS: Record<Standing, Words> = {
  certified: {
    row: 'Certified: a proof of the answer was checked.',
    matrix: 'An entry with no mark is certified: a proof of it was checked.',
    alone: 'Certified: every proof has been checked.',
  },
  uncertified: {
    row: 'Uncertified: the answer is settled, but not certified by a checked proof.',
    matrix: 'An entry with * is uncertified: it is settled, but no proof of it was checked.',
    alone: NOT_CERTIFIED,
  },
  open: {
    row: 'Open: the run did not settle it, and the row shows what is known.',
    matrix: 'An entry with bounds or a question mark is open: it is not settled.',
    alone: 'Undecided: the question is not settled, and this is only what was found so far.',
  },
};

const STANDINGS = Object.keys(WORDS) as Standing[];

/** Null for a report that claims nothing which a proof could show, such as one board of a list. */
export function standingOf({ json, standing }: Pick<Report, 'json' | 'standing'>): Standing | null {
  if (standing !== undefined) return standing;
  if (!('certified' in json)) return null;
  if ('status' in json && json.status === 'undecided') return 'open';
  return json.certified ? 'certified' : 'uncertified';
}

/** The report's lines in a table, each with its standing. */
export function rowsOf(report: Report): Row[] {
  const standing = standingOf(report);
  return (report.rows ?? []).map((row) => (standing ? { ...row, standing } : row));
}

/** The report's entry in a matrix, with its mark. A size that was not reached has no report. */
export function entryOf(report: Report | undefined): string {
  if (!report?.entry) return '?';
  return standingOf(report) === 'uncertified' ? `${report.entry}*` : report.entry;
}

/** A sentence for each standing that occurs in the table. */
export function legendOf(rows: readonly Row[], form: 'row' | 'matrix' = 'row'): string[] {
  return STANDINGS.filter((each) => rows.some(({ standing }) => standing === each)).map(
    (each) => WORDS[each][form],
  );
}

/** The sentences under the table, after its title. */
export function footOf({ reports, matrix, notes }: Answers): string[] {
  const unreached = matrix?.rows.some((row) => Object.values(row).includes('?'))
    ? [{ standing: 'open' }]
    : [];
  return [...legendOf([...reports.flatMap(rowsOf), ...unreached], matrix ? 'matrix' : 'row'), ...notes];
}

/** What the legend says, for a file that has no table, such as a picture. Where the results differ, it names their sizes. */
export function standingsInWords({ reports }: Answers): string[] {
  const groups = STANDINGS.map((standing) => ({
    words: WORDS[standing].alone,
    members: reports.filter((report) => standingOf(report) === standing),
  })).filter(({ members }) => members.length > 0);
  return groups.map(({ words, members }) => {
    const names = members.flatMap(({ rows }) => Object.values(rows?.[0] ?? {})[0] ?? []);
    return groups.length > 1 && names.length > 0
      ? words.replace(':', () => ` (${names.join(', ')}):`)
      : words;
  });
}
