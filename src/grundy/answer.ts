import type { Answerer } from '../instances/answer.js';
import { grundyQuestionOf } from './question.js';
import { evaluateSum } from './sum.js';

export const answer: Answerer = async (question, options) => ({
  result: await evaluateSum(grundyQuestionOf(question), options),
  basis: 'search',
});
