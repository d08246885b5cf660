import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Program, sumOf } from '../../../encodings/formula/linear.js';
import { arrange } from '../../../src/penults/sweep/plan.js';
import { programOf } from '../../../src/penults/sweep/priced.js';
import { leastCost, pricesFrom, relaxationOf } from '../../../src/solve/lp/prices.js';
import { questionOf } from '../../../src/trusted/placement/query.js';
import { runs } from '../../arbitrary.js';

const VARIABLES = 5;
const weights = fc.array(fc.integer({ min: -3, max: 3 }), { minLength: VARIABLES, maxLength: VARIABLES });
const programs = fc
  .tuple(
    fc.array(fc.tuple(weights, fc.constantFrom('<=', '>=', '='), fc.integer({ min: -2, max: 4 })), {
      maxLength: 4,
    }),
    fc.constantFrom('min', 'max'),
    weights,
  )
  .map(([rows, sense, costs]) => {
    const program = new Program();
    for (let v = 0; v < VARIABLES; v++) program.variable(`x_${v}`);
    for (const [row, relation, rhs] of rows) program.row([...row.entries()], relation, rhs);
    program.optimise(sense, [...costs.entries()]);
    return program.model({ name: 'test', version: 1 });
  });

function objectivesOf({ rows, objective }) {
  const sum = (terms, point) => terms.reduce((total, [v, weight]) => total + weight * ((point >> v) & 1), 0);
  return [...Array(2 ** VARIABLES).keys()]
    .filter((point) =>
      rows.every(({ terms, sense, rhs }) => {
        const value = sum(terms, point);
        return (sense === '>=' || value <= rhs) && (sense === '<=' || value >= rhs);
      }),
    )
    .map((point) => sum(objective.terms, point));
}

test('no point beats the bound of the relaxation', async () => {
  await fc.assert(
    fc.asyncProperty(programs, async (model) => {
      const sign = model.objective.sense === 'min' ? 1 : -1;
      const { bound } = await relaxationOf(model);
      expect(objectivesOf(model).filter((value) => !(sign * value >= sign * bound))).toEqual([]);
    }),
    runs(100),
  );
});

test('any multipliers give a sound bound', () => {
  fc.assert(
    fc.property(
      programs,
      fc.array(fc.oneof(fc.double(), fc.integer({ min: -2, max: 2 }))),
      (model, duals) => {
        const prices = pricesFrom(model, model.objective.terms, duals);
        expect([...prices.prices, ...prices.reduced, prices.least].every(Number.isSafeInteger)).toBe(true);
        expect(leastCost(prices)).toBeLessThanOrEqual(Math.min(...objectivesOf(model)));
      },
    ),
    runs(200),
  );
});

test('an odd cycle has half a price on each edge, and too much asked of it is refuted', async () => {
  const program = new Program();
  const cells = [0, 1, 2, 3, 4].map((v) => program.variable(`x_${v}`));
  for (const v of cells) program.row(sumOf([v, (v + 1) % 5]), '<=', 1);
  program.optimise('max', sumOf(cells));
  const { bound, prices, scale } = await relaxationOf(program.model({ name: 'test', version: 1 }));
  expect([bound, ...prices.map((price) => price / scale)]).toEqual([2, -0.5, -0.5, -0.5, -0.5, -0.5]);
  program.row(sumOf(cells), '>=', 3);
  expect(await relaxationOf(program.model({ name: 'test', version: 1 }))).toMatchObject({
    scale: 0,
    bound: -Infinity,
  });
});

test('an LP on which the interior-point method breaks down is still refuted', async () => {
  const question = questionOf('min', { game: 'tic', size: [3, 5], class: 'live', where: ['board >= 12'] });
  const program = programOf(arrange(question), Array(15).fill(1));
  expect(await relaxationOf(program)).toMatchObject({ scale: 0, bound: Infinity });
});
