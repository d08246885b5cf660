// Certificates of `hex`: a strategy for each game, and the theorem by which those games settle the question.

import { isDeepStrictEqual } from 'node:util';
import { hexQuestion } from '../formats/hex/question.js';
import { parseAs } from '../formats/json.js';
import { Rejection } from '../support/errors.js';
import { offThread } from '../support/threads.js';
import type { ClaimChecker } from './evidence.js';
import { claimFrom, witnessSchema } from './hex/claim.js';
import type { checkWitnesses } from './hex/witness.js';

export const checkClaim: ClaimChecker = async (manifest, { folder, signal, onProgress }) => {
  const question = hexQuestion(manifest.question);
  if (!isDeepStrictEqual(question, manifest.question))
    throw new Rejection('the question is not written out in full');
  if (manifest.refutations.length > 0)
    throw new Rejection('a Hex certificate holds strategies, not refutations');
  const witnesses = parseAs(witnessSchema.array(), manifest.witnesses, 'witnesses');
  await offThread<typeof checkWitnesses>(
    'check/hex/witness.js',
    'checkWitnesses',
    { question, witnesses, folder },
    {
      signal,
      onReport: (done) =>
        onProgress?.({ task: 'checking strategies', done, total: witnesses.length, unit: 'games' }),
    },
  );
  signal.throwIfAborted();
  return claimFrom(question, witnesses);
};
