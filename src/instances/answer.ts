// From a question as data to the call that answers it.

import type { PenultOptions } from '../penults/method.js';
import { InputError } from '../trusted/base/errors.js';
import { quote } from '../trusted/base/text.js';

/** What an answer rests on: a witness that the rules accept, a checked proof, an exhaustive search or counting, or a solver's word. */
export type CaseBasis = 'witness' | 'proof' | 'search' | 'solver';

/** Checks the question, and answers it. `options.certify` asks for proofs wherever there are any. */
export type Answerer = (
  question: { command: string },
  options: PenultOptions,
) => Promise<{ result: { status: string }; basis: CaseBasis }>;

const penults = (): Promise<{ answer: Answerer }> => import('./penults.js');

/** By the first word of the command. */
const AREAS = new Map([
  ...['min', 'max', 'find', 'sizes', 'count', 'construct', 'bounds'].map(
    (command) => [command, penults] as const,
  ),
  ['window', () => import('./windows.js')],
  ['rooks', () => import('./rooks.js')],
  ['grundy', () => import('./grundy.js')],
  ['winner', () => import('./winners.js')],
  ['hex', () => import('./hex.js')],
]);

export const answer: Answerer = async (question, options) => {
  const load = AREAS.get(question.command.split(' ')[0]);
  if (!load) throw new InputError(`an instance cannot ask ${quote(question.command)}`);
  return (await load()).answer(question, options);
};
