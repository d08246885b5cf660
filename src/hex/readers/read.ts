// Hex patterns in any notation, which is told from the text itself.

import { z } from 'zod';
import { InputError } from '../../trusted/base/errors.js';
import { tooLarge } from '../../trusted/base/files.js';
import { parseAs, readJson } from '../../trusted/base/json.js';
import { refuseUnknownKeys } from '../../trusted/base/keys.js';
import { decodeText } from '../../trusted/base/text.js';
import { KIND_NAMES } from '../../trusted/hex/kinds.js';
import type { Pattern } from '../../trusted/hex/pattern.js';
import type { DiagramOptions } from './diagram.js';
import { type HexboardOptions, OUTSIDE, readHexboards } from './hexboard.js';
import { readHexWorld } from './hexworld.js';
import { readSgf } from './sgf.js';
import { patternFromRows, readText } from './text.js';

export const MAX_PATTERN_BYTES = 2 ** 20;
const MAX_PATTERNS = 1000;

export interface HexReadOptions extends DiagramOptions, HexboardOptions {
  /** For messages. */
  file?: string;
}

type Notation = 'SGF' | 'a <hexboard>' | 'a HexWorld link' | 'a row of marks';

const optionsSchema = z.object({
  file: z.string().optional(),
  kind: z.enum(KIND_NAMES).optional(),
  connect: z.array(z.string()).optional(),
  outside: z.enum(OUTSIDE).optional(),
});

/** A whole link, or only its fragment alone on a line. */
const LINK = /hexworld\.org\/board\/?(?:index\.html)?#([^\s"'<>)\]]*)|^\s*#(\d+(?:x\d+)?[cnr\d]*,\S*)\s*$/gi;

const SGF = /\(\s*;\s*[A-Za-z]+\s*\[/;
const SGF_PROPERTY = /(?<![A-Za-z])[A-Za-z]+(?:\s*\[[^\\\]]*(?:\\[\s\S][^\\\]]*)*\]?)+/g;
const ROW = /^(?=.*[.RAVB_·…])[-.+_RAVBravb·…−–↑↓\s,;|"/[\]]+$/;

/** The patterns in a text: rows of marks, JSON rows, HexWiki's `<hexboard>` markup, HexWorld links, or SGF. */
export function readHexPatterns(input: Uint8Array | string, options: HexReadOptions = {}): Pattern[] {
  refuseUnknownKeys('the options of readHexPatterns', options, {
    file: true,
    kind: true,
    connect: true,
    outside: true,
  });
  const { file, outside = 'none' } = parseAs(optionsSchema, options);
  if (input.length > MAX_PATTERN_BYTES) throw tooLarge(file ?? 'the pattern', MAX_PATTERN_BYTES);
  const text = decodeText(input, file);
  const limited = <T>(items: T[]): T[] => {
    if (items.length <= MAX_PATTERNS) return items;
    throw new InputError(`the file is past the limit of ${MAX_PATTERNS} patterns`, { file });
  };
  const notation = notationOf(text, file);
  if (notation === 'a <hexboard>')
    return limited(readHexboards(text, file, options, MAX_PATTERNS)).map((diagram) =>
      diagram.pattern(options, false),
    );
  if (outside !== 'none')
    throw new InputError('only <hexboard> markup has shaded or starred cells', { file });
  if (notation === 'SGF') {
    const start = text.search(SGF);
    return limited(readSgf(blanked(text.slice(0, start)) + text.slice(start), file, MAX_PATTERNS)).map(
      (diagram) => diagram.pattern(options, true),
    );
  }
  const links = text
    .split('\n')
    .flatMap((line, index) =>
      [...line.matchAll(LINK)].map(([, whole, bare]) => ({ fragment: whole ?? bare, line: index + 1 })),
    );
  if (links.length > 0) {
    return limited(links).map(({ fragment, line }) =>
      readHexWorld(fragment, { file, line }).pattern(options, true),
    );
  }
  if (options.connect?.length)
    throw new InputError('rows of marks have no named cells; write A for the stone to connect', { file });
  return limited(/^\s*[[{]/.test(text) ? fromJson(text, file) : readText(text, file));
}

/** A file is read in one notation. One with two is refused, since the patterns of the second would be lost. */
function notationOf(text: string, file?: string): Notation | undefined {
  const found = new Map<Notation, number>();
  const sgf = text.search(SGF);
  if (sgf >= 0) found.set('SGF', text.slice(0, sgf).split('\n').length);
  // The comments of an SGF file may quote anything.
  const rest = sgf < 0 ? text : text.slice(0, sgf) + text.slice(sgf).replace(SGF_PROPERTY, blanked);
  const lines = rest.replace(/(?<=<hexboard\b)[^<>]*>/gi, blanked).split('\n');
  const tests = { 'a <hexboard>': /<hexboard\b/i, 'a HexWorld link': LINK, 'a row of marks': ROW };
  for (const [notation, test] of Object.entries(tests)) {
    const line = lines.findIndex((each) => each.search(test) >= 0) + 1;
    if (line > 0) found.set(notation as Notation, line);
  }
  const [first, second] = [...found].sort((a, b) => a[1] - b[1]);
  if (!second) return first?.[0];
  const cause = `this is ${second[0]}, and line ${first[1]} has ${first[0]}; give each notation a file of its own`;
  throw new InputError(cause, { file, line: second[1] });
}

/** The one pattern in a text. */
export function readHexPattern(input: Uint8Array | string, options: HexReadOptions = {}): Pattern {
  const patterns = readHexPatterns(input, options);
  if (patterns.length > 1)
    throw new InputError(`expected one pattern, and found ${patterns.length}`, options);
  return patterns[0];
}

/** Keeps the numbers of the lines that follow. */
function blanked(text: string): string {
  return text.replace(/[^\n]/g, '');
}

const rows = z.array(z.string());
const holder = z.object({ pattern: rows }).transform(({ pattern }) => pattern);
const result = z.object({ question: holder }).transform(({ question }) => question);
const patternJson = z.union(
  [rows, holder, result],
  'expected a list of rows, or an object with one as its "pattern"',
);

/** One value, or one a line as `--json` prints them. */
function fromJson(text: string, file?: string): Pattern[] {
  const lines = text.trim().split('\n');
  const values = lines.every((line) => /^\{.*\}\s*$/.test(line)) ? lines : [text];
  return values.map((value) => patternFromRows(parseAs(patternJson, readJson(value, file), file), file));
}
