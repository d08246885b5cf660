// Hex edge templates and ladder escapes. docs/hex.md is the manual.

export { writeHexboard } from '../formats/hex/hexboard.js';
export { hexPicture } from '../formats/hex/picture.js';
export type { HexQuery, HexQuestion } from '../formats/hex/question.js';
export { type HexReadOptions, readHexPattern, readHexPatterns } from '../formats/hex/read.js';
export { writeHexPattern } from '../formats/hex/text.js';
export type { Kind as HexKind } from '../rules/hex/kinds.js';
export { type Trial as HexTrial, trialPosition as hexLadderPosition } from '../rules/hex/ladders.js';
export type { Change as HexChange } from '../rules/hex/minimality.js';
export {
  add as addHexPatterns,
  type Pattern as HexPattern,
  reduce as reduceHexPattern,
  shift as shiftHexPattern,
} from '../rules/hex/pattern.js';
export { decideHex, type HexOptions } from './decide.js';
export type { HexCell, HexResult } from './result.js';
