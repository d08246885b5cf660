// Counting rook placements by the sweep, against listing them by SAT and against the stated limits.

import { countRooks, findRooks, listRooks, mostRooks, surveyRooks } from '../src/rooks/index.js';
import { type Benchmark, runPenult, timed } from './measure.js';

const MAXIMISER = { permutation: '321456987' };
const PLACEMENTS = 28_549;

const white = (side: number): { grid: string[] } => ({ grid: Array(side).fill('.'.repeat(side)) });

function expect(what: string, found: unknown, expected: unknown): void {
  if (found !== expected) throw new Error(`${what} gave ${found}, not ${expected}`);
}

export const benchmark: Benchmark = async function* () {
  // Start-up is left out of both sides: the thread and each module are loaded first.
  await listRooks({ permutation: '2143' }, () => {});
  const counts: number[] = [];
  for (let i = 0; i < 10; i++) {
    const { seconds, value } = await timed(() => countRooks(MAXIMISER));
    expect('the sweep', value.count, String(PLACEMENTS));
    counts.push(seconds);
  }
  const listing = await timed(() => listRooks(MAXIMISER, () => {}));
  expect('SAT enumeration', listing.value.listed, PLACEMENTS);
  yield {
    name: 'SAT enumeration / sweep, on the 9x9 maximiser',
    numerator: listing.seconds,
    denominator: counts.sort((a, b) => a - b)[counts.length / 2],
    target: { atLeast: 100 },
    note: 'the median of 10 sweeps',
  };

  // A square with no blocks keeps the most words open, so it has the most states.
  let factorial = 1n;
  for (let side = 1; side <= 21; side++) {
    factorial *= BigInt(side);
    if (side !== 15 && side !== 21) continue;

    const { seconds, value } = await timed(() => countRooks(white(side)));
    expect(`the white ${side}x${side}`, value.count, String(factorial));
    const name = `count of the white ${side}x${side}`;
    yield {
      name: `${name} / its allowance`,
      numerator: seconds,
      denominator: side === 15 ? 1 : 60,
      target: { atMost: 1 },
    };
    if (side === 15) continue;
    const peak = process.resourceUsage().maxRSS / 1024;
    yield {
      name: `peak memory of this process after the ${name} / 2 GB`,
      numerator: peak,
      denominator: 2048,
      unit: 'MB',
      target: { atMost: 1 },
    };
  }

  const { seconds } = runPenult(['rooks', 'survey', '9', '--permutations'], { max: String(PLACEMENTS) });
  yield {
    name: 'survey of the permutations of 9 / a minute',
    numerator: seconds,
    denominator: 60,
    target: { atMost: 1 },
  };
  const all = await timed(() => surveyRooks({ side: 6 }));
  yield `survey of all ${all.value.total} grids of side 6: ${all.seconds.toFixed(2)} s`;
  for (const method of ['sat', 'ilp'] as const) {
    const [found, most] = [
      await timed(() => findRooks(white(100), { method })),
      await timed(() => mostRooks(white(100), { method })),
    ];
    expect(`find and most by ${method}`, `${found.value.rooks?.length} ${most.value.most}`, '100 100');
    yield `the white 100x100 by ${method}: find ${found.seconds.toFixed(2)} s, most ${most.seconds.toFixed(2)} s`;
  }
};
