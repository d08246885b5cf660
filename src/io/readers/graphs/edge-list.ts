// Edge lists as people and spreadsheets write them: two names on a line, or one for a lone vertex.
// A stray vertex or edge changes a game's value, so a line that can be read in two ways is refused.

import { InputError, type Place } from '../../../trusted/base/errors.js';
import { type Graph, GraphBuilder } from '../../../trusted/base/graph.js';
import { quote } from '../../../trusted/base/text.js';
import type { Line } from './line.js';
import { ARROW, type Row, requirePlainNames, WHOLE } from './names.js';

const FROM = /^(source|src|from|start|tail|(node|vertex|id|end)[ _]?(1|a))$/i;
const TO = /^(target|dst|dest|destination|to|end|head|(node|vertex|id|end)[ _]?(2|b))$/i;
const NUMBER = /^[-+]?(\d+([.,]\d*)?|\.\d+)(e[-+]?\d+)?$/i;
const PIECE = new RegExp(
  `"(?:[^"]|"")*"|\\([^()]*\\)|(?<=\\S)\\s+(?:${ARROW.source}|[-–—])\\s+|\\w+|.`,
  'gs',
);
const MAX_LINE = 10_000;

export function readEdgeList(lines: Line[], file?: string): Graph {
  const rows = rowsOf(lines);
  const header = rows.slice(0, 5).findIndex(({ fields }) => columnsIn(fields));
  const body = header < 0 ? withoutHeader(rows) : belowHeader(rows, header);
  const builder = new GraphBuilder();
  for (const { fields, place } of body) {
    const [u, v] = fields.filter(Boolean).map((name) => builder.vertex(name, place));
    if (v !== undefined) builder.join(u, v, place);
  }
  if (builder.graph.edges.length === 0) {
    throw new InputError('no edges found: put two names on each line, with a space or a comma between them', {
      file,
    });
  }
  requirePlainNames(builder.graph.vertices, body);
  return builder.graph;
}

