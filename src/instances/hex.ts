// The Hex question of an instance file.

import { decideHex, isOpen } from '../hex/decide.js';
import { hexQuestion } from '../hex/query.js';
import type { Answerer } from './answerer.js';

export const answer: Answerer = async (question, options) => {
  const result = await decideHex(hexQuestion(question), options);
  // A minimality that ran out of time is an open case, not a wrong one.
  return {
    result: isOpen(result) ? { ...result, status: 'undecided' } : result,
    basis: result.certified ? 'proof' : 'search',
  };
};
