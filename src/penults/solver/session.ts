// What every search about penults has in hand: its ledger, its time limit and its solvers.

import type { SatSession } from '../../solve/cubes/problem.js';
import { type Ledger, withLedger } from '../../solve/ledger/ledger.js';
import type { MethodName } from '../../solve/lp/names.js';
import { type Method, startMethod } from '../../solve/method.js';
import type { QueueRunner } from '../../solve/queue/runner.js';
import type { Board } from '../../trusted/base/board.js';
import { parseAs } from '../../trusted/base/json.js';
import { deadline } from '../../trusted/base/limits.js';
import { penultWitnesses } from '../../trusted/placement/claim.js';
import type { PenultQuestion } from '../../trusted/placement/question.js';
import { withDefinition } from '../../trusted/placement/rules.js';
import { notesOn } from './notes.js';
import type { PenultOptions } from './options.js';

export interface Session {
  ledger: Ledger;
  /** The caller's, but that the signal includes the time limit. */
  options: PenultOptions & { signal: AbortSignal };
  /** The boards that the ledger held at the start. The rules have not yet seen them. */
  stored: Board[];
  /** Starts SAT or ILP as the options ask. The session closes it. */
  solver(name: MethodName, onProgress?: SatSession['onCubes']): Promise<Method>;
  /** The claim in words, and the notes, for a certificate. */
  told(words: string): { words: string; notes: string };
}

export function withSession<T>(
  question: PenultQuestion,
  given: PenultOptions,
  search: (session: Session) => Promise<T>,
): Promise<T> {
  const options = { ...given, signal: deadline(given), timeLimit: undefined };
  const { queue, proofs, symmetryBreaking = true } = options;
  const openQueue =
    queue === undefined
      ? undefined
      : async (session: SatSession): Promise<QueueRunner> =>
          (await import('./queue.js')).queueRunner(question, { queue, proofs }, session);
  return withLedger(question, options, async (ledger) => {
    const started: Method[] = [];
    try {
      return await search({
        ledger,
        options,
        stored: parseAs(penultWitnesses, ledger.witnesses, 'the stored witnesses'),
        solver: async (name, onProgress) => {
          const method = await startMethod(name, ledger, options, onProgress, openQueue);
          started.push(method);
          return method;
        },
        told: (words) => ({
          words: withDefinition(words, question.game),
          notes: notesOn(question, ledger.refutations, symmetryBreaking),
        }),
      });
    } finally {
      for (const method of started) await method.close();
    }
  });
}
