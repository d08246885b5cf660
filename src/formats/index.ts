// Writing results for papers, talks, browsers and Lean. docs/exports.md shows each format.

export type { PageBoard } from './html/board.js';
export { type Page, writeHtml } from './html/page.js';
export { type GameBoard, writeLean } from './lean/write.js';
export { type BoardPictureOptions, boardPicture } from './pictures/board.js';
export { PALETTE, type Picture, type Point, type Shape, type Style } from './pictures/picture.js';
export { type TakRecord, takRecordsPicture } from './pictures/plot.js';
export { writePng } from './pictures/png.js';
export { writeSvg } from './pictures/svg.js';
export { writeTikz } from './pictures/tikz.js';
export { type Row, type Term, writeBFile, writeCsv, writeLatexTable } from './tables.js';
