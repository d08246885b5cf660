// Penults of placement games. docs/library.md has examples.

export { type BoundSource, type BoundsResult, takBounds } from './bounds.js';
export { type ConstructQuery, type ConstructResult, constructPenult } from './construct/construct.js';
export { type CountOptions, type CountResult, countPenults } from './count/count.js';
export {
  type DecodeResult,
  decodeAnswer,
  type EncodeOptions,
  type EncodeResult,
  encodeQuestion,
  type FormulaFormat,
} from './exchange.js';
export {
  type FindResult,
  findPenult,
  maxPenult,
  minPenult,
  type OptimumResult,
  penultSizes,
  type SizesResult,
} from './extremal.js';
export { type ListOptions, type ListResult, listPenults } from './list.js';
export type { PenultOptions } from './method.js';
export { type VerifyResult, verifyBoard } from './verify.js';
export { runWorker, type WorkerOptions, type WorkerResult } from './worker.js';
