// Matrices as NumPy, Sage and Mathematica print them, which is not JSON.

import { InputError } from '../../trusted/base/errors.js';
import { withoutFloats } from './floats.js';

const CALL = /^\s*(?:\w+ *= *)?(?:(?:np\.|numpy\.)?(?:array|matrix)\((?=\[))?/i;
const CALL_END = /(?:,\s*(?:shape=\([\d, ]*\)|dtype=[\w.']+))*\)$/;

/** The entries of each matrix. Null if the text is anything else, or is JSON. */
export function printedMatrices(text: string, file?: string): string[][][] | null {
  const [call] = CALL.exec(text) ?? [''];
  if (!/[[{]/.test(text.charAt(call.length))) return null;
  const rest = text.slice(call.length).trimEnd();
  const bare = (call.endsWith('(') ? rest.replace(CALL_END, '') : rest)
    .replaceAll('True', '1')
    .replaceAll('False', '0');
  const body = withoutFloats(bare);
  const isJson = bare === text.trim() && !/\{|\d\s+-?\d|\d\.(?!\d)/.test(body);
  if (isJson || /[^-\d.\s,[\]{}]/.test(body) || !/\d/.test(body)) return null;
  if (body.includes('...')) throw new InputError('the matrix was printed with entries left out', { file });

  // What lies around the rows and the rows alternate.
  const pieces = body.split(/[[{]([^[\]{}]*)[\]}]/);
  const around = pieces.filter((_, i) => i % 2 === 0).join('');
  if (/[^\s,[\]{}]/.test(around) || around.split(/[[{]/).length !== around.split(/[\]}]/).length)
    throw new InputError('the brackets of this matrix do not match', { file });
  const isNested = /[[{]/.test(around);
  const matrices: string[][][] = [];
  for (let i = 1; i < pieces.length; i += 2) {
    if (i === 1 || (isNested ? /[\]}]/ : /\n\s*\n/).test(pieces[i - 1])) matrices.push([]);
    const entries = pieces[i]
      .trim()
      .replace(/,$/, '')
      .split(/\s*,\s*|\s+/);
    matrices[matrices.length - 1].push(
      entries.map((entry) => entry.replace(/(?<=\d)\.0*$/, '').replace(/^-0$/, '0')),
    );
  }
  // Sage's rows have no brackets around them all, so a blank line beside a single row is only spacing.
  const tall = matrices.filter(({ length }) => length > 1).length;
  return !isNested && tall < matrices.length && tall <= 1 ? [matrices.flat()] : matrices;
}
