// The table of a command that answers one question for each size.

import { byAntidiagonals, type MatrixEntry, matrixOf } from '../../io/tables/matrix.js';
import type { Row, Term } from '../../io/tables/tables.js';
import { InputError } from '../../trusted/base/errors.js';
import type { PenultQuestion } from '../../trusted/placement/question.js';
import { type RestrictionName, restrictionsOf } from '../../trusted/placement/restrictions.js';
import { type Answered, askedInWords, groundsInWords } from './asked.js';
import { isRange } from './inputs.js';
import type { Report } from './report.js';
import type { Run } from './run.js';
import { TextTable, textMatrix } from './table.js';

/** What a command says of its table as a whole. */
export interface Table {
  title: string;
  /** The sentences under it, the question first. */
  notes: string[];
  /** Whether they are left to comments and an extra column, since readers may rely on the table's shape. */
  isBare?: boolean;
  /** These replace the reports' rows. */
  matrix?: { rows: Row[]; headings: string[] };
  /** These replace the reports' terms. */
  terms?: Term[];
  /** What is printed after the reports. */
  text?: string;
}

interface Sized {
  size: [number, number];
}

/** TeX sets nothing wider than about 5 m. */
const MOST_LATEX_COLUMNS = 200;
/** With no others, a table has the shape that it had in release 1.0. */
const FIRST_RESTRICTIONS: RestrictionName[] = ['tokens', 'fix', 'symmetry'];

/** Prints a range's reports as rows while they come, or as a matrix at the end. */
export class Layout {
  private readonly lines = new TextTable({ size: 5, status: 9, sizes: 14, total: 12, classes: 12 });
  private readonly reports: Report[] = [];
  private readonly inRange: boolean;
  private readonly isMatrix: boolean;
  private readonly isPlane: boolean;

  constructor(
    private readonly run: Run,
    sizeWord: string,
    private readonly questions: readonly Sized[],
  ) {
    const { layout } = run.flags;
    this.inRange = isRange(sizeWord);
    this.isMatrix = layout === 'matrix';
    this.isPlane = sizeWord.split('..').length > 2;
    if (layout && !this.inRange) throw needsRange();
    if (this.isMatrix && !/[x×]/i.test(sizeWord))
      throw new InputError(`${sizeWord} means square boards; for a matrix, write ${sizeWord}x${sizeWord}`);
    if (this.isPlane && !this.isMatrix) {
      const other = run.takes('layout') ? ', or --layout matrix for antidiagonals' : '';
      run.refuseFormat('b-file', `a b-file needs one index, so give a range such as 2..9 or 4x2..9${other}`);
    }
    if (this.isMatrix && new Set(questions.map(({ size }) => size[1])).size > MOST_LATEX_COLUMNS)
      run.refuseFormat('tex', `a matrix in LaTeX is limited to ${MOST_LATEX_COLUMNS} columns`);
  }

  add({ size }: Sized, report: Report): void {
    const { questions, inRange } = this;
    const rows = report.rows?.map((row) => ({ size: size.join('x'), ...row }));
    const varies = questions[0].size[0] === questions[questions.length - 1].size[0] ? 1 : 0;
    const term = report.term && { ...report.term, n: size[varies] };
    const isResumed = 'restsOnCheckpoint' in report.json;
    const remark = isResumed ? "  (on the checkpoint's word)" : '';
    const text = inRange && rows ? rows.map((row) => this.lines.line(row) + remark).join('\n') : report.text;
    if (this.run.takes('layout')) this.reports.push(report);
    const filed = isResumed ? rows?.map((row) => ({ ...row, 'rests on checkpoint': true })) : rows;
    this.run.emit(
      { ...report, rows: filed, term, text: this.isMatrix ? '' : text, inRange },
      { tight: inRange },
    );
  }

  /** Says what was asked, and prints the matrix of all that was answered. */
  close(): void {
    const { run, reports, inRange, isMatrix } = this;
    if (reports.length === 0) return;
    const question = this.questions[0] as PenultQuestion;
    const restrictions = 'symmetry' in question ? restrictionsOf(question) : [];
    if (!run.flags.layout && restrictions.length === 0) return;
    const asked = askedInWords(question, isMatrix ? 'm × n' : inRange ? '' : undefined) ?? '';
    const title = isMatrix ? asked.replace(/^One of the/, 'Whether there are') : asked;
    const isBare = !run.flags.layout && restrictions.every((name) => FIRST_RESTRICTIONS.includes(name));
    const results = reports.map(({ json }) => json as Answered);
    const isOpen =
      reports.length < this.questions.length || results.some(({ status }) => status === 'undecided');
    const notes = [
      `${title}.`,
      ...(isMatrix && isOpen ? [openInWords(question)] : []),
      ...groundsInWords(results),
    ];
    if (isBare && inRange && !run.flags.json && !run.flags.quiet)
      run.progress.say(`${title}. --layout rows says so in the table.`);
    const matrix = isMatrix ? matrixOf(this.entries((report) => report?.entry ?? '?')) : undefined;
    const terms = this.isPlane
      ? byAntidiagonals(this.entries((report) => report?.term?.value ?? null))
      : undefined;
    const text = `${matrix ? `${textMatrix(matrix)}\n` : ''}\n${notes.join('\n')}`;
    run.tabulate({ title, notes, isBare, matrix, terms, text: inRange && !isBare ? text : undefined });
  }

  /** A search that was stopped leaves the last sizes with no report. */
  private entries(read: (report: Report | undefined) => string | null): MatrixEntry[] {
    return this.questions.map(({ size }, i) => ({ size, value: read(this.reports[i]) }));
  }
}

export function needsRange(): InputError {
  return new InputError('--layout arranges a table, so it needs a range of sizes such as 2..6x2..6');
}

function openInWords({ command }: PenultQuestion): string {
  return `An entry with ${command === 'min' || command === 'max' ? 'bounds or ' : ''}a question mark is open.`;
}
