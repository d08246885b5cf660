// Margins, captions and sheets: what every format does to a picture before it writes the shapes.

import { InputError } from '../../trusted/base/errors.js';
import { refuseUnknownKeys } from '../../trusted/base/keys.js';
import { printable } from '../../trusted/base/text.js';
import { PALETTE, type Picture, type Point, type Shape } from './picture.js';

/** A picture whose caption and margin are already among its shapes. */
export type Figure = Picture;

export interface FigureOptions {
  /** Sentences in small print at the foot, such as what was asked. */
  notes?: readonly string[];
}

const MOST_CAPTION_LINES = 6;
const LINE_SPACING = 1.35;

/** An estimate in ems that errs on the wide side, since the font of an SVG is the viewer's choice. */
export function textWidth(text: string): number {
  let width = 0;
  for (const letter of text) {
    if (/[ .,:;'′!|()[\]fijlrt]/.test(letter)) width += 0.34;
    else if (/[mwMW@%]|[^\0-\u052f\u2032]/.test(letter)) width += 1;
    else width += /[a-z0-9]/.test(letter) ? 0.58 : 0.76;
  }
  return width;
}

/** Lines no wider than `ems`. A caption too long for a picture is cut short. */
function wrap(caption: string, ems: number): string[] {
  const lines: string[] = [];
  for (const paragraph of caption.slice(0, 2000).split('\n')) {
    let line = '';
    for (const word of printable(paragraph).split(' ').filter(Boolean)) {
      const fits = textWidth(`${line} ${word}`) <= ems;
      if (line && !fits) lines.push(line);
      line = line && fits ? `${line} ` : '';
      for (const letter of word) {
        if (textWidth(line + letter) > ems) {
          lines.push(line);
          line = '';
        }
        line += letter;
      }
    }
    if (line) lines.push(line);
  }
  return lines.length > MOST_CAPTION_LINES ? [...lines.slice(0, MOST_CAPTION_LINES - 1), '…'] : lines;
}

/** The shapes enlarged by `scale`, and then moved. */
function placed(shapes: readonly Shape[], [right, down]: Point, scale = 1): Shape[] {
  const move = ([x, y]: Point): Point => [x * scale + right, y * scale + down];
  return shapes.map((shape) => {
    if (shape.kind === 'text') return { ...shape, at: move(shape.at), size: shape.size * scale };
    const width = (shape.width ?? 0.03) * scale;
    if (shape.kind === 'circle')
      return { ...shape, width, centre: move(shape.centre), radius: shape.radius * scale };
    return { ...shape, width, points: shape.points.map(move) };
  });
}

/** The picture centred above its caption, which may be wider. */
function captioned(picture: Picture, letter: number): Picture {
  return above(picture, wrap(picture.caption, Math.max(picture.width / letter, 17)), letter);
}

function above(picture: Picture, lines: string[], letter: number): Picture {
  const width = Math.max(picture.width, ...lines.map((line) => textWidth(line) * letter));
  const below = (line: number): number => picture.height + letter * (1.4 + line * LINE_SPACING);
  const shapes = placed(picture.shapes, [(width - picture.width) / 2, 0]).concat(
    lines.map((text, i) => ({
      kind: 'text',
      at: [width / 2, below(i)],
      text,
      size: letter,
      fill: PALETTE.ink,
    })),
  );
  return { width, height: lines.length ? below(lines.length - 0.6) : picture.height, caption: '', shapes };
}

const most = (pictures: readonly Picture[], key: 'width' | 'height'): number =>
  pictures.reduce((largest, picture) => Math.max(largest, picture[key]), 0);

/** The pictures in rows, each above its caption. A key that ends every caption is the sheet's caption instead. */
function sheet(pictures: readonly Picture[], letter: number): Picture {
  const keys = pictures.map(({ caption }) => /\n.*$/.exec(caption)?.[0] ?? '');
  const key = keys.every((each) => each === keys[0]) ? keys[0] : '';
  const parts = pictures.map(({ caption, ...picture }) =>
    captioned({ ...picture, caption: caption.slice(0, caption.length - key.length) }, letter),
  );
  const gap = 2.2 * letter;
  const slot = most(parts, 'width') + gap;
  // About 16:10, the shape of a slide, with the rows evened out.
  const wanted = Math.ceil(Math.sqrt((1.6 * parts.length * (most(parts, 'height') + gap)) / slot));
  const columns = Math.ceil(parts.length / Math.ceil(parts.length / wanted));
  const shapes: Shape[][] = [];
  let top = 0;
  for (let first = 0; first < parts.length; first += columns) {
    // The pictures of a row stand on one line, so that their captions line up.
    const ground = top + most(pictures.slice(first, first + columns), 'height');
    parts.slice(first, first + columns).forEach((part, i) => {
      const y = ground - pictures[first + i].height;
      shapes.push(placed(part.shapes, [i * slot + (slot - gap - part.width) / 2, y]));
      top = Math.max(top, y + part.height + gap);
    });
  }
  return { width: columns * slot - gap, height: top - gap, caption: key, shapes: shapes.flat() };
}

/** The picture centred above small print, in which each note begins a line. */
function withNotes(picture: Picture, notes: readonly string[], letter: number): Picture {
  const size = Math.max(0.7 * letter, picture.width / 90);
  const lines = notes.flatMap((note) => wrap(note, Math.max(picture.width / size, 24)));
  return above(picture, lines, size);
}

/** One picture with its caption and margin, or a sheet of several. */
export function figure(pictures: Picture | readonly Picture[], options: FigureOptions = {}): Figure {
  refuseUnknownKeys('the options of a figure', options, { notes: true });
  const all: readonly Picture[] = 'shapes' in pictures ? [pictures] : pictures;
  if (all.length === 0) throw new InputError('there is no picture to write');
  const letter = Math.max(0.36, most(all, 'width') / 30, most(all, 'height') / 45);
  const whole = captioned(all.length === 1 ? all[0] : sheet(all, letter), letter);
  const { width, height, shapes } = withNotes(whole, options.notes ?? [], letter);
  return {
    width: width + 2 * letter,
    height: height + 2 * letter,
    caption: all.length === 1 ? all[0].caption : `A sheet of ${all.length} pictures`,
    shapes: placed(shapes, [letter, letter]),
  };
}

/** A coordinate, as short as it can be written. */
export function decimal(value: number): string {
  return String(Math.round(value * 1000) / 1000);
}
