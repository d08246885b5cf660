import type { Size } from '../../trusted/base/board.js';
import type { Score } from '../../trusted/placement/condition-text.js';
import { scoreWeights } from '../../trusted/placement/conditions.js';
import { type PenultQuestion, questionSize } from '../../trusted/placement/question.js';

export type ScoreQuestion = PenultQuestion & { score: Score };

export const spreadOf = (weights: number[]): number =>
  weights.reduce((sum, weight) => sum + Math.abs(weight), 0);

/**
 * Weights for the tokens under which the lightest board has the best score. Among the sparsest or the densest, one token
 * outweighs any difference in score.
 */
export function rankingWeights(question: ScoreQuestion, size: Size = questionSize(question)): number[] {
  const { command, score, tokens } = question;
  const { weights } = scoreWeights(score, size);
  const token = typeof tokens === 'string' ? (tokens === 'min' ? 1 : -1) * (spreadOf(weights) + 1) : 0;
  return weights.map((weight) => token + (command === 'min' ? weight : -weight));
}
