import { InputError } from '../../trusted/base/errors.js';
import { escapeLatex, latexFile } from './latex.js';
import { decimal, type FigureOptions, figure } from './layout.js';
import { type Colour, PALETTE, type Picture, type Point, type Shape } from './picture.js';

/** TeX holds a whole picture in a memory of fixed size, which about 15,000 shapes fill. */
export const MAX_TIKZ_SHAPES = 10_000;

/** In points: a cell of 8 mm, unless the picture would then overflow the text of an article. */
const [CELL, MOST_WIDTH, MOST_HEIGHT] = [22.76, 340, 520];

/** A picture, or a labelled sheet of several, as a LaTeX file that compiles alone and can also be `\input`. */
export function writeTikz(pictures: Picture | readonly Picture[], options?: FigureOptions): string {
  const { width, height, shapes } = figure(pictures, options);
  if (shapes.length > MAX_TIKZ_SHAPES)
    throw new InputError(
      `${shapes.length} shapes are past the limit of ${MAX_TIKZ_SHAPES} for TeX; use .svg or .png`,
    );
  const unit = Math.min(CELL, MOST_WIDTH / width, MOST_HEIGHT / height);
  const names = new Map<Colour, string>();
  const colour = (value: Colour): string => {
    const known = Object.entries(PALETTE).find(([, other]) => other === value)?.[0];
    if (!names.has(value)) names.set(value, `penult-${known ?? names.size}`);
    return names.get(value) ?? '';
  };
  const commands = shapes.map((shape) => command(shape, unit, colour));
  const lines = [
    `\\begin{tikzpicture}[x=${decimal(unit)}pt, y=-${decimal(unit)}pt, line cap=round, line join=round,`,
    '    inner sep=0pt, font=\\fontsize{10}{12}\\selectfont]',
    ...[...names].map(([value, name]) => `  \\definecolor{${name}}{HTML}{${value.slice(1).toUpperCase()}}`),
    `  \\useasboundingbox (0,0) rectangle ${point([width, height])};`,
    ...commands.map((line) => `  ${line}`),
    '\\end{tikzpicture}',
  ];
  return latexFile(lines.join('\n'), 'tikz', { cropped: true });
}

const point = ([x, y]: Point): string => `(${decimal(x)},${decimal(y)})`;

function command(shape: Shape, unit: number, colour: (value: Colour) => string): string {
  if (shape.kind === 'text') {
    const anchor = { start: 'base west', middle: 'base', end: 'base east' }[shape.anchor ?? 'middle'];
    const style = `anchor=${anchor}, scale=${decimal((shape.size * unit) / 10)}, text=${colour(shape.fill ?? PALETTE.ink)}`;
    return `\\node[${style}] at ${point([shape.at[0], shape.at[1] + 0.33 * shape.size])} {${escapeLatex(shape.text)}};`;
  }
  const { fill, stroke, width = 0.03, dashed } = shape;
  const dash = `${decimal(3 * width * unit)}pt`;
  const style = [
    fill && shape.kind !== 'line' && `fill=${colour(fill)}`,
    stroke && `draw=${colour(stroke)}, line width=${decimal(width * unit)}pt`,
    stroke && dashed && `dash pattern=on ${dash} off ${dash}`,
  ];
  // TeX reads a line into a buffer of fixed size, so a long road is broken into lines.
  const path =
    shape.kind === 'circle'
      ? `${point(shape.centre)} circle[radius=${decimal(shape.radius)}]`
      : shape.points
          .map((at, i) => `${i === 0 ? '' : i % 8 === 0 ? '\n    -- ' : ' -- '}${point(at)}`)
          .join('');
  return `\\path[${style.filter(Boolean).join(', ')}] ${path}${shape.kind === 'polygon' ? ' -- cycle' : ''};`;
}
