import { windowQuestionOf } from '../formats/weights.js';
import type { Answerer } from '../instances/answer.js';
import { windowBound } from './window.js';

export const answer: Answerer = async (question, options) => {
  const result = await windowBound(windowQuestionOf(question), options);
  const swept = result.question.best !== null && options.method === undefined;
  return { result, basis: result.certified ? 'proof' : swept ? 'search' : 'solver' };
};
