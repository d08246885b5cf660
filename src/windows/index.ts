export type { WindowQuery, WindowQuestion } from '../trusted/windows/question.js';
export type {
  Mixture,
  Weights,
  WindowGame,
  WindowName,
} from '../trusted/windows/rules.js';
export type { WindowPictureOptions } from './picture.js';
export { windowPicture } from './picture.js';
export type { WindowOptions } from './problem.js';
export { readWeights } from './read.js';
export { type WindowFindings, type WindowResult, windowBound } from './window.js';
