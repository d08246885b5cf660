// L(n), the fewest tokens in an n x n Tak penult, against the bounds that hold for every n.

import { PALETTE, type Picture, type Point, type Shape, type Style } from '../../io/pictures/picture.js';
import { InputError } from '../../trusted/base/errors.js';
import { countsInWords } from '../../trusted/placement/query.js';

/** What is known of L(n). */
export interface TakRecord {
  n: number;
  /** The tokens of the best board. */
  upper: number;
  /** What shows that no board has fewer: a checked proof, the solver's word, or nothing. */
  basis: 'proof' | 'solver' | 'open';
  /** Whether the basis is that of an earlier run. The caption then says so. */
  recorded?: boolean;
}

const BASES = {
  proof: 'L(n), proof checked',
  solver: "L(n), on the solver's word",
  open: 'best board (upper bound)',
};

/** The snake of Alexeev, Ellis, Richter and Thanatipanonda, Proposition 7. */
const snake = (n: number): number =>
  (n * n + [6 * n - 18, 4 * n - 8, 4 * n - 12, 4 * n - 12, 4 * n - 8, 6 * n - 16][n % 6]) / 3;

const CURVES: { name: string; from: number; at: (n: number) => number; style: Style }[] = [
  {
    name: 'snake (upper bound)',
    from: 6,
    at: snake,
    style: { stroke: PALETTE.rule, width: 0.05, dashed: true },
  },
  {
    name: 'double spiral, ⌊(n+6)(n−2)/3⌋',
    from: 6,
    at: (n) => Math.floor(((n + 6) * (n - 2)) / 3),
    style: { stroke: PALETTE.blue, width: 0.09 },
  },
  {
    name: 'lower bound, (n−2)²/3',
    from: 2,
    at: (n) => (n - 2) ** 2 / 3,
    style: { stroke: PALETTE.ink, width: 0.04, dashed: true },
  },
];

const [LEFT, TOP, WIDTH, HEIGHT] = [1.2, 0.9, 11.4, 7.5];

/** A step of 1, 2 or 5 times a power of ten that cuts `span` into at most `parts`. */
function tickStep(span: number, parts: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(span / parts)));
  return power * ([1, 2, 5].find((step) => span / (step * power) <= parts) ?? 10);
}

function marker(basis: TakRecord['basis'], [x, y]: Point): Shape {
  const style = { fill: basis === 'proof' ? PALETTE.red : PALETTE.paper, stroke: PALETTE.red, width: 0.05 };
  if (basis !== 'open') return { kind: 'circle', centre: [x, y], radius: 0.12, ...style };
  const points: Point[] = [
    [x - 0.15, y - 0.1],
    [x + 0.15, y - 0.1],
    [x, y + 0.16],
  ];
  return { kind: 'polygon', points, ...style };
}

/** A plot of the records, with the snake, the double spiral and the counting bound. */
export function takRecordsPicture(records: readonly TakRecord[]): Picture {
  if (records.length === 0) throw new InputError('a plot needs at least one record');
  const sides = records.map(({ n }) => n);
  const [first, last] = [Math.min(...sides), Math.max(...sides)];
  const span = Array.from({ length: last - first + 1 }, (_, i) => first + i);
  const curves = CURVES.map((curve) => ({ ...curve, span: span.filter((n) => n >= curve.from) })).filter(
    (curve) => curve.span.length > 1,
  );
  const highest = Math.max(1, ...records.map(({ upper }) => upper), ...curves.map(({ at }) => at(last)));
  const step = tickStep(highest, 8);
  const ceiling = step * Math.ceil((1.04 * highest) / step);
  const at = (n: number, tokens: number): Point => [
    LEFT + (WIDTH * (n - first + 0.5)) / span.length,
    TOP + HEIGHT * (1 - tokens / ceiling),
  ];
  const text = (where: Point, words: string | number, anchor?: 'start' | 'end', fill?: string): Shape => ({
    kind: 'text',
    at: where,
    text: String(words),
    size: 0.38,
    anchor,
    fill,
  });
  const line = (style: Style, ...points: Point[]): Shape => ({ kind: 'line', points, ...style });

  const shapes = [text([0.1, 0.25], 'tokens', 'start'), text([LEFT + WIDTH / 2, TOP + HEIGHT + 1], 'n')];
  for (let tokens = 0; tokens <= ceiling; tokens += step) {
    const [, y] = at(first, tokens);
    const style = { stroke: tokens === 0 ? PALETTE.ink : '#e4e1d8', width: 0.025 };
    shapes.push(line(style, [LEFT, y], [LEFT + WIDTH, y]), text([LEFT - 0.15, y], tokens, 'end'));
  }
  const every = tickStep(span.length, 16);
  for (const n of span) if (n % every === 0) shapes.push(text([at(n, 0)[0], TOP + HEIGHT + 0.45], n));
  for (const curve of curves) shapes.push(line(curve.style, ...curve.span.map((n) => at(n, curve.at(n)))));
  for (const { n, upper, basis } of records) {
    const [x, y] = at(n, upper);
    shapes.push(marker(basis, [x, y]));
    // Below the curves, except where the axis and the lower bound leave no room.
    const place: Point = TOP + HEIGHT - y < 1.2 ? [x - 0.1, y - 0.42] : [x + 0.22, y + 0.42];
    if (every === 1) shapes.push(text(place, upper, undefined, PALETTE.red));
  }

  const shown = (['proof', 'solver', 'open'] as const).filter((basis) =>
    records.some((r) => r.basis === basis),
  );
  // The key is under the axes, where it can hide nothing.
  const row = (i: number): number => TOP + HEIGHT + 1.7 + 0.55 * i;
  shapes.push(
    ...shown.flatMap((basis, i) => [
      marker(basis, [0.5, row(i)]),
      text([0.85, row(i)], BASES[basis], 'start'),
    ]),
    ...curves.flatMap(({ style, name }, i) => [
      line(style, [5.9, row(i)], [6.6, row(i)]),
      text([6.8, row(i)], name, 'start'),
    ]),
  );
  const recorded = records.flatMap((record) => (record.recorded ? record.n : [])).sort((a, b) => a - b);
  const note = recorded.length > 0 ? `\nFor n = ${countsInWords(recorded)}, as recorded by earlier runs` : '';
  const caption = `L(n), the fewest tokens in an n×n Tak penult${note}`;
  return { width: LEFT + WIDTH, height: row(Math.max(shown.length, curves.length) - 0.5), caption, shapes };
}
