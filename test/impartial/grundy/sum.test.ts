import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { solveSum } from '../../../src/impartial/grundy/solve.js';
import { evaluateSum } from '../../../src/impartial/index.js';
import { componentsOf } from '../../../src/impartial/kayles/components.js';
import { hasMirror } from '../../../src/impartial/kayles/symmetry.js';
import { namedGraph } from '../../../src/trusted/base/graph.js';
import { startOf } from '../../../src/trusted/impartial/question.js';
import { placements, plainPlacement, plainValues } from './plain.js';

const kayles = fc.constantFrom('arc-kayles', 'node-kayles');

const graphOf = (size: number, pairs: number[][]) => ({
  vertices: Array.from({ length: size }, (_, v) => `v${v}`),
  edges: [
    ...new Map(
      pairs.filter(([u, v]) => u !== v).map(([u, v]) => [(1 << u) | (1 << v), [`v${u}`, `v${v}`]]),
    ).values(),
  ],
});

const pairsBelow = (size: number, maxLength: number) =>
  fc.array(fc.tuple(fc.nat(size - 1), fc.nat(size - 1)), { maxLength, size: 'max' });

/** Sparse graphs fall apart and have leaves, dense ones have twins, and doubled ones have mirrors or nearly so. */
const graphs = fc.oneof(
  fc.integer({ min: 1, max: 13 }).chain((size) => pairsBelow(size, 18).map((pairs) => graphOf(size, pairs))),
  pairsBelow(10, 200).map((pairs) => graphOf(10, pairs)),
  pairsBelow(12, 10).map((pairs) => graphOf(12, [...pairs, ...pairs.map(([u, v]) => [u ^ 1, v ^ 1])])),
);

function plainKayles(game: string, { vertices, edges }) {
  const bits = (names: string[]) => names.reduce((mask, name) => mask | (1 << vertices.indexOf(name)), 0);
  const taken = (vertex: string) => bits([vertex, ...edges.filter((edge) => edge.includes(vertex)).flat()]);
  const moves =
    game === 'arc-kayles'
      ? edges.map((edge) => [bits(edge), bits(edge)])
      : vertices.map((v) => [bits([v]), taken(v)]);
  const value = plainValues((gone) =>
    moves.filter(([needs]) => !(gone & needs)).map(([, takes]) => gone | takes),
  );
  const after = ({ edge, vertex }) => {
    if (edge) expect(edges.map(bits)).toContain(bits(edge));
    return value(edge ? bits(edge) : taken(vertex));
  };
  return { value: value(0), after };
}

const solve = (summands, bytes = 2 ** 20) => solveSum({ summands, bytes });
const valuesOf = (game: string, names: string[]) =>
  names.map((graph) => solve([{ game, graph }], 2 ** 26).value);
const upTo = (last: number, name: (n: number) => string) =>
  Array.from({ length: last }, (_, i) => name(i + 1));

describe('the searches agree with the definition', () => {
  test('on graphs, even with a table that keeps forgetting', () => {
    fc.assert(
      fc.property(kayles, graphs, fc.constantFrom(2 ** 20, 500), (game, graph, bytes) => {
        const plain = plainKayles(game, graph);
        const { value, outcome, move } = solve([{ game, graph }], bytes);
        expect([value, outcome, move && plain.after(move)]).toEqual(
          plain.value ? [plain.value, 'N', 0] : [0, 'P', null],
        );
      }),
      { numRuns: 5 * fc.readConfigureGlobal().numRuns },
    );
  });

  test('on a graph so large that the parts of its options are not kept', () => {
    const size = 72;
    const pairs = [...Array(size * size).keys()].map((i) => [Math.floor(i / size), i % size]);
    for (const coins of fc.sample(fc.noBias(fc.array(fc.nat(4), { minLength: size * size })), 3)) {
      const edges = pairs.filter(([u, v], i) => u < v && coins[i] > 0);
      const taken = Array.from({ length: size }, (_, v) =>
        [v, ...edges.filter((edge) => edge.includes(v)).flat()].reduce(
          (all, u) => all | (1n << BigInt(u)),
          0n,
        ),
      );
      const value = plainValues((gone) =>
        taken.filter((_, v) => !((gone >> BigInt(v)) & 1n)).map((takes) => gone | takes),
      );
      const graph = { vertices: [...taken.keys()].map(String), edges: edges.map((edge) => edge.map(String)) };
      for (const heap of [0, 2]) {
        const result = solve([{ game: 'node-kayles', graph }, { heaps: heap ? [heap] : [] }], 2000);
        expect(result.value).toBe(value(0n) ^ heap);
        if (result.move?.vertex) expect(value(taken[result.move.vertex])).toBe(heap);
      }
    }
  });

  test('on sums of a graph, a board and heaps', () => {
    fc.assert(
      fc.property(
        kayles,
        graphs,
        placements,
        fc.array(fc.nat(5), { maxLength: 2 }),
        (name, graph, { game, rows, columns, mask }, heaps) => {
          const [onGraph, onBoard] = [plainKayles(name, graph), plainPlacement(game, rows, columns)];
          const board = startOf({ game, size: [rows, columns], board: onBoard.board(mask) });
          const values = [onGraph.value, onBoard.value(mask), heaps.reduce((sum, heap) => sum ^ heap, 0)];
          const total = values[0] ^ values[1] ^ values[2];
          const { move, ...result } = solve([{ game: name, graph }, board, { heaps }]);
          expect(result).toMatchObject({ values, value: total, outcome: total ? 'N' : 'P' });
          expect(move === null).toBe(total === 0);
          if (move === null) return;
          if (move.cell) expect(onBoard.options(mask)).toContain(mask | onBoard.bit(move.cell));
          if (move.summand === 2) expect([heaps[move.heap], move.to < move.from]).toEqual([move.from, true]);
          const after = [
            () => onGraph.after(move),
            () => onBoard.value(mask | onBoard.bit(move.cell)),
            () => values[2] ^ move.from ^ move.to,
          ];
          expect(after[move.summand]()).toBe(total ^ values[move.summand]);
        },
      ),
      { numRuns: 2 * fc.readConfigureGlobal().numRuns },
    );
  });
});

