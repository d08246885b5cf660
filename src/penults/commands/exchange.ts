// `encode` and `decode`: a question's formula for another solver, and that solver's answer as a verified board.

import { gridOf } from '../../../encodings/boards.js';
import { gameOn } from '../../../encodings/games.js';
import { encodePenultProgram } from '../../../encodings/penult-programs.js';
import {
  encodePenults,
  PENULT_ENCODING,
  type PenultSubject,
  tokenVariable,
} from '../../../encodings/penults.js';
import { withBoardFile } from '../../io/readers/board-files.js';
import { split } from '../../solve/cubes/split.js';
import { writeLp, writeOpb } from '../../solve/lp/file.js';
import { readLpSolution } from '../../solve/lp/solution-file.js';
import { writeDimacs, writeIcnf } from '../../solve/sat/dimacs.js';
import { readSatOutput } from '../../solve/sat/output.js';
import { type Board, boardWhere, cellAt, countTokens } from '../../trusted/base/board.js';
import { InputError } from '../../trusted/base/errors.js';
import { LIMIT_KEYS, refuseUnknownKeys } from '../../trusted/base/keys.js';
import { deadline, type Limits, threadCount } from '../../trusted/base/limits.js';
import { decodeText, quote } from '../../trusted/base/text.js';
import { offThread, threadTask } from '../../trusted/base/threads.js';
import { isRectangle } from '../../trusted/boards/size.js';
import { type PenultQuery, penultsInWords, questionOf } from '../../trusted/placement/query.js';
import {
  allowedTokens,
  type PenultQuestion,
  questionSize,
  type Range,
} from '../../trusted/placement/question.js';
import { objection } from '../../trusted/placement/restrictions.js';
import { penultProblem } from '../solver/problem.js';
import { tokensMeant } from './list.js';

export const FORMULA_FORMATS = ['dimacs', 'icnf', 'lp', 'opb'] as const;
export type FormulaFormat = (typeof FORMULA_FORMATS)[number];

export interface EncodeOptions extends Limits {
  /** `dimacs` by default. */
  format?: FormulaFormat;
  /** With true, only some boards of each class have a model, which makes a refutation faster. False by default. */
  symmetryBreaking?: boolean;
}

/** `undecided` if it was stopped. */
export type EncodeResult = {
  question: PenultQuestion<'encode'>;
  /** Nothing is claimed. */
  certified: false;
  format: FormulaFormat;
} & ({ status: 'complete'; formula: string } | { status: 'undecided'; formula: null });

export type DecodeResult = {
  question: PenultQuestion<'decode'>;
  /** No proof is checked. A board needs none: the rules have accepted it. */
  certified: false;
} & (
  | { status: 'found'; tokens: number; board: Board; reason: null }
  | {
      status: 'none' | 'undecided';
      tokens: null;
      board: null;
      /** Why the rules refuse the solver's board. */
      reason: string | null;
    }
);

const SYMMETRY_COMMENT = [
  'Of boards that are images of one another, only some have a model. So a constraint that you add can make the formula',
  'unsatisfiable though a board meets it. To add one, encode without --symmetry-breaking.',
];
const LEAST_CUBE_LEVELS = 3;

/** Under `tokens: 'min'` or `'max'`, LP and OPB get that objective; for the SAT formats, Penult finds the count first. */
export async function encodeQuestion(query: PenultQuery, options: EncodeOptions = {}): Promise<EncodeResult> {
  refuseUnknownKeys('the options of encodeQuestion', options, {
    ...LIMIT_KEYS,
    format: true,
    symmetryBreaking: true,
  });
  const question = questionOf('encode', withBoardFile(query));
  const { format = 'dimacs', symmetryBreaking = false, threads, onProgress } = options;
  if (!FORMULA_FORMATS.includes(format))
    throw new InputError(`the formats are ${FORMULA_FORMATS.join(', ')}`);
  if (format === 'opb' && hasFlows(question))
    throw new InputError(
      'in a game of winning sets, "connected" needs flows, which the lp format holds and opb does not',
    );
  const signal = deadline(options);
  const tokens = isLinear(format)
    ? allowedTokens(question)
    : await tokensMeant(question, { signal, threads, onProgress });
  onProgress?.({ task: 'writing the formula' });
  const formula =
    tokens && (await offThread(formulaTask, { question, format, tokens, symmetryBreaking }, { signal }));
  const asked = { question, certified: false, format } as const;
  return formula
    ? { ...asked, status: 'complete', formula }
    : { ...asked, status: 'undecided', formula: null };
}

const isLinear = (format: FormulaFormat): boolean => format === 'lp' || format === 'opb';

interface Encoding {
  question: PenultQuestion;
  format: FormulaFormat;
  tokens: Range;
  symmetryBreaking: boolean;
}

/**
 * A search's formula may have models that are no positions, which the search then cuts off. Another solver cannot, so
 * it gets an exact formula. That of Tak's penults is exact as it is; docs/arguments/encodings.md says why.
 */
