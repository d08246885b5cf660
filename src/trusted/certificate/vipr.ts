// What makes a VIPR proof hold, alone or in a certificate.

import type { Cut } from '../../../encodings/formula/cnf.js';
import type { LinearModel } from '../../../encodings/formula/linear.js';
import { InputError, Rejection } from '../base/errors.js';
import { offThread } from '../base/threads.js';
import { checkViprFileTask, type Proved, type ViprFile } from '../proofs/vipr-files.js';
import { type CheckContext, evidenceFile, requireEncoding } from './evidence.js';
import type { Refutation } from './manifest.js';

/** Returns if the file states the model that `encode` gives with the refutation's cuts, and refutes it. */
export async function checkViprRefutation(
  refutation: Refutation,
  encode: (cuts: readonly Cut[]) => LinearModel,
  { folder, signal }: CheckContext,
): Promise<void> {
  if (refutation.kind !== 'vipr') throw new Rejection('a proof is of a kind that this claim cannot use');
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
  const proved = await offThread(checkViprFileTask, file, { signal });
  if (!proved) throw signal.reason;
  return proved;
}
