// A search for penults whose cubes go to a queue. worker.ts is the other end.

import { PENULT_ENCODING } from '../../encodings/penults.js';
import type { PenultQuestion } from '../rules/question.js';
import type { SatSession } from '../solvers/problem.js';
import { openQueueRunner, type QueueRunner } from '../solvers/queue/runner.js';

export function queueRunner(
  question: PenultQuestion,
  { queue, proofs }: { queue: string; proofs?: string },
  session: SatSession,
): Promise<QueueRunner> {
  return openQueueRunner({ question, encoding: PENULT_ENCODING, queue, proofs }, session);
}
