// From a question as data to the call that answers it.

import { InputError } from '../trusted/base/errors.js';
import { quote } from '../trusted/base/text.js';
import type { Answerer } from './answerer.js';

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
