// The table of a command that answers one question for each size: rows while they come, or a matrix at the end.

import { byAntidiagonals, type MatrixEntry, matrixOf } from '../../io/tables/matrix.js';
import { InputError } from '../../trusted/base/errors.js';
import { type BoardSize, boardName } from '../../trusted/boards/size.js';
import { askedInWords } from './asked.js';
import type { Report } from './report.js';
import type { Run } from './run.js';
import { namesOf, sidesOf } from './sizes.js';
import { entryOf, standingOf } from './standing.js';

/** TeX sets nothing wider than about 5 m. */
const MOST_LATEX_COLUMNS = 200;

export class Layout {
  private readonly reports: Report[] = [];
  private readonly onCheckpoint: string[] = [];
  private readonly names: string[];
  /** For each size, the numbers in its name, or else its place in its file. */
  private readonly sides: number[][];
  /** Each side as a number if all the sizes share it, and otherwise as a letter, such as ['4', 'n']. */
  private readonly pattern: string[];
  private readonly isMatrix: boolean;

  constructor(
    private readonly run: Run,
    sizes: readonly BoardSize[],
  ) {
    this.names = namesOf(sizes);
    this.sides = sizes.map((size, i) => (this.isNumbered ? [i + 1] : sidesOf(size)));
    this.pattern = patternOf(this.sides);
    this.isMatrix = run.flags.layout === 'matrix';
    if (this.isMatrix && this.pattern.length !== 2)
      throw new InputError(
        'a matrix needs boards that have rows and columns, such as 2..6x2..6 or torus:3..6x3..6',
      );
    if (this.indices > 1 && !this.isMatrix) {
      const other =
        run.takes('layout') && this.pattern.length === 2 ? ', or --layout matrix for antidiagonals' : '';
      run.refuseFormat('b-file', `a b-file needs one index, so give a range such as 2..9 or 4x2..9${other}`);
    }
    if (this.isMatrix && new Set(this.sides.map(([, columns]) => columns)).size > MOST_LATEX_COLUMNS)
      run.refuseFormat('tex', `a matrix in LaTeX is limited to ${MOST_LATEX_COLUMNS} columns`);
  }

  private get isNumbered(): boolean {
    return this.names[0] === 'board 1';
  }

  private get indices(): number {
    return new Set(this.pattern.filter((side) => /\D/.test(side))).size;
  }

  /** The reports must come in the order of the sizes. */
  add(question: { size: BoardSize }, report: Report): void {
    const { run } = this;
    const i = this.reports.push(report) - 1;
    const size = this.isNumbered ? this.names[i] : boardName(question.size);
    const title = askedInWords(question, this.boardsInWords(question.size));
    if (title) run.describe(title);
    if ('restsOnCheckpoint' in report.json) this.onCheckpoint.push(size);
    if ('transposeOf' in report.json)
      run.note('The question is the same when transposed, so m × n and n × m were solved once.');
    const term = report.term && { ...report.term, n: this.sides[i][this.pattern.lastIndexOf('n')] };
    run.emitRow({ ...report, rows: report.rows?.map((row) => ({ size, ...row })), term });
  }

  close(): void {
    const { run, onCheckpoint } = this;
    if (onCheckpoint.length > 0)
      run.note(
        `For ${onCheckpoint.join(', ')}, a bound rests on a checkpoint, and this run saw no proof of it.`,
      );
    if (!this.isMatrix) return;
    run.answers.matrix = matrixOf(this.entries(entryOf));
    if (this.indices < 2) return;
    const standings = byAntidiagonals(this.entries((report) => (report ? standingOf(report) : null)));
    run.answers.antidiagonals = byAntidiagonals(this.entries((report) => report?.term?.value ?? null)).map(
      (term, i) => ({ ...term, certified: standings[i]?.value === 'certified' }),
    );
  }

  /** "4 × n", or "torus:nxn". The kind is the question's, since the rules may wrap a rectangle. */
  private boardsInWords(size: BoardSize): string {
    if (this.isNumbered) return `each of the ${this.names.length} given boards`;
    const pattern = this.isMatrix ? ['m', 'n'] : this.pattern;
    return typeof size === 'string' ? size.replace(/[\dx]+$/, pattern.join('x')) : pattern.join(' × ');
  }

  /** A run that was stopped leaves the last sizes with no report. */
  private entries(read: (report: Report | undefined) => string | null): MatrixEntry[] {
    return this.sides.map(([rows, columns], i) => ({ size: [rows, columns], value: read(this.reports[i]) }));
  }
}

/** Sides that are always equal share a letter, and the last letter is n. */
function patternOf(sides: readonly number[][]): string[] {
  const axes = sides[0].map((_, axis) => sides.map((each) => each[axis]));
  const keys = axes.map(String);
  const varying = keys.filter((_, axis) => new Set(axes[axis]).size > 1);
  const lettered = [...new Set(varying.length > 0 ? varying : keys.slice(-1))];
  const letters = 'ijklmn'.slice(-lettered.length);
  return keys.map((key, axis) => letters[lettered.indexOf(key)] ?? `${axes[axis][0]}`);
}

export function needsRange(): InputError {
  return new InputError('--layout arranges a table, so it needs a range of sizes such as 2..6x2..6');
}
