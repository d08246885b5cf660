// What a question asks of the local search, on its own board and on the smaller ones of a ladder.

import type { Size } from '../../trusted/base/board.js';
import type { Condition } from '../../trusted/placement/condition-text.js';
import { scoreWeights } from '../../trusted/placement/conditions.js';
import type { PlacementGame } from '../../trusted/placement/games.js';
import { allowedTokens, type PenultQuestion, type Range } from '../../trusted/placement/question.js';
import { extremeOf } from '../../trusted/placement/spectrum.js';
import { rankingWeights, spreadOf } from '../sweep/ranking.js';
import type { Aim } from './appraisal.js';

interface Aims {
  aim: Aim;
  below(size: Size): Aim;
}

/** One for a score, and otherwise one for each end of the counts that is of use. */
export function aimsOf(question: PenultQuestion, game: PlacementGame): Aims[] {
  const { score, where = [] } = question;
  const cells = game.rows * game.columns;
  const [least, most] = allowedTokens(question);
  const top = { filled: (game.removal ? [cells - most, cells - least] : [least, most]) as Range, where };
  const lower = (size: Size): Pick<Aim, 'filled' | 'where'> => ({
    filled: [0, Infinity],
    where: where.map((condition) => scaled(condition, game, size)),
  });
  if (score) {
    const pricesAt = (size: Size): Pick<Aim, 'price' | 'weights'> => {
      const weights = rankingWeights({ ...question, score }, size).map((each) =>
        game.removal ? -each : each,
      );
      return { price: weights.some((weight) => weight > 0) ? 1 : -1, weights };
    };
    const aim = { ...top, ...pricesAt(game) };
    // A file of weights has only one size.
    const below = (size: Size): Aim => ({
      ...lower(size),
      ...('sum' in score ? pricesAt(size) : { price: aim.price }),
    });
    return [{ aim, below }];
  }
  const extreme = extremeOf(question);
  const isAnyEnough = extreme === null && question.command === 'find';
  const ends = extreme ? [extreme] : isAnyEnough && least === 0 ? ['min'] : ['min', 'max'];
  return ends.map((end) => {
    const price = (end === 'min') === game.removal ? -1 : 1;
    return { aim: { ...top, price: isAnyEnough ? 0 : price }, below: (size) => ({ ...lower(size), price }) };
  });
}

/** The condition for a smaller board, so that a board which meets it tends to meet the first when it is stretched. */
function scaled(condition: Condition, from: Size, to: Size): Condition {
  if (condition.form === 'each' && (condition.family === 'row' || condition.family === 'column')) {
    const length = condition.family === 'row' ? 'columns' : 'rows';
    return { ...condition, bound: Math.round((condition.bound * to[length]) / from[length]) };
  }
  if (condition.form !== 'compare') return condition;
  const { left, right } = condition;
  const spread = (size: Size): number =>
    spreadOf([left, right].flatMap((sum) => scoreWeights({ sum }, size).weights));
  const constant = Math.round(((right.constant - left.constant) * spread(to)) / (spread(from) || 1));
  return { ...condition, left: { ...left, constant: 0 }, right: { ...right, constant } };
}
