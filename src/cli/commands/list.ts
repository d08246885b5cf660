import { type Command, Option } from 'commander';
import { writeBoard } from '../../io/readers/boards.js';
import {
  type ListedBoard,
  type ListOptions,
  type ListResult,
  listPenults,
} from '../../penults/commands/list.js';
import { wantsProofs } from '../../solve/ledger/ledger.js';
import { InputError } from '../../trusted/base/errors.js';
import { plural } from '../../trusted/base/text.js';
import { penultsInWords } from '../../trusted/placement/query.js';
import type { PenultQuestion } from '../../trusted/placement/question.js';
import { nounOf } from '../../trusted/placement/restrictions.js';
import { askedInWords } from '../common/asked.js';
import { defineAction } from '../common/define.js';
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
import type { Run } from '../common/run.js';
import { readSizes } from '../common/sizes.js';

export function define(command: Command): void {
  withGameAndSize(command)
    .option('--up-to-symmetry', 'list only one board of each class of symmetric boards')
    .option('--limit <N>', 'stop after this many boards of each size', parseWhole)
    .addOption(
      new Option('--method <method>', 'use only this method; by default narrow boards are swept').choices([
        'sat',
        'sweep',
      ]),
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
  defineAction<{ upToSymmetry?: boolean; limit?: number; method?: ListOptions['method'] }>(
    command,
    { options, formats: BOARD_FORMATS, examples },
    async (run) => {
      if (run.flags.limit !== undefined && wantsProofs(run.flags))
        throw new InputError(
          'a proof shows that a list is complete, so --limit cannot go with --certify or --certificate',
        );
      const { upToSymmetry } = run.flags;
      const [ask, range] = [await readAsker(run, 'list'), await readSizes(run, run.args[1])];
      for await (const { question, options } of eachSize(run, range, ask)) {
        describe(run, question, upToSymmetry, range.isRange ? run.args[1] : undefined);
        const result = await listPenults(question, printer(run, question), {
          ...options,
          method: run.flags.method,
        });
        close(run, { ...result, limit: run.flags.limit, upToSymmetry }, options);
      }
    },
  );
}

type Ended = ListResult & { limit?: number; upToSymmetry?: boolean };

/** Shows a saved list again. */
export async function showList(
  run: Run,
  { items, ...result }: Ended & { items: ListedBoard[] },
): Promise<void> {
  describe(run, result.question, result.upToSymmetry);
  const print = printer(run, result.question);
  for (const { board, tokens } of items) await print({ board, tokens });
  close(run, result, {});
}

const classesInWords = (upToSymmetry?: boolean): string => (upToSymmetry ? ', up to symmetry' : '');

function describe(run: Run, question: PenultQuestion, upToSymmetry?: boolean, size?: string): void {
  run.describe(`${askedInWords(question, size)}${classesInWords(upToSymmetry)}`);
}

function printer(run: Run, question: PenultQuestion): (listed: ListedBoard) => Promise<void> | undefined {
  const noun = nounOf(question).replace(/^./, (letter) => letter.toUpperCase());
  const { json, out } = run.flags;
  let number = 0;
  return (listed) =>
    run.emitListed({
      json: listed,
      // A list may have millions of boards, so make only what is shown.
      text:
        json && !out
          ? ''
          : `${noun} ${++number}, with ${plural(listed.tokens, 'token')}:\n${writeBoard(listed.board, question.size)}`,
      exhibits: out && [answerExhibit(question, listed.board)],
    });
}

function close(run: Run, result: Ended, evidence: { certificate?: string }): void {
  const classes =
    result.upToSymmetry && result.group ? `, up to ${result.group}` : classesInWords(result.upToSymmetry);
  closeList(run, result, `${penultsInWords(result.question)}${classes}`, evidence);
}
