// Across Lite's binary .puz, and its text form. Scrambling changes only letters, so the blocks of a locked puzzle read as usual.

import { InputError } from '../../trusted/base/errors.js';
import type { Crossword } from '../../trusted/rooks/crossword.js';
import { fromSquares, requireKnownMarks } from './squares.js';

const MAGIC = 'ACROSS&DOWN\0';

/** Offsets from the magic string, which follows a two-byte checksum and any junk. */
const [WIDTH, HEIGHT, CLUES, SOLUTION] = [0x2a, 0x2b, 0x2c, 0x32];

/** The title, the author, the copyright and the notes. */
const OTHER_STRINGS = 4;
const SECTIONS = ['GRBS', 'RTBL', 'LTIM', 'GEXT', 'RUSR'];

export function isPuz(bytes: Buffer): boolean {
  return bytes.includes(MAGIC);
}

export function readPuz(whole: Buffer, file?: string): Crossword {
  if (!isPuz(whole))
    throw new InputError('this is not a whole .puz file: it has no ACROSS&DOWN header', { file });
  const bytes = whole.subarray(whole.indexOf(MAGIC));
  const cutShort = (where: string): InputError =>
    new InputError(`the .puz file is cut short in its ${where}`, { file });
  if (bytes.length < SOLUTION) throw cutShort('header');
  const size = { rows: bytes[HEIGHT], columns: bytes[WIDTH] };
  const cells = size.rows * size.columns;
  let at = SOLUTION + 2 * cells;
  if (bytes.length < at) throw cutShort('grid');
  for (let strings = bytes.readUInt16LE(CLUES) + OTHER_STRINGS; strings > 0; strings--) {
    at = bytes.indexOf(0, at) + 1;
    if (at === 0) throw cutShort('clues');
  }
  // Each extra section is a name, a length, a checksum, its data and a zero. Whatever else follows is junk.
  while (
    at < bytes.length &&
    SECTIONS.some((name) => name.startsWith(bytes.toString('latin1', at, at + 4)))
  ) {
    at += 9 + (at + 6 <= bytes.length ? bytes.readUInt16LE(at + 4) : 0);
    if (at > bytes.length) throw cutShort('extra sections');
  }

  const isBlock = (offset: number): boolean => '.:'.includes(String.fromCharCode(bytes[SOLUTION + offset]));
  const whiteAt = (cell: number): boolean => {
    // The solver's grid repeats the blocks, which exposes a wrong size. A diagramless one may leave them unmarked.
    const agrees =
      isBlock(cell) === isBlock(cells + cell) ||
      [cell, cells + cell].some((i) => bytes[SOLUTION + i] === 0x3a);
    if (agrees) return !isBlock(cell);
    throw new InputError(
      "the .puz file is damaged: its solution and its solver's grid have different blocks",
      { file },
    );
  };
  return fromSquares(size, (row, column) => ({ white: whiteAt(row * size.columns + column) }), file);
}

export function isPuzText(text: string): boolean {
  return /^\s*<ACROSS PUZZLE/i.test(text);
}

export function readPuzText(text: string, file?: string): Crossword {
  const [, width, height, layout] = /<SIZE>\s*(\d+)x(\d+)\s*<GRID>([^<]*)</i.exec(text) ?? [];
  const size = { rows: Number(height), columns: Number(width) };
  const rows = layout?.trim().split(/\s+/) ?? [];
  if (rows.length !== size.rows || rows.some(({ length }) => length !== size.columns)) {
    throw new InputError('this Across Lite text is cut short, or its <GRID> is not of its <SIZE>', { file });
  }
  const [, rebus = ''] = /<REBUS>([^<]*)/i.exec(text) ?? [];
  requireKnownMarks([...rows.join('')], `.:${rebus}`, { file });
  return fromSquares(size, (row, column) => ({ white: !'.:'.includes(rows[row][column]) }), file);
}
