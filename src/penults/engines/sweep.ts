// The sweep, which gives the whole answer at its end.

import type { Engine } from '../record/engine.js';
import { sweptBoards } from '../sweep/tasks.js';

export const engine: Engine = async ({ question, record, options, signal, report }) => {
  const boards = await sweptBoards(question, { ...options, signal, onProgress: report });
  if (boards) record.addAnswer(boards, 'sweep');
};
