import { grundyQuestionOf } from '../impartial/grundy/question.js';
import { evaluateSum } from '../impartial/grundy/sum.js';
import type { Answerer } from './answerer.js';

/** A value has no proof to ask for. */
export const answer: Answerer = async (question, { certify: _, ...options }) => ({
  result: await evaluateSum(grundyQuestionOf(question), options),
  basis: 'search',
});
