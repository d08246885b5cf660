// Any crossword file. Its content decides the format; its name serves only to explain a file that is damaged.

import { InputError } from '../../trusted/base/errors.js';
import { tooLarge } from '../../trusted/base/files.js';
import { decodeText } from '../../trusted/base/text.js';
import type { Crossword } from '../../trusted/rooks/crossword.js';
import { crosswordOf } from '../grid/query.js';
import { withoutWrapper } from './ipuz.js';
import { MAX_XML_BYTES, readJpz } from './jpz.js';
import { readJsonGrids } from './json.js';
import { isPuz, isPuzText, readPuz, readPuzText } from './puz.js';
import type { ReadCrossword } from './squares.js';
import { readTextGrids } from './text.js';
import { isXd, readXd } from './xd.js';
import { isZip, puzzleInZip } from './zip.js';

export const MAX_CROSSWORD_BYTES = 32 * 2 ** 20;
const MAX_LINES = 500_000;
const MAX_CELLS = 32_000_000;

/** Every crossword in a file: text, JSON, permutations, .puz, .ipuz, .jpz or .xd. */
export function readCrosswords(input: Uint8Array | string, file?: string): ReadCrossword[] {
  if (typeof input !== 'string' && !(input instanceof Uint8Array))
    throw new InputError("expected a file's bytes or its text");
  const bytes =
    typeof input === 'string'
      ? Buffer.from(input)
      : Buffer.from(input.buffer, input.byteOffset, input.length);
  if (bytes.length > MAX_CROSSWORD_BYTES) throw tooLarge(file ?? 'the crossword', MAX_CROSSWORD_BYTES);
  const ending = /\.(puz|ipuz|jpz|xd)$/i.exec(file ?? '')?.[1].toLowerCase();
  const alone = (crossword: Crossword): ReadCrossword[] => [{ ...crossword, rooks: null }];
  if (isZip(bytes)) return alone(readJpz(decodeText(puzzleInZip(bytes, MAX_XML_BYTES, file), file), file));
  if (isPuz(bytes) || ending === 'puz') return alone(readPuz(bytes, file));

  const text = withoutWrapper(decodeText(bytes, file), file);
  if (/^\s*[[{]/.test(text)) return collected(readJsonGrids(text, file), file);
  if (isPuzText(text)) return alone(readPuzText(text, file));
  if (/^\s*<(?!!--)/.test(text) || text.includes('rectangular-puzzle')) return alone(readJpz(text, file));
  requireFewLines(text, file);
  if (ending === 'xd' || isXd(text)) return [readXd(text, file)];
  if (ending) throw new InputError(`this is not a whole .${ending} file`, { file });
  if (/\d/.test(text) && /^[\d\s,;]*$/.test(text)) return collected(readPermutations(text, file), file);
  return readTextGrids(text, file);
}

function requireFewLines(text: string, file?: string): void {
  // A slash also ends a row.
  const ends = /[\n/]/g;
  for (let lines = 1; ends.test(text); lines++) {
    if (lines > MAX_LINES) throw new InputError(`the file is past the limit of ${MAX_LINES} lines`, { file });
  }
}

/** A short permutation stands for a large grid, so the size of the file does not bound these. */
function collected(crosswords: Iterable<ReadCrossword>, file?: string): ReadCrossword[] {
  const all: ReadCrossword[] = [];
  let cells = 0;
  for (const crossword of crosswords) {
    cells += crossword.grid.length * crossword.grid[0].length;
    if (cells > MAX_CELLS)
      throw new InputError(`the grids are past the limit of ${MAX_CELLS} cells in all`, { file });
    all.push(crossword);
  }
  return all;
}

/** One to a line. */
function* readPermutations(text: string, file?: string): Generator<ReadCrossword> {
  if (/^[01\s,;]*$/.test(text) && text.includes('0')) {
    throw new InputError('either 0 or 1 could be the blocks; write # for a block and . for a white cell', {
      file,
    });
  }
  for (const [i, permutation] of text.split('\n').entries()) {
    if (/\d/.test(permutation)) yield { ...crosswordOf({ permutation }, { file, line: i + 1 }), rooks: null };
  }
}
