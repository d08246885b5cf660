// A list whose reader has stopped reading must wait, and not pile its boards up in memory.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { packagePath } from '../src/trusted/base/package.js';
import type { Benchmark } from './measure.js';

const LISTS = ['tak 7', 'tak 7 --method sat', 'subsets torus:8'];
/** In seconds: the time to start and fill the pipe, and then the wait. */
const [SETTLING, BLOCKED] = [10, 20];

function residentMegabytes(pid: number | undefined): number {
  return Number(execFileSync('ps', ['-o', 'rss=', '-p', `${pid}`], { encoding: 'utf8' })) / 1024;
}

export const benchmark: Benchmark = async function* () {
  for (const list of LISTS) {
    const words = [packagePath('dist/src/cli/main.js'), 'list', ...list.split(' ')];
    const child = spawn(process.execPath, words, { stdio: ['ignore', 'pipe', 'ignore'] });
    try {
      await once(child.stdout, 'readable');
      await setTimeout(SETTLING * 1000);
      const before = residentMegabytes(child.pid);
      await setTimeout(BLOCKED * 1000);
      yield {
        name: `list ${list}: memory after ${BLOCKED} s on a blocked pipe / before`,
        numerator: residentMegabytes(child.pid),
        denominator: before,
        unit: 'MB',
        target: { atMost: 1.1 },
      };
    } finally {
      child.kill('SIGKILL');
    }
  }
};
