// `check` on a proof alone: a DIMACS file with its LRAT proof, or a VIPR file.

import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import { reading } from './base/files.js';
import { LIMIT_KEYS, refuseUnknownKeys } from './base/keys.js';
import type { Limits } from './base/limits.js';
import { compare, writeRational } from './base/rational.js';
import { printable } from './base/text.js';
import { offThread } from './base/threads.js';
import { type CheckResult, verdict } from './certificate/verdict.js';
import { checkOffThread } from './certificate/vipr.js';
import { checkLratFilesTask } from './proofs/lrat-files.js';
import type { Proved } from './proofs/vipr-files.js';

/** Checks that a VIPR file proves what it says of its own integer program. */
export async function checkViprProof(path: string, limits: Limits = {}): Promise<CheckResult> {
  refuseUnknownKeys('the options of checkViprProof', limits, LIMIT_KEYS);
  reading(path, () => statSync(path));
  return verdict(dirname(path), limits, async ({ signal }) => {
    const proved = await checkOffThread({ proof: path }, signal);
    return { claim: inWords(proved, `the program in ${printable(path)}`), finished: true, question: null };
  });
}

function inWords({ direction, relation }: Proved, program: string): string {
  if (relation === 'infeasible') return `There is no solution of ${program}.`;
  const { lower, upper } = relation;
  if (!lower && !upper) return `Nothing is claimed of ${program}.`;
  const optimum = `The ${direction}imum of ${program} is`;
  if (lower && upper && compare(lower, upper) === 0) return `${optimum} ${writeRational(lower)}.`;
  const ends = [lower && `at least ${writeRational(lower)}`, upper && `at most ${writeRational(upper)}`];
  const attained = direction === 'min' ? upper : lower;
  return `${optimum} ${ends.filter(Boolean).join(' and ')}${attained ? '' : ', if it has a solution'}.`;
}

/** Checks that an LRAT proof, text or binary, refutes a DIMACS formula. */
export async function checkLratProof(
  formula: string,
  proof: string,
  limits: Limits = {},
): Promise<CheckResult> {
  refuseUnknownKeys('the options of checkLratProof', limits, LIMIT_KEYS);
  for (const file of [formula, proof]) reading(file, () => statSync(file));
  return verdict(dirname(proof), limits, async ({ signal }) => {
    await offThread(checkLratFilesTask, { formula, proof }, { signal });
    return {
      claim: `The formula in ${printable(formula)} is unsatisfiable.`,
      finished: true,
      question: null,
    };
  });
}
