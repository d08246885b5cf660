import { winnerQuestionOf } from '../check/winner-question.js';
import type { Answerer } from '../instances/answer.js';
import { findWinner } from './winner.js';

export const answer: Answerer = async (question, options) => {
  const result = await findWinner(winnerQuestionOf(question), options);
  return { result, basis: result.certified ? 'proof' : result.mirror ? 'solver' : 'search' };
};
