// Checks that boards and bands attain a formula at every length.

import { type Board, countTokens } from '../base/board.js';
import { Rejection } from '../base/errors.js';
import { gcd } from '../base/rational.js';
import { objection } from '../placement/restrictions.js';
import type { StripDiagram } from '../proofs/sweep-strip.js';
import { type LengthFormula, valueAt } from './formula.js';
import { atLength, axisOf, type Band, repeated, type StripQuestion } from './question.js';

/** The period and the lengths of the bands have a common multiple no greater than this. */
const MOST_CYCLE = 2 ** 16;

/**
 * A board of length `n`. If `length` is not 0, also the boards that result from adding that many lines again and again.
 */
export interface Family {
  n: number;
  tokens: number;
  length: number;
  /** The tokens of the lines that are added. */
  gain: number;
}

export function familyOf(question: StripQuestion, witness: Board | Band): Family {
  const band = Array.isArray(witness) ? { board: witness, first: 0, length: 0 } : witness;
  const [axis, tokens] = [axisOf(question), countTokens(band.board)];
  const n = axis === 0 ? band.board.length : band.board[0].length;
  return { n, tokens, length: band.length, gain: countTokens(repeated(band, axis, 2)) - tokens };
}

export function attains({ n, tokens, length, gain }: Family, formula: LengthFormula, at: number): boolean {
  const times = at === n ? 0 : (at - n) / length;
  return Number.isInteger(times) && times >= 0 && tokens + times * gain === valueAt(formula, at);
}

/**
 * Why a witness fails, or null. The rules judge a board, and a band until its copies are longer than the head and the
 * tail. The diagram judges all longer repetitions.
 */
export function faultOf(
  question: StripQuestion,
  witness: Board | Band,
  diagram: StripDiagram,
): string | null {
  const axis = axisOf(question);
  const { n } = familyOf(question, witness);
  if (Array.isArray(witness)) return objection(atLength(question, n), witness);
  const { first, length } = witness;
  if (first + length > n) return 'its band is off the board';
  const copies = Math.ceil(diagram.shortest / length);
  for (let times = 1; times <= 2 * copies; times++) {
    const fault = objection(atLength(question, n + (times - 1) * length), repeated(witness, axis, times));
    if (fault) return `with its band there ${times} times, ${fault}`;
  }
  const long = repeated(witness, axis, 2 * copies);
  const lines = axis === 0 ? long : [...long[0]].map((_, column) => long.map((row) => row[column]).join(''));
  const marks = (from: number, end?: number): number[] =>
    [...lines.slice(from, end).join('')].map((mark) => Number(mark === 'X'));
  const half = first + copies * length;
  return diagram.acceptsEvery(marks(0, half), marks(first, first + length), marks(half))
    ? null
    : 'its band cannot be repeated at will';
}

/**
 * Every length at which the formula has a value needs a board. Past the formula's own values and the boards, a band that
 * keeps pace with the formula attains it again after any common multiple of the period and its own length.
 */
export function requireAttained(formula: LengthFormula, families: Family[]): void {
  let cycle = formula.period;
  for (const { length, gain } of families.filter((family) => family.length > 0)) {
    if (gain * formula.period !== formula.step * length)
      throw new Rejection('a band does not keep pace with the bound');
    cycle *= length / Number(gcd(BigInt(cycle), BigInt(length)));
    if (cycle > MOST_CYCLE) throw new Rejection('the lengths of the bands have too large a common multiple');
  }
  const last = Math.max(formula.values.length, ...families.map(({ n }) => n)) + cycle;
  for (let n = 1; n <= last; n++) {
    if (valueAt(formula, n) !== null && !families.some((family) => attains(family, formula, n)))
      throw new Rejection(`no witness attains the bound of ${valueAt(formula, n)} at length ${n}`);
  }
}
