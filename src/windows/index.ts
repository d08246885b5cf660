export { windowPicture } from '../formats/pictures/window.js';
export { readWeights, type WindowQuery, type WindowQuestion } from '../formats/weights.js';
export { type Mixture, type Weights, WINDOW_NAMES, type WindowName } from '../rules/window.js';
export type { WindowOptions } from './methods.js';
export { type WindowResult, windowBound } from './window.js';
