// `rooks count`.

import { timeLeft } from '../solve/problem/time-left.js';
import { LIMIT_KEYS, refuseUnknownKeys } from '../trusted/base/keys.js';
import { deadline, type Limits } from '../trusted/base/limits.js';
import { offThread } from '../trusted/base/threads.js';
import { Words } from '../trusted/rooks/crossword.js';
import { type Obstruction, obstructionFault } from '../trusted/rooks/rules.js';
import { obstructionInWords } from '../trusted/rooks/wording.js';
import { sweepTask } from './count/sweep.js';
import type { RooksQuery } from './grid/query.js';
import { type RooksQuestion, rooksQuestion } from './question.js';

export type CountRooksResult = {
  question: RooksQuestion<'count'>;
  /** A count has no proof. */
  certified: false;
  /** The numbers of words. */
  across: number;
  down: number;
  /** Why the count is 0, in words and as data. */
  reason: string | null;
  obstruction: Obstruction | null;
} & ({ status: 'complete' /** In decimal. */; count: string } | { status: 'undecided'; count: null });

/** The exact number of complete placements. Throws an InputError at once if the grid is too wide to count. */
export async function countRooks(query: RooksQuery, limits: Limits = {}): Promise<CountRooksResult> {
  refuseUnknownKeys('the options of countRooks', limits, LIMIT_KEYS);
  const question = rooksQuestion('count', query);
  const [signal, estimate] = [deadline(limits), timeLeft()];
  const onReport = (share: number): void => {
    const secondsLeft = estimate(share, 1);
    limits.onProgress?.({ task: 'counting', done: Math.floor(100 * share), unit: '%', secondsLeft });
  };
  const swept = await offThread(sweepTask, question, { signal, onReport });
  const words = new Words(question);
  const obstruction = swept?.obstruction ?? null;
  const fault = obstruction && obstructionFault(words, obstruction);
  if (fault) throw new Error(`the rules reject the obstruction: ${fault}`);
  const { across, down } = words;
  const reason = obstruction && obstructionInWords(obstruction, question);
  const stopped = {
    question,
    status: 'undecided',
    certified: false,
    across,
    down,
    count: null,
    reason,
    obstruction,
  } as const;
  return swept ? { ...stopped, status: 'complete', count: String(swept.count) } : stopped;
}
