// Writing results for papers, talks and browsers. docs/guides/papers.md shows each format.

export type { Marks as PageMarks, PageBoard } from './page/board.js';
export { type Page, type PageSection, writeHtml } from './page/page.js';
export { type BoardPictureOptions, boardPicture } from './pictures/board.js';

export type { FigureOptions } from './pictures/layout.js';
export type { Colour, Hotspot, Picture, Point, Shape, Style } from './pictures/picture.js';
export { writePng } from './pictures/png.js';
export { writeSvg } from './pictures/svg.js';
export { writeTikz } from './pictures/tikz.js';
export type { Verdict } from './positions/verdict.js';
export { byAntidiagonals, type MatrixEntry, matrixOf } from './tables/matrix.js';
export {
  type Maths,
  type Row,
  type TableOptions,
  type Term,
  writeBFile,
  writeCsv,
  writeLatexTable,
} from './tables/tables.js';
