// The rules and the formulas against brute force, on every kind of board.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cutsFor } from '../../src/trusted/placement/cuts.js';
import { questionOf } from '../../src/trusted/placement/query.js';
import { questionGame } from '../../src/trusted/placement/question.js';
import { objection, questionGroup } from '../../src/trusted/placement/restrictions.js';
import { runs } from '../arbitrary.js';
import { sizesAmong } from '../definition.js';
import { answersTo, BOARDS, boardQuestions } from '../penults/questions.js';
import { modelsOf, sorted } from './formulas.js';

const versions = fc.constantFrom(undefined, 2);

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
      runs(10),
    );
  });

  test('once the false ones are cut, the models are exactly the answers', () =>
    fc.assert(
      fc.asyncProperty(boardQuestions(9, [kind]), versions, async ({ query, answers }, version) => {
        const [question, truth] = [questionOf('find', query), sorted(answers())];
        const [models, game] = [await modelsOf(query, { version }), questionGame(question)];
        const cuts = models
          .filter((board) => !truth.includes(board.join('/')))
          .flatMap((board) => cutsFor(question, game, board));
        expect(sorted(cuts.length > 0 ? await modelsOf(query, { version, cuts }) : models)).toEqual(truth);
      }),
      runs(10),
    ));

  test('symmetry breaking and any cuts keep every token count that goes with a score', () =>
    fc.assert(
      fc.asyncProperty(
        boardQuestions(9, [kind]),
        versions,
        fc.array(fc.nat(), { minLength: 2, maxLength: 9 }),
        async ({ query, answers, score }, version, [pick, ...cut]) => {
          const all = answers();
          fc.pre(all.length > 0);
          const value = score.value(all[pick % all.length]);
          const truth = all.filter((board) => score.value(board) === value);
          const cuts = [cut.map((cell) => cell % all[0].join('').length)];
          const kept = await modelsOf(
            { ...query, score: score.text },
            { version, cuts, score: [value, value], symmetryBreaking: true },
          );
          const known = new Set(sorted(truth));
          expect(sizesAmong(kept.filter((board) => known.has(board.join('/'))))).toEqual(sizesAmong(truth));
        },
      ),
      runs(10),
    ));
});
