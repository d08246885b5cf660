import { printable } from '../../trusted/base/text.js';
import { decimal, type Figure, type FigureOptions, figure } from './layout.js';
import { PALETTE, type Picture, type Point, type Shape } from './picture.js';

/** User units to a cell. Some viewers misplace text whose size is under one unit. */
export const UNIT = 40;

const FONTS = "Helvetica, Arial, 'Liberation Sans', sans-serif";
const MOST_PIXELS = 4000;

/** Users' text as the text of an element or an attribute, without the characters that XML forbids. */
export function escapeXml(text: string): string {
  const entities: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot', "'": '#39' };
  return printable(text)
    .replace(/[\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD')
    .replace(/[&<>"']/g, (letter) => `&${entities[letter]};`);
}

const length = (value: number): string => decimal(value * UNIT);
export const svgPoints = (all: Point[]): string => all.map(([x, y]) => `${length(x)},${length(y)}`).join(' ');

function paint(shape: Shape): string {
  if (shape.kind === 'text') {
    return `fill="${escapeXml(shape.fill ?? PALETTE.ink)}" font-size="${length(shape.size)}" text-anchor="${shape.anchor ?? 'middle'}"`;
  }
  const { fill, stroke, width = 0.03, dashed } = shape;
  const filled = `fill="${shape.kind === 'line' ? 'none' : escapeXml(fill ?? 'none')}"`;
  if (!stroke) return filled;
  const dashes = dashed ? ` stroke-dasharray="${length(3 * width)}"` : '';
  return `${filled} stroke="${escapeXml(stroke)}" stroke-width="${length(width)}"${dashes}`;
}

function element(shape: Shape): string {
  switch (shape.kind) {
    case 'polygon':
      return `<polygon points="${svgPoints(shape.points)}"/>`;
    case 'line':
      return `<polyline points="${svgPoints(shape.points)}"/>`;
    case 'circle':
      return `<circle cx="${length(shape.centre[0])}" cy="${length(shape.centre[1])}" r="${length(shape.radius)}"/>`;
    case 'text':
      // The baseline is placed here, since several editors ignore dominant-baseline.
      return `<text x="${length(shape.at[0])}" y="${length(shape.at[1] + 0.35 * shape.size)}">${escapeXml(shape.text)}</text>`;
  }
}

/** The shapes as elements, each run of one style in a group. */
export function svgShapes(shapes: readonly Shape[]): string {
  const lines = [`<g font-family="${FONTS}" stroke-linecap="round" stroke-linejoin="round">`];
  let style = '';
  for (const shape of shapes) {
    const next = paint(shape);
    if (next !== style) lines.push(`${style && '</g>'}<g ${next}>`);
    style = next;
    lines.push(element(shape));
  }
  return `${lines.join('\n')}\n${style && '</g>'}</g>`;
}

export function figureSvg({ width, height, caption, shapes }: Figure): string {
  const zoom = Math.min(1.25, MOST_PIXELS / UNIT / Math.max(width, height));
  const size = `width="${Math.ceil(width * UNIT * zoom)}" height="${Math.ceil(height * UNIT * zoom)}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${length(width)} ${length(height)}" role="img">
<title>${escapeXml(caption)}</title>
<rect width="100%" height="100%" fill="${PALETTE.paper}"/>
${svgShapes(shapes)}
</svg>
`;
}

/** A picture, or a labelled sheet of several, as an SVG file. */
export function writeSvg(pictures: Picture | readonly Picture[], options?: FigureOptions): string {
  return figureSvg(figure(pictures, options));
}
