// The questions about penults that an instance file may ask.

import { z } from 'zod';
import { parseAs } from '../formats/json.js';
import { questionOf } from '../formats/question.js';
import type { Answerer } from '../instances/answer.js';
import { findPenult, maxPenult, minPenult, penultSizes } from './extremal.js';

const SEARCHES = { min: minPenult, max: maxPenult, find: findPenult, sizes: penultSizes };

export const answer: Answerer = async (question, options) => {
  const { command } = parseAs(z.looseObject({ command: z.enum(['min', 'max', 'find', 'sizes']) }), question);
  const result = await SEARCHES[command](questionOf(command, question), options);
  const witnessed = result.status === 'found' && typeof result.question.tokens !== 'string';
  return { result, basis: witnessed ? 'witness' : result.certified ? 'proof' : 'solver' };
};
