// Proofs by a sweep. This engine finds nothing: once the others have the answer, it proves the ranges that they ruled out
// with no proof.

import { modelOf } from '../../../encodings/model.js';
import { keepProof, storedProof } from '../../solve/sweep-proofs/keep.js';
import { parseAs } from '../../trusted/base/json.js';
import { checkSweepRefutation } from '../../trusted/certificate/sweep.js';
import { penultSubject } from '../../trusted/placement/claim.js';
import type { Asked } from '../../trusted/placement/stages.js';
import type { Engine, Search } from '../record/engine.js';
import { Refuter } from '../record/refuter.js';
import { subjectName } from '../solver/problem.js';
import { sweepBytes } from '../sweep/choice.js';
import { proveRangeTask } from '../sweep-proofs/range-prover.js';

export const engine: Engine = async (search) => {
  const { record, ledger, budget, signal } = search;
  await resume(search);
  if (!ledger.certifying) return;
  await budget.until(() => record.stated().open.length === 0, signal);
  for (let range = record.nextRange(); range && !signal.aborted; range = record.nextRange()) {
    if ((await prove(search, range)) || !record.isWorthAsking(range) || signal.aborted) continue;
    // With this method SAT has no turns of its own, and it may prove what is too wide for the plain automaton.
    if (search.options.method === 'sweep') await new Refuter('sat', search).settle();
    return;
  }
};

/** A certificate's proofs are checked again. A checkpoint has none, so it is believed only if no proof is wanted. */
async function resume({ question, record, ledger, signal, report }: Search): Promise<void> {
  for (const refutation of ledger.refutations.filter(({ kind }) => kind === 'sweep')) {
    const subject = parseAs(penultSubject, refutation.subject, 'a stored refutation');
    if (!ledger.certifying) record.ruleOut(subject, 'checkpoint');
    else if (!ledger.keepsFiles) ledger.discard((each) => each === refutation);
    else {
      report({ task: 'checking a stored proof' });
      const holds = await storedProof(ledger, refutation, signal, (context) =>
        checkSweepRefutation(refutation, modelOf(question), subject, context),
      );
      if (holds) record.ruleOut(subject, 'proof');
    }
  }
}

/** Gives up once another engine has proved the range. */
async function prove(
  { question, record, ledger, options, budget, report, ...search }: Search,
  asked: Asked,
): Promise<boolean> {
  const needless = new AbortController();
  const unwatch = record.watch(() => record.isWorthAsking(asked) || needless.abort());
  const signal = AbortSignal.any([search.signal, needless.signal]);
  const proof = await keepProof(ledger, signal, {
    write: async (file) => {
      report({ task: 'writing a proof by a sweep' });
      const input = {
        question,
        asked,
        file,
        bytes: sweepBytes(options),
        isSwept: record.basis() === 'sweep',
      };
      const isWritten = await budget.run(proveRangeTask, input, { signal });
      return isWritten ? { name: subjectName(asked), subject: { ...asked, symmetryBreaking: false } } : null;
    },
    check: (refutation, context) => {
      report({ task: 'checking the proof' });
      return checkSweepRefutation(refutation, modelOf(question), asked, context);
    },
  }).finally(unwatch);
  if (!proof) return false;
  record.ruleOut(asked, 'proof');
  ledger.save();
  return true;
}
