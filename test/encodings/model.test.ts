import fc from 'fast-check';
import { expect, test } from 'vitest';
import { modelOf } from '../../encodings/model.js';
import { questionOf } from '../../src/trusted/placement/query.js';
import { runs } from '../arbitrary.js';
import { boardFor, playOn } from '../boards.js';
import { answersTo, boardQuestions, questions } from '../penults/questions.js';

const weigh = (terms, marks: string) =>
  terms.reduce((sum, [cell, weight]) => sum + (marks[cell] === 'X' ? weight : 0), 0);

test('the boards that meet a model are the answers, and its objective is their score', () => {
  fc.assert(
    fc.property(
      fc.oneof(questions(3, 9), { weight: 3, arbitrary: boardQuestions(9) }),
      ({ query, answers, score }) => {
        const { choices, objective, roads, connected, acyclic } = modelOf(
          questionOf('min', { ...query, score: score.text }),
        );
        const meets = (board: string[]) =>
          choices.every((choice) => choice.some(({ terms, most }) => weigh(terms, board.join('')) <= most));
        const [met, expected] = [
          answersTo({ ...query, class: 'any', symmetry: [] }).filter(meets),
          answers(),
        ];
        for (const board of expected) {
          expect(weigh(objective.terms, board.join('')) + objective.constant).toBe(score.value(board));
          expect(board.join('').includes('#') && meets([board.join('').replace('#', 'X')])).toBe(false);
        }
        // Roads, clumps and cycles are left to whoever reads the model, which gives the neighbours.
        const neighbours = roads?.neighbours ?? connected ?? acyclic;
        if (!neighbours) return void expect(met).toEqual(expected);
        expect(expected.filter((board) => !meets(board))).toEqual([]);
        const board = boardFor(query.size, query.game.wrap);
        const places = board.cells.map(({ at: [r, c] }) => r * board.columns + c);
        expect(places.map((place) => neighbours[place])).toEqual(
          playOn(board, query.game).around.map((near) => places.filter((_, i) => (near >> i) & 1)),
        );
      },
    ),
    runs(200),
  );
});