describe('published values', () => {
  test('Arc Kayles on paths, from the tests of CGSuite', () => {
    expect(
      valuesOf(
        'arc-kayles',
        upTo(50, (n) => `path:${n}`),
      ).join(''),
    ).toBe('01120311033224052233011302110452740112031103322445');
  });

  test('Node Kayles on 3xN, OEIS A316632', () => {
    expect(
      valuesOf(
        'node-kayles',
        upTo(13, (n) => `grid:3x${n}`),
      ),
    ).toEqual([2, 1, 1, 0, 3, 3, 2, 2, 2, 3, 3, 5, 2]);
  });

  test("Cram, from Beling's and Plick's tables", () => {
    expect(
      valuesOf(
        'arc-kayles',
        upTo(9, (n) => `grid:3x${n}`),
      ),
    ).toEqual([1, 1, 0, 1, 1, 4, 1, 3, 1]);
    expect(valuesOf('arc-kayles', ['grid:4x4', 'grid:4x5', 'grid:4x6', 'grid:4x7', 'grid:5x5'])).toEqual([
      0, 2, 0, 3, 0,
    ]);
  });
});

test('long paths keep the period 34, and Node Kayles is Arc Kayles on one more vertex', () => {
  const values = valuesOf('arc-kayles', ['path:1000', 'path:82', 'path:1001']);
  expect([values[0], values[2]]).toEqual([values[1], ...valuesOf('node-kayles', ['path:1000'])]);
});

test('complete graphs, whose moves are all alike', () => {
  expect([
    ...valuesOf('arc-kayles', ['complete:101', 'complete:102']),
    ...valuesOf('node-kayles', ['complete:100']),
  ]).toEqual([0, 1, 1]);
});

test('a mirror must fix no vertex and no edge', () => {
  const mirrored = (name: string) => hasMirror(componentsOf(namedGraph(name))[0].shape);
  expect(['grid:20x30', 'grid:8x8', 'cycle:6'].map(mirrored)).toEqual([true, true, true]);
  expect(['grid:4x5', 'path:4', 'cycle:5', 'complete:4'].map(mirrored)).toEqual([false, false, false, false]);
});

describe('evaluateSum', () => {
  test('writes the question out in full, and names the move as the caller did', async () => {
    const edges = [
      ['a', 'b'],
      ['b', 'a'],
      ['b', 'c'],
    ];
    const result = await evaluateSum({
      summands: [
        { game: 'tak', size: 2 },
        { game: 'node-kayles', graph: { edges } },
      ],
    });
    expect(result).toMatchObject({
      status: 'complete',
      value: 2,
      values: [0, 2],
      move: { summand: 1, vertex: 'b' },
    });
    expect(result.question.summands).toEqual([
      { game: 'tak', size: [2, 2], board: null },
      { game: 'node-kayles', graph: { vertices: ['a', 'b', 'c'], edges: [edges[0], edges[2]] } },
    ]);
  });

  test('heaps go to 2^53 - 1', async () => {
    const { value, move } = await evaluateSum({ summands: [{ game: 'nim', heaps: [2 ** 53 - 1, 2 ** 32] }] });
    expect([value, move.to]).toEqual([2 ** 53 - 1 - 2 ** 32, 2 ** 32]);
    await expect(evaluateSum({ summands: [{ game: 'nim', heaps: [2 ** 53] }] })).rejects.toThrow(
      'a heap is a whole number',
    );
  });

  test('a mirror settles a board that is too large to search', async () => {
    const result = await evaluateSum({
      summands: [
        { game: 'tic', size: 8 },
        { game: 'nim', heaps: [3] },
      ],
    });
    expect(result).toMatchObject({ value: 3, values: [0, 3], move: { summand: 1, to: 0 }, searched: 0 });
  });

  test('a game that is too hard is undecided, with its outcome if that is known', async () => {
    const stop = new AbortController();
    const query = { summands: [{ game: 'arc-kayles', graph: 'grid:8x9' }] };
    const result = await evaluateSum(query, {
      memory: 1,
      signal: stop.signal,
      onProgress: () => stop.abort(),
    });
    expect(result).toMatchObject({
      status: 'undecided',
      value: null,
      outcome: 'N',
      move: { edge: ['(3,4)', '(4,4)'] },
    });
  });
});
