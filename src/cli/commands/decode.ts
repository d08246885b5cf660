import type { Command } from 'commander';
import { decodeAnswer } from '../../penults/commands/exchange.js';
import { defineAction } from '../common/define.js';
import { BOARD_FORMATS, RESTRICTIONS, readQuestion, withGameAndSize } from '../common/questions.js';
import { EXIT } from '../common/report.js';
import { nameOf } from '../common/run.js';
import { ONE_SIZE_HELP } from '../common/sizes.js';
import { reportOf } from './find.js';

const MAX_ANSWER_BYTES = 256 * 2 ** 20;

export function define(command: Command): void {
  withGameAndSize(command, ONE_SIZE_HELP).argument(
    '<file>',
    "a SAT solver's output, MiniSat's result file or an LP solution; - for standard input",
  );
  const options = [...RESTRICTIONS, 'timeLimit', 'threads', 'replies'] as const;
  defineAction(
    command,
    { options, formats: BOARD_FORMATS, examples: ['decode tak 7 answer.txt --tokens ..21'] },
    async (run) => {
      const question = await readQuestion(run, 'decode');
      const file = run.args[2];
      const result = await decodeAnswer(question, await run.read(file, MAX_ANSWER_BYTES), {
        ...run.options,
        file: nameOf(file),
      });
      const report = reportOf({ ...result, basis: null }, {});
      const texts = {
        found: report.text,
        none: "The solver says that its formula has no solution. So there is no such board, provided that it solved this question's formula.\nNot certified: no proof was checked.",
        undecided: result.reason
          ? `The solver's board does not answer the question: ${result.reason}.`
          : 'Undecided: the answer settles nothing.',
      };
      run.emit({ ...report, text: texts[result.status], exit: result.reason ? EXIT.checkFailed : undefined });
    },
  );
}
