// A command's table as CSV, LaTeX or a b-file.

import { type Row, settledTerms, writeBFile, writeCsv, writeLatexTable } from '../../io/tables/tables.js';
import { countsInWords } from '../../trusted/placement/query.js';
import { titleOf } from './asked.js';
import type { Answers, Rendered } from './report.js';
import { footOf, rowsOf, standingOf } from './standing.js';

/** The rows of the table or of the matrix, and the sentences that go under them after the title. */
export function tableOf(answers: Answers): {
  rows: Row[];
  headings?: string[];
  matrix: boolean;
  notes: string[];
} {
  const { matrix, reports } = answers;
  const notes = footOf(answers);
  return { ...(matrix ?? { rows: reports.flatMap(rowsOf) }), matrix: matrix !== undefined, notes };
}

export function latexTable(answers: Answers): string {
  const [{ rows, notes, ...options }, title] = [tableOf(answers), titleOf(answers)];
  return writeLatexTable(rows, { ...options, notes: [...(title ? [`${title}.`] : []), ...notes] });
}

/** CSV has no comments. The words go in the corner of a matrix, and otherwise in the last two columns. */
export function csvTable(answers: Answers): Rendered {
  const [{ rows, headings, notes }, question] = [tableOf(answers), titleOf(answers)];
  if (rows.length === 0) return { nothing: 'there is no table' };
  if (headings) {
    const [corner, ...widths] = headings;
    const words = `${corner}: ${question}. ${notes.join(' ')}`;
    return writeCsv(
      rows.map((row) => ({ ...row, [words]: row[corner] })),
      { headings: [words, ...widths] },
    );
  }
  return writeCsv(
    rows.map(({ standing, ...row }, i) => ({
      ...row,
      ...(standing && { certified: standing === 'certified', standing, question: row.question ?? question }),
      ...(i === 0 && notes.length > 0 && { notes: notes.join(' ') }),
    })),
  );
}

export function bFile(answers: Answers, say: (message: string) => void): Rendered {
  const { antidiagonals, reports } = answers;
  const terms =
    antidiagonals ??
    reports.flatMap((report) =>
      report.term ? { ...report.term, certified: standingOf(report) === 'certified' } : [],
    );
  const { length } = settledTerms(terms);
  if (length === 0) return { nothing: 'the first term has no exact value' };
  const cause = `has no exact value${antidiagonals ? ' or lies outside the range' : ''}`;
  const stops = length < terms.length && `The b-file stops before n = ${terms[length].n}, which ${cause}.`;
  if (stops) say(stops);
  const unproved = terms.slice(0, length).flatMap(({ n, certified }) => (certified ? [] : n));
  const title = titleOf(answers);
  const notes = [
    title && `${title}${antidiagonals ? ', read by descending antidiagonals' : ''}.`,
    unproved.length > 0
      ? `Not certified: no proof was checked for n = ${countsInWords(unproved)}.`
      : 'Certified: a proof of each term was checked.',
    stops,
    ...answers.notes,
  ];
  return writeBFile(terms, { notes: notes.flatMap((note) => note || []) });
}
