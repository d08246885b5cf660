import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countingRange } from '../../../src/penults/construct/counting.js';
import { scoreMeasure, tokenMeasure } from '../../../src/penults/record/measure.js';
import { questionOf } from '../../../src/trusted/placement/query.js';
import { questionGame } from '../../../src/trusted/placement/question.js';
import { runs } from '../../arbitrary.js';
import { tokensIn } from '../../definition.js';
import { answersTo, questions } from '../questions.js';

function counted(measure, question) {
  const game = questionGame(question);
  return measure(question, game).valuesWith(countingRange(game, question.class));
}

test('counting rules out the tokens or the score of no position, in any class', () => {
  fc.assert(
    fc.property(questions(4, 12), ({ query, score }) => {
      const question = questionOf('min', { ...query, score: score.text });
      const boards = answersTo({ ...query, symmetry: [] });
      for (const [measure, value] of [
        [tokenMeasure, tokensIn],
        [scoreMeasure, score.value],
      ]) {
        const [least, most] = counted(measure, question);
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
  expect(counted(scoreMeasure, question)).toEqual([least, most]);
});