function exactly(question: PenultQuestion, subject: PenultSubject): PenultSubject {
  const isPlainTak = question.game === 'tak' && isRectangle(question.size) && question.class === undefined;
  const hasPointers = question.where?.some(({ form }) => form === 'connected' || form === 'acyclic');
  return isPlainTak && !hasPointers
    ? { ...subject, version: PENULT_ENCODING.version }
    : { ...subject, exact: true };
}

function writeFormula({ question, format, ...asked }: Encoding): string {
  const subject = exactly(question, asked);
  const comments = [
    `Penult: the ${penultsInWords(question)}${subject.symmetryBreaking ? ', with symmetries broken' : ''}.`,
    ...(subject.symmetryBreaking ? SYMMETRY_COMMENT : []),
    'x_r_c says that row r, column c holds a token. `penult decode` verifies a solution.',
  ];
  if (isLinear(format))
    return (format === 'lp' ? writeLp : writeOpb)(encodePenultProgram(question, subject), comments);
  const { clauses, names, splitting } = encodePenults(question, subject);
  if (format === 'dimacs') return writeDimacs(clauses, names, comments);
  const levels = Math.max(LEAST_CUBE_LEVELS, penultProblem(question, asked).depth ?? 0);
  const cubes = split({
    clauses,
    splitting: splitting.length > 0 ? splitting : [...names.keys()],
    cube: [],
    levels,
  });
  return writeIcnf(clauses, cubes, names, comments);
}

/** A large formula takes long to build, and only work on another thread can be stopped. */
const formulaTask = threadTask(import.meta.url, writeFormula);

function hasFlows(question: PenultQuestion): boolean {
  const isConnected = question.where?.some(({ form }) => form === 'connected') ?? false;
  return isConnected && 'quotas' in gameOn(question.game, gridOf(question.size));
}

/** Reads a SAT, pseudo-Boolean or LP solver's answer. Its "unsatisfiable" is `none`, and is never certified. */
export async function decodeAnswer(
  query: PenultQuery,
  answer: Uint8Array | string,
  options: Limits & { file?: string } = {},
): Promise<DecodeResult> {
  refuseUnknownKeys('the options of decodeAnswer', options, { ...LIMIT_KEYS, file: true });
  const { file } = options;
  const limits = { signal: deadline(options), threads: threadCount(options), onProgress: options.onProgress };
  const question = questionOf('decode', withBoardFile(query));
  const nothing = { question, certified: false, tokens: null, board: null, reason: null } as const;
  const board = boardIn(decodeText(answer, file), question, file);
  if (typeof board === 'string') return { ...nothing, status: board };
  const tokens = await tokensMeant(question, limits);
  if (!tokens) return { ...nothing, status: 'undecided' };
  const reason = objection({ ...question, tokens: { min: tokens[0], max: tokens[1] } }, board);
  return reason
    ? { ...nothing, status: 'undecided', reason }
    : { ...nothing, status: 'found', tokens: countTokens(board), board };
}

function boardIn(text: string, question: PenultQuestion, file?: string): Board | 'none' | 'undecided' {
  const size = questionSize(question);
  const name = (cell: number): string => `x_${cellAt(size, cell).join('_')}`;
  const sat = readSatOutput(text, file);
  if (sat) {
    if (sat.status !== 'satisfiable') return sat.status === 'unsatisfiable' ? 'none' : 'undecided';
    const literals = new Set(sat.literals);
    return boardWhere(size, (cell) => {
      const [yes, no] = [literals.has(tokenVariable(cell)), literals.has(-tokenVariable(cell))];
      if (yes !== no) return yes;
      throw new InputError(
        `the model has ${yes ? 'both values' : 'no value'} for variable ${tokenVariable(cell)}, which is ${name(cell)}`,
        { file },
      );
    });
  }
  const lp = readLpSolution(text, file);
  if (!lp) throw new InputError("expected a SAT solver's output or result file, or an LP solution", { file });
  if (!('values' in lp)) return lp.status === 'infeasible' ? 'none' : 'undecided';
  const cells = new Set(Array.from({ length: size.rows * size.columns }, (_, cell) => name(cell)));
  const stray = [...lp.values.keys()].find(
    (variable) => /^x_\d+_\d+$/.test(variable) && !cells.has(variable),
  );
  if (stray) throw new InputError(`the solution names ${quote(stray)}, which is off this board`, { file });
  // A solver of the OPB file keeps that file's names.
  const valueAt = (cell: number): number | undefined =>
    lp.values.get(name(cell)) ?? lp.values.get(`x${tokenVariable(cell)}`);
  // Variables that are 0 may be left out, so the empty board is told from another model's solution by the rules.
  if ([...cells].every((_, cell) => valueAt(cell) === undefined)) {
    const isForeign = [...lp.values.keys()].some((variable) => !/^x\d+$|_\d+$/.test(variable));
    if (
      isForeign ||
      objection(
        question,
        boardWhere(size, () => false),
      )
    )
      throw new InputError(`the solution names none of the board's variables, such as ${name(0)}`, { file });
  }
  return boardWhere(size, (cell) => {
    const value = valueAt(cell) ?? 0;
    if (Math.min(Math.abs(value), Math.abs(value - 1)) < 1e-4) return value > 0.5;
    throw new InputError(`${name(cell)} is ${value}, which is neither 0 nor 1`, { file });
  });
}
