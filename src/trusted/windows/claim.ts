// Certificates of `window`. An allowed pattern bounds the least weight from above, and a refutation bounds it from below.
// A real penult shows that it is attained. For `best`, a mixture of patterns shows that no other weights do better.

import { z } from 'zod';
import { encodeWindow, encodeWindowProgram } from '../../../encodings/windows.js';
import { type Size, sizeName, sizeOf } from '../base/board.js';
import { Rejection } from '../base/errors.js';
import { parseAs } from '../base/json.js';
import { compare, rational } from '../base/rational.js';
import { requireBoard } from '../boards/rows.js';
import { type ClaimChecker, checkLratRefutation } from '../certificate/evidence.js';
import { inNormalForm, isComplete } from '../certificate/manifest.js';
import { checkViprRefutation } from '../certificate/vipr.js';
import { analyse } from '../placement/analysis.js';
import { placementGame, positionOf } from '../placement/games.js';
import { MAX_WINDOW_SIDE, requireWeights, type WindowQuestion, windowQuestionOf } from './question.js';
import {
  busiestCell,
  isAllowed,
  totalWeight,
  type Weights,
  weightIn,
  weightsOf,
  windowSize,
} from './rules.js';
import { type WindowClaim, windowClaimInWords } from './wording.js';

const count = z.int().nonnegative();
const rows = z.array(z.string().max(2 * MAX_WINDOW_SIDE)).max(2 * MAX_WINDOW_SIDE);

export const windowSubject = z.strictObject({ most: count, symmetryBreaking: z.boolean() });

const evidenceSchema = z.strictObject({
  /** Only for `best`: the weights found, and the patterns that show that no others do better. */
  best: z
    .strictObject({
      weights: z.array(z.array(z.number())),
      mixture: z
        .array(z.strictObject({ pattern: rows, times: z.string().regex(/^[1-9]\d{0,999}$/) }))
        .min(1)
        .max(1000),
    })
    .nullable(),
  /** The lightest allowed pattern known. */
  pattern: rows,
  /** A penult that has the same weight, with the window's top left corner on the cell `offset`. */
  penult: z.strictObject({ board: rows, offset: z.tuple([count, count]) }).nullable(),
});

/** The one witness of a certificate. Until the best weights have been found, it has none. */
export type WindowEvidence = z.infer<typeof evidenceSchema>;

export function windowEvidence(witnesses: unknown): WindowEvidence | null {
  return parseAs(z.array(evidenceSchema).max(1), witnesses, 'witnesses')[0] ?? null;
}

/** Checks the evidence by the rules, and returns the weights that it is about. */
export function weightsShown(question: WindowQuestion, { best, pattern, penult }: WindowEvidence): Weights {
  if ((best === null) !== (question.best === null))
    throw new Rejection(
      'the witness is for given weights and the question for the best ones, or the reverse',
    );
  const weights = question.window === null ? requireWeights(best?.weights) : weightsOf(question.window);
  const size = windowSize(weights);
  if (question.best !== null && (size.rows !== question.best || size.columns !== question.best)) {
    throw new Rejection(`the weights are ${sizeName(size)}, which is not the size asked for`);
  }
  requireAllowed(pattern, size, question);
  const least = weightIn(weights, pattern);
  if (best) {
    for (const each of best.mixture) requireAllowed(each.pattern, size, question);
    const { covering, patterns } = busiestCell(best.mixture, question.game);
    if (compare(rational(covering, patterns), rational(least, totalWeight(weights))) !== 0) {
      throw new Rejection('the mixture of patterns does not show that these weights are the best');
    }
  }
  if (penult) {
    const { board, offset } = penult;
    requireBoard(board);
    const game = placementGame(question.game ?? 'tak', sizeOf(board));
    if (analyse(game, positionOf(game, board).filled).class !== 'penult')
      throw new Rejection('the board is not a penult');
    if (offset[0] + size.rows > game.rows || offset[1] + size.columns > game.columns) {
      throw new Rejection('the window does not fit on the penult');
    }
    if (weightIn(weights, board, offset) !== least)
      throw new Rejection('the penult and the pattern differ in weight');
  }
  return weights;
}

function requireAllowed(pattern: string[], size: Size, { game }: WindowQuestion): void {
  requireBoard(pattern);
  if (sizeName(sizeOf(pattern)) !== sizeName(size)) throw new Rejection(`a pattern is not ${sizeName(size)}`);
  if (!isAllowed(pattern, game)) throw new Rejection(`the pattern ${pattern.join('/')} is not allowed`);
}

/** `refuted` lists total weights. For each, it is proved that no allowed pattern has that weight or less. */
export function windowClaim(
  question: WindowQuestion,
  evidence: WindowEvidence | null,
  refuted: number[],
): WindowClaim | null {
  if (!evidence) return null;
  const weights = weightsShown(question, evidence);
  const [lower, upper] = [Math.max(-1, ...refuted) + 1, weightIn(weights, evidence.pattern)];
  if (lower > upper) throw new Rejection(`a weight of ${upper} is both witnessed and refuted`);
  return { weights, lower, upper, attained: evidence.penult !== null && lower === upper };
}

export const checkClaim: ClaimChecker = async (manifest, context) => {
  const question = inNormalForm(manifest, windowQuestionOf);
  const evidence = windowEvidence(manifest.witnesses);
  const weights = evidence && weightsShown(question, evidence);
  const refuted: number[] = [];
  for (const refutation of manifest.refutations.filter(isComplete)) {
    if (!weights) throw new Rejection('there is a refutation, but no witness');
    const subject = parseAs(windowSubject, refutation.subject, 'subject');
    if (refutation.kind === 'lrat') {
      await checkLratRefutation(
        refutation,
        (cuts) => encodeWindow(weights, subject, cuts, question.game),
        context,
      );
    } else
      await checkViprRefutation(
        refutation,
        (cuts) => encodeWindowProgram(weights, subject, cuts, question.game),
        context,
      );
    refuted.push(subject.most);
  }
  const claim = windowClaim(question, evidence, refuted);
  return {
    claim,
    finished: claim !== null && claim.lower === claim.upper,
    words: windowClaimInWords(question, claim),
  };
};
