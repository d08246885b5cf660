import { mex } from '../src/impartial/grundy/game.js';
import { solveSum } from '../src/impartial/grundy/solve.js';
import { tableBytes } from '../src/impartial/memo/table.js';
import { namedGraph } from '../src/trusted/base/graph.js';
import { type Benchmark, runPenult, timed } from './measure.js';

const RUNS = 21;

/** The definition, with a position in one machine word and a Map of the values found. */
function plainCram(graph: string): number {
  const { vertices, edges } = namedGraph(graph);
  const dominoes = edges.map(([u, v]) => (1 << vertices.indexOf(u)) | (1 << vertices.indexOf(v)));
  const known = new Map<number, number>();
  const value = (covered: number): number => {
    let found = known.get(covered);
    if (found === undefined) {
      found = mex(dominoes.filter((domino) => !(covered & domino)).map((domino) => value(covered | domino)));
      known.set(covered, found);
    }
    return found;
  };
  return value(0);
}

export const benchmark: Benchmark = async function* () {
  const graph = 'grid:5x5';
  const plain = await timed(() => plainCram(graph));
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const fast = await timed(() =>
      solveSum({ summands: [{ game: 'arc-kayles', graph }], bytes: tableBytes() }),
    );
    if (fast.value.value !== plain.value) throw new Error('the two values of Cram 5x5 differ');
    times.push(fast.seconds);
  }
  yield {
    name: 'Cram 5x5: plain memoised mex / the search',
    numerator: plain.seconds,
    denominator: times.toSorted((a, b) => a - b)[RUNS >> 1],
    target: { atLeast: 50 },
    note: `the median of ${RUNS} runs, each with a new table; the first, before compilation, took ${times[0].toFixed(3)} s`,
  };

  for (const [line, expected] of [
    ['grundy arc-kayles:path:1000', { value: 4 }],
    ['grundy node-kayles:grid:3x16', { value: 3 }],
    ['grundy arc-kayles:grid:5x7', { value: 1 }],
    ['grundy arc-kayles:grid:5x8', { value: 1 }],
    ['winner tic 12 --certify', { winner: 'second', certified: true }],
    ['winner tak 8 --certify', { winner: 'second', certified: true }],
    ['winner tak 5x7 --certify', { winner: 'first', certified: true }],
  ] as const) {
    yield `penult ${line}: ${runPenult(line.split(' '), expected).seconds.toFixed(2)} s`;
  }
};
