// Prices for a model's inequalities, from its LP relaxation.

import type { Reading } from '../../../encodings/automata/automaton.js';
import { Program } from '../../../encodings/formula/linear.js';
import type { Model } from '../../../encodings/formula/model.js';
import { relaxationOf } from '../lp/prices.js';
import type { Spend } from '../problem/budget.js';

/** Null if no inequality has a price. Choices of several are left out of the LP, since they can have none. */
export async function pricesFor(
  model: Model,
  sign: Reading['sign'],
  spend: Spend,
): Promise<Pick<Reading, 'scale' | 'prices'> | null> {
  const priced = [...model.choices.keys()].filter((i) => model.choices[i].length === 1);
  if (priced.length === 0) return null;
  const program = new Program();
  for (let cell = 0; cell < model.cells; cell++) program.variable(`x_${cell}`);
  for (const [{ terms, most }] of priced.map((i) => model.choices[i])) program.row(terms, '<=', most);
  program.optimise(sign > 0 ? 'min' : 'max', model.objective.terms);
  const found = await relaxationOf(program.model({ name: 'prices', version: 1 }), spend);
  const prices = model.choices.map(() => 0);
  for (const [row, i] of priced.entries()) prices[i] = Math.abs(found.prices[row]);
  return found.scale > 0 && prices.some((price) => price > 0) ? { scale: found.scale, prices } : null;
}
