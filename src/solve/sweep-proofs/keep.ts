// A proof by sweeps enters the ledger only once its file is whole and has been checked.

import { renameSync, rmSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { AUTOMATON } from '../../../encodings/automata/automaton.js';
import { partialName, writing } from '../../io/write.js';
import { Rejection, RunError } from '../../trusted/base/errors.js';
import type { Limits } from '../../trusted/base/limits.js';
import type { CheckContext } from '../../trusted/certificate/evidence.js';
import type { Refutation } from '../../trusted/certificate/manifest.js';
import type { EvidenceOptions, Ledger } from '../ledger/ledger.js';

export interface ProofOptions extends EvidenceOptions, Pick<Limits, 'onProgress'> {
  signal: AbortSignal;
  /** The memory that the sweeps may fill. */
  bytes: number;
}

export type ProofContext = Pick<CheckContext, 'folder' | 'signal'>;

export interface Proving<Shown> {
  /** Writes the proof to the file. Null if there is none to write, or it was stopped. */
  write(file: string): Promise<Pick<Refutation, 'name' | 'subject'> | null>;
  check(refutation: Refutation, context: ProofContext): Promise<Shown>;
}

/** What the checker makes of a new proof, which is then in the ledger; the caller saves that. Null if there is none. */
export async function keepProof<Shown>(
  ledger: Ledger,
  signal: AbortSignal,
  { write, check }: Proving<Shown>,
): Promise<{ shown: Shown } | null> {
  const partial = partialName(ledger.path('proof.sweep'));
  try {
    const written = await write(partial);
    if (!written) return null;
    const { name, subject } = written;
    const refutation = { kind: 'sweep', name, encoding: AUTOMATON, subject } as const;
    const context = { folder: dirname(partial), signal };
    const shown = await check({ ...refutation, file: basename(partial) }, context);
    const file = ledger.keepsFiles ? `${name}.sweep` : null;
    if (file) writing(ledger.path(file), () => renameSync(partial, ledger.path(file)));
    ledger.refutations.push({ ...refutation, file });
    return { shown };
  } catch (error) {
    if (signal.aborted) return null;
    throw error instanceof Rejection
      ? new RunError(`a new proof does not hold, which is a bug in Penult: ${error.message}`)
      : error;
  } finally {
    rmSync(partial, { force: true });
  }
}

/** What the checker makes of a stored proof. Null if it was stopped, or if the proof does not hold and has left the ledger. */
export async function storedProof<Shown>(
  ledger: Ledger,
  refutation: Refutation,
  signal: AbortSignal,
  check: (context: ProofContext) => Promise<Shown>,
): Promise<{ shown: Shown } | null> {
  try {
    return { shown: await check({ folder: ledger.path('.'), signal }) };
  } catch (error) {
    if (signal.aborted) return null;
    if (!(error instanceof Rejection)) throw error;
    ledger.refutations = ledger.refutations.filter((each) => each !== refutation);
    return null;
  }
}
