import { type Command, Option } from 'commander';
import { writeBoard } from '../../io/readers/boards.js';
import { listPenults } from '../../penults/list.js';
import { wantsProofs } from '../../solve/ledger/ledger.js';
import { InputError } from '../../trusted/base/errors.js';
import { plural } from '../../trusted/base/text.js';
import { penultsInWords } from '../../trusted/placement/query.js';
import { nounOf } from '../../trusted/placement/restrictions.js';
import { askedInWords } from '../common/asked.js';
import { defineAction } from '../common/define.js';
import { isRange } from '../common/inputs.js';
import { closeList } from '../common/list.js';
import { parseWhole } from '../common/options.js';
import {
  answerExhibit,
  BOARD_FORMATS,
  RESTRICTIONS,
  readAsker,
  withGameAndSize,
} from '../common/questions.js';
import { eachSize } from '../common/range.js';

export function define(command: Command): void {
  withGameAndSize(command)
    .option('--up-to-symmetry', 'one board of each class')
    .option('--limit <N>', 'stop after this many boards of each size', parseWhole)
    .addOption(
      new Option('--method <method>', 'by default the sweep on narrow boards').choices(['sat', 'sweep']),
    );
  const options = [
    ...RESTRICTIONS,
    'certify',
    'certificate',
    'proofFormat',
    'solver',
    'memory',
    'timeLimit',
    'threads',
    'seed',
    'replies',
  ] as const;
  const examples = ['list tak 5 --tokens min --up-to-symmetry', 'list tak 4 --tokens 8 --out sheet.svg'];
  defineAction<{ upToSymmetry?: boolean; limit?: number }>(
    command,
    { options, formats: BOARD_FORMATS, examples },
    async (run) => {
      if (run.flags.limit !== undefined && wantsProofs(run.flags))
        throw new InputError(
          'a proof shows that a list is complete, so --limit cannot go with --certify or --certificate',
        );
      const { json, out, upToSymmetry } = run.flags;
      const classes = upToSymmetry ? ', up to symmetry' : '';
      for await (const { question, options } of eachSize(run, run.args[1], await readAsker(run, 'list'))) {
        run.describe(`${askedInWords(question, isRange(run.args[1]) ? run.args[1] : undefined)}${classes}`);
        let number = 0;
        const noun = nounOf(question).replace(/^./, (letter) => letter.toUpperCase());
        const result = await listPenults(
          question,
          (penult) =>
            run.emitListed({
              json: penult,
              // A list may have millions of boards, so make only what is shown.
              text:
                json && !out
                  ? ''
                  : `${noun} ${++number}, with ${plural(penult.tokens, 'token')}:\n${writeBoard(penult.board)}`,
              exhibits: out && [answerExhibit(question, penult.board)],
            }),
          options,
        );
        closeList(
          run,
          { ...result, ...(upToSymmetry && { upToSymmetry }) },
          `${penultsInWords(question)}${classes}`,
          options,
        );
      }
    },
  );
}
