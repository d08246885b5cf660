// Tables of results as LaTeX and CSV, and sequences as OEIS b-files.

import { type Keys, refuseUnknownKeys } from '../../trusted/base/keys.js';
import { printable } from '../../trusted/base/text.js';
import { typeset } from '../pictures/board.js';
import { escapeLatex, latexFile } from '../pictures/latex.js';

/** A formula in a table. `latex` is what goes between dollar signs, and is written as it is. */
export interface Maths {
  text: string;
  latex: string;
  /** Whether a line may break inside it, as in a long sum. */
  breaks: boolean;
}

/** One line of a table, keyed by heading. Null is a value that is not known. */
export type Row = Readonly<Record<string, string | number | boolean | Maths | null>>;

/** The nth term of a sequence; the value is null if it is not settled. */
export interface Term {
  n: number;
  value: string | null;
}

export interface TableOptions {
  /** The columns, in order. By default, those of the rows. */
  headings?: readonly string[];
  /** Sets every column flush right, its ranges with a dash, and a final * as a mark that hangs out. */
  matrix?: boolean;
  /** Sentences set under the table, such as what was asked. */
  notes?: readonly string[];
}

export const TABLE_KEYS: Keys<TableOptions> = { headings: true, matrix: true, notes: true };

export interface Column {
  heading: string;
  /** Whether it holds only numbers, which are set flush right. */
  numeric: boolean;
  /** As a person reads them. */
  cells: string[];
}

export function plainText(value: NonNullable<Row[string]>): string {
  return typeof value === 'object' ? value.text : String(value);
}

const NUMBER = /^-?\d+(\.\d+)?$/;
/** In the name of a folder, such as proofs/3x3, the x is a letter. */
const PATH = /^\S*\/\S*$/;

/** More rows than these do not fit on a page. */
const PAGE_ROWS = 40;
/** In letters: the width of an article's text, the gap between columns, and the narrowest column that is wrapped. */
const [LINE, GAP, NARROW] = [70, 2.5, 9];

const headingsOf = (rows: readonly Row[]): string[] => [...new Set(rows.flatMap((row) => Object.keys(row)))];

function withSigns(entry: string): string {
  const signed = entry
    .replace('>=', '≥')
    .replace('<=', '≤')
    .replace(/-(?=\d)/g, '−');
  return signed.replaceAll('..', signed.includes('−') ? ' to ' : '–');
}

export function columnsOf(
  rows: readonly Row[],
  { headings = headingsOf(rows), matrix = false }: TableOptions = {},
): Column[] {
  const set = matrix
    ? withSigns
    : (text: string) => (PATH.test(text) ? text : typeset(text).replace('>=', '≥'));
  return headings.map((heading) => {
    const values = rows.map((row) => row[heading] ?? null);
    return {
      heading,
      numeric: matrix || values.every((value) => value === null || NUMBER.test(String(value))),
      cells: values.map((value) =>
        typeof value === 'boolean' ? (value ? 'yes' : 'no') : set(plainText(value ?? '–')),
      ),
    };
  });
}

function mathsAt(row: Row, heading: string): Maths | null {
  return typeof row[heading] === 'object' ? row[heading] : null;
}

const longest = (texts: string[]): number => texts.reduce((most, text) => Math.max(most, text.length), 0);
const total = (numbers: number[]): number => numbers.reduce((sum, each) => sum + each, 0);

/** LaTeX's letter for each column. In a table too wide for the page, the columns of prose are wrapped. */
function layoutOf(columns: Column[], rows: readonly Row[]): string[] {
  const sizes = columns.map(({ heading, numeric, cells }) => {
    // A formula that cannot break has a line for each of its cases.
    const isRigid = rows.some((row) => mathsAt(row, heading)?.breaks === false);
    const width = longest([heading, ...cells.flatMap((cell) => (isRigid ? cell.split('; ') : cell))]);
    const words = cells.flatMap((cell) => cell.split(' '));
    return { width, least: numeric || isRigid ? width : Math.min(width, Math.max(NARROW, longest(words))) };
  });
  const fits = total(sizes.map(({ width }) => width + GAP)) <= LINE;
  const spare = Math.max(0, LINE - total(sizes.map(({ least }) => least + GAP)));
  // The square root keeps the longest column from taking all the spare room.
  const shares = sizes.map(({ width, least }) => Math.sqrt(width - least));
  return columns.map(({ numeric }, i) => {
    if (fits || shares[i] === 0) return numeric ? 'r' : 'l';
    const letters = sizes[i].least + (spare * shares[i]) / total(shares);
    return `>{\\raggedright\\arraybackslash}p{${(0.48 * letters).toFixed(1)}em}`;
  });
}

