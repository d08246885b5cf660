// The files of a certificate, and what makes an LRAT refutation hold.

import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type Cut, type EncodingId, type Formula, withCube } from '../../../encodings/formula/cnf.js';
import { InputError, Rejection } from '../base/errors.js';
import type { Progress } from '../base/limits.js';
import { quote } from '../base/text.js';
import { inParallel, offThread } from '../base/threads.js';
import { uncovered } from '../proofs/cover.js';
import { checkLratFilesTask } from '../proofs/lrat-files.js';
import type { LratRefutation, Manifest, ProvedCube, Refutation } from './manifest.js';

export interface CheckContext {
  folder: string;
  /** When this fires, the checker throws, as `signal.throwIfAborted()` does. */
  signal: AbortSignal;
  threads: number;
  onProgress?: (progress: Progress) => void;
}

/**
 * Derives from the evidence alone what a certificate shows. Throws a Rejection, or an InputError for a field of the
 * wrong shape, if some evidence does not hold. The caller compares `claim` and `finished` with the stated ones.
 */
export type ClaimChecker = (
  manifest: Manifest,
  context: CheckContext,
) => Promise<{ claim: unknown; finished: boolean; words: string }>;

type Encoder = (cuts: readonly Cut[]) => Formula;

/** The path of a plain file in the folder. A name that could lead anywhere else is rejected. */
export function evidenceFile(folder: string, name: string | null): string {
  if (name === null) throw new Rejection('a proof was not kept');
  if (!/^\w[\w.+-]{0,254}$/.test(name))
    throw new Rejection(`the file name ${quote(name)} is not a plain name inside the folder`);
  const found = lstatSync(join(folder, name), { throwIfNoEntry: false });
  if (!found) throw new Rejection(`the file ${name} is missing`);
  if (!found.isFile())
    throw new Rejection(`${name} is a link or a folder, not a plain file inside the folder`);
  return join(folder, name);
}

export function requireEncoding({ encoding, name }: Refutation, known: EncodingId): void {
  if (isDeepStrictEqual(encoding, known)) return;
  const [theirs, ours] = [encoding, known].map((id) => `${quote(id.name)} version ${id.version}`);
  throw new Rejection(`${quote(name)} uses the encoding ${theirs}, but this Penult has ${ours}`);
}

/** Returns if the cubes cover every case, and each has a proof of the formula that `encode` gives. */
export async function checkLratRefutation(
  refutation: LratRefutation,
  encode: Encoder,
  context: CheckContext,
): Promise<void> {
  const base = encode([]);
  requireEncoding(refutation, base.encoding);
  const { cubes, name } = refutation;
  const [gap] = uncovered(cubes.map(({ literals }) => literals));
  if (gap) throw new Rejection(`the cubes of ${quote(name)} do not cover the case [${gap.join(' ')}]`);
  let done = 0;
  await inParallel(cubes, context.threads, async (cube) => {
    context.onProgress?.({ task: `checking ${quote(name)}`, done, total: cubes.length, unit: 'cubes' });
    await checkCube(cube, base, encode, context);
    done++;
  });
}

/** `base` is `encode([])`. Cuts only add to it, so a literal of `base` means the same in every cube. */
export async function checkCube(
  { literals, cuts, proof }: ProvedCube,
  base: Formula,
  encode: Encoder,
  { folder, signal }: CheckContext,
): Promise<void> {
  if (!proof) throw new Rejection(`the cube [${literals.join(' ')}] has no proof`);
  if (literals.some((literal) => Math.abs(literal) > base.clauses.variables)) {
    throw new Rejection(`the cube [${literals.join(' ')}] names a variable that the formula does not have`);
  }
  const files = { formula: evidenceFile(folder, proof.formula), proof: evidenceFile(folder, proof.file) };
  try {
    const expected = withCube((cuts.length > 0 ? encode(cuts) : base).clauses, literals);
    const checked = await offThread(checkLratFilesTask, { expected, ...files }, { signal });
    signal.throwIfAborted();
    if (checked?.sha256 !== proof.sha256 || checked.bytes !== proof.bytes) {
      throw new Rejection('the proof has been altered: its size or SHA-256 is not the recorded one');
    }
  } catch (error) {
    if (![Rejection, InputError, RangeError].some((kind) => error instanceof kind)) throw error;
    throw new Rejection(`${proof.formula} and ${proof.file}: ${(error as Error).message}`);
  }
}
