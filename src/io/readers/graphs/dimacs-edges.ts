// The DIMACS edge format: `c` comments, `p edge VERTICES EDGES`, and `e U V` with vertices from 1.

import { InputError, type Place } from '../../../trusted/base/errors.js';
import { type Graph, GraphBuilder } from '../../../trusted/base/graph.js';
import { plural, quote } from '../../../trusted/base/text.js';
import type { Line } from './line.js';

interface Problem {
  builder: GraphBuilder;
  declared: number;
  listed: number;
  place: Place;
}

export function looksLikeDimacs(lines: Line[]): boolean {
  return (
    lines.some(({ text }) => /^p\s+[a-z]+\s+\d+\s+\d+/i.test(text)) ||
    (lines.some(({ text }) => /^e\s+\d+\s+\d+/.test(text)) &&
      lines.every(({ text }) => /^[cpen](\s|$)/.test(text)))
  );
}

/** Each `p` line starts a graph. */
export function* readDimacsEdges(lines: Iterable<Line>): Generator<Graph> {
  let problem: Problem | undefined;
  for (const { text, place } of lines) {
    const [kind, ...fields] = text.toLowerCase().split(/\s+/);
    // An `n` line gives a vertex a weight, which the games do not use.
    if (kind.startsWith('c') || kind === 'n') continue;
    if (kind === 'p') {
      const [, vertices, edges] = /^(?:edges?|col) (\d+) (\d+)$/.exec(fields.join(' ')) ?? [];
      if (!vertices) throw new InputError(`expected "p edge VERTICES EDGES", not ${quote(text)}`, place);
      if (problem) yield finish(problem);
      problem = {
        builder: GraphBuilder.numbered(Number(vertices), 1, place),
        declared: Number(edges),
        listed: 0,
        place,
      };
    } else if (kind !== 'e' || !/^\d+ \d+( -?[\d.]+)?$/.test(fields.join(' '))) {
      throw new InputError(`expected a "c", "p" or "e U V" line, not ${quote(text)}`, place);
    } else if (!problem) {
      throw new InputError('a "p edge VERTICES EDGES" line must come before the first edge', place);
    } else {
      const size = problem.builder.graph.vertices.length;
      const stray = fields.slice(0, 2).find((v) => Number(v) < 1 || Number(v) > size);
      if (stray) throw new InputError(`vertex ${quote(stray)} is not from 1 to ${size}`, place);
      problem.builder.join(Number(fields[0]) - 1, Number(fields[1]) - 1, place);
      problem.listed++;
    }
  }
  if (problem) yield finish(problem);
}

/** Files that list each edge both ways count it either once or twice. Any other count means lost lines. */
function finish({ builder: { graph }, declared, listed, place }: Problem): Graph {
  if (declared === listed || declared === graph.edges.length) return graph;
  throw new InputError(`the "p" line promises ${plural(declared, 'edge')}, but ${listed} follow`, place);
}
