// Certificates of a count by sweeps: one counts the boards, and the others count those that a symmetry keeps.

import { z } from 'zod';
import { keptBy } from '../../../encodings/automata/problems.js';
import type { Model } from '../../../encodings/formula/model.js';
import { modelOf } from '../../../encodings/model.js';
import { Rejection } from '../base/errors.js';
import { parseAs } from '../base/json.js';
import { plural } from '../base/text.js';
import type { Permutation } from '../boards/geometry.js';
import type { CheckContext, ClaimChecker } from '../certificate/evidence.js';
import { inNormalForm, type Refutation } from '../certificate/manifest.js';
import { checkSweepFile } from '../certificate/sweep.js';
import { penultsInWords, questionOf } from '../placement/query.js';
import { allowedTokens, type PenultQuestion } from '../placement/question.js';
import { questionGroup } from '../placement/restrictions.js';
import { withDefinition } from '../placement/rules.js';
import { checkCountsTask } from '../proofs/sweep.js';
import { conjugatesOf } from './conjugates.js';

/** The file has a sweep of all the boards, and then one for each of these. */
const countSubject = z.strictObject({ symmetries: z.array(z.array(z.int())) });

/** Counts are decimal strings. The lists are by the number of tokens, and leave out those that do not occur. */
export interface CountClaim {
  status: 'complete';
  total: string;
  classes: string | null;
  byTokens: Record<string, string>;
  classesByTokens: Record<string, string> | null;
}

export const checkClaim: ClaimChecker = async (manifest, context) => {
  const question = inNormalForm(manifest, (stored) => questionOf('count', stored));
  const [refutation, ...others] = manifest.refutations;
  if (others.length > 0 || manifest.witnesses.length > 0)
    throw new Rejection('a count by sweeps has one proof, and no witnesses');
  return { ...(await checkCount(question, refutation, context)), finished: true };
};

export async function checkCount(
  question: PenultQuestion,
  refutation: Refutation,
  context: Pick<CheckContext, 'folder' | 'signal'>,
): Promise<{ claim: CountClaim; words: string }> {
  const { symmetries } = parseAs(countSubject, refutation.subject, 'subject');
  const sizes = classSizes(questionGroup(question).members, symmetries);
  const models = modelsOf(question, symmetries);
  return countClaim(question, sizes, await checkSweepFile(refutation, checkCountsTask, { models }, context));
}

export function modelsOf(question: PenultQuestion, symmetries: Permutation[]): Model[] {
  const model = modelOf(question);
  return [model, ...symmetries.map((symmetry) => keptBy(model, symmetry))];
}

/**
 * The sizes of the conjugacy classes of the identity and of each given symmetry. Every class of the group must occur
 * exactly once. Null if the group is too large to list, and then the certificate claims no number of classes.
 */
function classSizes(group: Permutation[] | null, symmetries: Permutation[]): number[] | null {
  if (!group && symmetries.length > 0)
    throw new Rejection('the symmetries of the question are too many to list');
  if (!group) return null;
  const left = new Set(group.map(String));
  const sizes = [group[0], ...symmetries].map((symmetry) => {
    if (!left.has(String(symmetry)))
      throw new Rejection('a permutation is no symmetry of the question, or is conjugate to an earlier one');
    const conjugates = conjugatesOf(symmetry, group);
    for (const conjugate of conjugates) left.delete(conjugate);
    return conjugates.size;
  });
  if (left.size > 0) throw new Rejection('a symmetry of the question has no sweep');
  return sizes;
}

/** By Burnside's lemma, the classes are the average over the symmetries of the boards that each one keeps. */
function countClaim(
  question: PenultQuestion,
  sizes: number[] | null,
  counts: bigint[][],
): { claim: CountClaim; words: string } {
  const [least, most] = allowedTokens(question);
  const occurring = [...counts[0].keys()].filter(
    (tokens) => counts[0][tokens] > 0n && least <= tokens && tokens <= most,
  );
  const meant =
    question.tokens === 'min'
      ? occurring.slice(0, 1)
      : question.tokens === 'max'
        ? occurring.slice(-1)
        : occurring;
  const order = sizes?.reduce((sum, size) => sum + size) ?? 1;
  const table = (countOf: (tokens: number) => bigint): [string, Record<string, string>] => [
    String(meant.reduce((sum, tokens) => sum + countOf(tokens), 0n)),
    Object.fromEntries(meant.map((tokens) => [tokens, String(countOf(tokens))])),
  ];
  const [total, byTokens] = table((tokens) => counts[0][tokens]);
  const [classes, classesByTokens] = sizes
    ? table(
        (tokens) =>
          sizes.reduce((sum, size, i) => sum + BigInt(size) * counts[i][tokens], 0n) / BigInt(order),
      )
    : [null, null];
  const what = penultsInWords(question);
  const inClasses = classes
    ? ` They form ${plural(classes, 'class', 'classes')} under the ${plural(order, 'symmetry', 'symmetries')} of the question.`
    : '';
  const words = total === '0' ? `There are no ${what}.` : `The number of ${what} is ${total}.${inClasses}`;
  return {
    claim: { status: 'complete', total, classes, byTokens, classesByTokens },
    words: withDefinition(words, question.game),
  };
}
