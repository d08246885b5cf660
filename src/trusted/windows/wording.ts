// What is known of a window, in words.

import { sizeName } from '../base/board.js';
import { rational } from '../base/rational.js';
import { gameTitle } from '../placement/rules.js';
import { type WindowQuestion, weightsInline } from './question.js';
import { totalWeight, type Weights, type WindowGame, windowSize } from './rules.js';

export interface WindowClaim {
  weights: Weights;
  /** Inclusive bounds on the least weight of an allowed pattern. */
  lower: number;
  upper: number;
  /** Whether they meet, and a real penult has that weight. */
  attained: boolean;
}

/** In lowest terms, and always a fraction: "1/4", "0/1". */
export function densityOf(weights: Weights, least: number): string {
  const { numerator, denominator } = rational(least, totalWeight(weights));
  return `${numerator}/${denominator}`;
}

/**
 * "L(n) >= 7(n-4)^2/26 for n >= 5". Add up the window at each place where it fits on an n x n board: every place gives
 * `least` or more, and every token is counted with at most the total weight. L(n) alone means Tak's, so a variant is named.
 */
export function boundOf(weights: Weights, least: number, game: WindowGame = 'tak'): string {
  const { rows, columns } = windowSize(weights);
  const { numerator, denominator } = rational(least, totalWeight(weights));
  const places = (side: number): string => `(n-${side - 1})`;
  const area = rows === columns ? `${places(rows)}^2` : places(rows) + places(columns);
  const value = least === 0 ? '0' : `${numerator === 1n ? '' : numerator}${area}/${denominator}`;
  const variant = game === 'tak' ? '' : `for ${gameTitle(game)}, `;
  return `${variant}L(n) >= ${value} for n >= ${Math.max(rows, columns)}`;
}

/** `window` is how the sentence refers to the weights. */
export function leastInWords(
  { weights, lower }: WindowClaim,
  window: string,
  game: WindowGame = 'tak',
): string {
  return `Every ${gameTitle(game)} penult, of any size, puts weight at least ${lower} (of ${totalWeight(weights)}) in ${window}, wherever its ${sizeName(windowSize(weights))} rectangle lies on the board.`;
}

/** For the best weights: the density that no others exceed. */
export function bestInWords({ weights, upper }: WindowClaim): string {
  return `By this argument, no ${sizeName(windowSize(weights))} weights give a density above ${densityOf(weights, upper)}.`;
}

export function tightnessInWords({ lower, upper, attained }: WindowClaim): string {
  if (attained) return `A penult attains ${lower}.`;
  return lower === upper
    ? `This is only a lower bound: the argument gives no more, but no penult that attains ${lower} was found.`
    : `The argument gives at most ${upper}.`;
}

export function windowClaimInWords(question: WindowQuestion, claim: WindowClaim | null): string {
  if (!claim) return 'Nothing is known yet.';
  const { weights, lower } = claim;
  return [
    leastInWords(claim, `the window ${weightsInline(weights)}`, question.game),
    `So ${boundOf(weights, lower, question.game)}.`,
    tightnessInWords(claim),
    ...(question.best === null ? [] : [bestInWords(claim)]),
  ].join(' ');
}
