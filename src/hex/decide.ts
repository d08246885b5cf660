import { type EvidenceOptions, withLedger } from '../solve/ledger/ledger.js';
import { InputError } from '../trusted/base/errors.js';
import { LIMIT_KEYS, refuseUnknownKeys } from '../trusted/base/keys.js';
import { deadline, type Limits } from '../trusted/base/limits.js';
import { offThread } from '../trusted/base/threads.js';
import { MAX_DISTANCE } from '../trusted/hex/ladders.js';
import { claimFrom, witnessSchema } from '../trusted/hex/statement.js';
import { CERTIFICATE_NOTES } from './certificate-notes.js';
import type { Findings } from './examine.js';
import { examineTask } from './examine.js';
import { requireOpenGaps, surelySpare } from './gaps.js';
import { type HexQuery, hexQuestion } from './query.js';
import { type HexResult, unanswered } from './result.js';

export const DEFAULT_REACH = 6;

export interface HexOptions extends Limits, Pick<EvidenceOptions, 'certify' | 'certificate'> {
  /**
   * The greatest distance, and terraced k, to try where no theorem bounds it: for 5th-row, 3-5 parallel and terraced
   * ladders. From 3 to 30; 6 by default.
   */
  reach?: number;
}

/** Decides whether a pattern is a valid edge template, ladder escape or switchback, and on request a minimal one. */
export async function decideHex(query: HexQuery, options: HexOptions = {}): Promise<HexResult> {
  refuseUnknownKeys('the options of decideHex', options, {
    ...LIMIT_KEYS,
    certify: true,
    certificate: true,
    reach: true,
  });
  const question = hexQuestion(query);
  requireOpenGaps(question);
  if (question.kind === 'template' && options.reach !== undefined)
    throw new InputError('--reach applies only to ladders, and this pattern is asked about as a template');
  const { reach = DEFAULT_REACH, certify, certificate } = options;
  if (!Number.isInteger(reach) || reach < 3 || reach > MAX_DISTANCE) {
    throw new InputError(`the reach must be a whole number from 3 to ${MAX_DISTANCE}`);
  }
  const signal = deadline(options);
  // The replies are not certified, so a certificate serves with and without them.
  const { replies: _, ...certified } = question;
  return withLedger(certified, { certify, certificate }, async (ledger) => {
    const { certifying } = ledger;
    const stored = ledger.witnesses.flatMap((witness) => witnessSchema.safeParse(witness).data ?? []);
    let latest: Omit<Findings, 'progress'> = { result: unanswered(question), witnesses: [] };
    let saved = -1;
    const onReport = (findings: Findings): void => {
      latest = findings;
      options.onProgress?.(findings.progress);
      if (findings.witnesses.length === saved) return;
      saved = findings.witnesses.length;
      ledger.witnesses = findings.witnesses;
      ledger.claiming(() => ({ ...claimFrom(question, findings.witnesses), notes: CERTIFICATE_NOTES }));
    };
    const task = { question, reach, certifying, folder: certificate, stored };
    const stopped = (await offThread(examineTask, task, { signal, onReport })) === null;
    const { result, witnesses } = latest;
    const open = isOpen(result);
    const reason = result.reason ?? (stopped && open ? 'the search was stopped' : null);
    const spare = result.spare && surelySpare(question, result.spare);
    return {
      ...result,
      spare,
      reason,
      certified: certifying && !open && claimFrom(question, witnesses).finished,
    };
  });
}

/** Whether the verdict, or the minimality or the replies that were asked for, are not decided. */
export function isOpen({ status, question, minimal, defence }: HexResult): boolean {
  return (
    status === 'undecided' ||
    (status === 'valid' && ((question.minimal && minimal === null) || defence === null))
  );
}
