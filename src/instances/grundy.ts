import { grundyQuestionOf } from '../impartial/grundy/question.js';
import { evaluateSum } from '../impartial/grundy/sum.js';
import type { Answerer } from './answerer.js';

export const answer: Answerer = async (question, options) => ({
  result: await evaluateSum(grundyQuestionOf(question), options),
  basis: 'search',
});
