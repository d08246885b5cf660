// `bounds`: what is known of the fewest tokens in a penult of Tak or a variant, without a solver.

import { isDeepStrictEqual } from 'node:util';
import { type Case, readInstance } from '../../io/instance-file.js';
import { type Board, countTokens } from '../../trusted/base/board.js';
import { packagePath } from '../../trusted/base/package.js';
import { MAX_BOARD_SIDE } from '../../trusted/boards/rows.js';
import { isRectangle } from '../../trusted/boards/size.js';
import { stepsOf } from '../../trusted/placement/conditions.js';
import { MAX_SEARCH_SIDE, questionOf } from '../../trusted/placement/query.js';
import { type PenultQuestion, questionGame, questionSize } from '../../trusted/placement/question.js';
import { objection, restrictionsOf } from '../../trusted/placement/restrictions.js';
import { type LengthFormula, valueAt } from '../../trusted/strips/formula.js';
import { isStrip } from '../../trusted/strips/question.js';
import { constructionFor, fewestConstructed } from './boards.js';
import { fewestOnRoads, mostCharged } from './counting.js';
import {
  asSearch,
  TAK_GAMES,
  type TakGame,
  type TakQuery,
  type TakQuestion,
  takQuestion,
} from './question.js';
import { searchedBoard } from './searched.js';
import { stretchedBoard } from './stretched.js';

/** The double spiral is proved for every side. Any other board is built, and verified. */
const MAX_SQUARE_SIDE = 1_000_000;
const RECORDS = [
  ...['tak', 'tak-rectangles', 'tak-hex', 'tak-king'].map((name) => `instances/records/${name}.json`),
  ...TAK_GAMES.map((name) => `instances/formulas/${name}.json`),
];

/** Where a bound comes from. */
export interface BoundSource {
  kind: 'recorded' | 'formula' | 'counting' | 'construction';
  /** In words that can follow "by". */
  reason: string;
  /** For a recorded lower bound or a formula, whether that run checked its proof. Otherwise null. */
  proofChecked: boolean | null;
}

export interface BoundsResult<Name extends TakGame = 'tak'> {
  question: TakQuestion<'bounds', Name>;
  status: 'complete';
  /** No proof is checked here; see `lowerSource.proofChecked`. */
  certified: false;
  /** Inclusive. */
  lower: number;
  upper: number;
  lowerSource: BoundSource;
  upperSource: BoundSource;
}

type Bound = { tokens: number } & BoundSource;

type Question = TakQuestion<string, TakGame>;

export function boundsQuestion(query: unknown): TakQuestion<'bounds', TakGame> {
  return takQuestion('bounds', query, TAK_GAMES, (game, isSquare) =>
    game !== 'tak' ? MAX_SEARCH_SIDE : isSquare ? MAX_SQUARE_SIDE : MAX_BOARD_SIDE,
  );
}

let shipped: Case[] | undefined;

function shippedRecords(): Case[] {
  shipped ??= RECORDS.flatMap((file) => readInstance(packagePath(file)).cases);
  return shipped;
}

/** The best known bounds on the fewest tokens in a penult of Tak or a variant, and where each comes from. */
export function takBounds<Name extends TakGame = 'tak'>(query: TakQuery<Name>): BoundsResult<Name> {
  return boundsFrom(boundsQuestion(query), shippedRecords()) as BoundsResult<Name>;
}

/** On a tie an argument wins over a record, as it leaves less to trust. */
export function boundsFrom(question: TakQuestion<'bounds', TakGame>, cases: Case[]): BoundsResult<TakGame> {
  const { tokens: lower, ...lowerSource } = lowerBound(question, cases);
  const recorded = cases.filter((record) => asksForFewest(record, question)).flatMap(recordedUpper);
  const known = [...constructedBounds(question), ...recorded, ...formulaBounds(question, cases)];
  // Nothing has beaten the double spiral.
  const isSettled = isSquareTak(question) || known.some(({ tokens }) => tokens === lower);
  // The local search depends on the orientation, and the answer must not.
  const wide: Question['size'] = [Math.min(...question.size), Math.max(...question.size)];
  const searched = isSettled
    ? []
    : boardBound(
        searchedBoard(asSearch({ ...question, size: wide })),
        'a board that a short local search found',
      );
  const [{ tokens: upper, ...upperSource }] = [...known, ...searched].sort((a, b) => a.tokens - b.tokens);
  return { question, status: 'complete', certified: false, lower, upper, lowerSource, upperSource };
}

