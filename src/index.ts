// The public library. Everything that the command line does is reachable here; docs/library.md is the guide.

export { type CheckResult, checkCertificate, checkLratProof } from './check/check.js';
export { checkViprProof } from './check/vipr.js';
export { readBoards, writeBoard } from './formats/boards.js';
export * from './formats/index.js';
export type { PenultQuery } from './formats/question.js';
export { readRules } from './formats/rules.js';
export * from './grundy/index.js';
export * from './hex/index.js';
export {
  type CaseResult,
  type InstanceResult,
  type RunOptions,
  type RunResult,
  runInstances,
} from './instances/run.js';
export * from './penults/index.js';
export * from './rooks/index.js';
export type { Board, Cell } from './rules/board.js';
export { rulesFromFunction } from './rules/from-function.js';
export type { Game, GameName, Rules } from './rules/games.js';
export type { PenultQuestion } from './rules/question.js';
export type { SymmetryName } from './rules/symmetry.js';
export type { SearchOptions } from './solvers/problem.js';
export { InputError, RunError } from './support/errors.js';
export type { Limits, Progress } from './support/limits.js';
export * from './windows/index.js';
export * from './winners/index.js';