function rowsOf(lines: Line[]): Row[] {
  const long = lines.find(({ text }) => text.length > MAX_LINE);
  if (long)
    throw new InputError(`a line of an edge list may have at most ${MAX_LINE} characters`, long.place);
  const bare = lines
    .filter(({ text }) => !/^"?sep=."?$/i.test(text))
    .map(({ text, place }) => ({ text: withoutTrimmings(text.normalize()), place }));
  // Where most lines use one mark between names, the names may hold spaces.
  const outsideQuotes = bare.map(({ text }) => text.replace(/"[^"]*"|\([^()]*\)/g, ''));
  const mark = ['\t', ';', ',', '|'].find(
    (mark) => outsideQuotes.filter((text) => text.includes(mark)).length * 2 > bare.length,
  );
  return bare
    .map(({ text, place }) => ({ fields: fieldsOf(text, mark, place), place }))
    .filter(({ fields }) => fields.length > 0);
}

/** Drops a comment at the end, NetworkX's `{...}` data, and the brackets of `(a, b),`. */
function withoutTrimmings(text: string): string {
  const comment = /\s(?:#|\/\/)(?:\s.*)?$|[\s,;|]("?)\{(?:\s*|[^:{}]*:.*)\}\1(?=\s+#|$)|("[^"]*")/g;
  const kept = text.replace(comment, (_match, _quote, quoted = '') => quoted).trim();
  return kept.replace(/^[([{]([^()[\]{}]*)[)\]}],?$/, '$1');
}

function fieldsOf(text: string, mark: string | undefined, place: Place): string[] {
  const fields = [''];
  // A quoted name, a name such as (0, 1), an arrow, a word, or one character.
  for (const [piece] of text.matchAll(PIECE)) {
    if (piece === '"') throw new InputError('a quotation mark is not closed', place);
    const isArrow = /^\s+\S/.test(piece);
    if (mark ? piece === mark : isArrow || /^[\s,;]$/.test(piece)) fields.push('');
    else fields[fields.length - 1] += piece[0] === '"' ? piece.slice(1, -1).replaceAll('""', '"') : piece;
  }
  const names = fields.map((field) => field.trim().replace(/^'(.*)'$/, '$1'));
  const last = names.findLastIndex(Boolean);
  // Names apart by an arrow with no spaces, or in a file whose lines end in a comma or a semicolon.
  const ends = last === 0 && !text.includes('"') ? names[0].split(ARROW).map((name) => name.trim()) : [];
  if (ends.length === 2 && ends.every((name) => /^[^\s,;]+$/.test(name))) return ends;
  if (mark && last === 0 && !text.includes(mark) && /^[^"(].*[\s,;]/.test(text)) {
    throw new InputError(
      `other lines have ${JSON.stringify(mark)} between names; if this is a title, start it with #`,
      place,
    );
  }
  return mark ? names.slice(0, last + 1) : names.filter(Boolean);
}

/** The columns of an edge's ends, if these fields are a header. */
function columnsIn(fields: string[]): [number, number] | undefined {
  const from = fields.findIndex((field) => FROM.test(field));
  const to = fields.findIndex((field) => TO.test(field));
  return from >= 0 && to >= 0 && from !== to ? [from, to] : undefined;
}

function belowHeader(rows: Row[], at: number): Row[] {
  const { fields: titles, place } = rows[at];
  const columns = columnsIn(titles) ?? [];
  const ends = columns.map((column) => titles[column]);
  const body = rows.slice(at + 1).filter(({ fields }) => fields.join() !== titles.join());
  const named = body.some(({ fields }) => columns.some((column) => ends.includes(fields[column])));
  // Words such as "source" and "target" that come up again are vertices.
  if (named) return withoutHeader(rows);
  if (rows.slice(0, at).some(({ fields }) => fields.length > 1)) {
    throw new InputError('this looks like a header, but lines come before it; start titles with #', place);
  }
  return body.map(({ fields, place }) => {
    if (fields.length > titles.length)
      throw new InputError('this line has more fields than the header', place);
    return { fields: columns.map((column) => fields[column] ?? ''), place };
  });
}

function withoutHeader(all: Row[]): Row[] {
  const rows = all.map(({ fields, place }) => ({ fields: fields.filter(Boolean), place }));
  if (rows.length === 0) return rows;
  const [first, ...rest] = rows;
  const ends = new Set(rest.flatMap(({ fields }) => fields.slice(0, 2)));
  const numbered = rest.length > 1 && [...ends].every((name) => WHOLE.test(name));
  const isWords = !first.fields.some((field) => NUMBER.test(field) || /^\d+\W+\d+$/.test(field));
  if (numbered && isWords) return withoutHeader(rest);
  const worded = rows.filter(({ fields }) => !fields.slice(0, 2).every((name) => WHOLE.test(name)));
  const odd = worded.length === 1 && rest.length > 1 ? worded[0] : undefined;
  if (
    odd &&
    /\p{L}{3}/u.test(odd.fields.join()) &&
    (odd === first || (odd === rest.at(-1) && !odd.fields.some((name) => WHOLE.test(name))))
  ) {
    throw new InputError(
      'is this a remark among numbered vertices? Put # before it, or a header "source target" above the edges',
      odd.place,
    );
  }

  if (couldBeCounts(first, rest)) {
    throw new InputError(
      'is this an edge, or the numbers of vertices and edges? Put a header "source target" above it, or # before it. A METIS file must first be converted to an edge list',
      first.place,
    );
  }
  if (couldBeHeader(first, rest)) {
    throw new InputError(
      'is this an edge, or a header? Put the header "source target" above it, or in its place',
      first.place,
    );
  }
  if (first.fields.length === 1 && rest[0]?.fields.length > 1) {
    throw new InputError(
      `is ${quote(first.fields[0])} a title or a vertex? Put # before it, or move it to the end`,
      first.place,
    );
  }
  const wide = rows.find(({ fields }) => fields.length > 2);
  if (wide && !areWeighted(rows)) {
    throw new InputError(
      'expected two names; if other columns follow them, add a header such as "source target weight"',
      wide.place,
    );
  }
  return rows.map(({ fields, place }) => ({ fields: fields.slice(0, 2), place }));
}

/** Whether the first line could count the vertices and edges below it, which are listed as edges or by neighbours. */
function couldBeCounts(first: Row, rest: Row[]): boolean {
  const isWhole = ({ fields }: Row): boolean => fields.every((field) => WHOLE.test(field));
  const [size, count, format] = first.fields.map(Number);
  if (!isWhole(first) || count === undefined || rest.length < 2) return false;
  // A third number says which weights METIS puts among the neighbours of each vertex.
  if (format !== undefined) return /^[01]{1,3}$/.test(first.fields[2]) && rest.length === size;
  const ends = rest.flatMap(({ fields }) => fields.slice(0, 2));
  if (!ends.every((name) => WHOLE.test(name) && Number(name) <= size)) return false;
  const listsNeighbours =
    rest.length <= size && ends.length <= 2 * count && rest.some(({ fields }) => fields.length !== 2);
  return listsNeighbours || rest.length === count || isEachEdgeTwice(rest, count);
}

function isEachEdgeTwice(rows: Row[], edges: number): boolean {
  const lines = new Set(rows.map(({ fields }) => fields.join()));
  return rows.length === 2 * edges && rows.every(({ fields }) => lines.has(fields.toReversed().join()));
}

/** Whether the first line's two names come up nowhere else, and are words, or letters such as u and v, or unlike the rest. */
function couldBeHeader(first: Row, rest: Row[]): boolean {
  const others = new Set(rest.flatMap(({ fields }) => fields.slice(0, 2)));
  const names = first.fields.slice(0, 2);
  if (
    names.length < 2 ||
    !rest.some(({ fields }) => fields.length > 1) ||
    names.some((name) => others.has(name) || !/\p{L}/u.test(name))
  )
    return false;
  const shapeOf = (name: string): string =>
    name
      .replace(/\d+/g, '0')
      .replace(/\p{Ll}/gu, 'a')
      .replace(/\p{Lu}/gu, 'A');
  const shapes = new Set([...others].map(shapeOf));
  return (
    /\p{L}{2}|^(u v|v w|i j|x y|s t)$/iu.test(names.join(' ')) ||
    !names.every((name) => shapes.has(shapeOf(name)))
  );
}

/** Whether each line ends in a weight, and cannot be a row of an adjacency list or matrix. */
function areWeighted(rows: Row[]): boolean {
  if (!rows.every(({ fields }) => fields.length === 3 && NUMBER.test(fields[2]))) return false;
  // In "1 to 2" and "edge 1 2", the word is no vertex.
  const isFiller = (at: number): boolean =>
    rows.every(
      ({ fields }) =>
        fields[at] === rows[0].fields[at] && fields.every((field, i) => WHOLE.test(field) !== (i === at)),
    );
  if (
    isFiller(0) ||
    isFiller(1) ||
    rows.some(({ fields }) => !/[\p{L}\p{N}]/u.test(fields[1]) || fields[0].endsWith(':'))
  )
    return false;
  if (!rows.every(({ fields }) => fields.every((field) => Number.isInteger(Number(field))))) return true;
  return rows.length > 3 && new Set(rows.map(({ fields }) => fields[0])).size < rows.length;
}
