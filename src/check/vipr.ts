// What makes a VIPR proof hold, alone or in a certificate.

import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Cut } from '../../encodings/formula/cnf.js';
import type { LinearModel } from '../../encodings/formula/linear.js';
import { compare, writeRational } from '../formats/rational.js';
import { printable } from '../formats/text.js';
import type { checkViprFile, Proved, ViprFile } from '../proofs/vipr-files.js';
import { InputError, Rejection } from '../support/errors.js';
import { reading } from '../support/files.js';
import type { Limits } from '../support/limits.js';
import { offThread } from '../support/threads.js';
import { type CheckResult, verdict } from './check.js';
import { type CheckContext, evidenceFile, requireEncoding } from './evidence.js';
import type { ViprRefutation } from './manifest.js';

/** Checks that a VIPR file proves what it says of its own integer program. */
export async function checkViprProof(path: string, limits: Limits = {}): Promise<CheckResult> {
  reading(path, () => statSync(path));
  return verdict(dirname(path), limits, async ({ signal }) => {
    const proved = await checkOffThread({ proof: path }, signal);
    return { claim: inWords(proved, `the program in ${printable(path)}`), finished: true, question: null };
  });
}

/** Returns if the file states the model that `encode` gives with the refutation's cuts, and refutes it. */
export async function checkViprRefutation(
  refutation: ViprRefutation,
  encode: (cuts: readonly Cut[]) => LinearModel,
  { folder, signal }: CheckContext,
): Promise<void> {
  const proof = evidenceFile(folder, refutation.file);
  try {
    const expected = encode(refutation.cuts);
    requireEncoding(refutation, expected.encoding);
    await checkOffThread({ proof, expected }, signal);
  } catch (error) {
    if (![Rejection, InputError, RangeError].some((kind) => error instanceof kind)) throw error;
    throw new Rejection(`${refutation.file}: ${(error as Error).message}`);
  }
}

/** Throws the signal's reason if stopped. */
export async function checkOffThread(file: ViprFile, signal: AbortSignal): Promise<Proved> {
  const proved = await offThread<typeof checkViprFile>('proofs/vipr-files.js', 'checkViprFile', file, {
    signal,
  });
  if (!proved) throw signal.reason;
  return proved;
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
