import { findWinner } from '../impartial/winners/winner.js';
import { winnerQuestionOf } from '../trusted/impartial/question.js';
import type { Answerer } from './answerer.js';

export const answer: Answerer = async (question, options) => {
  const result = await findWinner(winnerQuestionOf(question), options);
  return { result, basis: result.certified ? 'proof' : result.mirror ? 'solver' : 'search' };
};
