import { InputError } from '../../../trusted/base/errors.js';
import type { Graph } from '../../../trusted/base/graph.js';
import { decodeText } from '../../../trusted/base/text.js';
import { linesOf } from '../../text/lines.js';
import { looksLikeDimacs, readDimacsEdges } from './dimacs-edges.js';
import { readEdgeList } from './edge-list.js';
import { looksLikeGraph6, readGraph6 } from './graph6.js';
import type { Line } from './line.js';

export const MAX_GRAPH_BYTES = 32 * 2 ** 20;
export const MAX_GRAPH_LINES = 2_100_000;

/** A Markdown fence counts as one, and a spreadsheet's #REF! or #N/A does not. */
const COMMENT = /^(#(?!(REF|VALUE|NUM|NULL|DIV\/0)!|NAME\?|N\/A)|%|\/\/|```\w{0,12}$)/;

/** Formats whose lines could pass for edges. */
const OTHER_FORMATS: [string, RegExp][] = [
  ['Matrix Market', /^\s*%%MatrixMarket/i],
  ['DOT', /^\s*(strict\s+)?(di)?graph\b[^\n{]{0,100}\s*\{/],
  ['GML', /^[ \t]*graph\s*\[/m],
  ['Pajek', /^[ \t]*\*vertices\b/im],
  ['XML', /^\s*<[?a-z]/i],
  ['JSON', /^\s*(\{\s*"[^"]*"\s*:|\[\s*[[{])/],
];

/**
 * The graphs of a file in graph6, sparse6 or the DIMACS edge format, or the graph of an edge list, one at a time.
 * The content decides the format, unless `file`, which names the source in messages, ends in .g6, .s6, .csv or .tsv.
 */
export function* readGraphs(input: Uint8Array | string, file?: string): Generator<Graph> {
  if (input.length > MAX_GRAPH_BYTES) {
    throw new InputError(`a graph file may hold at most ${MAX_GRAPH_BYTES / 2 ** 20} MiB`, { file });
  }
  const text = decodeText(input, file);
  const lines = contentOf(text, file);
  // A long line of graph6 may start like anything.
  if (!(lines[0]?.text.length > 20 && looksLikeGraph6(lines[0]))) refuseOtherFormats(text, file);
  let graphs: Iterable<Graph> = [];
  if (looksLikeDimacs(lines)) graphs = readDimacsEdges(lines);
  else if (isGraph6(lines, file)) graphs = readGraph6(lines);
  else if (lines.length > 0) graphs = [withoutLostLines(readEdgeList(lines, file), text, file)];
  let found = false;
  for (const graph of graphs) {
    found = true;
    yield graph;
  }
  if (!found) throw new InputError('there is no graph here', { file });
}

function refuseOtherFormats(text: string, file?: string): void {
  const [byStart] = OTHER_FORMATS.find(([, start]) => start.test(text.slice(0, 1000))) ?? [];
  const other = /\.metis$/i.test(file ?? '') ? 'METIS' : byStart;
  if (other) {
    throw new InputError(`this looks like ${other}; give graph6, sparse6, DIMACS or an edge list`, { file });
  }
}

/** Where a vertex has a name such as #1, a line that starts with such a name is not safely a comment. */
function withoutLostLines(graph: Graph, text: string, file?: string): Graph {
  const signs = new Set(
    graph.vertices.filter((name) => /^[#%]\w/.test(name) && COMMENT.test(name)).map(([sign]) => sign),
  );
  for (const line of signs.size > 0 ? linesOf(text, file) : []) {
    const start = line.text.trim();
    if (signs.has(start[0]) && /^.\w/.test(start) && COMMENT.test(start))
      throw new InputError(
        'is this a comment or an edge? Quote the name, or put a space after the sign',
        line,
      );
  }
  return graph;
}

function isGraph6(lines: Line[], file = ''): boolean {
  if (/\.[gs]6$/i.test(file)) return true;
  // Lone vertices such as `a` and `b` are made of graph6 characters too, but edges are not.
  if (/\.[ct]sv$/i.test(file) || lines.some(({ text }) => /[\s,]|.;/.test(text)) || lines[0]?.text[0] === ';')
    return false;
  return lines.filter(looksLikeGraph6).length * 2 > lines.length;
}

function contentOf(text: string, file?: string): Line[] {
  const lines: Line[] = [];
  for (const { text: raw, line } of linesOf(text)) {
    if (line > MAX_GRAPH_LINES)
      throw new InputError(`a graph file may have at most ${MAX_GRAPH_LINES} lines`, { file });
    const trimmed = raw.trim();
    if (trimmed !== '' && !COMMENT.test(trimmed)) lines.push({ text: trimmed, place: { file, line } });
  }
  return lines;
}
