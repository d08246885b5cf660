import { InputError, type Place } from '../../trusted/base/errors.js';

/** A line of a file, which is also its own place in a message. */
export interface Line extends Place {
  text: string;
  /** The number of the line before it, not counting comments. Absent after a blank line. */
  follows?: number;
}

export function touches(upper?: Line, lower?: Line): boolean {
  return upper !== undefined && upper.line === lower?.follows;
}

const MOST_LINES = 5_000_000;

/** The lines that are not empty, one at a time, so that a file of newlines takes no memory. */
export function* linesOf(text: string, file?: string): Generator<Line & { line: number }> {
  for (let start = 0, line = 1, count = 0; start < text.length; start++, line++) {
    if (text[start] === '\n') continue;
    if (++count > MOST_LINES)
      throw new InputError(`the file is past the limit of ${MOST_LINES} lines`, { file });
    const end = text.indexOf('\n', start);
    yield { text: text.slice(start, end < 0 ? undefined : end), file, line };
    start = end < 0 ? text.length : end;
  }
}
