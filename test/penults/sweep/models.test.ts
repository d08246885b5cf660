// The sweep on models that no question gives: any inequalities, choices among them, and graphs, in any order.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arrange, stepWeights } from '../../../src/penults/sweep/plan.js';
import { pricedSearch, programOf } from '../../../src/penults/sweep/priced.js';
import { diagramOf } from '../../../src/penults/sweep/tasks.js';
import { pricesFrom, relaxationOf } from '../../../src/solve/lp/prices.js';
import { constraintsOf, inOrder } from '../../../src/solve/sweep/constraints.js';
import { searchLeast } from '../../../src/solve/sweep/least.js';
import { Paths } from '../../../src/solve/sweep/paths.js';
import { questionOf } from '../../../src/trusted/placement/query.js';
import { runs } from '../../arbitrary.js';

const CELLS = 9;
const ALL = [...Array(CELLS).keys()];
const between = (min, max) => fc.integer({ min, max });
const cell = fc.nat(CELLS - 1);

/** Its bound lies within what its terms can add up to, so that it is seldom sure or impossible. */
const inequalities = fc
  .tuple(
    fc.uniqueArray(fc.tuple(cell, fc.constantFrom(1, 1, 1, -1, -1, -1, 2, -2, 3, -5)), {
      minLength: 1,
      maxLength: 6,
      selector: ([variable]) => variable,
    }),
    between(0, 3),
  )
  .map(([terms, short]) => {
    const total = (sign) => terms.reduce((sum, [, weight]) => sum + (weight * sign > 0 ? weight : 0), 0);
    return { terms, most: Math.max(total(-1), total(1) - 1 - short) };
  });

const models = fc
  .record({
    pool: fc.array(inequalities, { minLength: 1, maxLength: 10, size: 'max' }),
    picks: fc.array(fc.oneof(fc.tuple(fc.nat()), fc.array(fc.nat(), { minLength: 2, maxLength: 4 })), {
      maxLength: 8,
    }),
    edges: fc.array(fc.tuple(cell, cell), { maxLength: 20, size: 'max' }),
    demands: fc.constantFrom([], [], [], ['connected'], ['acyclic'], ['connected', 'acyclic']),
    equal: fc.array(fc.tuple(cell, cell), { maxLength: 1 }),
    order: fc.shuffledSubarray(ALL, { minLength: CELLS }),
    ends: fc.subarray(ALL),
    costs: fc.array(between(-3, 5), { minLength: CELLS, maxLength: CELLS }),
  })
  .map((given) => ({
    ...given,
    choices: given.picks.map((picks) => picks.map((i) => given.pool[i % given.pool.length])),
  }));

const neighboursOf = (edges) =>
  ALL.map((a) => ALL.filter((b) => a !== b && edges.some((edge) => edge.includes(a) && edge.includes(b))));

function bruteForce({ choices, edges, demands, equal }) {
  const neighbours = neighboursOf(edges);
  const boards = Array.from({ length: 2 ** CELLS }, (_, mask) => ALL.map((i) => (mask >> i) & 1));
  return boards.filter((bits) => {
    const tokens = ALL.filter((i) => bits[i]);
    const clumpOf = (start) => {
      const clump = new Set([start]);
      for (const member of clump) for (const next of neighbours[member]) if (bits[next]) clump.add(next);
      return Math.min(...clump);
    };
    const clumps = () => new Set(tokens.map(clumpOf)).size;
    const links = () => tokens.flatMap((i) => neighbours[i].filter((next) => bits[next])).length / 2;
    const holds = ({ terms, most }) => terms.reduce((sum, [i, weight]) => sum + weight * bits[i], 0) <= most;
    return (
      choices.every((choice) => choice.some(holds)) &&
      equal.every(([a, b]) => bits[a] === bits[b]) &&
      (!demands.includes('connected') || clumps() <= 1) &&
      (!demands.includes('acyclic') || links() === tokens.length - clumps())
    );
  });
}

function arranged({ choices, edges, demands, equal, order, ends }) {
  const constraints = constraintsOf(CELLS, choices, equal);
  const steps = constraints.bits.length;
  const model = { roads: null, ...Object.fromEntries(demands.map((name) => [name, neighboursOf(edges)])) };
  const lineEnds = new Set([...ends.filter((step) => step < steps), steps - 1]);
  return {
    ...inOrder(
      constraints,
      order.filter((variable) => variable < steps),
    ),
    model,
    lineEnds,
  };
}

function settles(search) {
  const passes = searchLeast(search);
  for (;;) {
    const { done, value } = passes.next();
    if (done) return value;
  }
}

