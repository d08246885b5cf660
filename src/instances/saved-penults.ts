// The checks of saved results about placement games.

import { z } from 'zod';
import { boundsQuestion } from '../penults/construct/bounds.js';
import { constructQuestion } from '../penults/construct/construct.js';
import { asSearch } from '../penults/construct/question.js';
import { stripQuestionOf } from '../penults/formula/question.js';
import { type Board, countTokens } from '../trusted/base/board.js';
import { parseAs } from '../trusted/base/json.js';
import { winnerQuestionOf } from '../trusted/impartial/question.js';
import { scoreOf } from '../trusted/placement/conditions.js';
import { questionOf } from '../trusted/placement/query.js';
import type { PenultQuestion } from '../trusted/placement/question.js';
import { objection } from '../trusted/placement/restrictions.js';
import { SYMMETRY_NAMES } from '../trusted/placement/symmetry.js';
import { valueAt } from '../trusted/strips/formula.js';
import { atLength, axisOf, isStrip, repeated } from '../trusted/strips/question.js';
import { asSaved, board, cell, decimal, number, type ResultCheck, type SavedResult } from './saved-result.js';

const found = z.object({ board: board.nullable(), tokens: number });
const source = z.object({ kind: z.string(), reason: z.string(), proofChecked: z.boolean().nullable() });
const byTokens = z.record(z.string(), decimal).nullable();
const listed = z.looseObject({ board, tokens: z.int() });

export const PLACEMENT_CHECKS: Record<string, ResultCheck> = {
  min: optimumFault,
  max: optimumFault,
  find: (result) => foundFault(asSaved(result, questionOf('find', result.question)), result),
  construct: (result) => {
    parseAs(z.object({ construction: z.string().nullable(), reason: z.string().nullable() }), result);
    const question = asSaved(result, constructQuestion(result.question));
    return foundFault(asSearch(question, question.tokens ?? undefined), result);
  },
  sizes: (result) => {
    const question = asSaved(result, questionOf('sizes', result.question));
    const { sizes, boards } = parseAs(
      z.object({ sizes: z.array(z.int()), boards: z.array(board), open: z.array(z.int()) }),
      result,
    );
    if (sizes.length !== boards.length) return 'it needs one board for each of its sizes';
    return boards.map((each, i) => boardFault(question, each, sizes[i])).find(Boolean) ?? null;
  },
  list: (result) => {
    const question = asSaved(result, questionOf('list', result.question));
    const { listed: count, items } = parseAs(z.object({ listed: z.int(), items: z.array(listed) }), result);
    if (count !== items.length) return `it listed ${count} boards, and ${items.length} are here`;
    return items.map((item) => boardFault(question, item.board, item.tokens)).find(Boolean) ?? null;
  },
  count: (result) => {
    if (isStrip(result.question.size)) return recurrenceFault(result);
    asSaved(result, questionOf('count', result.question));
    const counts = {
      total: decimal.nullable(),
      classes: decimal.nullable(),
      symmetries: number,
      group: z.string().optional(),
    };
    parseAs(z.object({ ...counts, byTokens, classesByTokens: byTokens }), result);
    return null;
  },
  bounds: (result) => {
    asSaved(result, boundsQuestion(result.question));
    parseAs(z.object({ lower: z.int(), upper: z.int(), lowerSource: source, upperSource: source }), result);
    return null;
  },
  winner: (result) => {
    asSaved(result, winnerQuestionOf(result.question));
    const fields = z.object({
      winner: z.enum(['first', 'second']).nullable(),
      move: cell.nullable(),
      mirror: z.enum(SYMMETRY_NAMES).nullable(),
      positions: number,
      searched: z.number(),
    });
    parseAs(fields, result);
    return null;
  },
};

function boardFault(question: PenultQuestion, board: Board, tokens: number | null): string | null {
  const fault =
    objection(question, board) ??
    (countTokens(board) !== tokens && `it has ${countTokens(board)} tokens, not ${tokens}`);
  return fault ? `the rules refuse its board: ${fault}` : null;
}

function foundFault(question: PenultQuestion, result: SavedResult): string | null {
  const { board, tokens } = parseAs(found, result);
  if (result.status !== 'undecided' && (result.status === 'none') !== (board === null))
    return `its status is ${result.status}, but it has ${board ? 'a' : 'no'} board`;
  return board && boardFault(question, board, tokens);
}

function optimumFault(result: SavedResult): string | null {
  const command = result.question.command === 'min' ? 'min' : 'max';
  if (isStrip(result.question.size)) return formulaFault(command, result);
  const question = asSaved(result, questionOf(command, result.question));
  const { board, tokens, score, lower, upper } = parseAs(
    found.extend({ lower: number, upper: number, score: number.optional() }),
    result,
  );
  const fault = foundFault(question, result);
  if (fault || !board) return fault;
  const value = question.score ? scoreOf(question.score, board) : tokens;
  const stated = [
    ...(question.score ? [score] : []),
    ...(result.status === 'optimal' ? [lower, upper] : [command === 'min' ? upper : lower]),
  ];
  return stated.every((each) => each === value)
    ? null
    : `its board gives ${value}, which is not the value that it states`;
}

function formulaFault(command: 'min' | 'max', result: SavedResult): string | null {
  const question = asSaved(result, stripQuestionOf(command, result.question));
  const positive = z.int().positive();
  const { formula, bands } = parseAs(
    z.object({
      formula: z
        .object({ from: positive, period: positive, step: z.int(), values: z.array(number) })
        .refine(
          ({ from, period, values }) => values.length === from + period - 1,
          'expected from + period - 1 values',
        )
        .nullable(),
      bands: z.array(z.object({ board: board.min(1), first: z.int().nonnegative(), length: positive })),
    }),
    result,
  );
  const axis = axisOf(question);
  const faults = bands
    .flatMap((band) => [band.board, repeated(band, axis, 2)])
    .map((each) => {
      const n = axis === 0 ? each.length : each[0].length;
      return boardFault(atLength(question, n), each, formula && valueAt(formula, n));
    });
  return faults.find(Boolean) ?? null;
}

function recurrenceFault(result: SavedResult): null {
  asSaved(result, stripQuestionOf('count', result.question));
  const numbers = z.array(decimal);
  const fields = z.object({
    recurrence: z.object({ from: z.int(), coefficients: numbers, values: numbers }),
    generatingFunction: z.object({ numerator: numbers, denominator: numbers }),
  });
  if (result.status === 'undecided') parseAs(z.object({ recurrence: z.null() }), result);
  else parseAs(fields, result);
  return null;
}
