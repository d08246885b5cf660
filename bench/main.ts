// `npm run bench`, or `npm run bench -- penults hex` for some areas. docs/benchmarks.md gives the method.

import { availableParallelism, cpus } from 'node:os';
import { messageOf } from '../src/trusted/base/errors.js';
import type { Benchmark, Ratio } from './measure.js';

const AREAS = [
  'startup',
  'clingo',
  'penults',
  'engines',
  'suite',
  'wide',
  'peers',
  'solvers',
  'domination',
  'proofs',
  'sweep-proofs',
  'count',
  'sweep',
  'formulas',
  'ilp',
  'rooks',
  'grundy',
  'hex',
  'queue',
  'pipe',
];
/** These take an hour, and run only when they are named. */
const LONG_AREAS = ['formulas-8'];

function line({ name, numerator, denominator, unit = 's', target, note }: Ratio): string {
  const ratio = numerator / denominator;
  const figure = (value: number): number => Number(value.toPrecision(3));
  const met = !target || ('atMost' in target ? ratio <= target.atMost : ratio >= target.atLeast);
  if (!met) process.exitCode = 1;
  const goal = target && ('atMost' in target ? `at most ${target.atMost}` : `at least ${target.atLeast}`);
  const verdict = goal ? `; target ${goal}: ${met ? 'met' : 'MISSED'}` : '';
  return `${name}: ${figure(ratio)} (${figure(numerator)} ${unit} / ${figure(denominator)} ${unit})${verdict}${note ? `; ${note}` : ''}`;
}

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.versions.node}`);
for (const area of process.argv.length > 2 ? process.argv.slice(2) : AREAS) {
  console.log(`\n${area}`);
  try {
    const known = [...AREAS, ...LONG_AREAS];
    if (!known.includes(area)) throw new Error(`the areas are ${known.join(', ')}`);
    const { benchmark }: { benchmark: Benchmark } = await import(`./${area}.js`);
    for await (const row of benchmark()) console.log(`  ${typeof row === 'string' ? row : line(row)}`);
  } catch (error) {
    console.log(`  FAILED: ${messageOf(error)}`);
    process.exitCode = 1;
  }
}
