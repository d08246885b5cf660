// The table of a command that answers one question for each size: rows while they come, or a matrix at the end.

import { byAntidiagonals, type MatrixEntry, matrixOf } from '../../io/tables/matrix.js';
import { InputError } from '../../trusted/base/errors.js';
import { askedInWords } from './asked.js';
import type { Report } from './report.js';
import type { Run } from './run.js';
import { entryOf, standingOf } from './standing.js';

type Size = readonly [rows: number, columns: number];

/** TeX sets nothing wider than about 5 m. */
const MOST_LATEX_COLUMNS = 200;

export class Layout {
  private readonly reports = new Map<string, Report>();
  private readonly onCheckpoint: string[] = [];
  /** What the sizes have in common, such as "4 × n". */
  private readonly pattern: string;

  constructor(
    private readonly run: Run,
    private readonly sizes: readonly Size[],
  ) {
    this.pattern = patternOf(sizes);
    const isMatrix = run.flags.layout === 'matrix';
    if (this.isPlane && !isMatrix) {
      const other = run.takes('layout') ? ', or --layout matrix for antidiagonals' : '';
      run.refuseFormat('b-file', `a b-file needs one index, so give a range such as 2..9 or 4x2..9${other}`);
    }
    if (isMatrix && new Set(sizes.map(([, columns]) => columns)).size > MOST_LATEX_COLUMNS)
      run.refuseFormat('tex', `a matrix in LaTeX is limited to ${MOST_LATEX_COLUMNS} columns`);
  }

  private get isPlane(): boolean {
    return this.pattern === 'm × n';
  }

  add(question: { size: Size }, report: Report): void {
    const { run } = this;
    const size = question.size.join('x');
    const title = askedInWords(question, run.flags.layout === 'matrix' ? 'm × n' : this.pattern);
    if (title) run.describe(title);
    this.reports.set(size, report);
    if ('restsOnCheckpoint' in report.json) this.onCheckpoint.push(size);
    if ('transposeOf' in report.json)
      run.note('The question is the same when transposed, so m × n and n × m were solved once.');
    const term = report.term && { ...report.term, n: question.size[this.pattern.endsWith('n') ? 1 : 0] };
    run.emitRow({ ...report, rows: report.rows?.map((row) => ({ size, ...row })), term });
  }

  close(): void {
    const { run, onCheckpoint } = this;
    if (onCheckpoint.length > 0)
      run.note(
        `For ${onCheckpoint.join(', ')}, a bound rests on a checkpoint, and this run saw no proof of it.`,
      );
    if (run.flags.layout !== 'matrix') return;
    run.answers.matrix = matrixOf(this.entries(entryOf));
    if (!this.isPlane) return;
    const standings = byAntidiagonals(this.entries((report) => (report ? standingOf(report) : null)));
    run.answers.antidiagonals = byAntidiagonals(this.entries((report) => report?.term?.value ?? null)).map(
      (term, i) => ({ ...term, certified: standings[i]?.value === 'certified' }),
    );
  }

  /** A run that was stopped leaves the last sizes with no report. */
  private entries(read: (report: Report | undefined) => string | null): MatrixEntry[] {
    return this.sizes.map((size) => ({ size, value: read(this.reports.get(size.join('x'))) }));
  }
}

function patternOf(sizes: readonly Size[]): string {
  if (sizes.every(([rows, columns]) => rows === columns)) return 'n × n';
  const [[rows, columns]] = sizes;
  if (sizes.every((size) => size[0] === rows)) return `${rows} × n`;
  return sizes.every((size) => size[1] === columns) ? `n × ${columns}` : 'm × n';
}

export function needsRange(): InputError {
  return new InputError('--layout arranges a table, so it needs a range of sizes such as 2..6x2..6');
}
