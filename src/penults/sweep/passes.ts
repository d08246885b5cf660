// The priced passes that a question needs, and what their costs mean for it.

import { pricesFrom, relaxationOf } from '../../solve/lp/prices.js';
import type { Spend } from '../../solve/problem/budget.js';
import { searchLeast } from '../../solve/sweep/least.js';
import type { OnWork } from '../../solve/sweep/scanner.js';
import { type Board, boardWhere, countTokens } from '../../trusted/base/board.js';
import type { Progress } from '../../trusted/base/limits.js';
import {
  allowedTokens,
  type PenultQuestion,
  questionGame,
  type Range,
} from '../../trusted/placement/question.js';
import { extremeOf } from '../../trusted/placement/spectrum.js';
import { accepted } from './penults.js';
import { type Arrangement, arrange, stepsOfCells, stepWeights } from './plan.js';
import { pricedSearch, programOf } from './priced.js';
import { rankingWeights } from './ranking.js';

export interface Job {
  question: PenultQuestion;
  /** The least and the greatest value that is still in question, which other engines narrow. */
  open: Float64Array;
  bytes: number;
  /** Whether no other method may take over. */
  forced: boolean;
}

/** A board, the values outside which there is none, the whole answer, or progress. */
export type Finding = { better: Board } | { values: Range } | { answer: Board[] } | Progress;

/** The least value if `sign` is 1, and the greatest if it is -1. */
export interface Aim {
  sign: number;
  arrangement(): Arrangement;
}

/**
 * What to look for, in turn, until the search is over. A limit on the tokens multiplies the states and spoils the prices,
 * so it is left out until a board has come that passes it.
 */
export function aimsOf(question: PenultQuestion, arrangement: Arrangement): Aim[] {
  const { command, score } = question;
  const tokens = allowedTokens(question);
  const wantsMost = score ? command === 'max' : extremeOf(question) === 'max';
  const isDense =
    command === 'find' && tokens[0] > 0 && tokens[1] >= allowedTokens({ ...question, tokens: null })[1];
  const signs = command === 'sizes' && !extremeOf(question) ? [1, -1] : [wantsMost || isDense ? -1 : 1];
  const isLimited = !score && typeof question.tokens === 'object' && question.tokens !== null;
  return signs.flatMap((sign) => [
    { sign, arrangement: () => arrangement },
    ...(isLimited ? [{ sign, arrangement: () => arrange(question, { tokens }) }] : []),
  ]);
}

/** Pauses after each pass. */
export async function passesFor(
  { question, open, bytes }: Job,
  { sign, ...aim }: Aim,
  { report, spend, onWork }: { report(finding: Finding): void; spend: Spend; onWork: OnWork },
): Promise<Generator<void, void>> {
  const [arrangement, game, { score }] = [aim.arrangement(), questionGame(question), question];
  const { terms, constant } = arrangement.model.objective;
  const costs = score ? rankingWeights({ ...question, score }) : terms.map(() => sign);
  const program = programOf(arrangement, stepWeights(arrangement.members, costs));
  const prices =
    program.rows.length > 0
      ? await relaxationOf(program, spend)
      : pricesFrom(program, program.objective.terms, []);
  // For a score among the sparsest or the densest boards, a cost only ranks them, and says nothing until the end.
  const isRank = score && typeof question.tokens === 'string';
  const [[fewest, most], stepOf] = [allowedTokens(question), stepsOfCells(arrangement.members)];

  return (function* () {
    let best: Board | undefined;
    if (prices.scale === 0) return report({ answer: [] });
    const passes = searchLeast({
      ...pricedSearch(arrangement, prices),
      bytes,
      wanted: () => (isRank ? Infinity : sign * (open[sign > 0 ? 1 : 0] - constant)),
      onAnswer: (path) => {
        best = boardWhere(game, (cell) => path[stepOf[cell]] === 1);
        report({ better: accepted({ ...question, tokens: null }, best, game) });
      },
      onBound: (cost) => {
        if (!isRank)
          report({ values: sign > 0 ? [cost + constant, Infinity] : [-Infinity, constant - cost] });
      },
      onPass: (states) => report({ task: `sweeping with up to ${states} states` }),
      onWork,
    });
    for (;;) {
      const { done, value: isSettled } = passes.next();
      if (best && (countTokens(best) < fewest || countTokens(best) > most)) return;
      if (isSettled && isRank) report({ answer: best ? [best] : [] });
      if (done) return;
      yield;
    }
  })();
}
