// Certificates of `min`, `max`, `find` and `sizes`: boards that the rules accept, and refuted ranges of counts.

import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { encodePenultProgram } from '../../encodings/penult-programs.js';
import { encodePenults } from '../../encodings/penults.js';
import { parseAs } from '../formats/json.js';
import { questionOf } from '../formats/question.js';
import { countTokens } from '../rules/board.js';
import { objection, questionGame, type Range } from '../rules/question.js';
import { Rejection } from '../support/errors.js';
import { type ClaimChecker, checkLratRefutation } from './evidence.js';
import { isComplete } from './manifest.js';
import { claimFrom, claimInWords } from './spectrum.js';
import { checkViprRefutation } from './vipr.js';

const count = z.int().nonnegative();

export const penultSubject = z.strictObject({
  tokens: z.tuple([count, count]),
  symmetryBreaking: z.boolean(),
});
export const penultWitnesses = z.array(z.array(z.string()));

export const checkClaim: ClaimChecker = async (manifest, context) => {
  const command = parseAs(z.enum(['min', 'max', 'find', 'sizes']), manifest.question.command, 'the command');
  const question = questionOf(command, manifest.question);
  if (!isDeepStrictEqual(question, manifest.question))
    throw new Rejection('the question is not written out in full');
  const game = questionGame(question);
  const boards = parseAs(penultWitnesses, manifest.witnesses, 'witnesses');
  boards.forEach((board, i) => {
    const fault = objection(question, board, game);
    if (fault) throw new Rejection(`witness ${i} fails: ${fault}`);
  });

  const refuted: Range[] = [];
  for (const refutation of manifest.refutations.filter(isComplete)) {
    const subject = parseAs(penultSubject, refutation.subject, 'subject');
    if (refutation.kind === 'lrat') {
      await checkLratRefutation(refutation, (cuts) => encodePenults(question, subject, cuts), context);
    } else {
      await checkViprRefutation(refutation, (cuts) => encodePenultProgram(question, subject, cuts), context);
    }
    refuted.push(subject.tokens);
  }
  const claim = claimFrom(question, boards.map(countTokens), refuted);
  return { claim, finished: claim.status !== 'undecided', words: claimInWords(question, claim) };
};
