// HexWiki's <hexboard> markup.

import { InputError, type Place } from '../../trusted/base/errors.js';
import { quote } from '../../trusted/base/text.js';
import { type Mark, marked, type Pattern } from '../../trusted/hex/pattern.js';
import { Diagram, type Spot, spotName } from './diagram.js';
import { spotsOf, wordsOf } from './wiki-cells.js';

const MOST_SIDE = 26;
const MOST_ATTRIBUTE_LENGTH = 10_000;
const ATTRIBUTES = ['size', 'edges', 'coords', 'visible', 'contents', 'float'];
const STATES: Record<string, Mark> = { R: 'R', B: 'B', E: '.' };

export const OUTSIDE = ['shaded', 'starred', 'both', 'none'] as const;

export interface HexboardOptions {
  /**
   * Pages use shading, and old ones a `*`, both to stress empty cells and to leave them out. So a diagram with such
   * cells is refused unless this says which of them are outside the pattern.
   */
  outside?: (typeof OUTSIDE)[number];
}

/** Every <hexboard> in the text, which may be a whole page. */
export function readHexboards(
  text: string,
  file: string | undefined,
  options: HexboardOptions,
  most: number,
): Diagram[] {
  const starts = [...text.matchAll(/<hexboard\b/gi)].slice(0, most + 1);
  return starts.map(({ index, 0: opening }) => {
    const place = { file, line: text.slice(0, index).split('\n').length };
    return diagramOf(attributesOf(text.slice(index + opening.length), place), place, options);
  });
}

function attributesOf(text: string, place: Place): Map<string, string> {
  const attributes = new Map<string, string>();
  const next = /\s*(?:(\/?>)|([a-z]+)\s*=\s*(?:["“”]([^"“”]*)["“”]|'([^']*)'|([^\s"'/>]+)))/iy;
  for (;;) {
    const [found, end, written = '', ...values] = next.exec(text) ?? [];
    if (end) return attributes;
    if (!found)
      throw new InputError('the <hexboard> needs attributes such as size="5x7", and then />', place);
    const [name, value] = [written.toLowerCase(), values.join('')];
    const fault =
      (!ATTRIBUTES.includes(name) && `is not one of ${ATTRIBUTES.join(', ')}`) ||
      (attributes.has(name) && 'is given twice') ||
      (value.length > MOST_ATTRIBUTE_LENGTH && `is past the limit of ${MOST_ATTRIBUTE_LENGTH} characters`);
    if (fault) throw new InputError(`the attribute ${quote(name)} ${fault}`, place);
    attributes.set(name, value);
  }
}

function diagramOf(attributes: Map<string, string>, place: Place, { outside }: HexboardOptions): Diagram {
  const size = /^\s*(\d+)(?:\s*[x×]\s*(\d+))?\s*$/i.exec(attributes.get('size') ?? '');
  if (!size) throw new InputError('the <hexboard> needs size="ROWSxCOLUMNS"', place);
  const diagram = new Diagram(Number(size[2] ?? size[1]), Number(size[1]), MOST_SIDE, place);
  diagram.hasEdge = /\b(bottom|all|show)\b/.test(attributes.get('edges') ?? 'all');
  const stressed = fill(diagram, attributes.get('contents') ?? '');
  hide(diagram, attributes.get('visible') ?? '');
  for (const way of ['shaded', 'starred'] as const) {
    const spots = stressed[way].filter((spot) => diagram.at(spot) === '.');
    if (outside === undefined && spots.length > 0) {
      const remedy = `give --outside ${way} to leave such cells out, or --outside none to keep them as empty cells`;
      diagram.fail(`the ${way} cell ${spotName(spots[0])} could be in the pattern or outside it; ${remedy}`);
    }
    if (outside === way || outside === 'both') for (const spot of spots) diagram.set(spot, null);
  }
  return diagram;
}

function fill(diagram: Diagram, contents: string): Record<'shaded' | 'starred', Spot[]> {
  const stressed = { shaded: [] as Spot[], starred: [] as Spot[] };
  const labels: [Spot, string][] = [];
  let state: string | undefined;
  for (const word of wordsOf(contents, diagram)) {
    if (/^[RBES]$/.test(word)) {
      state = word;
      continue;
    }
    if (state === undefined) diagram.fail(`the contents must begin with R, B, E or S, not ${quote(word)}`);
    const colon = word.lastIndexOf(':');
    const label = word.slice(0, Math.max(0, colon));
    for (const spot of spotsOf(word.slice(colon + 1), diagram)) {
      if (state === 'S') stressed.shaded.push(spot);
      else diagram.set(spot, STATES[state]);
      if (label === '*') stressed.starred.push(spot);
      labels.push([spot, label]);
    }
  }
  for (const [spot, label] of labels) diagram.label(spot, label);
  return stressed;
}

/** The cells before a `-` are shown, and those after it hidden. With none before it, the rest are shown. */
function hide(diagram: Diagram, visible: string): void {
  const words = wordsOf(visible, diagram);
  const minus = words.findIndex((word) => word.startsWith('-'));
  const [shown, hidden] = (minus < 0 ? [words, []] : [words.slice(0, minus), words.slice(minus)]).map(
    (list) => {
      const sets = list.map((word) => word.replace(/^-/, '')).filter(Boolean);
      return new Set(sets.flatMap((word) => spotsOf(word, diagram)).map(spotName));
    },
  );
  for (const spot of diagram.spots()) {
    if (hidden.has(spotName(spot)) || (shown.size > 0 && !shown.has(spotName(spot)))) diagram.set(spot, null);
  }
}

/** A pattern as HexWiki's markup, which holds at most 26 rows and 26 columns. */
export function writeHexboard(pattern: Pattern): string {
  const left = Math.min(...pattern.map(({ column }) => column));
  const columns = Math.max(...pattern.map(({ column }) => column)) - left + 1;
  const rows = Math.max(...pattern.map(({ row }) => row));
  const board = new Diagram(columns, rows, MOST_SIDE, { file: '<hexboard>' });
  const names = (marks: string, label = ''): string[] =>
    marked(pattern, marks).map(({ column, row }) => label + spotName([column - left, rows - row]));
  const group = (state: string, words: string[]): string[] => (words.length > 0 ? [state, ...words] : []);
  const shown = new Set(names('.RAVB+-'));
  const hidden = board
    .spots()
    .map(spotName)
    .filter((name) => !shown.has(name));
  const contents = [
    ...group('R', [...names('A', 'arrow(12):'), ...names('V', 'arrow(6):'), ...names('R')]),
    ...group('B', names('B')),
    ...group('E', [...names('+', '+:'), ...names('-', '-:')]),
  ];
  return [
    `<hexboard size="${rows}x${columns}" edges="bottom" coords="none"`,
    ...(hidden.length > 0 ? [`  visible="-(${hidden.join(' ')})"`] : []),
    `  contents="${contents.join(' ')}" />`,
  ].join('\n');
}
