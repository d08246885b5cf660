// What the benchmarks share. Each reports ratios from one run, since times alone mean little on another machine.

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../src/trusted/base/package.js';

export interface Ratio {
  /** What is divided by what. */
  name: string;
  /** In seconds, unless `unit` says otherwise. */
  numerator: number;
  denominator: number;
  unit?: string;
  target?: { atMost: number } | { atLeast: number };
  /** Such as "the baseline was stopped, so this is a lower bound". */
  note?: string;
}

/** A benchmark yields ratios, and lines of text such as the rows of a table. */
export type Benchmark = () => AsyncGenerator<Ratio | string>;

export async function timed<T>(work: () => T | Promise<T>): Promise<{ seconds: number; value: T }> {
  const start = performance.now();
  const value = await work();
  return { seconds: (performance.now() - start) / 1000, value };
}

export interface Ran {
  seconds: number;
  output: string;
  /** Null if it was stopped at the cap. */
  exit: number | null;
}

export function runProgram(program: string, args: string[], capSeconds?: number): Ran {
  const start = performance.now();
  const timeout = capSeconds && Math.ceil(1000 * capSeconds);
  const ran = spawnSync(program, args, {
    encoding: 'utf8',
    timeout,
    killSignal: 'SIGKILL',
    maxBuffer: 2 ** 30,
  });
  if (ran.error && ran.signal === null) throw new Error(`cannot run ${program}: ${ran.error.message}`);
  return { seconds: (performance.now() - start) / 1000, output: ran.stdout, exit: ran.status };
}

/** The whole command, start-up included. A time counts only if the output has the expected fields. */
export function runPenult(args: string[], expected: Record<string, unknown>, build = packagePath()): Ran {
  const ran = runProgram(process.execPath, [join(build, 'dist/src/cli/main.js'), ...args, '--json']);
  const result = JSON.parse(ran.output.trim().split('\n').at(-1) || '{}');
  const wrong = Object.keys(expected).find(
    (field) => JSON.stringify(result[field]) !== JSON.stringify(expected[field]),
  );
  if (wrong) throw new Error(`penult ${args.join(' ')} gave ${wrong} = ${JSON.stringify(result[wrong])}`);
  return ran;
}

/** A program from conda-forge: in `.tools/`, where docs/benchmarks.md installs it, or else on PATH. */
export function tool(name: string): string {
  const installed = packagePath('.tools/bin', name);
  return existsSync(installed) ? installed : name;
}

/** The folder of a build of release 1.1. */
export function lastRelease(): string {
  const folder = process.env.PENULT_1_1 ?? packagePath('.tools/penult-1.1');
  if (existsSync(join(folder, 'dist/src/cli/main.js'))) return folder;
  throw new Error(`${folder} holds no build of release 1.1; docs/benchmarks.md says how to make one`);
}

/** The least of several times, for runs so short that noise would swamp them. */
export function fastest(repeats: number, run: () => Ran): number {
  return Math.min(...Array.from({ length: repeats }, () => run().seconds));
}
