// The Hex question of an instance file.

import { hexQuestion } from '../formats/hex/question.js';
import type { Answerer } from '../instances/answer.js';
import { decideHex, isOpen } from './decide.js';

export const answer: Answerer = async (question, options) => {
  const result = await decideHex(hexQuestion(question), options);
  // A minimality that ran out of time is an open case, not a wrong one.
  return {
    result: isOpen(result) ? { ...result, status: 'undecided' } : result,
    basis: result.certified ? 'proof' : 'search',
  };
};
