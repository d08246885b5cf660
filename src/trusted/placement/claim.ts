// Certificates about positions of a placement game: boards that the rules accept, and refutations of the rest.

import { z } from 'zod';
import { encodePenults, type PenultSpec } from '../../../encodings/penults.js';
import { countTokens } from '../base/board.js';
import { Rejection } from '../base/errors.js';
import { parseAs } from '../base/json.js';
import { quote } from '../base/text.js';
import { type ClaimChecker, checkLratRefutation } from '../certificate/evidence.js';
import { inNormalForm, isComplete } from '../certificate/manifest.js';
import { questionOf } from './query.js';
import { type PenultQuestion, questionGame, type Range } from './question.js';
import { objection, type RestrictionName } from './restrictions.js';
import { withDefinition } from './rules.js';
import { claimFrom, claimInWords, type PenultClaim } from './spectrum.js';

const count = z.int().nonnegative();

export const penultSubject = z.strictObject({
  tokens: z.tuple([count, count]),
  score: z.tuple([z.int(), z.int()]).optional(),
  unlisted: z.enum(['boards', 'classes']).optional(),
  symmetryBreaking: z.boolean(),
  version: z.literal(2).optional(),
  withoutShifts: z.literal(true).optional(),
});
/** Fails to compile if a question gains a restriction that the encodings lack. */
type Encoded<Name extends keyof PenultSpec | 'tokens'> = Name;
export type EncodedRestriction = Encoded<RestrictionName>;

export const penultWitnesses = z.array(z.array(z.string()));

export const checkClaim: ClaimChecker = async (manifest, context) => {
  const command = parseAs(
    z.enum(['min', 'max', 'find', 'sizes', 'list', 'count']),
    manifest.question.command,
    'the command',
  );
  const question = inNormalForm(manifest, (stored) => questionOf(command, stored));
  const game = questionGame(question);
  const boards = parseAs(penultWitnesses, manifest.witnesses, 'witnesses');
  boards.forEach((board, i) => {
    const fault = objection(question, board, game);
    if (fault) throw new Rejection(`witness ${i} fails: ${fault}`);
  });

  const stages =
    command === 'list' || command === 'count' || question.score ? await import('./stages.js') : null;
  const refuted: z.infer<typeof penultSubject>[] = [];
  for (const refutation of manifest.refutations.filter(isComplete)) {
    const subject = parseAs(penultSubject, refutation.subject, 'subject');
    if ((subject.score && !question.score) || (subject.unlisted && (!stages || question.score)))
      throw new Rejection(`${quote(refutation.name)} refutes a formula of another kind of question`);
    const spec = {
      ...question,
      listed: subject.unlisted && stages?.boardsListed(question, boards, subject.unlisted),
    };
    if (refutation.kind === 'lrat') {
      await checkLratRefutation(refutation, (cuts) => encodePenults(spec, subject, cuts), context);
    } else if (refutation.kind === 'sweep') {
      const { modelOf } = await import('../../../encodings/model.js');
      const { checkSweepRefutation } = await import('../certificate/sweep.js');
      await checkSweepRefutation(refutation, modelOf(question), subject, context);
    } else {
      const { programEncoder } = await import('../../../encodings/model-program.js');
      const encode = programEncoder(refutation.encoding.name);
      const { checkViprRefutation } = await import('../certificate/vipr.js');
      await checkViprRefutation(refutation, (cuts) => encode(spec, subject, cuts), context);
    }
    refuted.push(subject);
  }
  const { claim, words } = (stages?.stagedClaim ?? countsClaim)(question, boards, refuted);
  return { claim, finished: claim.status !== 'undecided', words: withDefinition(words, question.game) };
};

function countsClaim(
  question: PenultQuestion,
  boards: string[][],
  refuted: { tokens: Range }[],
): { claim: PenultClaim; words: string } {
  const claim = claimFrom(
    question,
    boards.map(countTokens),
    refuted.map(({ tokens }) => tokens),
  );
  return { claim, words: claimInWords(question, claim) };
}