/** A booktabs table that compiles alone and can also be `\input`. Above 40 rows it is a longtable. */
export function writeLatexTable(rows: readonly Row[], options: TableOptions = {}): string {
  refuseUnknownKeys('the options of writeLatexTable', options, TABLE_KEYS);
  const columns = columnsOf(rows, options);
  const layout = layoutOf(columns, rows);
  const line = (cells: string[]): string => `  ${cells.join(' & ')} \\\\`;
  const cellAt = ({ heading, cells }: Column, i: number): string => {
    const maths = mathsAt(rows[i], heading);
    if (maths) return `$${maths.latex}$`;
    const isMarked = options.matrix && cells[i].endsWith('*');
    return isMarked ? `${escapeLatex(cells[i].slice(0, -1))}\\rlap{*}` : escapeLatex(cells[i]);
  };
  const long = rows.length > PAGE_ROWS;
  const environment = long ? 'longtable' : 'tabular';
  const body = [
    `\\begin{${environment}}{${layout.join('')}}`,
    '  \\toprule',
    line(columns.map(({ heading }) => escapeLatex(heading))),
    `  \\midrule${long ? '\\endhead' : ''}`,
    // A rule would take an opening parenthesis as its option.
    ...rows.map((_, i) => line(columns.map((column) => cellAt(column, i))).replace(/^ *\(/, '  {(}')),
    '  \\bottomrule',
    `\\end{${environment}}`,
  ];
  const packages = ['booktabs', layout.some((each) => each.length > 1) && 'array', long && 'longtable'];
  const whole = withNotes(body.join('\n'), options.notes ?? [], long);
  return latexFile(withItalics(whole), packages.filter(Boolean).join(','), {
    cropped: !long,
  });
}

const upTo = (last: number): string => ['1', '1, 2', '1, 2, 3'][last - 1] ?? String.raw`1, \dots, ${last}`;

/** The sides m and n of a table's boards are variables. */
function withItalics(latex: string): string {
  return latex
    .replace(escapeLatex('m \\ n'), () => '$m \\backslash n$')
    .replace(
      / ([mn]|\d+) \$\{\\times\}\$ ([mn]|\d+)\b/g,
      (_, rows, columns) => ` $${rows} \\times ${columns}$`,
    )
    .replace(/ ((?:\d+|m)xn|nx(?:\d+|m))\b/g, (_, size) => ` $${size.replace('x', ' \\times ')}$`)
    .replace(/ at n = 1\b(?:\.\.(\d+))?/g, (_, last) => ` at $n = ${upTo(Number(last ?? 1))}$`);
}

/** Small print under the table, and as wide as it unless it is narrow. An author's own \caption still goes round both. */
function withNotes(table: string, notes: readonly string[], long: boolean): string {
  if (notes.length === 0) return table;
  const text = String.raw`\footnotesize\raggedright ${escapeLatex(typeset(notes.join(' ')))}`;
  if (long)
    return String.raw`${table}
{${text}\par}`;
  return String.raw`\ifdefined\PenultTable\else\newsavebox\PenultTable\fi
\begin{lrbox}{\PenultTable}%
${table}%
\end{lrbox}%
\begin{minipage}{\ifdim\wd\PenultTable>18em\wd\PenultTable\else18em\fi}
\centerline{\usebox\PenultTable}\medskip
${text}
\end{minipage}`;
}

/** CSV with a line of headings. Text that a spreadsheet would run as a formula gets an apostrophe before it. */
export function writeCsv(rows: readonly Row[], options: Pick<TableOptions, 'headings'> = {}): string {
  refuseUnknownKeys('the options of writeCsv', options, { headings: true });
  const { headings = headingsOf(rows) } = options;
  const field = (value: Row[string] | undefined): string => {
    const text = printable(plainText(value ?? ''));
    const inert = /^\s*[=+\-@]/.test(text) && !NUMBER.test(text) ? `'${text}` : text;
    return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
  };
  const lines = [headings, ...rows.map((row) => headings.map((heading) => row[heading]))];
  return lines.map((line) => `${line.map(field).join(',')}\n`).join('');
}

/** The terms before the first that is unsettled or missing, since a b-file may have no gap. */
export function settledTerms(terms: readonly Term[]): Term[] {
  const end = terms.findIndex(({ n, value }, i) => value === null || n !== terms[0].n + i);
  return terms.slice(0, end < 0 ? terms.length : end);
}

/** An OEIS b-file: `notes` as comments, and then lines of n and a(n), up to the first term that is not settled. */
export function writeBFile(terms: readonly Term[], options: Pick<TableOptions, 'notes'> = {}): string {
  refuseUnknownKeys('the options of writeBFile', options, { notes: true });
  const comments = (options.notes ?? []).map((note) => `# ${printable(note).replaceAll('×', 'X')}`);
  return [...comments, ...settledTerms(terms).map(({ n, value }) => `${n} ${value}`)]
    .map((line) => `${line}\n`)
    .join('');
}
