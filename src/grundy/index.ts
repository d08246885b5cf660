export type { Graph } from '../formats/graphs/graph.js';
export { readGraphs } from '../formats/graphs/read.js';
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
} from './game.js';
export type { GrundyQuery, GrundyQuestion, PlacementQuery, Summand } from './question.js';
export type { SumMove } from './solve.js';
export { evaluateSum, type GrundyOptions, type GrundyResult } from './sum.js';
