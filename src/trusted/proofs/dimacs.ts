// Reads DIMACS CNF. The counts in the header must be right, since a wrong count has made other tools drop clauses.

import type { Clauses } from '../../../encodings/formula/cnf.js';
import { InputError } from '../base/errors.js';
import { decodeText, quote } from '../base/text.js';

export const MAX_VARIABLES = 2 ** 26;
export const MAX_DIMACS_BYTES = 480 * 2 ** 20;

export function readDimacs(input: Uint8Array | string, file?: string): Clauses {
  const text = decodeText(input, file);
  let header: { variables: number; count: number } | undefined;
  // A literal takes two characters at least.
  const literals = new Int32Array((text.length >> 1) + 1);
  let [size, count, line] = [0, 0, 0];
  const fault = (cause: string): InputError => new InputError(cause, { file, line });

  for (let start = 0; start < text.length; ) {
    const end = text.indexOf('\n', start) + 1 || text.length;
    const content = text.slice(start, end).trim();
    start = end;
    line++;
    if (content === '' || content[0] === 'c') continue;
    if (!header) {
      const match = /^p\s+cnf\s+(\d+)\s+(\d+)$/.exec(content);
      if (!match) throw fault(`expected the header "p cnf VARIABLES CLAUSES", not ${quote(content)}`);
      header = { variables: Number(match[1]), count: Number(match[2]) };
      if (header.variables > MAX_VARIABLES) throw fault(`more than the limit of ${MAX_VARIABLES} variables`);
      continue;
    }
    for (const word of content.split(/\s+/)) {
      if (!/^(0|-?[1-9]\d*)$/.test(word)) throw fault(`expected a literal, not ${quote(word)}`);
      const literal = Number(word);
      if (Math.abs(literal) > header.variables) {
        throw fault(`literal ${quote(word)} is past the header's ${header.variables} variables`);
      }
      literals[size++] = literal;
      if (literal === 0) count++;
    }
  }
  if (!header) throw new InputError('there is no "p cnf" header', { file });
  if (size > 0 && literals[size - 1] !== 0) throw fault('the last clause does not end with 0');
  if (count !== header.count) {
    throw new InputError(`the header promises ${header.count} clauses, but there are ${count}`, { file });
  }
  return { ...header, literals: literals.slice(0, size) };
}
