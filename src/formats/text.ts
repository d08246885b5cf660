// Users' bytes as text, and users' text made safe to show.

import { InputError } from '../support/errors.js';

/** Decodes UTF-8, UTF-16 (with or without a BOM) or else Windows-1252, with `\n` for every line ending. */
export function decodeText(input: Uint8Array | string, file?: string): string {
  const text = typeof input === 'string' ? input : decodeBytes(input);
  if (text.includes('\0')) throw new InputError('this is a binary file, not text', { file });
  return text.replace(/^\uFEFF/, '').replace(/\r\n?|[\u2028\u2029]/g, '\n');
}

function decodeBytes(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const little = (first === 0xff && second === 0xfe) || (first > 0 && second === 0);
  const big = (first === 0xfe && second === 0xff) || (first === 0 && second > 0);
  try {
    return new TextDecoder(little ? 'utf-16le' : big ? 'utf-16be' : 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** Users' text on one line, with no character that a terminal or a comment would act on. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu, ' ');
}

/** Users' text, quoted and cut short, for an error message. */
export function quote(text: string): string {
  return `"${printable(text.length > 40 ? `${text.slice(0, 40)}…` : text)}"`;
}

/** "1 token", "2 tokens". */
export function plural(count: number | bigint | string, one: string, many = `${one}s`): string {
  return `${count} ${String(count) === '1' ? one : many}`;
}
