import type { Command } from 'commander';
import { writeBoard } from '../../io/readers/boards.js';
import { penultSizes, type SizesResult } from '../../penults/commands/extremal.js';
import { plural } from '../../trusted/base/text.js';
import { countsInWords, runsOf } from '../../trusted/placement/query.js';
import { claimInWords } from '../../trusted/placement/spectrum.js';
import { defineAction } from '../common/define.js';
import {
  answerExhibit,
  BOARD_FORMATS,
  readAsker,
  SEARCH_OPTIONS,
  withGameAndSize,
} from '../common/questions.js';
import { answerRange } from '../common/range.js';
import { closingLine, paragraphs, type Report } from '../common/report.js';

export function define(command: Command): void {
  const examples = ['sizes tak 6 --certify --out sizes.svg', 'sizes dual-tic 4..10'];
  defineAction(
    withGameAndSize(command),
    { options: SEARCH_OPTIONS, formats: [...BOARD_FORMATS, 'csv'], examples },
    async (run) =>
      answerRange(run, run.args[1], {
        ask: await readAsker(run, 'sizes'),
        solve: penultSizes,
        report: reportOf,
      }),
  );
}

export function reportOf(
  result: SizesResult,
  options: { certificate?: string; checkpoint?: string },
): Report {
  const { question, status, sizes, boards, open } = result;
  const known = [...sizes, ...open].sort((a, b) => a - b);
  const claim = claimInWords(question, {
    status,
    sizes,
    lower: known[0],
    upper: known.at(-1) ?? null,
    open: runsOf(open),
  });
  const shown = boards.map(
    (board, i) => `With ${plural(sizes[i], 'token')}:\n${writeBoard(board, question.size)}`,
  );
  return {
    json: result,
    text: paragraphs(claim, shown.join('\n\n'), closingLine(result, options)),
    exhibits: boards.map((board) => answerExhibit(question, board)),
    rows: [{ status, sizes: countsInWords(sizes) || 'none', open: countsInWords(open) || null }],
    entry:
      [countsInWords(sizes), open.length > 0 && `(${countsInWords(open)}?)`].filter(Boolean).join(' ') ||
      'none',
  };
}
