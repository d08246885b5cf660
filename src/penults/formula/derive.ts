// The optimum at every length, from a bound that repeats and boards that meet it. docs/arguments/sweep.md has the argument.

import { kept } from '../../solve/sweep/collections.js';
import { leastWeights } from '../../solve/sweep/paths.js';
import { type Board, countTokens } from '../../trusted/base/board.js';
import { RunError } from '../../trusted/base/errors.js';
import type { Progress } from '../../trusted/base/limits.js';
import { threadTask } from '../../trusted/base/threads.js';
import { type LengthFormula, shortest, valueAt } from '../../trusted/strips/formula.js';
import { atLength, axisOf, type Band, repeated, type StripQuestion } from '../../trusted/strips/question.js';
import { accepted, SweptPenults } from '../sweep/penults.js';
import { LONGEST, Strip } from './strip.js';

/** How many of the best boards of each length are searched for bands. */
const BOARDS_TRIED = 16;

/** The band of an optimal board of length `n`, with the tokens in the band. */
interface Candidate extends Band {
  n: number;
  tokens: number;
}

export interface Derived {
  formula: LengthFormula;
  bands: Band[];
}

/** Null if no formula shows by the longest length. */
function derive(
  { question, bytes }: { question: StripQuestion; bytes: number },
  report: (progress: Progress) => void,
): Derived | null {
  const strip = new Strip(question, bytes, report);
  const values: (number | null)[] = [];
  const candidates: Candidate[] = [];
  for (let horizon = 32; horizon <= LONGEST; horizon *= 2) {
    for (let n = values.length + 1; n <= horizon; n++) {
      report({ task: `solving length ${n}` });
      const penults = new SweptPenults(atLength(question, n), strip.sweptAt(n));
      const [tokens = null] = penults.sizes();
      values.push(tokens === null ? null : countTokens(penults.boardWith(tokens)));
      if (tokens !== null) candidates.push(...bandsAmong(strip, penults, n, tokens));
    }
    for (const { period, step } of repeatingBounds(strip, horizon)) {
      const bound = { from: horizon - period + 1, period, step, values };
      const bands = bandsThatMeet(
        bound,
        candidates.filter((band) => staysOptimal(band, bound)),
      );
      if (!bands) continue;
      for (const band of bands) check(question, band, bound);
      return {
        formula: shortest(bound),
        bands: bands.map(({ board, first, length }) => ({ board, first, length })),
      };
    }
  }
  return null;
}

/**
 * Pairs for which `period` more lines cost at least `step` more tokens (under `max`, gain at most that), from every
 * node at the first middle line. A line takes minima of sums, so it keeps that true, for all lengths past `n`.
 */
function* repeatingBounds(strip: Strip, n: number): Generator<{ period: number; step: number }> {
  const { members, diagram } = strip.sweptAt(n);
  const sign = strip.question.command === 'min' ? 1 : -1;
  const [first, steps] = [strip.head.flat().length, strip.middle.length];
  const weights = members.map(({ length }) => sign * length);
  const least = leastWeights(diagram.layers, weights, (step) => (step - first) % steps === 0) as Int32Array[];
  for (let period = 1; period < n - strip.ends; period++) {
    const later = first + period * steps;
    // Only then do the two lines number their nodes alike, and so does each earlier pair.
    if (diagram.layers[first] !== diagram.layers[later]) continue;
    const gaps = least[first].map((weight, node) => weight - least[later][node]).subarray(1);
    const gap = gaps.reduce((a, b) => Math.min(a, b), gaps[0] ?? 0);
    yield { period, step: sign * gap || 0 };
  }
}

/** Lines between two visits to one state can be repeated at will. */
function bandsAmong(strip: Strip, penults: SweptPenults, n: number, tokens: number): Candidate[] {
  if (n <= strip.ends) return [];
  const found = new Map<string, Candidate>();
  let tried = 0;
  for (const path of penults.pathsWith(tokens)) {
    const board = penults.boardOf(path);
    const states = strip.middleStates(path, n);
    const lines =
      axisOf(strip.question) === 0 ? board : [...board[0]].map((_, i) => board.map((row) => row[i]).join(''));
    const gains = lines.slice(strip.head.length).map((line) => countTokens([line]));
    for (const [line, state] of states.entries()) {
      for (let length = 1, gain = 0; line + length < states.length; length++) {
        gain += gains[line + length - 1];
        if (states[line + length] !== state) continue;
        kept(found, `${length} ${gain}`, () => ({
          board,
          first: strip.head.length + line,
          length,
          n,
          tokens: gain,
        }));
      }
    }
    if (++tried === BOARDS_TRIED) break;
  }
  return [...found.values()];
}

/**
 * Whether every repetition of the band meets the bound. Keeping pace with it is not enough: a band of one line meets a
 * bound of period two at every other length. Past the bound's values, as many repetitions as its period try every residue.
 */
function staysOptimal({ n, length, tokens }: Candidate, bound: LengthFormula): boolean {
  const { period, step, values } = bound;
  if (tokens * period !== step * length) return false;
  for (let more = 1; n + more * length <= values.length + period * length; more++)
    if ((values[n - 1] as number) + more * tokens !== valueAt(bound, n + more * length)) return false;
  return true;
}

/** Among bands that stay optimal, some that reach every length past the bound's values where it allows a board; or null. */
function bandsThatMeet(bound: LengthFormula, optimal: Candidate[]): Candidate[] | null {
  const { period, values } = bound;
  for (let cycle = period; cycle <= values.length; cycle += period) {
    const bands = Array.from({ length: cycle }, (_, i) => values.length + 1 + i)
      .filter((m) => valueAt(bound, m) !== null)
      .map((m) => optimal.find(({ n, length }) => cycle % length === 0 && (m - n) % length === 0));
    if (bands.every((band) => band !== undefined)) return [...new Set(bands)].sort((a, b) => a.n - b.n);
  }
  return null;
}

/** The rules judge the band's first few boards, and one past every length that was solved. */
function check(question: StripQuestion, band: Candidate, bound: LengthFormula): void {
  for (const times of [1, 2, 3, 4, bound.values.length]) {
    const n = band.n + (times - 1) * band.length;
    const board: Board = accepted(atLength(question, n), repeated(band, axisOf(question), times));
    if (countTokens(board) !== valueAt(bound, n)) {
      throw new RunError(`a band misses the formula at length ${n}, which is a bug in Penult`);
    }
  }
}

export const deriveTask = threadTask(import.meta.url, derive);
