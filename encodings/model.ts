// A question as data: linear inequalities over the cells, an objective, and the few demands that are not linear.
//
// Winning sets, classes and conditions all become inequalities here, so an engine that reads a model serves every form of
// question. A model is exact: the boards that meet it are the boards asked for, whatever their number of tokens.

import { gridOf } from './boards.js';
import { CLASSES, type ClassRule } from './classes.js';
import { choicesOf, linearForm } from './conditions.js';
import { type Choice, compared, type Inequality, sumOf } from './formula/linear.js';
import type { Model } from './formula/model.js';
import { gameOn, neighboursFor, type Quota } from './games.js';
import type { PenultSpec } from './penults.js';
import { orbits } from './symmetry.js';

export function modelOf(spec: PenultSpec): Model {
  const grid = gridOf(spec.size);
  const [game, rule] = [gameOn(spec.game, grid, spec), CLASSES[spec.class ?? 'penult']];
  const neighbours = neighboursFor(spec.game, grid);
  const { where = [], score } = spec;
  const asksOfPlay = rule !== CLASSES.any;
  return {
    cells: grid.cells.length,
    choices: [
      ...('quotas' in game && asksOfPlay ? classChoices(grid.open, game, rule) : []),
      ...[...grid.holes].map((hole) => compared([[hole, 1]], '<=', 0)),
      ...fixedCells(spec).map((inequality) => [inequality]),
      ...equalCells(orbits(grid, spec.symmetry)).map((inequality) => [inequality]),
      ...where.flatMap((condition) => choicesOf(grid, neighbours, condition)),
    ],
    objective: score ? linearForm(grid, score) : { terms: sumOf(grid.cells), constant: 0 },
    roads:
      'steps' in game && asksOfPlay
        ? { ...rule, neighbours, sides: game.sides, holes: [...grid.holes] }
        : null,
    connected: where.some(({ form }) => form === 'connected') ? neighbours : null,
    acyclic: where.some(({ form }) => form === 'acyclic') ? neighbours : null,
  };
}

/** Every set lacks `gap` cells or more, and the class may ask for sets that lack no more than that (classes.ts). */
function classChoices(
  cells: number[],
  { quotas, removal }: { quotas: Quota[]; removal: boolean },
  { gap, tight }: ClassRule,
): Choice[] {
  // A cell is filled when it holds a token, or under removal when it holds none.
  const lacks = (quota: Quota, relation: '<=' | '>=', count: number): Inequality => {
    const whenBare = removal ? quota.need - quota.cells.length : quota.need;
    return compared(sumOf(quota.cells, removal ? 1 : -1), relation, count - whenBare)[0];
  };
  const safe = gap > 0 ? quotas.map((quota) => [lacks(quota, '>=', gap)]) : [];
  if (tight === null) return safe;
  const isTight = quotas.map((quota) => lacks(quota, '<=', gap));
  if (tight === 'some') return [...safe, isTight];
  const filledOrTight = new Map(
    cells.map((cell): [number, Choice] => [cell, [lacks({ cells: [cell], need: 1 }, '<=', 0)]]),
  );
  for (const [i, quota] of quotas.entries())
    for (const cell of quota.cells) filledOrTight.get(cell)?.push(isTight[i]);
  return [...safe, ...filledOrTight.values()];
}

function fixedCells({ fix }: PenultSpec): Inequality[] {
  return [...(fix?.join('') ?? '')].flatMap((mark, cell) =>
    mark === 'X' ? compared([[cell, 1]], '>=', 1) : mark === '.' ? compared([[cell, 1]], '<=', 0) : [],
  );
}

/** `first` gives, for each cell, the one that it must equal. */
function equalCells(first: number[]): Inequality[] {
  return first.flatMap((other, cell) =>
    other === cell ? [] : compared([...sumOf([other]), ...sumOf([cell], -1)], '=', 0),
  );
}
