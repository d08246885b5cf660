// Saved results, read back to be shown again. Nothing is solved: the rules verify each board, and the rest is as saved.

import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { boundsQuestion } from '../penults/construct/bounds.js';
import { constructQuestion } from '../penults/construct/construct.js';
import { asSearch } from '../penults/construct/question.js';
import { repeated } from '../penults/formula/band.js';
import { valueAt } from '../penults/formula/formula.js';
import { atLength, axisOf, isStrip, stripQuestionOf } from '../penults/formula/question.js';
import { type Board, countTokens } from '../trusted/base/board.js';
import { InputError } from '../trusted/base/errors.js';
import { parseAs } from '../trusted/base/json.js';
import { printable, quote } from '../trusted/base/text.js';
import { winnerQuestionOf } from '../trusted/impartial/question.js';
import { scoreOf } from '../trusted/placement/conditions.js';
import { questionOf } from '../trusted/placement/query.js';
import type { PenultQuestion } from '../trusted/placement/question.js';
import { objection } from '../trusted/placement/restrictions.js';
import { SYMMETRY_NAMES } from '../trusted/placement/symmetry.js';
import { witnessFault } from './expected.js';
import { type RunResult, totalled } from './run.js';
import { runSchema } from './saved.js';

const common = z.looseObject({
  question: z.looseObject({ command: z.string(), size: z.unknown().optional() }),
  status: z.enum(['optimal', 'found', 'none', 'complete', 'undecided']),
  certified: z.boolean(),
  restsOnCheckpoint: z.array(z.string()).optional(),
});

/** It has the fields that its command's report reads. */
export type SavedResult = z.infer<typeof common>;

const board = z.array(z.string());
const number = z.int().nullable();
const decimal = z.string().regex(/^-?\d+$/);
const found = z.object({ board: board.nullable(), tokens: number });
const source = z.object({ kind: z.string(), reason: z.string(), proofChecked: z.boolean().nullable() });
const byTokens = z.record(z.string(), decimal).nullable();
const listed = z.looseObject({ board, tokens: z.int() });

/** Each checks the fields of one command's result, and returns what is wrong with its boards, if anything. */
const CHECKS: Record<string, (result: SavedResult) => string | null> = {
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
    asSaved(result, questionOf('count', result.question));
    const counts = { total: decimal.nullable(), classes: decimal.nullable(), symmetries: number };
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
      move: z.tuple([z.int(), z.int()]).nullable(),
      mirror: z.enum(SYMMETRY_NAMES).nullable(),
      positions: number,
      searched: z.number(),
    });
    parseAs(fields, result);
    return null;
  },
};

/** The results among the values of a file. A list's result gets the boards of the lines before it, as `items`. */
export function verifiedResults(values: readonly unknown[], file: string): SavedResult[] {
  const results: SavedResult[] = [];
  let items: unknown[] = [];
  for (const value of values) {
    const has = (key: string): boolean => Object.hasOwn(Object(value), key);
    if (has('board') && (has('listed') || !has('question'))) items.push(value);
    if (has('board') && !has('question')) continue;
    try {
      results.push(verified(has('listed') ? { ...Object(value), items } : value));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(error.message, { file: `${file}, result ${results.length + 1}` });
    }
    if (has('listed')) items = [];
  }
  if (items.length > 0)
    throw new InputError(
      'there are boards here with no question; to draw them, use `penult draw GAME FILE`',
      { file },
    );
  if (results.length === 0) throw new InputError('there is no result here', { file });
  return results;
}

/** The saved results of `run`, as one. */
export function verifiedRun(values: readonly unknown[], file: string): RunResult {
  const results = values.flatMap((value) => parseAs(runSchema, value, file).results);
  for (const { title, cases } of results) {
    for (const each of cases) {
      const isSearch = ['min', 'max', 'find', 'construct'].includes(each.question.command);
      if (isSearch && each.result)
        verifiedResults([each.result], `${file}, ${printable(`${title}, ${each.label}`)}`);
      const fault = each.witness && witnessFault(each, each.witness);
      if (fault)
        throw new InputError(printable(`${title}, ${each.label}: the witness fails: ${fault}`), { file });
    }
  }
  return totalled(results);
}

function verified(value: unknown): SavedResult {
  const { command } = parseAs(common.pick({ question: true }), value).question;
  if (!Object.hasOwn(CHECKS, command))
    throw new InputError(
      `its command is ${quote(command)}, but draw takes results of ${Object.keys(CHECKS).join(', ')} and run`,
    );
  parseAs(common, value);
  // The value itself is kept, so that its fields stay in their order.
  const saved = value as SavedResult;
  const result = saved.restsOnCheckpoint ? { ...saved, certified: false } : saved;
  const fault = CHECKS[command](result);
  if (fault) throw new InputError(fault);
  return result;
}

/** A question that is now written another way may also mean something else, so its old answer is not shown under it. */
function asSaved<Question>(result: SavedResult, question: Question): Question {
  if (isDeepStrictEqual(question, result.question)) return question;
  throw new InputError('its question is not as this version of Penult writes it; ask it again');
}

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
