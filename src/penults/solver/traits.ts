// What kind of question this is, as far as that bears on how hard it is.

import { cellCount } from '../../trusted/boards/geometry.js';
import { type PenultQuestion, questionGame, questionSize } from '../../trusted/placement/question.js';
import { restrictionsOf } from '../../trusted/placement/restrictions.js';
import { generatedGroup } from '../../trusted/placement/symmetry.js';

/** About how many cells can be chosen independently. */
export function freeCells(question: PenultQuestion): number {
  const size = questionSize(question);
  const unfixed = question.fix?.join('').replace(/[^?]/g, '').length ?? cellCount(size);
  return unfixed / generatedGroup(question.symmetry, size).length;
}

/** Whether the class of the question depends on roads. */
export function asksOfRoads(question: PenultQuestion): boolean {
  return question.class !== 'any' && questionGame(question).kind === 'roads';
}

/** Whether the inequalities of the question's model are all that it demands. */
export function isLinear(question: PenultQuestion): boolean {
  return (
    !asksOfRoads(question) && !question.where?.some(({ form }) => ['connected', 'acyclic'].includes(form))
  );
}

/** Whether it asks for penults, with no restriction but on the tokens. */
export function isPlain(question: PenultQuestion): boolean {
  return restrictionsOf(question).every((name) => name === 'tokens');
}
