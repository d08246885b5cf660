// The questions about rooks that an instance file may ask.

import { z } from 'zod';
import { countRooks } from '../rooks/count.js';
import type { RooksQuery } from '../rooks/grid/query.js';
import { gridWithRooks } from '../rooks/grid-with.js';
import { findRooks, mostRooks } from '../rooks/place.js';
import { surveyRooks } from '../rooks/survey/survey.js';
import { parseAs } from '../trusted/base/json.js';
import type { Answerer } from './answerer.js';

const questions = z.discriminatedUnion('command', [
  z.strictObject({
    command: z.enum(['rooks count', 'rooks find', 'rooks most']),
    grid: z.unknown().optional(),
    bars: z.unknown().optional(),
    permutation: z.unknown().optional(),
    given: z.unknown().optional(),
  }),
  z.looseObject({ command: z.literal('rooks grid-with'), placements: z.number() }),
  z.strictObject({
    command: z.literal('rooks survey'),
    side: z.number(),
    permutations: z.boolean().optional(),
  }),
]);

export const answer: Answerer = async (given, options) => {
  const question = parseAs(questions, given);
  // A survey and a count have no proof to ask for.
  const { certify: _, ...unproved } = options;
  switch (question.command) {
    case 'rooks survey':
      return { result: await surveyRooks(question, unproved), basis: 'search' };
    case 'rooks grid-with':
      return { result: await gridWithRooks(question, unproved), basis: 'search' };
    case 'rooks count':
      return { result: await countRooks(question as RooksQuery, unproved), basis: 'search' };
    default: {
      const place = question.command === 'rooks find' ? findRooks : mostRooks;
      return { result: await place(question as RooksQuery, options), basis: 'witness' };
    }
  }
};
