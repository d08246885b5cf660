// What makes a proof by sweeps hold in a certificate.

import { AUTOMATON } from '../../../encodings/automata/automaton.js';
import { type Asked, absenceOf } from '../../../encodings/automata/problems.js';
import type { Model } from '../../../encodings/formula/model.js';
import { InputError, Rejection } from '../base/errors.js';
import { quote } from '../base/text.js';
import { offThread, type ThreadTask } from '../base/threads.js';
import { checkAbsenceTask } from '../proofs/sweep.js';
import { type CheckContext, evidenceFile, requireEncoding } from './evidence.js';
import type { Refutation } from './manifest.js';

/** Runs a checking task on the refutation's file, on another thread. Throws the signal's reason if it is stopped. */
export async function checkSweepFile<Input extends { file: string }, Shown>(
  refutation: Refutation,
  task: ThreadTask<(input: Input) => Shown>,
  input: Omit<Input, 'file'>,
  { folder, signal }: Pick<CheckContext, 'folder' | 'signal'>,
): Promise<Shown> {
  if (refutation.kind !== 'sweep') throw new Rejection(`${quote(refutation.name)} is not a proof by a sweep`);
  requireEncoding(refutation, AUTOMATON);
  const file = evidenceFile(folder, refutation.file);
  try {
    const shown = await offThread(task, { ...input, file } as Input, { signal });
    signal.throwIfAborted();
    return shown as Shown;
  } catch (error) {
    if (!(error instanceof Rejection || error instanceof InputError)) throw error;
    throw new Rejection(`${refutation.file}: ${error.message}`);
  }
}

/** Returns if the file shows that the model has none of the boards asked for. */
export function checkSweepRefutation(
  refutation: Refutation,
  model: Model,
  asked: Asked,
  context: Pick<CheckContext, 'folder' | 'signal'>,
): Promise<void> {
  return checkSweepFile(refutation, checkAbsenceTask, absenceOf(model, asked), context);
}
