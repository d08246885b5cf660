// A line that shows that Penult wrote a file, and that nobody has edited it since. People write LaTeX, Lean, HTML and
// SVG by hand, so `--out` replaces a file in one of these formats only if its seal is whole.

import { createHash } from 'node:crypto';
import type { Format } from './formats.js';

const COMMENTS: Partial<Record<Format, (text: string) => string>> = {
  tex: (text) => `% ${text}`,
  lean: (text) => `-- ${text}`,
  html: (text) => `<!-- ${text} -->`,
  svg: (text) => `<!-- ${text} -->`,
};

const WORDS = 'Written by Penult, which replaces this file only while it has the checksum';
const SEAL = new RegExp(`^(.*\\n).*${WORDS} (\\w+).*\\n`);

const checksum = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 16);

export function takesSeal(format: Format): boolean {
  return format in COMMENTS;
}

/** The seal is the second line, since other programs tell a file's format by its first. */
export function sealed(format: Format, text: string): string {
  const line = COMMENTS[format]?.(`${WORDS} ${checksum(text)}.`);
  return line ? text.replace('\n', `\n${line}\n`) : text;
}

/** Git may have changed the line endings, which is no edit. */
export function sealOf(content: string): 'whole' | 'broken' | 'missing' {
  const text = content.replaceAll('\r\n', '\n');
  const [head, firstLine, sum] = SEAL.exec(text) ?? [];
  if (!head) return 'missing';
  return checksum(firstLine + text.slice(head.length)) === sum ? 'whole' : 'broken';
}
