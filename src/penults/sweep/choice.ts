// Which questions go to the sweep, and how much memory it may fill before it gives way.

import { wantsProofs } from '../../solve/ledger/ledger.js';
import { MEBIBYTE, type MemoryLimit, machineMemory, memoryCap } from '../../solve/memory.js';
import type { PenultQuestion } from '../../trusted/placement/question.js';
import { questionGame } from '../../trusted/placement/question.js';
import { extremeOf } from '../../trusted/placement/spectrum.js';
import { requireCarried, sweepCarries } from './carries.js';
import type { Arrangement } from './plan.js';

export const MAX_MEMORY = 32_768;

/** What bears on the choice. Each option that belongs to a solver asks for that solver. */
export interface EngineOptions extends MemoryLimit {
  certify?: boolean;
  certificate?: string;
  method?: string;
  solver?: string;
  queue?: string;
  symmetryBreaking?: boolean;
  limit?: number;
  timeLimit?: number;
}

/**
 * By the cells on the frontier between two lines, the length from which the sweep beats SAT. It costs the same at every
 * length, and twelve times as much for each cell more.
 */
const LEAST_LENGTH = [8, 8, 8, 8, 8, 8, 9, 12];
const LEAST_LENGTH_FOR_OPTIMUM = 18;

/**
 * The sweep fills about 30 MiB a second. Roads get enough for seven rows of Tak. The states of other rules cannot be
 * foretold, and a list of winning sets has no lines that repeat.
 */
const MEBIBYTES = { roads: 2048, shapes: 256, listed: 16 };

/** About what seven rows take. A sweep gains nothing until its end, and the other methods narrow the bounds as they go. */
const SLOW_SECONDS = 30;

/** A solver lists about so many boards in the time that a small sweep takes. */
const FEW_BOARDS = 1000;

export function sweepBytes({ memory }: MemoryLimit): number {
  return memory === undefined ? machineMemory() / 2 : memoryCap(memory, MAX_MEMORY);
}

/** The bytes that the sweep may take for this question; 0 if another method suits it better. */
export function sweepBudget(question: PenultQuestion, options: EngineOptions): number {
  const { method, solver, queue, symmetryBreaking = true, limit = Infinity, timeLimit = Infinity } = options;
  const bytes = sweepBytes(options);
  if (method === 'sweep') requireCarried(question);
  if (method === 'sweep') return bytes;
  if (!sweepCarries(question) || question.where || !Array.isArray(question.size)) return 0;
  if ((method ?? solver ?? queue) !== undefined || !symmetryBreaking) return 0;

  const game = questionGame(question);
  const [width, length] = question.size.toSorted((a, b) => a - b);
  const along = game.rows < game.columns ? 1 : 0;
  const reach = game.kind === 'roads' ? Math.max(1, ...game.steps.map((step) => step[along])) : 1;
  const frontier = width * reach;
  // For an optimum on seven rows a solver is the faster up to a greater length, and it must run anyway for a proof.
  const wantsProof = wantsProofs(options);
  const wantsOptimum = question.command === 'min' || question.command === 'max';
  if (frontier > 6 && wantsOptimum && (wantsProof || length < LEAST_LENGTH_FOR_OPTIMUM)) return 0;
  const wantsAll = question.command === 'list' && limit > FEW_BOARDS && !extremeOf(question);
  const wantsAny = question.tokens === null && (question.command === 'find' || limit <= FEW_BOARDS);
  if (frontier >= LEAST_LENGTH.length || (frontier > 6 && (wantsAny || timeLimit < SLOW_SECONDS))) return 0;
  if (length < LEAST_LENGTH[frontier] && !(wantsAll && frontier <= 6)) return 0;
  const isListed = typeof question.game !== 'string' && 'winningSets' in question.game;
  return Math.min(
    bytes,
    MEBIBYTE * MEBIBYTES[game.kind === 'roads' ? 'roads' : isListed ? 'listed' : 'shapes'],
  );
}

/** In bits of a state. Five rows of Tak are narrow, six are middling and seven are wide. */
const [NARROW, MIDDLING, WIDE] = [19, 22, 26];
/** The width of a frontier without roads is an upper estimate, and one up to here is worth a short try. */
const WORTH_A_TRY = 48;
const STRIP_LINES = 12;

/** The memory that a whole diagram is worth, before a solver takes over. The sweep fills about 30 MiB a second. */
export function tableBytes({ width, lineEnds, model }: Arrangement, wantsFew: boolean): number {
  const isStrip = lineEnds.size >= STRIP_LINES;
  if (width <= [NARROW, MIDDLING, WIDE][Number(isStrip) + Number(!wantsFew)]) return 2048 * MEBIBYTE;
  return !model.roads && width <= WORTH_A_TRY ? 64 * MEBIBYTE : 0;
}

/** Up to this width a count goes straight to the sweep. */
const COUNTED_WIDTH = 30;

/** How many boards a solver can list in a small part of the time that a sweep of this width may take to count them. */
export function boardsWorthListing(width: number): number {
  return width > COUNTED_WIDTH ? 2 ** Math.ceil(width - MIDDLING) : 0;
}
