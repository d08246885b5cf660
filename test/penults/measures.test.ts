import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scoreMeasure, tokenMeasure } from '../../src/penults/measures.js';
import { questionOf } from '../../src/trusted/placement/query.js';
import { questionGame } from '../../src/trusted/placement/question.js';
import { runs } from '../arbitrary.js';
import { tokensIn } from '../definition.js';
import { answersTo, questions } from './questions.js';

test('counting rules out the tokens or the score of no position, in any class', () => {
  fc.assert(
    fc.property(questions(4, 12), ({ query, score }) => {
      const question = questionOf('min', { ...query, score: score.text });
      const boards = answersTo({ ...query, symmetry: [] });
      for (const [measure, value] of [
        [tokenMeasure, tokensIn],
        [scoreMeasure, score.value],
      ]) {
        const [least, most] = measure(question, questionGame(question)).counted;
        expect(boards.filter((board) => value(board) < least || value(board) > most)).toEqual([]);
      }
    }),
    runs(60),
  );
});

test.each([
  [{ game: 'tak', size: 14, score: 'board + 2*border' }, 48, 272],
  [{ game: 'tak', size: 14, score: 'board', class: 'saturated' }, 48, 182],
  [{ game: { collinear: 3 }, size: 10, score: 'board', class: 'live' }, 0, 20],
])('counting bounds %j from %i to %i', (query, least, most) => {
  const question = questionOf('min', query);
  expect(scoreMeasure(question, questionGame(question)).counted).toEqual([least, most]);
});
