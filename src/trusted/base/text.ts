// Users' bytes as text, and users' text made safe to show.

import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import type * as Sniffer from 'encoding-sniffer';
import { InputError } from './errors.js';

/** Decodes UTF-8, UTF-16 (with or without a BOM) or else Windows-1252, with `\n` for every line ending. */
export function decodeText(input: Uint8Array | string, file?: string): string {
  const text = typeof input === 'string' ? input : decodeBytes(input);
  if (text.includes('\0')) throw new InputError('this is a binary file, not text', { file });
  // Line endings are replaced piece by piece, since replacing millions in one call takes gigabytes.
  const unify = (piece: string): string => piece.split(/\r\n?|[\u2028\u2029]/).join('\n');
  return text.replace(/^\uFEFF/, '').replace(/[\r\u2028\u2029].{0,65536}\n?/gs, unify);
}

/**
 * The encoding is told by a byte-order mark, or by the zero bytes of UTF-16. UTF-8 is decoded without the library,
 * which takes 50 ms to load.
 */
function decodeBytes(bytes: Uint8Array): string {
  const unmarked = bytes[0] === 0 ? 'utf-16be' : bytes[1] === 0 ? 'utf-16le' : undefined;
  if (!unmarked && isUtf8(bytes)) return new TextDecoder().decode(bytes);
  const { decodeBuffer }: typeof Sniffer = createRequire(import.meta.url)('encoding-sniffer');
  return decodeBuffer(Buffer.from(bytes), { defaultEncoding: unmarked, maxBytes: 3 });
}

/** Users' text on one line, with no character that a terminal or a comment would act on. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu, ' ');
}

/** Users' text, quoted and cut short, for an error message. */
export function quote(text: string): string {
  const safe = withoutPasswords(text.slice(0, 2000));
  return `"${printable(safe.length > 40 ? `${safe.slice(0, 40)}…` : safe)}"`;
}

/** Hides the password in any URL, since a queue's URL may have been typed where a file was expected. */
export function withoutPasswords(text: string): string {
  return text.replace(/(rediss?:\/\/)\S*@/gi, '$1***@');
}

/** "1 token", "2 tokens". */
export function plural(count: number | bigint | string, one: string, many = `${one}s`): string {
  return `${count} ${String(count) === '1' ? one : many}`;
}

/** "; did you mean tak?" if one of the names is a slip or two away from `word`, and otherwise "". */
export function didYouMean(word: string, names: readonly string[]): string {
  const distances = names.map((name) =>
    word.length > 50 ? Infinity : editDistance(word.toLowerCase(), name.toLowerCase()),
  );
  const least = Math.min(...distances);
  return least <= Math.max(1, Math.min(2, word.length / 3))
    ? `; did you mean ${names[distances.indexOf(least)]}?`
    : '';
}

/** A swap of two neighbouring letters counts as one slip. */
function editDistance(a: string, b: string): number {
  const table = Array.from({ length: a.length + 1 }, (_, i) =>
    Array.from({ length: b.length + 1 }, (_, j) => i + j),
  );
  for (let i = 1; i <= a.length; i++) {
    for (let j = 1; j <= b.length; j++) {
      const swapped =
        i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? table[i - 2][j - 2] + 1 : Infinity;
      const changed = table[i - 1][j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1);
      table[i][j] = Math.min(table[i - 1][j] + 1, table[i][j - 1] + 1, changed, swapped);
    }
  }
  return table[a.length][b.length];
}
