// Penults of placement games. docs/reference/library.md has examples.

export type { LengthFormula } from '../trusted/strips/formula.js';
export type { Band, StripCommand, StripQuestion, StripSides, StripSize } from '../trusted/strips/question.js';
export type { Recurrence } from '../trusted/strips/recurrence.js';
export { countPenults } from './commands/count.js';
export {
  type DecodeResult,
  decodeAnswer,
  type EncodeOptions,
  type EncodeResult,
  encodeQuestion,
  type FormulaFormat,
} from './commands/exchange.js';
export {
  type FindResult,
  findPenult,
  maxPenult,
  minPenult,
  type NoWitness,
  type OptimumResult,
  penultSizes,
  type SearchResult,
  type SizesResult,
  type Witness,
} from './commands/extremal.js';
export { rulesFromFunction } from './commands/from-function.js';
export {
  type ListedBoard,
  type ListOptions,
  type ListOutcome,
  type ListResult,
  listPenults,
} from './commands/list.js';
export { type TakRecord, takRecordsPicture } from './commands/plot.js';
export { type VerifyResult, verifyBoard } from './commands/verify.js';
export { runWorker, type WorkerOptions, type WorkerResult } from './commands/worker.js';
export type { Construction } from './construct/boards.js';
export { type BoundSource, type BoundsResult, takBounds } from './construct/bounds.js';
export type { ConstructQuestion } from './construct/construct.js';
export { type ConstructQuery, type ConstructResult, constructPenult } from './construct/construct.js';
export type { TakGame, TakQuery, TakQuestion } from './construct/question.js';
export type { Counted, CountOptions, CountResult, CountsByTokens } from './count/count.js';
export { type DerivedCounts, penultRecurrence, type RecurrenceResult } from './formula/counts.js';
export type { StripQuery } from './formula/question.js';
export type { GeneratingFunction } from './formula/recurrence.js';
export {
  type FormulaOptions,
  type FormulaResult,
  maxPenultFormula,
  minPenultFormula,
} from './formula/solve.js';
export type { Basis } from './record/record.js';
export type { PenultOptions } from './solver/options.js';
