// Which questions are worth a sweep, judged by the width of its frontier, and how much memory it may fill.

import { MEBIBYTE, type MemoryLimit, machineMemory, memoryCap } from '../../solve/memory.js';
import type { PenultQuestion } from '../../trusted/placement/question.js';
import type { Arrangement } from './plan.js';

export const MAX_MEMORY = 32_768;

/** In bits of a state. Five rows of Tak are narrow, six are middling and seven are wide, with or without a small condition. */
const [NARROW, MIDDLING, WIDE] = [20, 24, 28];
/** The width of a frontier without roads is an upper estimate, and one up to here is worth a try. */
const WORTH_A_TRY = 48;
/** Up to this width a count goes straight to the sweep. */
const COUNTED_WIDTH = 30;
/** From so many lines a table gains from those that repeat. For one optimum it takes more to beat the other ways. */
const [STRIP_LINES, LONG_STRIP_LINES] = [12, 18];
/** Enough for seven rows of Tak. The sweep fills about 30 MiB a second. */
const USUAL_BYTES = 2048 * MEBIBYTE;
const TRIAL_BYTES = 64 * MEBIBYTE;

/** For a sweep that nothing else can replace. */
export function sweepBytes({ memory }: MemoryLimit): number {
  return memory === undefined ? machineMemory() / 2 : memoryCap(memory, MAX_MEMORY);
}

/** For a sweep beside other engines. */
export function usualBytes(options: MemoryLimit): number {
  return Math.min(sweepBytes(options), options.memory === undefined ? USUAL_BYTES : Infinity);
}

/** The memory that the diagram of a list or a count is worth, before another way takes over. */
export function tableBytes({ width, lineEnds, model }: Arrangement, wantsFew: boolean): number {
  const isStrip = lineEnds.size >= STRIP_LINES;
  if (width <= [NARROW, MIDDLING, WIDE][Number(isStrip) + Number(!wantsFew)]) return USUAL_BYTES;
  return !model.roads && width <= WORTH_A_TRY ? TRIAL_BYTES : 0;
}

/** Whether a search should make the table of all moves. Where there are prices, passes are quicker unless the strip is long. */
export function suitsTable(
  { width, lineEnds, bits, model }: Arrangement,
  { command }: PenultQuestion,
  forced: boolean,
): boolean {
  const [lines, wantsAll] = [lineEnds.size, command === 'sizes'];
  if (forced && (model.roads || wantsAll)) return true;
  if (model.roads) return width <= (lines >= (wantsAll ? STRIP_LINES : LONG_STRIP_LINES) ? WIDE : MIDDLING);
  return width <= WORTH_A_TRY && (wantsAll || lines >= Math.max(LONG_STRIP_LINES, (3 * bits.length) / lines));
}

/** How many boards a solver can list in a small part of the time that a sweep of this width may take to count them. */
export function boardsWorthListing(width: number): number {
  return width > COUNTED_WIDTH ? 2 ** Math.ceil(width - MIDDLING) : 0;
}

/** About the microseconds that it takes to move one state by both bits. */
export function workPerState({ bits, rows, choices, model }: Arrangement): number {
  const termsPerStep = (all: Arrangement['rows']): number =>
    all.reduce((sum, { terms }) => sum + terms.length, 0) / bits.length;
  const ofGraphs = (model.roads ? 2 : 0) + (model.connected || model.acyclic ? 0.3 : 0);
  return 0.1 + 0.015 * termsPerStep(rows) + 0.04 * termsPerStep([...new Set(choices.flat())]) + ofGraphs;
}
