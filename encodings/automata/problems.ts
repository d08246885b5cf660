// The models that proofs by a sweep are about.

import { compared, sumOf } from '../formula/linear.js';
import type { Model } from '../formula/model.js';

type Range = readonly [least: number, most: number];

export interface Asked {
  tokens: Range;
  score?: Range;
}

/** That no board of the model has its objective in the range. */
export interface Absence {
  model: Model;
  range: Range;
}

/** That no board has so many tokens, or that none of those has such a score. */
export function absenceOf(model: Model, { tokens, score }: Asked): Absence {
  const terms = sumOf([...Array(model.cells).keys()]);
  if (!score) return { model: { ...model, objective: { terms, constant: 0 } }, range: tokens };
  const limits = [...compared(terms, '>=', tokens[0]), ...compared(terms, '<=', tokens[1])];
  return {
    model: { ...model, choices: [...model.choices, ...limits.map((limit) => [limit])] },
    range: score,
  };
}

/** The boards of the model that a permutation of the cells keeps. */
export function keptBy(model: Model, permutation: readonly number[]): Model {
  const equalities = permutation.flatMap((image, cell) =>
    image === cell ? [] : compared([...sumOf([cell]), ...sumOf([image], -1)], '=', 0),
  );
  return { ...model, choices: [...model.choices, ...equalities.map((inequality) => [inequality])] };
}
