// Which of a question's formulas a theorem rests on, in the version of the encoding that is proved.

import { holds } from '../../encodings/formula/cnf.js';
import { encodePenults, type PenultSubject, tokenVariable } from '../../encodings/penults.js';
import type { SatProblem } from '../solve/cubes/problem.js';
import { boardWhere } from '../trusted/base/board.js';
import { parseAs } from '../trusted/base/json.js';
import { clumpsOf } from '../trusted/base/neighbours.js';
import { cellCount } from '../trusted/boards/geometry.js';
import type { LratRefutation } from '../trusted/certificate/manifest.js';
import { penultSubject } from '../trusted/placement/claim.js';
import { runsOf } from '../trusted/placement/query.js';
import { type PenultQuestion, questionGame, questionSize } from '../trusted/placement/question.js';
import { requireUnaryCount } from './refutation.js';

export interface Subject {
  subject: PenultSubject;
  stored?: LratRefutation;
}

/** The formulas to refute: the certificate's own where they serve, and new ones for the counts that they leave. */
export function subjectsFor(
  question: PenultQuestion,
  excluded: number[],
  refutations: LratRefutation[],
): Subject[] {
  const subjects: Subject[] = [];
  let left = excluded;
  for (const stored of refutations) {
    const subject = parseAs(penultSubject, stored.subject);
    const rest = left.filter((count) => count < subject.tokens[0] || count > subject.tokens[1]);
    if (rest.length < left.length) subjects.push({ subject, stored });
    left = rest;
  }
  subjects.push(...runsOf(left).map((tokens) => ({ subject: { tokens, symmetryBreaking: true } })));
  const cells = cellCount(questionSize(question));
  for (const { subject } of subjects)
    for (const most of [subject.tokens[1], cells - subject.tokens[0]]) requireUnaryCount(most, cells);
  return subjects;
}

/** No model answers the question, so each is ruled out by making a cut of each of its groups of tokens. */
export function problemOf(question: PenultQuestion, subject: PenultSubject): SatProblem<never> {
  const game = questionGame(question);
  return {
    name: `tokens-${subject.tokens.join('-')}`,
    subject,
    encode: (cuts) => encodePenults(question, subject, cuts),
    judge: (model) => {
      const board = boardWhere(game, (cell) => holds(model, tokenVariable(cell)));
      return {
        cuts: game.kind === 'sets' ? [] : clumpsOf(board, game.steps).filter(({ length }) => length > 2),
      };
    },
    depth: cubeDepth(question, subject),
  };
}

/** Sparse boards are the hard ones. Lean holds a cube's whole proof in memory, so cubes are smaller than in a search. */
function cubeDepth(question: PenultQuestion, { tokens }: PenultSubject): number {
  const [{ fix, symmetry }, cells] = [question, cellCount(questionSize(question))];
  const free = (cells - (fix?.join('').match(/[X.]/g)?.length ?? 0)) / (symmetry.length + 1);
  return tokens[1] > cells / 2 ? 0 : Math.max(0, Math.min(10, Math.round(2 * (Math.sqrt(free) - 7.5))));
}
