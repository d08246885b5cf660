// The public library. Everything that the command line does is reachable here; docs/reference/library.md is the guide.

export * from './hex/index.js';
export * from './impartial/index.js';
export type { CaseBasis } from './instances/answerer.js';
export type {
  CaseOutcome,
  CaseResult,
  InstanceResult,
  RunOptions,
  RunResult,
} from './instances/run.js';
export { runInstances } from './instances/run.js';
export * from './io/index.js';
export type { Case as InstanceCase } from './io/instance-file.js';
export { type ReadBoardsOptions, readBoards, writeBoard } from './io/readers/boards.js';
export { readRules } from './io/readers/rules.js';
export * from './lean/index.js';
export * from './penults/index.js';
export * from './rooks/index.js';
export type { SearchOptions, SolverOptions } from './solve/cubes/problem.js';
export type { EvidenceOptions, Resumed } from './solve/ledger/ledger.js';
export type { MethodName, MethodOption } from './solve/lp/names.js';
export type { MemoryLimit } from './solve/memory.js';
export type { Tally as WorkerTally } from './solve/queue/serve.js';
export type { Board, Cell } from './trusted/base/board.js';
export type { Place } from './trusted/base/errors.js';
export { InputError, RunError } from './trusted/base/errors.js';
export type { GraphQuery } from './trusted/base/graph.js';
export type { Limits, Progress } from './trusted/base/limits.js';
export type { ListCall, Listing, OnItem } from './trusted/base/listing.js';
export type { Step } from './trusted/base/neighbours.js';
export type { BoardSize, SizeQuery } from './trusted/boards/size.js';
export type { CheckedClaim, CheckResult } from './trusted/certificate/verdict.js';
export { checkCertificate } from './trusted/check.js';
export type { ClassName, PositionClass } from './trusted/placement/analysis.js';
export type { Condition, Region, Relation, Score, TokenSum } from './trusted/placement/condition-text.js';
export type { Game, GameName, RoadRules, Rules, SetRules } from './trusted/placement/games.js';
export type { PenultQuery } from './trusted/placement/query.js';
export type { PenultCommand, PenultQuestion } from './trusted/placement/question.js';
export type { Sides } from './trusted/placement/roads.js';
export type { Wrap } from './trusted/placement/sets.js';
export type { ShapeRules } from './trusted/placement/shapes.js';
export type { SymmetryName } from './trusted/placement/symmetry.js';
export { checkLratProof, checkViprProof } from './trusted/proof-files.js';
export * from './windows/index.js';
