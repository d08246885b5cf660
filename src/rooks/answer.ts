// The questions about rooks that an instance file may ask.

import { z } from 'zod';
import type { CrosswordQuery } from '../formats/crosswords/crossword.js';
import { parseAs } from '../formats/json.js';
import type { Answerer } from '../instances/answer.js';
import { countRooks } from './count.js';
import { gridWithRooks } from './grid-with.js';
import { findRooks, mostRooks } from './place.js';
import { surveyRooks } from './survey/survey.js';

const questions = z.discriminatedUnion('command', [
  z.strictObject({
    command: z.enum(['rooks count', 'rooks find', 'rooks most']),
    grid: z.unknown().optional(),
    bars: z.unknown().optional(),
    permutation: z.unknown().optional(),
  }),
  z.strictObject({ command: z.literal('rooks grid-with'), placements: z.number() }),
  z.strictObject({
    command: z.literal('rooks survey'),
    side: z.number(),
    permutations: z.boolean().optional(),
  }),
]);

export const answer: Answerer = async (given, options) => {
  const question = parseAs(questions, given);
  switch (question.command) {
    case 'rooks survey':
      return { result: await surveyRooks(question, options), basis: 'search' };
    case 'rooks grid-with':
      return { result: await gridWithRooks(question.placements, options), basis: 'search' };
    case 'rooks count':
      return { result: await countRooks(question as CrosswordQuery, options), basis: 'search' };
    default: {
      const place = question.command === 'rooks find' ? findRooks : mostRooks;
      return { result: await place(question as CrosswordQuery, options), basis: 'witness' };
    }
  }
};