export function lowerBound(question: Question, cases = shippedRecords()): Bound {
  const recorded = cases.filter((record) => asksForFewest(record, question)).flatMap(recordedLower);
  const isUnchecked = ({ proofChecked }: Bound): number => Number(proofChecked === false);
  return [countingBound(question), ...recorded, ...formulaBounds(question, cases)].sort(
    (a, b) => b.tokens - a.tokens || isUnchecked(a) - isUnchecked(b),
  )[0];
}

const isSquareTak = ({ game, size }: Question): boolean => game === 'tak' && size[0] === size[1];

function countingBound(question: Question): Bound {
  const size = questionSize(question);
  const steps = stepsOf(questionGame(asSearch(question)));
  const inner = size.rows === size.columns ? '(n-2)^2' : '(m-2)(n-2)';
  const reason = `the counting argument, ${inner}/${mostCharged(steps)}`;
  return { tokens: fewestOnRoads({ ...size, steps }), kind: 'counting', reason, proofChecked: null };
}

function constructedBounds(question: Question): Bound[] {
  if (question.game !== 'tak') return [];
  const builds = 'that `penult construct` builds';
  if (!isSquareTak(question)) {
    const board = stretchedBoard(questionSize(question));
    return boardBound(objection(asSearch(question), board) ? null : board, `the stretched board ${builds}`);
  }
  const [n] = question.size;
  const tokens = fewestConstructed(n);
  return [
    {
      tokens,
      kind: 'construction',
      reason: `the ${constructionFor(n, tokens)} ${builds}`,
      proofChecked: null,
    },
  ];
}

function boardBound(board: Board | null, reason: string): Bound[] {
  return board ? [{ tokens: countTokens(board), kind: 'construction', reason, proofChecked: null }] : [];
}

/** The question, if it asks for the fewest tokens with no restriction. */
function unrestricted(asked: { command: string }): PenultQuestion | null {
  const isOfOneSize = 'size' in asked && !isStrip(asked.size);
  const question = asked.command === 'min' && isOfOneSize ? questionOf('min', asked) : null;
  return question && restrictionsOf(question).length === 0 ? question : null;
}

/** The n for which the question asks for L(n), or null. */
export function sideOfFewest(asked: { command: string }): number | null {
  const question = unrestricted(asked);
  if (question?.game !== 'tak' || !isRectangle(question.size)) return null;
  return question.size[0] === question.size[1] ? question.size[0] : null;
}

/** Each of the games is the same when transposed. */
function asksForFewest({ question }: Case, { game, size }: Question): boolean {
  const asked = question.game === game ? unrestricted(question) : null;
  return asked !== null && [size, size.toReversed()].some((each) => isDeepStrictEqual(asked.size, each));
}

function recordedLower({ expected, recorded }: Case): Bound[] {
  const tokens = expected.status === 'optimal' ? (expected.tokens ?? expected.lower) : expected.lower;
  if (!recorded || typeof tokens !== 'number') return [];
  const { command, proofChecked } = recorded;
  const reason = `a recorded run of \`${command}\`, ${proofChecked ? 'whose proof was checked' : 'which is not certified'}`;
  return [{ tokens, kind: 'recorded', reason, proofChecked }];
}

/** A recorded formula for every length gives the exact value, and so is a bound on both sides. */
function formulaBounds({ game, size }: Question, cases: Case[]): Bound[] {
  return cases.flatMap(({ question, expected, recorded }): Bound[] => {
    if (
      question.command !== 'min' ||
      question.game !== game ||
      !Array.isArray(question.size) ||
      !isStrip(question.size)
    )
      return [];
    const across = size.findIndex((side) => (question.size as unknown[]).includes(side));
    if (across < 0 || !recorded || !expected.formula) return [];
    if (restrictionsOf(questionOf('min', { ...question, size: 2 })).length > 0) return [];
    const tokens = valueAt(expected.formula as LengthFormula, size[1 - across]);
    const { command, proofChecked } = recorded;
    const reason = `the recorded formula of \`${command}\`, ${proofChecked ? 'whose proof was checked' : 'which is not certified'}`;
    return tokens === null ? [] : [{ tokens, kind: 'formula', reason, proofChecked }];
  });
}

function recordedUpper({ question, witness }: Case): Bound[] {
  if (!witness || objection(questionOf('min', question), witness)) return [];
  const reason = `a recorded board in instances/records, which the rules accept`;
  return [{ tokens: countTokens(witness), kind: 'recorded', reason, proofChecked: null }];
}
