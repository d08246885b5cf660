// `--certify` and `--certificate` for a count, by sweeps.

import { Automaton } from '../../../encodings/automata/automaton.js';
import { storedEvidence, withLedger } from '../../solve/ledger/ledger.js';
import {
  keepProof,
  type ProofContext,
  type ProofOptions,
  storedProof,
} from '../../solve/sweep-proofs/keep.js';
import { ifItFits, SweepWriter } from '../../solve/sweep-proofs/writer.js';
import type { Progress } from '../../trusted/base/limits.js';
import { offThread, threadTask } from '../../trusted/base/threads.js';
import type { Permutation } from '../../trusted/boards/geometry.js';
import type { Refutation } from '../../trusted/certificate/manifest.js';
import { type CountClaim, checkCount, modelsOf } from '../../trusted/counts/claim.js';
import type { PenultQuestion } from '../../trusted/placement/question.js';
import { questionGroup } from '../../trusted/placement/restrictions.js';
import { conjugacyClasses } from '../count/classes.js';
import { arrange } from '../sweep/plan.js';
import { COUNT_NOTES } from './notes.js';
import { plainHeader } from './reading.js';

/**
 * The count, from a proof that has been checked. Null if it is stopped, if the sweeps do not fit the memory, or if the
 * certificate's folder holds a list of the boards, which is another kind of proof.
 */
export async function certifiedCount(
  question: PenultQuestion<'count'>,
  options: ProofOptions,
): Promise<CountClaim | null> {
  const { signal, bytes, onProgress } = options;
  const before = storedEvidence(JSON.parse(JSON.stringify(question)), options);
  if (before && before.refutations[0]?.kind !== 'sweep') return null;
  const check = (refutation: Refutation, context: ProofContext): ReturnType<typeof checkCount> => {
    onProgress?.({ task: 'checking the proof' });
    return checkCount(question, refutation, context);
  };
  return withLedger(question, options, async (ledger) => {
    const [old] = ledger.refutations;
    const proof =
      (old && (await storedProof(ledger, old, signal, (context) => check(old, context)))) ??
      (await keepProof(ledger, signal, {
        write: async (file) => {
          const symmetries = await offThread(
            proveCountTask,
            { question, file, bytes },
            { signal, onReport: onProgress },
          );
          return symmetries && { name: 'counts', subject: { symmetries } };
        },
        check,
      }));
    if (proof) ledger.claiming(() => ({ ...proof.shown, finished: true, notes: COUNT_NOTES }));
    return proof?.shown.claim ?? null;
  });
}

/** The symmetries whose boards are counted too. Null if a sweep is too wide. */
function proveCount(
  { question, file, bytes }: { question: PenultQuestion; file: string; bytes: number },
  report: (progress: Progress) => void,
): Permutation[] | null {
  const { members } = questionGroup(question);
  const symmetries = members ? [...conjugacyClasses(members)].slice(1).map(({ member }) => member) : [];
  const writer = new SweepWriter(file, bytes, () => {});
  return ifItFits(() => {
    for (const [i, model] of modelsOf(question, symmetries).entries()) {
      const arrangement = arrange(question, { symmetry: symmetries[i - 1] });
      const header = plainHeader(model, arrangement, { shows: 'counts', sign: 1 });
      const task = `writing the proof, sweep ${i + 1} of ${symmetries.length + 1}`;
      writer.header(header);
      let done = 0;
      for (const _ of writer.layers(new Automaton(model, header), header))
        report({ task, done: ++done, total: model.cells, unit: 'cells' });
    }
    return symmetries;
  });
}

const proveCountTask = threadTask(import.meta.url, proveCount);
