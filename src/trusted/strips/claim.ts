// Certificates about every length of a strip. docs/arguments/sweep-proofs.md has the argument.

import { z } from 'zod';
import { Rejection } from '../base/errors.js';
import { parseAs } from '../base/json.js';
import { threadTask } from '../base/threads.js';
import type { CheckContext, ClaimChecker } from '../certificate/evidence.js';
import { inNormalForm, type Refutation } from '../certificate/manifest.js';
import { checkSweepFile } from '../certificate/sweep.js';
import { questionOf } from '../placement/query.js';
import { withDefinition } from '../placement/rules.js';
import { type FormulaClaim, formulaShown, optimumEvidence } from './optimum.js';
import {
  atLength,
  MOST_REACH,
  parseStrip,
  reachOf,
  type StripCommand,
  type StripQuestion,
} from './question.js';
import { type RecurrenceClaim, recurrenceEvidence, recurrenceShown } from './recurrence.js';
import { readStrip } from './sweeps.js';

export interface StripShown {
  claim: FormulaClaim | RecurrenceClaim;
  words: string;
}

export const checkClaim: ClaimChecker = async (manifest, context) => {
  const command = parseAs(z.enum(['min', 'max', 'count']), manifest.question.command, 'the command');
  const strip = parseStrip(manifest.question.size);
  if (!strip) throw new Rejection('the size is not that of a strip');
  const question: StripQuestion<StripCommand> = inNormalForm(manifest, (stored) => ({
    ...questionOf(command, atLength(stored as unknown as StripQuestion, MOST_REACH + 1)),
    size: strip.kind ? strip.kind + strip.sides.join('x') : strip.sides,
  }));
  const [refutation, ...others] = manifest.refutations;
  if (!refutation || others.length > 0) throw new Rejection('a claim for every length has exactly one proof');
  return { ...(await checkStrip(question, refutation, manifest.witnesses, context)), finished: true };
};

export async function checkStrip(
  question: StripQuestion<StripCommand>,
  refutation: Refutation,
  witnesses: unknown[],
  context: Pick<CheckContext, 'folder' | 'signal'>,
): Promise<StripShown> {
  reachOf(question);
  const evidence = { subject: refutation.subject, witnesses };
  const { claim, words } = await checkSweepFile(refutation, stripTask, { question, evidence }, context);
  return { claim, words: withDefinition(words, question.game) };
}

export function stripShown(given: {
  question: StripQuestion<StripCommand>;
  evidence: unknown;
  file: string;
}): StripShown {
  const { question, file } = given;
  const { command } = question;
  if (command === 'count') {
    const evidence = parseAs(recurrenceEvidence, given.evidence);
    return recurrenceShown(
      { ...question, command },
      evidence,
      readStrip(question, evidence.subject.swept, file),
    );
  }
  const evidence = parseAs(optimumEvidence, given.evidence);
  return formulaShown({ ...question, command }, evidence, readStrip(question, evidence.subject.swept, file));
}

const stripTask = threadTask(import.meta.url, stripShown);
