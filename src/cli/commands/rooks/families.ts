// The commands about families of grids: `grid-with` and `survey`.

import { type Command, Option } from 'commander';
import { unbarred } from '../../../rooks/grid/grids.js';
import { type GridWithResult, gridWithRooks } from '../../../rooks/grid-with.js';
import { writeIpuz } from '../../../rooks/ipuz.js';
import { writeCrossword } from '../../../rooks/readers/text.js';
import { EXHAUSTIVE_SIDE } from '../../../rooks/survey/small-grid.js';
import { type SurveyResult, surveyQuestion, surveyRooks } from '../../../rooks/survey/survey.js';
import { InputError } from '../../../trusted/base/errors.js';
import { LIMIT_KEYS, pickKeys } from '../../../trusted/base/keys.js';
import { plural, quote } from '../../../trusted/base/text.js';
import { gridInWords } from '../../../trusted/rooks/wording.js';
import { defineAction, PICTURE_FORMATS } from '../../common/define.js';
import { NOT_CERTIFIED, paragraphs, type Report } from '../../common/report.js';
import { textTable } from '../../common/table.js';
import { pictured } from './reports.js';

export function defineGridWith(command: Command): void {
  command
    .argument('<R>', 'the number of complete placements')
    .option('--small', 'search for a small grid, where the default builds one of side 2R - 1')
    .addOption(
      new Option('--symmetry <S>', 'search for a small grid with this symmetry').choices(['half-turn']),
    );
  const examples = [
    'rooks grid-with 7 --out seven.svg',
    'rooks grid-with 100 --symmetry half-turn --out hundred.ipuz',
  ];
  defineAction<{ small?: boolean }>(
    command,
    { options: ['timeLimit', 'threads', 'seed'], formats: [...PICTURE_FORMATS, 'ipuz'], examples },
    async (run) => {
      const placements = /^\d+$/.test(run.args[0]) ? Number(run.args[0]) : Number.NaN;
      const query = {
        placements,
        small: run.flags.small,
        symmetry: run.flags.symmetry && ('half-turn' as const),
      };
      run.emit(reportOf(await gridWithRooks(query, pickKeys(run.options, { ...LIMIT_KEYS, seed: true }))));
    },
  );
}

export function reportOf(result: GridWithResult | SurveyResult): Report {
  return 'total' in result ? surveyReport(result) : gridWithReport(result);
}

function gridWithReport(result: GridWithResult): Report {
  const { question, grid, count, smallest } = result;
  if (!grid || !count) {
    const task = question.small ? 'search for a grid' : 'count of the grid';
    return { json: result, text: `Undecided: the ${task} was stopped.` };
  }
  const [crossword, placements] = [unbarred(grid), plural(count, 'complete placement')];
  const kind = `square grid${question.symmetry ? ' with half-turn symmetry' : ''}`;
  const text = paragraphs(
    `This ${gridInWords(crossword, result)} has ${placements}, as counted.`,
    writeCrossword(crossword),
    question.small &&
      (smallest
        ? `No smaller ${kind} has that count.`
        : `No ${kind} of side ${EXHAUSTIVE_SIDE} or less has that count. Larger sides were only sampled.`),
    NOT_CERTIFIED,
  );
  const files = { ipuz: () => writeIpuz(crossword) };
  return { json: result, text, pictures: pictured(crossword, placements), files };
}

export function defineSurvey(command: Command): void {
  command
    .argument('<N>', 'the side of the grids, or a range such as 1..9 for a table of the largest counts')
    .option('--permutations', 'only the grids with one block in each row and each column');
  const examples = ['rooks survey 4 --out counts.csv', 'rooks survey 1..9 --permutations --out b000000.txt'];
  const formats = [...PICTURE_FORMATS, 'csv', 'b-file'] as const;
  defineAction<{ permutations?: boolean }>(
    command,
    { options: ['timeLimit', 'threads'], formats, examples },
    async (run) => {
      const [, first, last] = /^(\d+)(?:\.\.(\d+))?$/.exec(run.args[0]) ?? [];
      const [from, to] = [Number(first), Number(last ?? first)];
      if (!(from <= to))
        throw new InputError(`${quote(run.args[0])} is not a side, such as 4, or a range, such as 1..9`);
      const { permutations } = run.flags;
      for (const side of [from, to]) surveyQuestion({ side, permutations });
      const family = permutations ? 'permutation grids' : 'grids';
      run.describe(
        last === undefined
          ? `How many ${from}x${from} ${family} have each number of complete rook placements`
          : `The most complete rook placements among n × n ${family}`,
      );
      for (let side = from; side <= to && !run.signal.aborted; side++) {
        const result = await surveyRooks({ side, permutations }, pickKeys(run.options, LIMIT_KEYS));
        if (last === undefined) return run.emit(reportOf(result));
        const { status, total, counts, max, grid } = result;
        const row = { n: side, status, grids: total, counts: counts?.length ?? null, max: max ?? null };
        const rows = [{ ...row, example: grid && exampleName(grid, result) }];
        run.emitRow({ ...summary(result), rows, text: '' });
      }
    },
  );
}

function summary(result: SurveyResult): Omit<Report, 'text'> {
  const { question, max, grid } = result;
  const pictures =
    grid && max
      ? pictured(unbarred(grid), `${plural(max, 'placement')}, the most of any ${kindOf(result)}`)
      : undefined;
  return { json: result, pictures, term: { n: question.side, value: max } };
}

function surveyReport(result: SurveyResult): Report {
  const { question, total, unequal, max, counts, byCount, examples } = result;
  const family = `${plural(total, kindOf(result))} of side ${question.side}`;
  if (!counts || !byCount || !examples)
    return { ...summary(result), text: `Undecided: the survey of the ${family} was stopped.` };
  const rows = counts.map((count) => ({
    count,
    grids: byCount[count],
    example: exampleName(examples[count], result),
  }));
  const text = paragraphs(
    textTable(rows),
    unequal !== '0' && `Of the grids with count 0, ${unequal} have unequal numbers of across and down words.`,
    `Over the ${family}: ${plural(counts.length, 'different count')}, and the largest is ${max}.`,
    NOT_CERTIFIED,
  );
  return { ...summary(result), rows, text };
}

const kindOf = ({ question }: SurveyResult): string => (question.permutations ? 'permutation grid' : 'grid');

/** On one line, in a form that the other commands read. */
function exampleName(grid: string[], { question }: SurveyResult): string {
  if (!question.permutations) return grid.join('/');
  return grid.map((row) => row.indexOf('#') + 1).join(grid.length > 9 ? ',' : '');
}
