// What a search narrows down: the tokens that boards have, or their scores.

import { type Board, countTokens } from '../../trusted/base/board.js';
import { scoreOf, scoreWeights } from '../../trusted/placement/conditions.js';
import type { PlacementGame } from '../../trusted/placement/games.js';
import { allowedTokens, type PenultQuestion, type Range } from '../../trusted/placement/question.js';
import { claimFrom, claimInWords, extremeOf, type PenultClaim } from '../../trusted/placement/spectrum.js';
import { type Asked, type ScoreClaim, scoreClaim } from '../../trusted/placement/stages.js';
import { rankingWeights, type ScoreQuestion } from '../sweep/ranking.js';

export type BoundClaim = Pick<PenultClaim, 'status' | 'lower' | 'upper'>;

/** What some boards and refutations add up to. */
export interface Known<Claim> {
  claim: Claim;
  words(): string;
  /** The boards that the claim rests on. */
  witnesses: Board[];
  /** What must still be refuted, or witnessed. */
  open: Asked[];
}

/** Gives each board a *value*. */
export interface Measure<Claim extends BoundClaim = BoundClaim> {
  /** Which end of the values is asked for, if either. */
  extreme: 'min' | 'max' | null;
  /** The values that the question allows. */
  allowed: Range;
  /** The values that a board can have if its tokens lie in the range. */
  valuesWith(tokens: Range): Range;
  /** False for a score among the sparsest or the densest. The tokens are then settled first, and a value only ranks boards. */
  isDirect: boolean;
  valueOf(board: Board): number;
  /** The question whether a board has a value in the range; and back. */
  asking(range: Range): Asked;
  rangeOf(asked: Asked): Range;
  /** The boards are by their values. */
  known(boards: Map<number, Board>, refuted: Asked[]): Known<Claim>;
}

export function tokenMeasure(question: PenultQuestion): Measure<PenultClaim> {
  return {
    extreme: extremeOf(question),
    allowed: allowedTokens(question),
    valuesWith: (tokens) => tokens,
    isDirect: true,
    valueOf: countTokens,
    asking: (tokens) => ({ tokens }),
    rangeOf: ({ tokens }) => tokens,
    known: (boards, refuted) => {
      const claim = claimFrom(
        question,
        boards.keys(),
        refuted.map(({ tokens }) => tokens),
      );
      return {
        claim,
        words: () => claimInWords(question, claim),
        witnesses: claim.sizes.map((tokens) => boards.get(tokens) as Board),
        open: claim.open.map((tokens) => ({ tokens })),
      };
    },
  };
}

export function scoreMeasure(question: ScoreQuestion, game: PlacementGame): Measure<ScoreClaim> {
  const extreme = question.command === 'min' ? 'min' : 'max';
  const sign = extreme === 'min' ? 1 : -1;
  const tokens = allowedTokens(question);
  const isDirect = typeof question.tokens !== 'string';
  const ranking = { weights: [rankingWeights(question)] };
  return {
    extreme,
    allowed: scoresWith(question, game, [0, Infinity]),
    valuesWith: ([fewest, most]) =>
      scoresWith(question, game, [Math.max(fewest, tokens[0]), Math.min(most, tokens[1])]),
    isDirect,
    valueOf: (board) => (isDirect ? scoreOf(question.score, board) : sign * scoreOf(ranking, board)),
    asking: (score) => ({ tokens, score }),
    rangeOf: ({ score }) => score ?? [-Infinity, Infinity],
    known: (boards, refuted) => {
      const best = [...boards].sort(([a], [b]) => sign * (a - b)).slice(0, 1);
      const witnesses = best.map(([, board]) => board);
      const { claim, words, open } = scoreClaim(question, witnesses, refuted);
      return { claim, words: () => words, witnesses, open: open ? [open] : [] };
    },
  };
}

/** Of boards with k tokens, none scores less than the k lightest cells, or more than the k heaviest. */
function scoresWith({ score }: ScoreQuestion, game: PlacementGame, [fewest, most]: Range): Range {
  const { weights, constant } = scoreWeights(score, game);
  const end = (sign: number): number =>
    weights
      .toSorted((a, b) => sign * (a - b))
      .filter((weight, taken) => taken < fewest || (taken < most && sign * weight < 0))
      .reduce((sum, weight) => sum + weight, constant);
  return [end(1), end(-1)];
}
