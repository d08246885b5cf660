export { readGraphs } from '../io/readers/graphs/read.js';
export type { Graph } from '../trusted/base/graph.js';
export type {
  Placement,
  PlacementQuery,
  Player,
  WinnerQuery,
  WinnerQuestion,
} from '../trusted/impartial/question.js';
export {
  equivalent,
  type GameLimits,
  grundyFunction,
  grundyValue,
  type ImpartialGame,
  mex,
  nimHeap,
  nimSum,
  type Outcome,
  outcomeOf,
  sumOf,
  winningOptions,
} from './grundy/game.js';
export type {
  GraphSummand,
  GrundyQuery,
  GrundyQuestion,
  NimSummand,
  Summand,
} from './grundy/question.js';
export type { SumMove } from './grundy/solve.js';
export { evaluateSum, type GrundyOptions, type GrundyResult } from './grundy/sum.js';
export type { Kayles } from './kayles/shape.js';
export { findWinner, type WinnerOptions, type WinnerResult } from './winners/winner.js';
