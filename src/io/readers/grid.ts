// Where the grids are in a text, among titles, remarks and blank lines. Boards, weights, crosswords and Hex patterns
// are all found here, under one rule: what could be part of a grid is read, or refused with its line and cause.

import { InputError } from '../../trusted/base/errors.js';
import { type Line, linesOf, touches } from '../text/lines.js';
import { fieldsOf, marksIn, type Notation } from './notation.js';
import { requireNoGridIn, requireProse } from './prose.js';

/** The rows from one line of prose to the next, in blocks with blank lines between them. */
export type Section = Line[][];

interface Run {
  rows: Line[];
  /** The nearest lines of prose above and below the rows. */
  above?: Line;
  below?: Line;
}

const LONGEST_LINE = 8_000_000;

const isBlank = ({ text }: Line): boolean => !/[^\s,;|"]/.test(text);

export function* sectionsOf(text: string, notation: Notation, file?: string): Generator<Section> {
  let previous: (Run & { section: Section }) | undefined;
  for (const run of runsOf(text, notation, file)) {
    const section = blocksOf(run.rows, notation);
    const rows = section.flat().filter((row) => !isBlank(row));
    const { above, below } = run;
    // Beside double-spaced rows, a blank line sets nothing apart.
    const adjoins = (upper?: Line, lower?: Line): boolean =>
      section.length === rows.length || touches(upper, lower);
    if (above) requireProse(above, rows.slice(0, 100), adjoins(above, rows[0]), notation);
    if (below) requireProse(below, rows.slice(-100).reverse(), adjoins(rows.at(-1), below), notation);
    const [upper = [], first] = [previous?.section.at(-1), section[0]];
    if (touches(upper.at(-1), previous?.below) && touches(above, first[0])) {
      const bothTitled = previous?.above !== undefined && upper.length === first.length;
      if (notation.ragged || (!bothTitled && couldBeOne(upper, first)))
        throw new InputError(`this line lies inside a ${notation.name}, but is not a row of it`, above);
    }
    previous = { ...run, section };
    yield section;
  }
}

/** Blank lines separate grids of several rows. Between single rows they are only spacing. */
export function gridsOf(section: Section): Line[][] {
  const single = section.filter(({ length }) => length === 1);
  if (single.length === section.length) return [section.flat()];
  if (single.length === 0) return section;
  throw new InputError(
    'this row stands apart: remove the blank line beside it, or give it a title',
    single[0][0],
  );
}

/** The same, except that single rows are joined to the one taller block, if there is just one: a blank line has slipped in. */
export function rectanglesOf(section: Section): Line[][] {
  return section.filter(({ length }) => length > 1).length === 1 ? [section.flat()] : gridsOf(section);
}

function couldBeOne(upper: Line[], lower: Line[]): boolean {
  const [width, other] = [upper, lower].map(([{ text }]) => marksIn(text).length);
  return (
    width === other && (Math.min(upper.length, lower.length) === 1 || upper.length + lower.length === width)
  );
}

function* runsOf(text: string, notation: Notation, file?: string): Generator<Run> {
  const marksOf = (line?: Line): string | undefined =>
    line && !notation.stray.test(line.text) ? line.text : undefined;
  const lines = plainLines(text, notation, file);
  let run: Run = { rows: [] };
  let [above, line]: (Line | undefined)[] = [undefined, lines.next().value];
  let [filled, height] = [false, 0];
  while (line) {
    const below: Line | undefined = lines.next().value;
    const beside = [touches(above, line) ? above : undefined, touches(line, below) ? below : undefined];
    const isRow =
      notation.isRow?.(line.text, beside.map(marksOf)) ?? /[^/]/.test(marksIn(marksOf(line) ?? ''));
    if (isBlank(line) || isRow) {
      filled ||= !isBlank(line);
      height = isBlank(line) || line.text.includes('/') || !beside[0] ? 0 : height + 1;
      // A crossword may have a line of bars under each row.
      if (height > 2 * notation.mostRows)
        throw new InputError(`the ${notation.name} is past the limit of ${notation.mostRows} rows`, line);
      run.rows.push(line);
    } else {
      requireNoGridIn(line, filled ? undefined : run.above, notation);
      if (filled) yield { ...run, below: line };
      [run, filled, height] = [{ rows: [], above: line }, false, 0];
    }
    [above, line] = [line, below];
  }
  if (filled) yield run;
}

/** An e-mail quotes with ">", and a word processor turns three dots into one character. */
function* plainLines(text: string, notation: Notation, file?: string): Generator<Line, undefined> {
  let [last, yielded] = [0, 0];
  for (const line of linesOf(text, file)) {
    if (line.text.length > LONGEST_LINE)
      throw new InputError(`this line is longer than any ${notation.name}`, line);
    const kept = notation.comment ? line.text.replace(notation.comment, '') : line.text;
    if (kept !== line.text && kept.trim() === '') {
      // A line that is all comment leaves no gap.
      if (line.line === last + 1) last++;
      continue;
    }
    const text = (notation.respell?.(kept) ?? kept)
      .replace(/^[\s>]+/, (lead) => lead.replaceAll('>', ' '))
      .replaceAll('…', '...');
    if (!/[\S\t]/.test(text)) continue;
    yield { text, file, line: line.line, follows: line.line === last + 1 ? yielded : undefined };
    last = yielded = line.line;
  }
}

/** A line of blank fields is a blank line where empty cells are spelt out. Elsewhere it may be a row of them. */
function blocksOf(lines: Line[], notation: Notation): Section {
  const filled = lines.filter((line) => !isBlank(line));
  const keepsBlanks = !filled.some(({ text }) => notation.empty?.test(text));
  const tabbed = filled.some(({ text }) => fieldsOf(text).length > 1 && text.includes('\t'));
  const rows = keepsBlanks ? lines.filter(({ text }) => tabbed || /\S/.test(text)) : filled;
  const blocks: Section = [];
  rows.forEach((row, i) => {
    const parts = row.text.replace(/\/\s*$/, '').split('/');
    const follows = touches(rows[i - 1], row);
    const followsParts = follows && /\/\s*\S/.test(rows[i - 1].text);
    if (follows && !isBlank(row) && !isBlank(rows[i - 1]) && followsParts !== parts.length > 1)
      throw new InputError(
        'some rows have / between them, and others are on their own lines; use one or the other',
        row,
      );
    if (follows && !followsParts && parts.length === 1)
      blocks[blocks.length - 1].push({ ...row, text: parts[0] });
    else blocks.push(parts.map((text) => ({ ...row, text })));
  });
  return blocks.filter((block) => !block.every(isBlank));
}
