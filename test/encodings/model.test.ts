import fc from 'fast-check';
import { expect, test } from 'vitest';
import { modelOf } from '../../encodings/model.js';
import { questionOf } from '../../src/trusted/placement/query.js';
import { runs } from '../arbitrary.js';
import { answersTo, questions } from '../penults/questions.js';

const weigh = (terms, marks: string) =>
  terms.reduce((sum, [cell, weight]) => sum + (marks[cell] === 'X' ? weight : 0), 0);

test('the boards that meet a model are the answers, and its objective is their score', () => {
  fc.assert(
    fc.property(questions(3, 9), ({ query, answers, score }) => {
      const { choices, objective, roads, connected } = modelOf(
        questionOf('min', { ...query, score: score.text }),
      );
      const meets = (board: string[]) =>
        choices.every((choice) => choice.some(({ terms, most }) => weigh(terms, board.join('')) <= most));
      const [met, expected] = [answersTo({ ...query, class: 'any', symmetry: [] }).filter(meets), answers()];
      // Roads and clumps are left to whoever reads the model.
      expect(met).toEqual(roads || connected ? expect.arrayContaining(expected) : expected);
      for (const board of expected)
        expect(weigh(objective.terms, board.join('')) + objective.constant).toBe(score.value(board));
    }),
    runs(100),
  );
});
