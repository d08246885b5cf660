import { windowQuestionOf } from '../trusted/windows/question.js';
import { windowBound } from '../windows/window.js';
import type { Answerer } from './answerer.js';

export const answer: Answerer = async (question, options) => {
  const result = await windowBound(windowQuestionOf(question), options);
  const swept = result.question.best !== null && options.method === undefined;
  return { result, basis: result.certified ? 'proof' : swept ? 'search' : 'solver' };
};
