import fc from 'fast-check';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { expect, test } from 'vitest';
import { boardPicture, takRecordsPicture, writePng, writeSvg, writeTikz } from '../../../src/index.js';
import { escapeLatex } from '../../../src/io/pictures/latex.js';
import { figure, textWidth } from '../../../src/io/pictures/layout.js';
import { PALETTE, rectangle } from '../../../src/io/pictures/picture.js';
import { MAX_TIKZ_SHAPES } from '../../../src/io/pictures/tikz.js';
import { AWKWARD, TAK7 } from '../samples.js';

const box = (width: number, height: number, caption = '') => ({
  width,
  height,
  caption,
  shapes: [rectangle(0, 0, width, height, { fill: PALETTE.blue })],
});

test('on a sheet, no picture or caption meets another or the edge', () => {
  const side = fc.integer({ min: 1, max: 40 });
  const picture = fc.tuple(side, side, fc.string({ maxLength: 120 })).map((each) => box(...each));
  fc.assert(
    fc.property(fc.array(picture, { minLength: 1, maxLength: 12 }), (pictures) => {
      const sheet = figure(pictures);
      const extents = sheet.shapes.map((shape) => {
        if (shape.kind === 'polygon') return [...shape.points[0], ...shape.points[2]];
        if (shape.kind !== 'text') throw new Error('a sheet adds only text');
        const [[x, y], half] = [shape.at, (textWidth(shape.text) * shape.size) / 2];
        return [x - half, y - shape.size / 2, x + half, y + shape.size / 2];
      });
      const apart = (a: number[], b: number[]) => a[2] < b[0] || b[2] < a[0] || a[3] < b[1] || b[3] < a[1];
      expect(extents.every((a) => a[0] > 0 && a[1] > 0 && a[2] < sheet.width && a[3] < sheet.height)).toBe(
        true,
      );
      expect(extents.every((a, i) => extents.slice(0, i).every((b) => apart(a, b)))).toBe(true);
    }),
  );
});

test('a key that every picture has is given once', () => {
  const texts = (...captions: string[]) =>
    figure(captions.map((caption) => box(4, 4, caption))).shapes.flatMap((shape) =>
      shape.kind === 'text' ? shape.text : [],
    );
  expect(texts('a\nkey', 'b\nkey')).toEqual(['a', 'b', 'key']);
  expect(texts('a\nkey', 'b')).toEqual(['a', 'key', 'b']);
});

test('SVG is well formed whatever the caption, which stays text', () => {
  const svg = writeSvg(boardPicture('tak', TAK7, { caption: AWKWARD }));
  expect(new XMLParser().parse(svg).svg.title).toBe(AWKWARD);
  expect(svg.match(/<circle /g)).toHaveLength(21);
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (caption) => {
      const written = writeSvg(box(3, 3, `${caption}\0\uD800\uFFFF`));
      expect(XMLValidator.validate(written)).toBe(true);
      expect(written).not.toMatch(/[\0\p{Cs}\uFFFF]/u);
    }),
  );
});

test('PNG draws its text with no system font', async () => {
  const [one, other] = await Promise.all(['1', '2'].map((caption) => writePng(box(2, 2, caption))));
  expect(Buffer.from(one).toString('latin1', 1, 4)).toBe('PNG');
  expect(one).not.toEqual(other);
});

test('the colours stay apart in greyscale', () => {
  const grey = (colour: string) =>
    [0.299, 0.587, 0.114].reduce(
      (sum, weight, i) => sum + weight * Number.parseInt(colour.slice(1 + 2 * i, 3 + 2 * i), 16),
      0,
    );
  const levels = [PALETTE.ink, PALETTE.red, PALETTE.blue, PALETTE.highlight, PALETTE.cell].map(grey);
  expect(Math.min(...levels.slice(1).map((level, i) => level - levels[i]))).toBeGreaterThan(25);
});

test("LaTeX gets no command from users' text", () => {
  expect(escapeLatex('\\x{5%} é中')).toBe("{\\textbackslash}x{\\{}5{\\%}{\\}} \\'{e}{[U+4E2D]}");
  fc.assert(
    fc.property(fc.string({ unit: 'binary-ascii' }), (text) => {
      const rest = escapeLatex(text).replace(
        /\{(\\text[a-z]+|(\\ttfamily)?\\char\d+|\\[{}&#%_]|[-[\]*])\}/g,
        '',
      );
      expect(rest).not.toMatch(/[\\{}$&#%_^~\n]/);
    }),
  );
});

test('TikZ refuses more shapes than TeX can hold', () => {
  const many = (length: number) => ({ ...box(1, 1), shapes: Array(length).fill(box(1, 1).shapes[0]) });
  expect(writeTikz(many(MAX_TIKZ_SHAPES)).match(/\\path/g)).toHaveLength(MAX_TIKZ_SHAPES);
  expect(() => writeTikz(many(MAX_TIKZ_SHAPES + 1))).toThrow('past the limit');
  expect(() => writeTikz([])).toThrow('no picture');
});

test('the plot puts the snake at its published counts', () => {
  const snake = [18, 23, 28, 35, 44, 57, 66, 71];
  const { shapes } = takRecordsPicture(snake.map((upper, i) => ({ n: 6 + i, upper, basis: 'proof' })));
  const dots = shapes.filter((shape) => shape.kind === 'circle').map(({ centre }) => centre);
  const curve = shapes.filter((shape) => shape.kind === 'line').find(({ stroke }) => stroke === PALETTE.rule);
  expect(curve?.points).toEqual(dots.slice(0, snake.length));
});
