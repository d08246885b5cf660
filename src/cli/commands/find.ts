import type { Command } from 'commander';
import { writeBoard } from '../../io/readers/boards.js';
import type { DecodeResult } from '../../penults/commands/exchange.js';
import { type FindResult, findPenult } from '../../penults/commands/extremal.js';
import { plural } from '../../trusted/base/text.js';
import { penultsInWords } from '../../trusted/placement/query.js';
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
  const examples = ['find tak 6 --tokens 18 --symmetry half-turn', 'find tak 5 --tokens ..9 --certify'];
  defineAction(
    withGameAndSize(command),
    { options: SEARCH_OPTIONS, formats: [...BOARD_FORMATS, 'csv'], examples },
    async (run) =>
      answerRange(run, run.args[1], {
        ask: await readAsker(run, 'find'),
        solve: findPenult,
        report: reportOf,
      }),
  );
}

export function reportOf(
  result: FindResult | DecodeResult,
  options: { certificate?: string; checkpoint?: string },
): Report {
  const { question, status, certified, tokens, board } = result;
  const boards = penultsInWords(question);
  const claim = {
    found: `Among the ${boards} is this one, with ${plural(tokens ?? 0, 'token')}.`,
    none: `There are no ${boards}.`,
    undecided: `Whether there are ${boards} is not settled.`,
  }[status];
  const needsNoProof = board && !certified && typeof question.tokens !== 'string';
  return {
    json: result,
    text: paragraphs(
      claim,
      board && writeBoard(board, question.size),
      needsNoProof ? "The game's rules have accepted it." : closingLine(result, options),
    ),
    exhibits: board ? [answerExhibit(question, board)] : [],
    rows: [{ status, tokens }],
    entry: { found: 'yes', none: 'no', undecided: null }[status],
  };
}
