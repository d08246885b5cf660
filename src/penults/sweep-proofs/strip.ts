// `--certify` and `--certificate` for a formula or a recurrence for every length.

import { isDeepStrictEqual } from 'node:util';
import { wantsProofs, withLedger } from '../../solve/ledger/ledger.js';
import {
  keepProof,
  type ProofContext,
  type ProofOptions,
  storedProof,
} from '../../solve/sweep-proofs/keep.js';
import { RunError } from '../../trusted/base/errors.js';
import { offThread } from '../../trusted/base/threads.js';
import type { Refutation } from '../../trusted/certificate/manifest.js';
import { checkStrip, type StripShown } from '../../trusted/strips/claim.js';
import type { Band, StripCommand, StripQuestion } from '../../trusted/strips/question.js';
import { FORMULA_NOTES, RECURRENCE_NOTES } from './notes.js';
import { type Found, proveStripTask, shortestServing } from './strip-prover.js';

/** What `find` gives, certified if the options ask for that. */
export async function withStripProof<Answer extends Found>(
  question: StripQuestion<StripCommand>,
  options: ProofOptions,
  find: () => Promise<Answer | null>,
): Promise<(Answer & { certified: boolean }) | null> {
  if (wantsProofs(options)) return certifiedStrip(question, options, find);
  const found = await find();
  return found && { ...found, certified: false };
}

/**
 * The answer of the stored certificate if that holds. Otherwise it is what `find` gives, with a proof if one can be written in
 * the time and the memory. A question that cannot be certified is refused before any search.
 */
function certifiedStrip<Answer extends Found>(
  question: StripQuestion<StripCommand>,
  options: ProofOptions,
  find: () => Promise<Answer | null>,
): Promise<(Answer & { certified: boolean }) | null> {
  shortestServing(question);
  const { signal, bytes, onProgress } = options;
  const check = (
    refutation: Refutation,
    witnesses: unknown[],
    context: ProofContext,
  ): Promise<StripShown> => {
    onProgress?.({ task: 'checking the proof' });
    return checkStrip(question, refutation, witnesses, context);
  };

  return withLedger(question, options, async (ledger) => {
    const answerOf = ({ claim }: StripShown): Found =>
      'recurrence' in claim
        ? { recurrence: claim.recurrence }
        : {
            formula: claim.formula,
            bands: ledger.witnesses.filter((each): each is Band => !Array.isArray(each)),
          };
    const [old] = ledger.refutations;
    let proof =
      old && (await storedProof(ledger, old, signal, (context) => check(old, ledger.witnesses, context)));
    if (!proof) {
      const found = await find();
      if (!found) return null;
      ledger.refutations = [];
      proof = await keepProof(ledger, signal, {
        write: async (file) => {
          const input = { question, found, file, bytes };
          const evidence = await offThread(proveStripTask, input, { signal, onReport: onProgress });
          if (typeof evidence === 'string')
            onProgress?.({ task: 'giving up', notice: `Not certified: ${evidence}.` });
          if (typeof evidence === 'string' || !evidence) return null;
          ledger.witnesses = evidence.witnesses;
          return { name: 'every-length', subject: evidence.subject };
        },
        check: (refutation, context) => check(refutation, ledger.witnesses, context),
      });
      if (!proof) return { ...found, certified: false };
      if (!isDeepStrictEqual(answerOf(proof.shown), found))
        throw new RunError('the proof shows another answer than was found, which is a bug in Penult');
    }
    const { shown } = proof;
    ledger.claiming(() => ({
      ...shown,
      finished: true,
      notes: question.command === 'count' ? RECURRENCE_NOTES : FORMULA_NOTES,
    }));
    return { ...(answerOf(shown) as Answer), certified: true };
  });
}
