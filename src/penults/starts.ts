// What a search tries before its solver: constructions, the sweep and a local search.

import { setImmediate } from 'node:timers/promises';
import { seedOf } from '../solve/sat/engines.js';
import type { Board } from '../trusted/base/board.js';
import { allowedTokens, type PenultQuestion } from '../trusted/placement/question.js';
import { extremeOf } from '../trusted/placement/spectrum.js';
import type { Asked } from '../trusted/placement/stages.js';
import { extremeBoard, takConstruction } from './construct/boards.js';
import { beforeSweep, headStart, PATIENCE } from './effort.js';
import type { Findings } from './findings.js';
import { LocalSearch } from './local/search.js';
import type { PenultOptions } from './method.js';
import type { Session } from './session.js';
import { sweepBudget } from './sweep/choice.js';
import { sweptBoards } from './sweep/tasks.js';
import { symmetricBoards } from './symmetric-boards.js';

/** Constructions that may answer the question with no solver. The caller holds each to the rules and the restrictions. */
export async function* startingBoards(question: PenultQuestion, signal: AbortSignal): AsyncGenerator<Board> {
  const [n, columns] = question.size;
  if (question.class) return;
  if (question.game !== 'tak' || n !== columns) {
    for (const end of ['min', 'max'] as const) {
      const board = extremeBoard(question.game, { rows: n, columns }, end);
      if (board) yield board;
    }
    return;
  }
  const [least, most] = allowedTokens(question);
  const counts = Array.from({ length: Math.max(0, most - least + 1) }, (_, i) => least + i);
  const extreme = extremeOf(question);
  for (const tokens of extreme === 'max' ? counts.reverse() : counts) {
    const board = takConstruction(n, tokens);
    if (!board) continue;
    yield board;
    if (extreme || question.command !== 'sizes') return;
    // A large board has thousands of sizes, and Ctrl-C must be heard between them.
    await setImmediate();
    if (signal.aborted) return;
  }
}

/** Gives the local search to go on with; or, if the sweep has answered, all that it rules out. */
export async function beforeSolver(
  findings: Findings,
  { ledger, method: { signal }, stored, report }: Session,
  options: PenultOptions,
  announce: (task: string) => void,
): Promise<{ local: LocalSearch | null; sweptOut: Asked[] | null }> {
  const { question, game } = findings;
  const seed = seedOf(options);
  const local = new LocalSearch(question, game, seed, extremeBoard);
  const look = async (steps: number): Promise<void> => {
    for (const share of stored.length === 0 && findings.isOpen() ? [PATIENCE, 1] : []) {
      for await (const board of local.boards(share * steps, signal)) {
        if (findings.admit(board)) announce('a local search');
        if (!findings.isOpen()) return;
      }
      if (findings.boards.size === 0) return;
    }
  };

  for (const board of stored) findings.admit(board);
  for await (const board of startingBoards(question, signal)) findings.admit(board);
  if (sweepBudget(question, options) > 0) await look(beforeSweep(game));
  const needsSweep = findings.isOpen() || options.method === 'sweep' || options.checkpoint !== undefined;
  const swept = needsSweep ? await sweptBoards(question, { ...options, signal, onProgress: report }) : null;
  const sweptOut = swept && findings.allBut(swept);
  // Neither the sweep nor counting writes a proof.
  if (!ledger.certifying) findings.granted.push(...(sweptOut ?? findings.countedOut));
  for (const board of swept ?? []) findings.admit(board);
  if (sweptOut) return { local: null, sweptOut };

  if (findings.isOpen())
    for await (const board of symmetricBoards(question, seed, signal)) findings.admit(board);
  await look(headStart(question, game));
  return { local, sweptOut };
}
