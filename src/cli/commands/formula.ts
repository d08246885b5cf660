// `min`, `max` and `count` for a size such as 5xn.

import { join } from 'node:path';
import { partName, requireFolderOfCertificates } from '../../io/certificate-folders.js';
import { writeBoard } from '../../io/readers/boards.js';
import { penultRecurrence, type RecurrenceResult } from '../../penults/formula/counts.js';
import { stripQuestionOf } from '../../penults/formula/question.js';
import { polynomialInWords, sumInWords } from '../../penults/formula/recurrence.js';
import { FORMULA_KEYS, type FormulaResult, optimumFormula } from '../../penults/formula/solve.js';
import { type Cell, sizeOf } from '../../trusted/base/board.js';
import { InputError } from '../../trusted/base/errors.js';
import { pickKeys } from '../../trusted/base/keys.js';
import { formulaInWords, type LengthFormula } from '../../trusted/strips/formula.js';
import {
  atLength,
  axisOf,
  type Band,
  type StripCommand,
  type StripQuestion,
  type StripSize,
  stripInWords,
  stripName,
} from '../../trusted/strips/question.js';
import { needsRange } from '../common/layout.js';
import { answerExhibit, readQuery } from '../common/questions.js';
import { closingLine, type Exhibit, paragraphs, type Report } from '../common/report.js';
import type { Run } from '../common/run.js';
import { formulaRow, recurrenceRow } from '../common/strip-rows.js';

const SOLVER_FLAGS = ['checkpoint', 'proofFormat', 'solver', 'queue', 'proofs'] as const;

export async function answerEveryLength(run: Run, command: StripCommand, sizes: StripSize[]): Promise<void> {
  const { method = 'sweep' } = run.flags;
  const flag = method === 'sweep' ? SOLVER_FLAGS.find((name) => run.flags[name]) : `method ${method}`;
  if (flag)
    throw new InputError(
      `only the sweep can answer for every length, so this size takes no --${flag.replace('proofFormat', 'proof-format')}`,
    );
  if (run.flags.layout) throw needsRange();
  run.refuseFormat('b-file', 'a b-file needs a range of lengths, such as 5x2..100');
  const [query, { certificate }] = [await readQuery(run), run.flags];
  if (sizes.length > 1) requireFolderOfCertificates(certificate);
  const inRange = sizes.length > 1;
  for (const [i, question] of sizes.map((size) => stripQuestionOf(command, { ...query, size })).entries()) {
    if (run.signal.aborted) break;
    const name = stripName(question.size);
    if (inRange) run.progress.enter({ name, number: i + 1, total: sizes.length });
    const own = certificate && inRange ? join(certificate, partName(name)) : certificate;
    const options = { ...pickKeys(run.options, FORMULA_KEYS), certificate: own };
    const result = await (command === 'count'
      ? penultRecurrence(question, options)
      : optimumFormula(command, question, options));
    run.emit({ ...reportOf(result, { certificate: own }), inRange });
  }
}

export function reportOf(
  result: FormulaResult | RecurrenceResult,
  { certificate }: { certificate?: string },
): Report {
  const closing = closingLine({ basis: 'sweep', ...result }, { certificate });
  return 'recurrence' in result ? recurrenceReport(result, closing) : formulaReport(result, closing);
}

function recurrenceReport(result: RecurrenceResult, closing: string): Report {
  const [boards, rows] = [
    stripInWords(result.question),
    [recurrenceRow(stripName(result.question.size), result.recurrence)],
  ];
  if (result.status === 'undecided')
    return {
      json: result,
      rows,
      text: paragraphs(`The number of ${boards} is not settled.`, 'Undecided: the count was stopped.'),
    };
  const { from, coefficients, values } = result.recurrence;
  const { numerator, denominator } = result.generatingFunction;
  return {
    json: result,
    rows,
    text: paragraphs(
      `For every n >= ${from}, the number a(n) of ${boards} is\n  ${sumInWords(coefficients, (i) => `a(n-${i + 1})`)}`,
      from > 1 && `For n = ${from > 2 ? `1..${from - 1}` : 1}: ${values.join(', ')}.`,
      `The generating function, the sum of a(n) x^n over n >= 1, is\n  (${polynomialInWords(numerator)})\n  / (${polynomialInWords(denominator)})`,
      closing,
    ),
  };
}

function formulaReport(result: FormulaResult, closing: string): Report {
  const { question, status, formula, bands } = result;
  const [boards, rows] = [stripInWords(question), [formulaRow(stripName(question.size), formula)]];
  const optimum = `Among the ${boards}, the ${question.command === 'min' ? 'fewest' : 'most'} tokens are`;
  if (!formula)
    return {
      json: result,
      rows,
      text: paragraphs(`${optimum} not settled.`, 'Undecided: no formula was found.'),
    };
  return {
    json: result,
    rows,
    text: paragraphs(
      status === 'none' ? `There are no ${boards}, for any n.` : inWords(optimum, formula),
      ...bands.map((band) => `${bandInWords(question, band)}\n${drawn(question, band)}`),
      closing,
    ),
    exhibits: bands.map((band) => bandExhibit(question, band)),
  };
}

function inWords(optimum: string, formula: LengthFormula): string {
  const { cases, before } = formulaInWords(formula);
  return paragraphs(
    cases.length === 1 ? `${optimum} ${cases[0]}.` : [optimum, ...cases].join('\n  '),
    before,
  );
}

function linesInWords(question: StripQuestion, { first, length }: Band): string {
  const line = axisOf(question) === 0 ? 'row' : 'column';
  return length === 1 ? `${line} ${first}` : `${line}s ${first}..${first + length - 1}`;
}

function bandInWords(question: StripQuestion, band: Band): string {
  const n = axisOf(question) === 0 ? band.board.length : band.board[0].length;
  return `For n = ${n}, ${n + band.length}, ${n + 2 * band.length}, ..., repeat ${linesInWords(question, band)}:`;
}

function isInBand({ first, length }: Band, line: number): boolean {
  return line >= first && line < first + length;
}

function drawn(question: StripQuestion, band: Band): string {
  if (axisOf(question) === 1)
    return writeBoard([...band.board, ' '.repeat(band.first) + '^'.repeat(band.length)]);
  return writeBoard(band.board.map((marks, row) => (isInBand(band, row) ? `${marks}<` : marks)));
}

/** The board with the lines that may be repeated shaded. */
export function bandExhibit(question: StripQuestion, band: Band): Exhibit {
  const { rows, columns } = sizeOf(band.board);
  const cells = Array.from(
    { length: rows * columns },
    (_, cell): Cell => [Math.floor(cell / columns), cell % columns],
  );
  const plain = answerExhibit(atLength(question, [rows, columns][axisOf(question)]), band.board);
  const marked = cells.filter((cell) => isInBand(band, cell[axisOf(question)]));
  return { ...plain, caption: `${plain.caption}; repeat ${linesInWords(question, band)}`, marked };
}
