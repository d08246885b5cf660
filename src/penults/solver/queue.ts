// A search for penults whose cubes go to a queue. worker.ts is the other end.

import { PENULT_ENCODING } from '../../../encodings/penults.js';
import type { SatSession } from '../../solve/cubes/problem.js';
import { openQueueRunner, type QueueRunner } from '../../solve/queue/runner.js';
import type { PenultQuestion } from '../../trusted/placement/question.js';

export function queueRunner(
  question: PenultQuestion,
  { queue, proofs }: { queue: string; proofs?: string },
  session: SatSession,
): Promise<QueueRunner> {
  return openQueueRunner({ question, encoding: PENULT_ENCODING, queue, proofs }, session);
}
