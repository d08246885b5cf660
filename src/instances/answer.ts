// From a question as data to the call that answers it.

import { quote } from '../formats/text.js';
import type { PenultOptions } from '../penults/method.js';
import { InputError } from '../support/errors.js';

/** What an answer rests on: a witness that the rules accept, a checked proof, an exhaustive search, or a solver's word. */
export type Basis = 'witness' | 'proof' | 'search' | 'solver';

/** Checks the question, and answers it. `options.certify` asks for proofs wherever there are any. */
export type Answerer = (
  question: { command: string },
  options: PenultOptions,
) => Promise<{ result: { status: string }; basis: Basis }>;

const AREAS = new Map([
  ...['min', 'max', 'find', 'sizes', 'count', 'construct'].map((command) => [command, 'penults'] as const),
  ['window', 'windows'],
  ['rooks', 'rooks'],
  ['grundy', 'grundy'],
  ['winner', 'winners'],
  ['hex', 'hex'],
]);

export const answer: Answerer = async (question, options) => {
  const area = AREAS.get(question.command.split(' ')[0]);
  if (!area) throw new InputError(`an instance cannot ask ${quote(question.command)}`);
  const module: { answer: Answerer } = await import(`../${area}/answer.js`);
  return module.answer(question, options);
};
