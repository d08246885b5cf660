// Any crossword file. Its content decides the format; its name serves only to explain a file that is damaged.

import type { Crossword } from '../../rules/crossword.js';
import { InputError } from '../../support/errors.js';
import { tooLarge } from '../../support/files.js';
import { decodeText } from '../text.js';
import { crosswordOf, type ReadCrossword } from './crossword.js';
import { withoutWrapper } from './ipuz.js';
import { MAX_XML_BYTES, readJpz } from './jpz.js';
import { readJsonGrids } from './json.js';
import { isPuz, isPuzText, readPuz, readPuzText } from './puz.js';
import { readTextGrids } from './text.js';
import { isXd, readXd } from './xd.js';
import { isZip, puzzleInZip } from './zip.js';

export const MAX_CROSSWORD_BYTES = 32 * 2 ** 20;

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
  if (/^\s*[[{]/.test(text)) return readJsonGrids(text, file);
  if (isPuzText(text)) return alone(readPuzText(text, file));
  if (/^\s*<(?!!--)/.test(text) || text.includes('rectangular-puzzle')) return alone(readJpz(text, file));
  if (ending === 'xd' || isXd(text)) return alone(readXd(text, file));
  if (ending) throw new InputError(`this is not a whole .${ending} file`, { file });
  if (/\d/.test(text) && /^[\d\s,;]*$/.test(text)) return readPermutations(text, file);
  return readTextGrids(text, file);
}

/** One to a line. */
function readPermutations(text: string, file?: string): ReadCrossword[] {
  if (/^[01\s,;]*$/.test(text) && text.includes('0')) {
    throw new InputError('either 0 or 1 could be the blocks; write # for a block and . for a white cell', {
      file,
    });
  }
  return text
    .split('\n')
    .flatMap((permutation, i) =>
      /\d/.test(permutation) ? [{ ...crosswordOf({ permutation }, { file, line: i + 1 }), rooks: null }] : [],
    );
}
