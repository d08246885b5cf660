// The names that an edge list gave. A piece of another notation, or a second spelling, would pass for one more vertex.

import { InputError, type Place } from '../../../trusted/base/errors.js';
import { quote } from '../../../trusted/base/text.js';

export interface Row {
  fields: string[];
  place: Place;
}

export const WHOLE = /^\d+$/;
export const ARROW = /<?(?:--?|[–—])>|<?==?>|<--?|--|[→←↔⟷⟶]|\\\[(?:Und|D)irectedEdge\]/;

const HAS_ARROW = new RegExp(`(^|\\s)(${ARROW.source})(\\s|$)|^\\d+(${ARROW.source})\\d+$`);

export function requirePlainNames(vertices: string[], rows: Row[]): void {
  const fault = (name: string, cause: string): InputError =>
    new InputError(cause, rows.find(({ fields }) => fields.includes(name))?.place);
  const known = new Set(vertices);
  // A lone "1-2" is an edge, unless the ends of edges have such names too.
  const ends = new Set(rows.flatMap(({ fields }) => (fields.filter(Boolean).length > 1 ? fields : [])));
  const signs = new Set([...ends].join(''));
  const spellings = new Map<number | string, string>();
  for (const name of vertices) {
    const isUnclosed = name.split(/[([{]/).length !== name.split(/[)\]}]/).length;
    const [, from, sign, to] = /^(\w+) ?([-–—:=|/~]) ?(\w+)$/.exec(name) ?? [];
    const isEdge = sign && !signs.has(sign) && [from, to].every((end) => WHOLE.test(end) || known.has(end));
    if (HAS_ARROW.test(name) || isUnclosed || isEdge || /:$|\uFFFD/.test(name))
      throw fault(
        name,
        `${quote(name)} does not look like a vertex; put one edge on each line, as two names`,
      );

    // A spreadsheet may turn 1 into 1.0 or 1E+00 in one column only, and a label or a note may cling to a name.
    const plain = name.normalize('NFKC');
    const bare = plain.replace(/^.*:\s+|^\d+[.)]\s+|\s*(#|%|\/\/).*|(?<=^\d+)\s+\D.*|[.!]$/g, '');
    const isNumber = /^\d{1,15}(\.0+)?$|^\d(\.\d+)?E\+\d+$/.test(plain);
    const meaning = isNumber ? Number(plain) : plain;
    const other =
      spellings.get(meaning) ??
      (bare !== plain && !/^\p{L}#$/u.test(plain) && known.has(bare) ? bare : undefined);
    spellings.set(meaning, name);
    if (other !== undefined)
      throw fault(name, `are ${quote(other)} and ${quote(name)} one vertex? Spell them alike, or rename one`);
  }
}
