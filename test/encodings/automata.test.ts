import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Automaton } from '../../encodings/automata/automaton.js';
import { DEAD } from '../../encodings/automata/reader.js';
import { modelOf } from '../../encodings/model.js';
import { questionOf } from '../../src/trusted/placement/query.js';
import { runs } from '../arbitrary.js';
import { answersTo, boardQuestions, questions } from '../penults/questions.js';
import { readings } from '../sweep-proofs.js';

/** Each board that the automaton accepts, with its rows joined, and its waste. */
function accepted(model, reading) {
  const [automaton, found, marks] = [new Automaton(model, reading), new Map(), []];
  const visit = (place: number, state: Int32Array, waste: number) => {
    if (place === model.cells) return found.set(marks.join(''), waste + automaton.floor);
    for (const mark of [0, 1]) {
      const length = automaton.read(place, mark, state, 0, state.length);
      const more = automaton.waste[2 * place + mark] + automaton.surplus;
      if (more < 0) throw new Error('a waste is negative');
      marks[reading.order[place]] = '.X'[mark];
      if (length !== DEAD) visit(place + 1, automaton.next.slice(0, length), waste + more);
    }
  };
  visit(0, new Int32Array(0), 0);
  return found;
}

const marksOf = (board: string[]) => board.join('').replaceAll('#', '.');
const joined = (boards: string[][]) => boards.map((board) => marksOf(board)).sort();

test('in any order and at any prices, the automaton accepts just the answers, and weighs them by their score', () => {
  fc.assert(
    fc.property(
      fc.oneof(questions(4, 10), boardQuestions(10)),
      readings,
      ({ query, answers, score }, readingOf) => {
        const model = modelOf(questionOf('min', { ...query, score: score.text }));
        const reading = readingOf(model);
        const [found, expected] = [accepted(model, reading), answers()];
        expect([...found.keys()].sort()).toEqual(joined(expected));
        for (const board of expected)
          expect(found.get(marksOf(board)) + 0).toBe(reading.scale * reading.sign * score.value(board) + 0);
      },
    ),
    runs(80),
  );
});

test.each(['tak', 'tak-hex', 'tak-king'])('it knows each class of %s on 4x4', (game) => {
  const [reading] = fc.sample(readings, { numRuns: 1, seed: game.length });
  for (const wanted of ['penult', 'saturated', 'ult']) {
    const query = { game, size: [4, 4], class: wanted };
    const model = modelOf(questionOf('min', query));
    expect([...accepted(model, reading(model)).keys()].sort()).toEqual(joined(answersTo(query)));
  }
});
