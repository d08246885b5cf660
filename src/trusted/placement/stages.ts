// Claims in two stages. The first settles which token counts are meant, which takes proofs only for the fewest or the
// most. The second is about the boards with those counts: their best score, or that a list holds them all.

import { type Board, countTokens } from '../base/board.js';
import { Rejection } from '../base/errors.js';
import { plural } from '../base/text.js';
import type { Score } from './condition-text.js';
import { scoreOf, scoreWeights } from './conditions.js';
import { penultsInWords, scoreInWords } from './query.js';
import { allowedTokens, type PenultQuestion, questionSize, type Range } from './question.js';
import { questionGroup, questionSymmetries } from './restrictions.js';
import { claimFrom } from './spectrum.js';

/** Which boards a formula asks for. */
export interface Asked {
  tokens: Range;
  score?: Range;
  /** Only those that are not among the witnesses, or whose classes are not. */
  unlisted?: 'boards' | 'classes';
}

/** A claim, with the next formula that must be refuted or given a witness. That is `open`. */
export interface Staged<Claim> {
  claim: Claim;
  words: string;
  open: Asked | null;
}

/** A certified list is limited, since each listed board becomes a clause with a literal for each cell. */
export function mostListed(question: PenultQuestion): number {
  const { rows, columns } = questionSize(question);
  return Math.min(100_000, Math.floor(10_000_000 / (rows * columns)));
}

const covers = ([least, most]: Range, [from, to]: Range): boolean => least <= from && to <= most;

export function stagedClaim(
  question: PenultQuestion,
  boards: Board[],
  refuted: Asked[],
): Staged<ScoreClaim | ListClaim> {
  const { score } = question;
  return score ? scoreClaim({ ...question, score }, boards, refuted) : listClaim(question, boards, refuted);
}

/** The token counts that the question means. If they are not known yet, a range that must be settled first. */
export function tokensMeantBy(
  question: PenultQuestion,
  boards: Board[],
  refuted: Asked[],
): { tokens: Range; isKnown: boolean } {
  if (typeof question.tokens !== 'string') return { tokens: allowedTokens(question), isKnown: true };
  const plain = refuted.filter(({ score, unlisted }) => !score && !unlisted).map(({ tokens }) => tokens);
  const { open, sizes } = claimFrom(question, boards.map(countTokens), plain);
  return { tokens: open.at(-1) ?? [sizes[0] ?? 1, sizes[0] ?? 0], isKnown: open.length === 0 };
}

export interface ScoreClaim {
  status: 'optimal' | 'none' | 'undecided';
  /** Inclusive bounds on the best score, if there is a board at all. Null when unknown. */
  lower: number | null;
  upper: number | null;
}

export function scoreClaim(
  question: PenultQuestion & { score: Score },
  boards: Board[],
  refuted: Asked[],
): Staged<ScoreClaim> {
  const { tokens, isKnown } = tokensMeantBy(question, boards, refuted);
  const shown = (claim: ScoreClaim, open: Asked | null): Staged<ScoreClaim> => ({
    claim,
    open,
    words: scoreClaimInWords(question, claim),
  });
  if (!isKnown) return shown({ status: 'undecided', lower: null, upper: null }, { tokens });

  // For `max` the scores are negated, so the best score is always the least.
  const sign = question.command === 'min' ? 1 : -1;
  const signed = ([from, to]: Range): Range => (sign > 0 ? [from, to] : [0 - to, 0 - from]);
  const { weights, constant } = scoreWeights(question.score, questionSize(question));
  const end = (pick: typeof Math.min): number =>
    weights.reduce((sum, weight) => sum + pick(weight, 0), constant);
  let [least, most] = signed([end(Math.min), end(Math.max)]);
  const gaps = refuted.flatMap((asked) =>
    asked.score && covers(asked.tokens, tokens) ? [signed(asked.score)] : [],
  );
  for (const [from, to] of gaps.sort(([a], [b]) => a - b)) if (from <= least) least = Math.max(least, to + 1);
  const scores = boards
    .filter((board) => covers(tokens, [countTokens(board), countTokens(board)]))
    .map((board) => sign * scoreOf(question.score, board) + 0);
  const found = Math.min(...scores);
  if (found < least) throw new Rejection(`a score of ${sign * found} is both witnessed and refuted`);
  if (least > most || tokens[0] > tokens[1]) return shown({ status: 'none', lower: null, upper: null }, null);
  const [lower, upper] = signed([least, found]).map((bound) => (Number.isFinite(bound) ? bound : null));
  if (lower === upper) return shown({ status: 'optimal', lower, upper }, null);
  return shown(
    { status: 'undecided', lower, upper },
    { tokens, score: signed([least, Math.min(most, found - 1)]) },
  );
}

