import type { Command } from 'commander';
import { writeBoard } from '../../io/readers/boards.js';
import {
  type ConstructResult,
  constructPenult,
  constructQuestion,
} from '../../penults/construct/construct.js';
import { plural } from '../../trusted/base/text.js';
import type { BoardSize } from '../../trusted/boards/size.js';
import { defineAction } from '../common/define.js';
import { readGame } from '../common/inputs.js';
import { parseWhole } from '../common/options.js';
import { BOARD_FORMATS, exhibit } from '../common/questions.js';
import { answerRange } from '../common/range.js';
import { paragraphs, type Report } from '../common/report.js';

export function define(command: Command): void {
  command
    .argument('<game>', 'tak')
    .argument('<size>', 'a side from 2 to 1000, rows x columns, or a range such as 6..12')
    .option(
      '--tokens <K>',
      'exactly this many tokens; by default as few as any construction has',
      parseWhole,
    );
  const examples = ['construct tak 25 --out spiral.svg', 'construct tak 100 --tokens 5000 --json'];
  defineAction(
    command,
    { options: ['replies'], formats: [...BOARD_FORMATS, 'csv'], examples },
    async (run) => {
      const game = await readGame(run, run.args[0]);
      await answerRange(run, run.args[1], {
        ask: (size: BoardSize) => constructQuestion({ game, size, tokens: run.flags.tokens }),
        solve: constructPenult,
        report: reportOf,
      });
    },
  );
}

export function reportOf(result: ConstructResult): Report {
  const { question, status, tokens, board, construction } = result;
  return {
    json: result,
    text: textOf(result),
    exhibits: board ? [exhibit(question, board)] : [],
    // The rules have accepted the board, and nothing more is claimed.
    standing: board ? 'certified' : undefined,
    rows: [{ status, tokens, construction }],
  };
}

function textOf({ question, status, tokens, board, construction, reason }: ConstructResult): string {
  const boards = `${question.size.join('x')} penults of Tak`;
  const count = plural(tokens ?? question.tokens ?? 0, 'token');
  if (status === 'none') return `There are no ${boards} with ${count}: ${reason}.`;
  if (!board) return `Whether there are ${boards} with ${count} is not settled: ${reason}.`;
  return paragraphs(
    `Among the ${boards} is this ${construction}, with ${count}.`,
    writeBoard(board),
    "The game's rules have accepted it.",
  );
}
