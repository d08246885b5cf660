// The schedule, against the best choice of one method that a user could have made.

import { type Benchmark, type Ratio, runPenult } from './measure.js';
import { argumentsOf, DOMINATING, KNIGHTS, LIVE, nameOf, type Question } from './own-questions.js';

/** The shares of the schedule were chosen on these. */
const TUNED: Question[] = [
  ['min 8', 'tak'],
  ['min 5x40', 'tak'],
  ['min 7x10', 'tak'],
  ['max 8', 'tak-king'],
  ['min 7', 'tak-hex'],
  ['sizes 7', 'tak'],
  ['max 14', 'dual-tic'],
  ['sizes 7', 'dual-tic'],
  ['min 8', 'tic-diagonals'],
  ['min 14', ...DOMINATING],
  ['min 7x60', ...DOMINATING],
  ['min king:28', ...DOMINATING],
  ['max 16', KNIGHTS, ...LIVE],
  ['max 10', { collinear: 3 }, ...LIVE],
  ['min 14', { shapes: ['XX'] }, '--class', 'saturated'],
  ['min 9', { shapes: ['XX/XX'] }],
  ['max 10', { shapes: ['XXX', 'X../.X./..X'] }, ...LIVE],
  ['min 7', 'tak', '--where', 'no XXX'],
  ['min 7', 'tak', '--score', 'board + 2*border'],
  ['max 4x30', 'tak', '--score', 'board - 3*border'],
  ['min 7', ...DOMINATING, '--where', 'connected'],
  ['min queen:8', ...DOMINATING],
];

/** These were not used to choose them. */
const FRESH: Question[] = [
  ['min 6x25', 'tak-hex'],
  ['max 6x9', 'tak-king', '--class', 'saturated'],
  ['find 9', 'tak', '--tokens', '40', '--where', 'corners = 0'],
  ['min 9', 'tak', '--symmetry', 'half-turn'],
  ['max 11', 'tic'],
  ['max 13', { shapes: ['XX/X.'] }, ...LIVE],
  ['min 8', { shapes: ['XXX'] }, '--class', 'saturated'],
  ['min 12', 'subsets', '--where', 'each cell has 1.. neighbours'],
  ['min torus:8', ...DOMINATING],
  ['max 9', { shapes: ['XX/XX'] }, ...LIVE, '--score', 'board + diagonal', '--where', 'each row <= 6'],
];

export const benchmark: Benchmark = async function* () {
  for (const question of TUNED) yield againstForced(question);
  yield 'questions that the schedule was not tuned on';
  for (const question of FRESH) yield againstForced(question);
  yield stopped(['min 7x60', ...DOMINATING], 91);
  yield stopped(['min 11x30', ...DOMINATING, '--method', 'ilp'], 66);
  yield atOnce(['min king:28', ...DOMINATING], 100);
  yield atOnce(['max 16', KNIGHTS, ...LIVE], 128);
};

/** A method is stopped once it has taken as long as the default, or as a method before it. */
function againstForced(question: Question): Ratio {
  const words = argumentsOf(question);
  const usual = runPenult([...words, '--time-limit', '120'], {});
  if (usual.exit !== 0) throw new Error(`${nameOf(question)} was not settled`);
  const { status, lower, sizes } = JSON.parse(usual.output);
  let best = { seconds: usual.seconds, method: 'none is faster' };
  for (const method of ['sweep', 'sat', 'ilp']) {
    const { exit, seconds, output } = runPenult(
      [...words, '--method', method, '--time-limit', best.seconds.toFixed(2)],
      {},
    );
    if (exit !== 0) continue;
    const forced = JSON.parse(output);
    if (String([forced.status, forced.lower, forced.sizes]) !== String([status, lower, sizes]))
      throw new Error(`--method ${method} disagrees on ${nameOf(question)}`);
    if (seconds < best.seconds) best = { seconds, method };
  }
  return {
    name: `${nameOf(question)}, the default / (3 times the best method + 1 s)`,
    numerator: usual.seconds,
    denominator: 3 * best.seconds + 1,
    target: { atMost: 1 },
    note: `${best.method}, ${best.seconds.toFixed(1)} s`,
  };
}

function stopped(question: Question, least: number): Ratio {
  const { lower, upper } = JSON.parse(runPenult([...argumentsOf(question), '--time-limit', '5'], {}).output);
  if (upper === null) throw new Error(`${nameOf(question)} has no board after 5 s`);
  const name = `${nameOf(question)} at 5 s, the lower bound / the LP's`;
  return {
    name,
    numerator: lower,
    denominator: least,
    unit: 'tokens',
    target: { atLeast: 1 },
    note: `the best board has ${upper}`,
  };
}

function atOnce(question: Question, tokens: number): Ratio {
  const { seconds } = runPenult(argumentsOf(question), { status: 'optimal', tokens });
  return { name: `${nameOf(question)} / 2 s`, numerator: seconds, denominator: 2, target: { atMost: 1 } };
}
