// Users' JSON, with the place of each mistake.

import { createRequire } from 'node:module';
import type * as Jsonc from 'jsonc-parser';
import type { z } from 'zod';
import { InputError } from './errors.js';
import { decodeText, printable, quote } from './text.js';

const MAX_DEPTH = 100;

export function readJson(input: Uint8Array | string, file?: string): unknown {
  const text = decodeText(input, file);
  const twice = scan(text, file);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw mistakeIn(text, file);
  }
  if (twice === null) return value;
  const [lines, key] = [text.slice(0, twice.at).split('\n'), quote(twice.key)];
  const place = { file, line: lines.length, column: lines[lines.length - 1].length + 1 };
  throw new InputError(`the key ${key} is given twice; keep one`, place);
}

/** Reads JSON that may have comments and trailing commas. They become spaces, so errors keep their line and column. */
export function readTypedJson(input: Uint8Array | string, file?: string): unknown {
  const blanked = (found: string): string => (found[0] === '"' ? found : found.replace(/[^\n]/g, ' '));
  const text = decodeText(input, file)
    .replace(/"(?:[^"\\\n]|\\.){0,1000}"|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g, blanked)
    .replace(/"(?:[^"\\\n]|\\.){0,1000}"|,(?=\s*[\]}])/g, blanked);
  return readJson(text, file);
}

/** Finds the place of a syntax error, which JSON.parse does not always give. */
function mistakeIn(text: string, file?: string): InputError {
  const jsonc: typeof Jsonc = createRequire(import.meta.url)('jsonc-parser');
  let fault: InputError | undefined;
  const onError = (
    code: Jsonc.ParseErrorCode,
    at: number,
    _length: number,
    line: number,
    column: number,
  ): void => {
    if (fault) return;
    const name = jsonc.printParseErrorCode(code);
    const isAfterComma = /[\]}]/.test(text[at] ?? '') && text.slice(0, at).trimEnd().endsWith(',');
    const cause =
      name === 'InvalidCommentToken'
        ? 'it may have no comments; delete this one'
        : isAfterComma
          ? 'a comma may not come last; delete the one before this bracket'
          : /['“”‘’]/.test(text[at] ?? '')
            ? 'text stands in straight double quotes'
            : name.replace(/(?<=.)[A-Z]/g, ' $&').toLowerCase();
    fault = new InputError(`this is not JSON: ${cause}`, { file, line: line + 1, column: column + 1 });
  };
  jsonc.visit(text, { onError }, { disallowComments: true });
  return fault ?? new InputError('this is not JSON', { file });
}

/**
 * Refuses deep nesting, which would overflow the stack of whatever walks the value. Returns the first key that an object
 * has twice, since JSON.parse would silently keep the last.
 */
function scan(text: string, file?: string): { key: string; at: number } | null {
  const open: (Set<string> | null)[] = [];
  let twice: { key: string; at: number } | null = null;
  let [start, end] = [0, 0];
  for (let i = 0; i < text.length; i++) {
    const mark = text[i];
    if (mark === '"') {
      for (start = i++; i < text.length && text[i] !== '"' && text[i] !== '\n'; i++)
        if (text[i] === '\\') i++;
      end = i;
    } else if (mark === ':') {
      const [keys, key] = [open.at(-1), unescaped(text.slice(start + 1, end))];
      if (keys?.has(key)) twice ??= { key, at: start };
      keys?.add(key);
      start = end;
    } else if (mark === ']' || mark === '}') open.pop();
    else if ((mark === '[' || mark === '{') && open.push(mark === '{' ? new Set() : null) > MAX_DEPTH)
      throw new InputError(`the JSON is nested past the limit of ${MAX_DEPTH} levels`, { file });
  }
  return twice;
}

const unescaped = (key: string): string =>
  key.replace(/\\(?:u([0-9a-f]{4})|.)/gi, (all, code) =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : all,
  );

/** The value, if it has the shape. Otherwise an InputError with the path of the first mistake, such as `steps[1][0]`. */
export function parseAs<T>(schema: z.ZodType<T>, value: unknown, file?: string): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  const place = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('');
  const cause = message
    .replace(/^Invalid (input|option): /, '')
    .replace(/^[A-Z]/, (letter) => letter.toLowerCase());
  throw new InputError(printable(`${place ? `${place.replace(/^\./, '')}: ` : ''}${cause}`).slice(0, 300), {
    file,
  });
}
