// Rook placements on crossword grids. docs/rooks.md is the manual.

export type { CrosswordQuery, ReadCrossword } from '../formats/crosswords/crossword.js';
export { type CrosswordPictureOptions, crosswordPicture } from '../formats/crosswords/picture.js';
export { readCrosswords } from '../formats/crosswords/read.js';
export { writeCrossword } from '../formats/crosswords/text.js';
export type { Bars, Crossword, Word } from '../rules/crossword.js';
export type { Obstruction } from '../rules/crossword-rooks.js';
export { type CountRooksResult, countRooks } from './count.js';
export { type GridWithResult, gridWithRooks } from './grid-with.js';
export { type ListRooksOptions, type ListRooksResult, listRooks, type RookPlacement } from './list.js';
export {
  type FindRooksResult,
  findRooks,
  type MostRooksResult,
  mostRooks,
  type RooksOptions,
} from './place.js';
export type { RooksQuestion } from './question.js';
export { type SurveyQuery, type SurveyResult, surveyRooks } from './survey/survey.js';
export { type RooksVerdict, verifyRooks } from './verify.js';