export function scoreClaimInWords(
  question: PenultQuestion & { score: Score },
  { status, lower, upper }: ScoreClaim,
): string {
  if (status === 'none') return `There are no ${penultsInWords(question)}.`;
  const best = `Among the ${penultsInWords(question)}, the ${question.command === 'min' ? 'least' : 'greatest'} ${scoreInWords(question.score)} is`;
  if (status === 'optimal' || (lower ?? upper) === null) return `${best} ${lower ?? 'not settled'}.`;
  if (lower !== null && upper !== null) return `${best} at least ${lower} and at most ${upper}.`;
  return `${best} ${lower === null ? `at most ${upper}` : `at least ${lower}`}, if there are any.`;
}

/** The images of a board under the symmetries, each with its rows joined. With no symmetries, just the board. */
export function imagesOf(marks: string, symmetries: number[][] | null): string[] {
  return symmetries?.map((each) => each.map((cell) => marks[cell]).join('')) ?? [marks];
}

/** The boards that the witnesses stand for, each with its rows joined. No two witnesses may stand for the same one. */
export function boardsListed(
  question: PenultQuestion,
  witnesses: Board[],
  unlisted: Asked['unlisted'],
): string[] {
  const symmetries = unlisted === 'classes' ? questionSymmetries(question) : null;
  const [listed, most] = [new Set<string>(), mostListed(question)];
  for (const [i, marks] of witnesses.map((board) => board.join('')).entries()) {
    if (listed.has(marks))
      throw new Rejection(`witness ${i} repeats an earlier one${symmetries ? ', up to symmetry' : ''}`);
    for (const image of imagesOf(marks, symmetries)) listed.add(image);
    if (listed.size > most) throw new Rejection(`this list is past the limit of ${most} boards`);
  }
  return [...listed];
}

export interface ListClaim {
  status: 'complete' | 'undecided';
  /** Null until the list is complete. */
  total: number | null;
  /** Null too if the witnesses are all the boards, and not one of each class. */
  classes: number | null;
}

/** The `open` that this returns has no `unlisted`, since the search chooses between boards and classes. */
export function listClaim(question: PenultQuestion, boards: Board[], refuted: Asked[]): Staged<ListClaim> {
  const { tokens, isKnown } = tokensMeantBy(question, boards, refuted);
  const what = penultsInWords(question);
  const proof = refuted.find((asked) => asked.unlisted && !asked.score && covers(asked.tokens, tokens));
  if (!isKnown || (!proof && tokens[0] <= tokens[1]))
    return {
      claim: { status: 'undecided', total: null, classes: null },
      words: `The list of ${what} is not shown to be complete.`,
      open: { tokens },
    };
  const stray = boards.findIndex((board) => !covers(tokens, [countTokens(board), countTokens(board)]));
  if (stray >= 0) throw new Rejection(`witness ${stray} is not one of the ${what}`);
  const total = boardsListed(question, boards, proof?.unlisted).length;
  const classes = proof?.unlisted === 'classes' ? boards.length : null;
  const listing =
    classes === null
      ? 'They are the boards listed'
      : `They form ${plural(classes, 'class', 'classes')} under the ${plural(questionSymmetries(question).length, 'symmetry', 'symmetries')} of the question (among the ${questionGroup(question).words}), and one of each is listed`;
  return {
    claim: { status: 'complete', total, classes },
    words: total === 0 ? `There are no ${what}.` : `The number of ${what} is ${total}. ${listing}.`,
    open: null,
  };
}
