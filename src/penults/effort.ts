// How a search shares its work between finding boards and refuting counts.

import type { PlacementGame } from '../trusted/placement/games.js';
import type { PenultQuestion } from '../trusted/placement/question.js';
import { restrictionsOf } from '../trusted/placement/restrictions.js';
import { extremeOf } from '../trusted/placement/spectrum.js';
import { generatedGroup } from '../trusted/placement/symmetry.js';
import { WIDEST_STRIP } from './construct/stretched.js';
import type { Findings } from './findings.js';
import type { PenultOptions } from './method.js';

/** A solver answers a question with fewer free cells before a local search has warmed up. */
const FEW_CELLS = 50;
/** In steps of the local search, of which a second has up to a million. */
const HEAD_START = { least: 60_000, most: 1_500_000, beforeDetour: 300_000 };
/** A refutation, and with it the head start, takes twice as long for every so many free cells. */
const DOUBLING_CELLS = 6;
/** Dense boards and those of winning sets are found in a share of the steps. Conditions and scores often make the solver quick. */
const SHARE = { easy: 1 / 30, guided: 1 / 6 };

/** With no board after this share of its head start, the local search gives way: there may be none. */
export const PATIENCE = 0.1;

/** About how many cells can be chosen independently. */
export function freeCells({ size: [rows, columns], fix, symmetry }: PenultQuestion): number {
  const unfixed = fix?.join('').replace(/[^?]/g, '').length ?? rows * columns;
  return unfixed / generatedGroup(symmetry, { rows, columns }).length;
}

/** The steps of local search that come before the solver: a small part of what the last refutation will cost. */
export function headStart(question: PenultQuestion, game: PlacementGame): number {
  const extreme = extremeOf(question);
  const isPlain = restrictionsOf(question).every((name) => name === 'tokens');
  // The solvers find the boards of every kind of Tic sooner.
  if (isPlain && game.kind === 'sets' && typeof question.game === 'string') return 0;
  // No search has beaten the double spiral, or the stretched boards of narrow strips.
  const isConstructed = game.rows === game.columns || Math.min(game.rows, game.columns) <= WIDEST_STRIP;
  const isPlainTak = question.game === 'tak' && isPlain;
  const isKnown = isPlainTak && isConstructed && (extreme === 'min' || game.rows === game.columns);
  if (isKnown) return 0;
  // A symmetric board is as hard as a plain one with more cells.
  const cells = freeCells(question) * (question.symmetry.length > 0 ? 1.3 : 1);
  if (cells < FEW_CELLS) return 0;
  const most = freeCells(question) < HOPELESS.cells ? HEAD_START.most : HEAD_START.beforeDetour;
  const steps = Math.min(HEAD_START.least * 2 ** ((cells - FEW_CELLS) / DOUBLING_CELLS), most);
  const isGuided = question.where || question.score;
  if (game.kind === 'sets' || (extreme === 'max' && !isGuided)) return steps * SHARE.easy;
  return isGuided ? steps * SHARE.guided : steps;
}

/** A sweep of so many rows takes seconds, and finds no board until its end. */
const SLOW_SWEEP = { width: 6, steps: 100_000 };

/** The steps of local search that come before a sweep. */
export function beforeSweep({ rows, columns }: PlacementGame): number {
  return Math.min(rows, columns) >= SLOW_SWEEP.width ? SLOW_SWEEP.steps : 0;
}

/** From this many free cells, a refutation about roads takes an hour or more, unless counting all but settles it. */
const HOPELESS = { cells: 120, width: 7, values: 4 };
/** In seconds: how long a hopeless search is tried, and how long its detour lasts at least. */
const [FIRST_TRY, DETOUR] = [2, 20];
/** Any other search breaks off when this share of its time limit has gone. */
const LAST_MOMENT = 0.9;

/** When, in seconds from now, the search is to break off for its detour, and for how long. `spent` has gone already. */
export function detourTime(
  findings: Findings,
  { timeLimit, certificate, checkpoint, queue }: PenultOptions,
  spent: number,
): { start: number; length: number } | null {
  const { question, game, measure, countedOut } = findings;
  const values = findings.openValues(countedOut);
  const isWide = Math.min(game.rows, game.columns) >= HOPELESS.width && freeCells(question) >= HOPELESS.cells;
  const isHopeless = game.kind === 'roads' && isWide && values >= (measure.extreme ? HOPELESS.values : 1);
  // Breaking off would recall the workers' cubes. A score among the sparsest has no bound until those are known.
  if (queue !== undefined || !measure.isDirect) return null;
  if (timeLimit === undefined) return isHopeless ? { start: FIRST_TRY, length: DETOUR } : null;
  const left = timeLimit - spent;
  if (left <= 0) return null;
  if (!isHopeless) return { start: LAST_MOMENT * left, length: (1 - LAST_MOMENT) * left };
  // A search that is saved may be one of many short runs, which must get on with the proof.
  const isSaved = certificate !== undefined || checkpoint !== undefined;
  const length = isSaved ? Math.min(DETOUR, left / 4) : Math.max(DETOUR, left / 2);
  const start = Math.min(FIRST_TRY, left / 20);
  return { start, length: Math.min(length, left - start) };
}
