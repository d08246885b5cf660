// Whether a line that is not a row may be passed over. A row with a label, a note or a slip must not pass for prose,
// or the grid would shrink in silence.

import { InputError } from '../../trusted/base/errors.js';
import { type Line, touches } from '../text/lines.js';
import { fieldsOf, marksIn, type Notation, strayMark } from './notation.js';

/** A size, a date, a name such as V-1-a, a number in a list, or letters with the stops that end a sentence. */
const WORD =
  /\b[1-9]\d?[x×][1-9]\d?\b|\b\w{1,4}([-/])\d+\1\w+|(?<!\S)\d{1,3}\. |\p{L}{2,}(?:[.?]{1,9}(?!\S))?/gu;
/** A letter in both cases, such as xX, is a slip and not a word. */
const WORDY = /(\p{L})(?!\1)\p{L}|[\p{L})] ?=/iu;
const SIZE = /^\W*\d+([x×]| [x×] )\d+\W*$/;
const HEADING = /^#+ (?=\p{L}{2})/u;
const FENCE = /^\s*(```|~~~)\w*\s*$/;
const RULE = /^[\s=-]*$/;
/** What programs write in a cell that they cannot compute. */
const MISSING =
  /NaN|(?<![a-z])(nan|null|[Nn]one|inf|True|False)(?![a-z])|\b(NA|TRUE|FALSE)\b|#(N\/A|NAME\?|(REF|VALUE|NUM|DIV\/0)!)/g;

/** An R is a rook, and does not make a grid one of letters. */
const kindOf = (mark: string): string =>
  mark
    .replace(/\d/, '0')
    .replace(/\p{Ll}/u, 'a')
    .replace(/(?!R)\p{Lu}/u, 'A');

/** What the rows next to a line are like. */
interface Neighbour extends Notation {
  row: string;
  /** Whether no blank line sets the line apart from that row. */
  isAdjacent: boolean;
  isSpaced: boolean;
  marks: string[];
  uses(mark: string): boolean;
  isCell(cell: string): boolean;
}

/** Refuses a line that could be one more of `rows`, of which the first is the nearest. */
export function requireProse(line: Line, rows: Line[], isAdjacent: boolean, notation: Notation): void {
  if (FENCE.test(line.text)) return;
  const marks = [...new Set(marksIn(rows.map(({ text }) => text).join('')))];
  const kinds = new Set(marks.map(kindOf));
  const uses = (mark: string): boolean => kinds.has(kindOf(mark));
  // Digits and the like are common in prose, so they count only beside a grid that has them.
  const isCell = (cell: string): boolean =>
    /^(.|[-+\d.]+)$/u.test(cell) &&
    !notation.stray.test(cell) &&
    (notation.plain.test(cell) || uses(cell) || (marks.length < 2 && /[#*]/.test(cell)));
  const row = rows[0].text;
  const isSpaced = fieldsOf(row).length > 1 || /\S\s+\S/.test(row);
  const neighbour = { ...notation, row, isAdjacent, isSpaced, marks, uses, isCell };

  const spoilt = line.text.replace(MISSING, (word) => ([...word].every(isCell) ? word : '\uFFFD'));
  const text = isAdjacent ? spoilt : spoilt.replace(HEADING, '');
  const otherLetters = new Set(
    splitLike(text, neighbour).filter((cell) => /^\p{L}$/u.test(cell) && !isCell(cell)),
  );
  const isWordy = WORDY.test(text) || otherLetters.size > 1 || (!notation.numeric && SIZE.test(text));
  if (hasSlip(text, isWordy, neighbour)) throw strayMark(line, notation);
  if (holdsRow(text, isWordy, neighbour))
    throw isWordy ? labelled(line, notation) : strayMark(line, notation);
}

function splitLike(text: string, { row, isSpaced }: Neighbour): string[] {
  return fieldsOf(row).length > 1 ? fieldsOf(text) : isSpaced ? text.trim().split(/\s+/) : [...marksIn(text)];
}

/** Whether the line is a row but for some of its cells: it has the shape of one, or marks and no word. */
function hasSlip(text: string, isWordy: boolean, neighbour: Neighbour): boolean {
  const { row, isAdjacent, isSpaced, isCell } = neighbour;
  const cells = splitLike(text, neighbour);
  const fits = cells.length === splitLike(row, neighbour).length;
  // Dashes may stand for the cells of a row only where they are marks, or where no other cell is told apart.
  if (RULE.test(text))
    return fits && isAdjacent && (!neighbour.stray.test(text) || neighbour.marks.length < 2);
  const good = cells.filter(isCell).length;
  if (isWordy) {
    const needed = fieldsOf(row).length > 1 ? 1 : (cells.length + Number(isSpaced)) / 2;
    return fits && isAdjacent && good >= needed;
  }
  const isNumeral = !neighbour.numeric && /^\s*\W?\d+\W?\s*$/.test(text);
  return fits ? isAdjacent || good > 0 : isAdjacent && !isNumeral && [...marksIn(text)].some(isCell);
}

/** Whether a part of the line is as long as a row. A label may add marks to it, and a slip may take one away. */
function holdsRow(text: string, isWordy: boolean, neighbour: Neighbour): boolean {
  const { row, isAdjacent, isSpaced, ragged, numeric, uses, isCell } = neighbour;
  if (RULE.test(text)) return false;
  const lengthOf = (run: string): number =>
    numeric && isSpaced ? (run.match(/[\d.]+/g)?.length ?? 0) : marksIn(run).length;
  const width = lengthOf(row);
  const least = ragged ? 2 : Math.max(2, width > 3 ? width - 1 : width);

  // One mark is a row only where punctuation sets it off.
  const lone = /^\s*(\S)\s+[^\p{L}\s]|[:=]\s*(\S)\s*$/u.exec(text)?.slice(1).join('') ?? '';
  if ((ragged || width === 1) && isAdjacent && isCell(lone)) return true;
  // In a line with no words, or no spaces, the cells count wherever they stand.
  if (!isWordy || (isAdjacent && /^\s*[^\s/]+\s*$/.test(text) && !SIZE.test(text))) {
    const counts = (mark: string): boolean => isCell(mark) && (uses('a') || !/\p{Ll}/u.test(mark));
    if (lengthOf(text.replace(/[^\s,;|]/gu, (mark) => (counts(mark) ? mark : ' '))) >= least) return true;
  }
  // A word or a number is a row only if it is just like one.
  const isRow = (run: string): boolean =>
    !ragged && /^((\p{L})(?!\2+\.*$)\p{L}+\.*|\d\d+)$/u.test(run)
      ? isAdjacent && !isSpaced && uses(run[0]) && lengthOf(run) === width
      : lengthOf(run) >= least;
  return runsOf(text, isCell).some((run) => run.split('/').some(isRow));
}

/** Refuses a line of marks with no word, and one that holds a grid, alone or with the prose `before` it. */
export function requireNoGridIn(line: Line, before: Line | undefined, notation: Notation): void {
  const { stray, plain, ragged } = notation;
  if (![WORDY, SIZE, RULE].some((kind) => kind.test(line.text))) {
    const strays = line.text.match(new RegExp(stray, 'gu'))?.join('') ?? '';
    const hasOnlySigns = !/[\p{L}\d]/u.test(strays) && plain.test(line.text);
    if (hasOnlySigns || 2 * strays.length < marksIn(line.text).length) throw strayMark(line, notation);
  }
  if (!plain.test(line.text)) return;
  const widths = ({ text }: Line): number[] =>
    runsOf(text, (mark) => plain.test(mark))
      .filter((run) => /[^\p{L}\d\s,;|/]/u.test(run))
      .flatMap((run) => run.split('/').map((row) => marksIn(row).length))
      .filter((width) => width > 1);
  const own = widths(line);
  const agree = (a: number, b?: number): boolean => a === b || (!!ragged && b !== undefined);
  if (line.text.includes('/') && own.some((width, i) => agree(width, own[i + 1])))
    throw labelled(line, notation);
  if (
    before &&
    own.length > 0 &&
    touches(before, line) &&
    widths(before).some((width) => agree(width, own[0]))
  )
    throw labelled(before, notation);
}

/** The runs of cells and separators outside the words of a line. */
function runsOf(text: string, isCell: (mark: string) => boolean): string[] {
  const parted = text.replace(WORD, (word, _, at: number) => {
    if (!/^\p{L}{2}/u.test(word) || ![...word].every(isCell)) return '\n';
    // Where letters are cells, a word on its own may be a whole row, but several words are not one.
    const isAlone = !/[#.]/.test(text.charAt(at - 1) + text.charAt(at + word.length));
    return isAlone && WORDY.test(word) ? `\n${word}\n` : word;
  });
  return parted
    .replace(/[^\s,;|"/]/gu, (mark) => (isCell(mark) ? mark : '\n'))
    .split('\n')
    .map((run) => run.trim())
    .filter((run) => !RULE.test(marksIn(run)));
}

function labelled(line: Line, { name }: Notation): InputError {
  return new InputError(`this could be a row of the ${name}; give a label or a note a line of its own`, line);
}
