// Rook placements on crossword grids. docs/guides/rooks.md is the manual.

export type { Bars, Crossword, RookProblem, Word } from '../trusted/rooks/crossword.js';
export type { Obstruction } from '../trusted/rooks/rules.js';
export { type CountRooksResult, countRooks } from './count.js';
export type { CrosswordQuery, RooksQuery } from './grid/query.js';
export { type GridWithOptions, type GridWithQuery, type GridWithResult, gridWithRooks } from './grid-with.js';
export { writeIpuz } from './ipuz.js';
export { type ListRooksOptions, type ListRooksResult, listRooks, type RookPlacement } from './list.js';
export { type CrosswordPictureOptions, crosswordPicture } from './picture.js';
export type { RooksPlaced } from './place.js';
export {
  type FindRooksResult,
  findRooks,
  type MostRooksResult,
  mostRooks,
  type RooksOptions,
} from './place.js';
export type { RooksQuestion } from './question.js';
export { readCrosswords } from './readers/read.js';
export type { ReadCrossword } from './readers/squares.js';
export { writeCrossword } from './readers/text.js';
export type { Family as SurveyFamily } from './survey/families.js';
export type { SurveyQuestion } from './survey/survey.js';
export { type SurveyCounts, type SurveyQuery, type SurveyResult, surveyRooks } from './survey/survey.js';
export { type RooksVerdict, verifyRooks } from './verify.js';