const boardOf = (members, path) =>
  ALL.map((i) => path[members.findIndex((cells) => cells.includes(i))]).join('');

test('the paths of the diagram are the answers', () => {
  fc.assert(
    fc.property(models, (model) => {
      const { members, diagram } = diagramOf(arranged(model), Infinity, () => {});
      const found = [];
      for (const path of new Paths(diagram, Array(members.length).fill(0)).weighing(0))
        found.push(boardOf(members, path));
      expect(found.sort()).toEqual(
        bruteForce(model)
          .map((bits) => bits.join(''))
          .sort(),
      );
    }),
    runs(400),
  );
});

test('the least cost is found under any prices, and a cap that bites leaves true bounds', () => {
  let capped = 0;
  const duals = fc.array(fc.constantFrom(0, 0.2, 1 / 3, 0.5, 1, 2.7), { maxLength: 20, size: 'max' });
  fc.assert(
    fc.property(
      models,
      duals,
      between(1, 3),
      fc.constantFrom(1, 4, Infinity),
      fc.option(between(-8, 8)),
      (model, duals, first, growth, wanted) => {
        const arrangement = arranged(model);
        const program = programOf(arrangement, stepWeights(arrangement.members, model.costs));
        const costOf = new Map(
          bruteForce(model).map((bits) => [
            bits.join(''),
            bits.reduce((sum, bit, i) => sum + bit * model.costs[i], 0),
          ]),
        );
        const limit = wanted ?? 100;
        const truth = Math.min(...costOf.values(), limit + 1);
        let [lower, upper] = [-Infinity, limit + 1];
        const isSettled = settles({
          ...pricedSearch(arrangement, pricesFrom(program, program.objective.terms, duals)),
          bytes: Infinity,
          states: [first, first * growth],
          wanted: () => limit,
          onAnswer: (path, cost) => {
            expect(costOf.get(boardOf(arrangement.members, path))).toBe(cost + 0);
            upper = cost + 0;
          },
          onBound: (cost) => {
            lower = Math.max(lower, cost) + 0;
          },
          onWork: () => {},
        });
        expect(lower).toBeLessThanOrEqual(truth);
        if (isSettled || growth === Infinity) expect([lower, upper]).toEqual([truth, truth]);
        else capped++;
      },
    ),
    runs(600),
  );
  expect(capped).toBeGreaterThan(10);
});

async function leastOf(query, bytes = Infinity) {
  const arrangement = arrange(questionOf('min', query));
  const program = programOf(
    arrangement,
    arrangement.members.map(({ length }) => length),
  );
  const bounds = { lower: 0, upper: Infinity };
  settles({
    ...pricedSearch(arrangement, await relaxationOf(program)),
    bytes,
    wanted: () => arrangement.model.cells,
    onAnswer: (_, upper) => Object.assign(bounds, { upper }),
    onBound: (lower) => Object.assign(bounds, { lower }),
    onWork: () => {},
  });
  return bounds;
}

const DOMINATING = { game: 'subsets', where: ['each neighbourhood >= 1'] };

test.each([
  ['A104519', { ...DOMINATING, size: 11 }, 29],
  ['A094087', { ...DOMINATING, size: 'torus:7' }, 12],
  ['A006075', { ...DOMINATING, size: 'knight:10' }, 16],
  ['A302488', { game: 'subsets', where: ['each cell has 1.. neighbours'], size: 10 }, 30],
  ['A369692', { game: 'subsets', where: [...DOMINATING.where, 'connected'], size: 7 }, 20],
])('agrees with OEIS %s', async (_, query, least) => {
  expect(await leastOf(query)).toEqual({ lower: least, upper: least });
});

test("when its memory is spent, it has a board and a bound past the LP's 42.4", async () => {
  const { lower, upper } = await leastOf({ ...DOMINATING, size: 14 }, 2 ** 19);
  expect([lower > 43, lower < 47, upper >= 47, upper < 50]).toEqual([true, true, true, true]);
});

test('a graph is read in an order with a narrow frontier, however its vertices are numbered', () => {
  const name = (i) => `v${(i * 37) % 101}`;
  const vertices = Array.from({ length: 101 }, (_, i) => `v${i}`);
  const edges = vertices.flatMap((_, i) =>
    [1, 2].filter((far) => i + far < 101).map((far) => [name(i), name(i + far)]),
  );
  expect(
    arrange(questionOf('min', { ...DOMINATING, size: { graph: { vertices, edges } } })).width,
  ).toBeLessThanOrEqual(4);
});
