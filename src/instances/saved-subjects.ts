// The checks of saved results about windows, sums of games, rooks and Hex.

import { z } from 'zod';
import { hexQuestion } from '../hex/query.js';
import { grundyQuestionOf } from '../impartial/grundy/question.js';
import { verifyBoard } from '../penults/commands/verify.js';
import type { RooksQuery } from '../rooks/grid/query.js';
import { surveyQuestion } from '../rooks/survey/survey.js';
import { verifyRooks } from '../rooks/verify.js';
import { parseAs } from '../trusted/base/json.js';
import { windowQuestionOf } from '../trusted/windows/question.js';
import { isAllowed, weightIn } from '../trusted/windows/rules.js';
import { asSaved, board, cell, decimal, number, type ResultCheck, type SavedResult } from './saved-result.js';

const text = z.string().nullable();
const words = z.array(z.object({ direction: z.string(), start: cell, length: z.int() }));
const hexCell = z.object({ column: z.int(), row: z.int() });

export const SUBJECT_CHECKS: Record<string, ResultCheck> = {
  window: windowFault,
  grundy: (result) => {
    const { summands } = asSaved(result, grundyQuestionOf(result.question));
    const move = z.looseObject({ summand: z.int() }).nullable();
    const values = z.array(number).length(summands.length);
    parseAs(z.object({ value: number, values, outcome: text, move, searched: z.number() }), result);
    return null;
  },
  'rooks count': rooksFault,
  'rooks find': rooksFault,
  'rooks most': rooksFault,
  'rooks grid-with': (result) => {
    parseAs(
      z.object({ grid: board.nullable(), count: decimal.nullable(), across: z.int(), down: z.int() }),
      result,
    );
    return null;
  },
  'rooks survey': (result) => {
    asSaved(result, surveyQuestion(result.question as never));
    const fields = z.object({
      total: decimal,
      max: decimal.nullable(),
      grid: board.nullable(),
      counts: z.array(decimal).nullable(),
      byCount: z.record(decimal, decimal).nullable(),
      examples: z.record(decimal, board).nullable(),
    });
    const { counts, examples } = parseAs(fields, result);
    return counts?.some((count) => !examples?.[count]) ? 'it needs an example of each count' : null;
  },
  hex: (result) => {
    asSaved(result, hexQuestion(result.question));
    const fields = z.object({
      won: z.array(z.string()),
      lost: z.array(z.string()),
      lowerLadders: z.array(z.object({ row: z.int(), from: number })),
      position: board.nullable(),
      move: hexCell.nullable(),
      replies: z.array(z.object({ move: hexCell, reply: hexCell })).nullable(),
      defence: z.array(z.object({ intrusions: z.array(hexCell), reply: hexCell.nullable() })).nullish(),
      spare: z.array(z.looseObject({ action: z.string() })).nullable(),
    });
    parseAs(fields, result);
    return null;
  },
};

function windowFault(result: SavedResult): string | null {
  const { game = 'tak' } = asSaved(result, windowQuestionOf(result.question));
  const fields = z.object({
    weights: z.array(z.array(z.int()).min(1)).min(1).nullable(),
    lower: number,
    upper: number,
    pattern: board.nullable(),
    board: board.nullable(),
    offset: cell.nullable(),
  });
  const { weights, upper, pattern, board: penult, offset } = parseAs(fields, result);
  const weighs = (rows: string[], [top, left]: [number, number]): boolean =>
    weights !== null &&
    rows[top] !== undefined &&
    top + weights.length <= rows.length &&
    weightIn(weights, rows, [top, left]) === upper;
  if (pattern && !(weighs(pattern, [0, 0]) && isAllowed(pattern, game)))
    return `its pattern is not an allowed one of weight ${upper}`;
  const attains =
    !penult || (offset && verifyBoard(game, penult).class === 'penult' && weighs(penult, offset));
  return attains ? null : `its board is not a penult with weight ${upper} in the window`;
}

function rooksFault(result: SavedResult): string | null {
  const fields = z.object({
    across: z.int(),
    down: z.int(),
    count: decimal.nullish(),
    rooks: z.array(cell).nullish(),
    cover: words.nullish(),
    obstruction: z
      .object({ kind: z.string(), words: words.optional(), crossing: words.optional() })
      .nullish(),
  });
  const { rooks } = parseAs(fields, result);
  const verdict = verifyRooks(result.question as RooksQuery, rooks ?? []);
  const isRight =
    !rooks || (result.status === 'found' ? verdict.class === 'complete' : verdict.class !== 'invalid');
  return isRight ? null : `the rules refuse its placement: ${verdict.reason}`;
}
