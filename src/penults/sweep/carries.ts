import { MOST_WEIGHT } from '../../solve/sweep/paths.js';
import { InputError } from '../../trusted/base/errors.js';
import type { PenultQuestion } from '../../trusted/placement/question.js';
import { type RestrictionName, restrictionsOf } from '../../trusted/placement/restrictions.js';
import { rankingWeights, spreadOf } from './ranking.js';

const CARRIED: Record<RestrictionName, (question: PenultQuestion) => boolean> = {
  tokens: () => true,
  fix: () => true,
  symmetry: () => true,
  class: () => true,
  where: () => true,
  score: ({ score, ...question }) =>
    !score ||
    ((question.tokens === null || typeof question.tokens === 'string') &&
      spreadOf(rankingWeights({ ...question, score })) <= MOST_WEIGHT),
};

/** Long lines leave the sweep nothing to forget, and a large group would need a sweep for each member. */
const RULES_NOT_CARRIED = ['collinear', 'symmetries', 'scale'];

function notCarried(question: PenultQuestion): string[] {
  const fields = typeof question.game === 'string' ? [] : Object.keys(question.game);
  return [
    ...restrictionsOf(question).filter((name) => !CARRIED[name](question)),
    ...fields.filter((field) => RULES_NOT_CARRIED.includes(field)),
  ];
}

export function sweepCarries(question: PenultQuestion): boolean {
  return notCarried(question).length === 0;
}

export function requireCarried(question: PenultQuestion): void {
  const name = notCarried(question).find((field) => field === 'score');
  const when = name === 'score' ? ' and a range of tokens, or with weights this large' : '';
  if (name) throw new InputError(`the sweep cannot answer a question with "${name}"${when}`);
}
