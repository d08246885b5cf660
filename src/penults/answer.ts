// The questions about penults that an instance file may ask.

import { questionOf } from '../formats/question.js';
import { quote } from '../formats/text.js';
import type { Answerer } from '../instances/answer.js';
import { allowedTokens } from '../rules/question.js';
import { InputError } from '../support/errors.js';
import { constructPenult, constructQuestion } from './construct/construct.js';
import { countPenults } from './count/count.js';
import { findPenult, maxPenult, minPenult, penultSizes } from './extremal.js';

const SEARCHES = { min: minPenult, max: maxPenult, find: findPenult, sizes: penultSizes };

export const answer: Answerer = async (question, options) => {
  const { command } = question;
  if (command === 'construct')
    return { result: constructPenult(constructQuestion(question)), basis: 'witness' };
  if (command === 'count')
    return { result: await countPenults(questionOf(command, question), options), basis: 'search' };
  if (command !== 'min' && command !== 'max' && command !== 'find' && command !== 'sizes') {
    throw new InputError(`an instance cannot ask ${quote(command)}`);
  }
  const result = await SEARCHES[command](questionOf(command, question), options);
  const [least, most] = allowedTokens(result.question);
  const refutesNothing =
    'sizes' in result ? result.sizes.length === most - least + 1 : result.status === 'found';
  const witnessed = refutesNothing && typeof result.question.tokens !== 'string';
  return { result, basis: witnessed ? 'witness' : result.certified ? 'proof' : 'solver' };
};
