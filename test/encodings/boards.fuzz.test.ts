// The rules and the formulas against brute force, on every kind of board.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { questionOf } from '../../src/trusted/placement/query.js';
import { objection, questionGroup } from '../../src/trusted/placement/restrictions.js';
import { runs } from '../arbitrary.js';
import { answersTo, BOARDS, boardQuestions } from '../penults/questions.js';

describe.each(Object.keys(BOARDS))('%s', (kind) => {
  test('the rules accept exactly the answers, and each symmetry of the question keeps them', () => {
    fc.assert(
      fc.property(boardQuestions(9, [kind]), ({ query, answers }) => {
        const [question, expected] = [questionOf('find', query), answers()];
        expect(questionOf('find', JSON.parse(JSON.stringify(question)))).toEqual(question);
        const all = answersTo({ ...query, class: 'any', symmetry: [] });
        expect(all.filter((board) => !objection(question, board))).toEqual(expected);
        const marks = new Set(expected.map((board) => board.join('')));
        for (const image of questionGroup(question).members.slice(0, 50))
          expect([...marks].filter((each) => !marks.has(image.map((cell) => each[cell]).join('')))).toEqual(
            [],
          );
      }),
      runs(15),
    );
  });
});
