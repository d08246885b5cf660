// Tables as text.

import { plainText, type Row } from '../../io/tables/tables.js';
import { printable } from '../../trusted/base/text.js';

const shown = (value: Row[string]): string =>
  printable(typeof value === 'boolean' ? (value ? 'yes' : 'no') : plainText(value ?? '-'));

/** Prints a table a row at a time, as results come. The first row also sets the headings and the least widths. */
export class TextTable {
  private widths?: number[];

  constructor(private readonly leastWidths: Record<string, number> = {}) {}

  line(row: Row): string {
    const [headings, values] = [Object.keys(row), Object.values(row).map(shown)];
    const first = !this.widths;
    this.widths ??= headings.map((heading, i) =>
      Math.max(heading.length, values[i].length, this.leastWidths[heading] ?? 0),
    );
    const { widths } = this;
    const pad = (cells: string[]): string =>
      cells
        .map((cell, i) => cell.padEnd(widths[i]))
        .join('  ')
        .trimEnd();
    return first ? `${pad(headings)}\n${pad(values)}` : pad(values);
  }
}

/** A whole table, with columns as wide as they need to be. */
export function textTable(rows: readonly Row[]): string {
  const widest = (heading: string): number =>
    rows.reduce((most, row) => Math.max(most, shown(row[heading]).length), 0);
  const table = new TextTable(
    Object.fromEntries(Object.keys(rows[0] ?? {}).map((heading) => [heading, widest(heading)])),
  );
  return rows.map((row) => table.line(row)).join('\n');
}

/** Flush right, so that digits line up. The mark of an uncertified entry hangs out. */
export function textMatrix({
  rows,
  headings,
}: {
  rows: readonly Row[];
  headings: readonly string[];
}): string {
  const lines = [headings, ...rows.map((row) => headings.map((heading) => shown(row[heading])))].map(
    (cells) => cells.map((cell) => (cell.endsWith('*') ? cell : `${cell} `)),
  );
  const widths = headings.map((_, i) => Math.max(...lines.map((cells) => cells[i].length)));
  return lines
    .map((cells) =>
      cells
        .map((cell, i) => cell.padStart(widths[i]))
        .join(' ')
        .trimEnd(),
    )
    .join('\n');
}
