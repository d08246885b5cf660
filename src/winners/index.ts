export type { Player, WinnerQuestion } from '../check/winner-question.js';
export { findWinner, type WinnerOptions, type WinnerResult } from './winner.js';
