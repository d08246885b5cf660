// Users' own questions with default options, against CP-SAT and SCIP on the plain 0-1 program.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { LinearModel } from '../encodings/formula/linear.js';
import { encodeModelProgram } from '../encodings/model-program.js';
import { writeLp } from '../src/solve/lp/file.js';
import { packagePath } from '../src/trusted/base/package.js';
import { allowedTokens, type PenultQuestion } from '../src/trusted/placement/question.js';
import { type Benchmark, type Ratio, runPenult, runProgram, tool } from './measure.js';
import { argumentsOf, DOMINATING, KNIGHTS, LIVE, nameOf, type Question, scratch } from './own-questions.js';

/** Each question has two sizes. The schedule was tuned on the first only. */
const QUESTIONS: [command: string, sizes: [string, string], ...rest: [string | object, ...string[]]][] = [
  ['min', ['14', '13'], ...DOMINATING],
  ['min', ['7x60', '8x45'], ...DOMINATING],
  ['min', ['11x30', '10x25'], ...DOMINATING],
  ['min', ['king:30', 'king:25x40'], ...DOMINATING],
  ['min', ['knight:12', 'knight:11'], ...DOMINATING],
  ['max', ['16', '19'], KNIGHTS, ...LIVE],
  ['max', ['18', '15'], { shapes: ['.X./XXX/.X.'] }, ...LIVE],
  ['max', ['12', '11'], { shapes: ['XXX', 'X../.X./..X'] }, ...LIVE],
  ['min', ['16', '14'], { shapes: ['XX'] }, '--class', 'saturated'],
  ['min', ['11', '10'], { shapes: ['XX/XX'] }],
];

/** The seconds that a peer is given at the first sizes, and at the others. */
const CAPS = [60, 20];

export const benchmark: Benchmark = async function* () {
  for (const [which, cap] of CAPS.entries()) {
    const mean = { numerator: 1, denominator: 1 };
    for (const [command, sizes, ...rest] of QUESTIONS) {
      const ratio = againstPeers([`${command} ${sizes[which]}`, ...rest], cap);
      mean.numerator *= ratio.numerator ** (1 / QUESTIONS.length);
      mean.denominator *= ratio.denominator ** (1 / QUESTIONS.length);
      yield ratio;
    }
    yield { name: `the geometric mean, with peers stopped at ${cap} s`, ...mean, target: { atLeast: 3 } };
  }
};

/** A second is added to every time, so that start-up decides nothing. */
function againstPeers(question: Question, cap: number): Ratio {
  const ours = runPenult([...argumentsOf(question), '--time-limit', '120'], { status: 'optimal' });
  const result: { question: PenultQuestion<'min' | 'max'>; tokens: number } = JSON.parse(ours.output);
  const plain = encodeModelProgram(result.question, { tokens: allowedTokens(result.question) });
  const program = { ...plain, objective: { ...plain.objective, sense: result.question.command, goal: null } };
  const peers = Object.entries({ 'CP-SAT': cpSat, SCIP: scip }).map(([name, peer]) => {
    const { seconds, best, bound } = peer(program, cap);
    const [lower, upper] = [
      Math.ceil(Math.min(best, bound) - 1e-6),
      Math.floor(Math.max(best, bound) + 1e-6),
    ];
    if (!(lower <= result.tokens && result.tokens <= upper))
      throw new Error(`${name} has ${lower}..${upper} for ${nameOf(question)}, and we have ${result.tokens}`);
    return lower === upper
      ? { seconds: Math.min(seconds, cap), note: `${name} ${seconds.toFixed(1)} s` }
      : { seconds: cap, note: `${name} ${lower}..${upper}` };
  });
  return {
    name: `the better peer / ${nameOf(question)}`,
    numerator: Math.min(...peers.map(({ seconds }) => seconds)) + 1,
    denominator: ours.seconds + 1,
    target: { atLeast: 0.5 },
    note: `${result.tokens} tokens; ${peers.map(({ note }) => note).join(', ')}`,
  };
}

interface Reached {
  seconds: number;
  best: number;
  bound: number;
}

function cpSat(program: LinearModel, cap: number): Reached {
  const file = join(scratch, 'program.json');
  writeFileSync(file, JSON.stringify(program));
  const script = packagePath('bench/baselines/cp-sat.py');
  const { seconds, output } = runProgram(tool('python3'), [script, file, String(cap)]);
  const [best, bound] = output.split(' ').map(Number);
  return { seconds, best, bound };
}

function scip(program: LinearModel, cap: number): Reached {
  const file = join(scratch, 'program.lp');
  writeFileSync(file, writeLp(program));
  const commands = [`read ${file}`, `set limits time ${cap}`, 'optimize', 'quit'];
  const { seconds, output } = runProgram(
    tool('scip'),
    commands.flatMap((command) => ['-c', command]),
  );
  const [best, bound] = ['Primal', 'Dual'].map((side) =>
    Number(output.match(new RegExp(`^${side} Bound +: (\\S+)`, 'm'))?.[1]),
  );
  return { seconds, best, bound };
}
