import type { Command } from 'commander';
import { writeBoard } from '../../io/readers/boards.js';
import type { Verdict } from '../../io/verdict.js';
import { doubtsAbout } from '../../penults/doubts.js';
import { verifyBoard } from '../../penults/verify.js';
import { type Cell, sizeName, sizeOf } from '../../trusted/base/board.js';
import { plural } from '../../trusted/base/text.js';
import { conditionsOf } from '../../trusted/placement/condition-query.js';
import { type Game, placementGame } from '../../trusted/placement/games.js';
import { gameTitle } from '../../trusted/placement/rules.js';
import { defineAction } from '../common/define.js';
import { GAME_HELP, readBoardFile, readGame } from '../common/inputs.js';
import { BOARD_FORMATS, exhibit } from '../common/questions.js';
import { EXIT, paragraphs } from '../common/report.js';

/** Text shows this many cells of a reason. JSON has them all. */
const MOST_SHOWN = 200;

const NAMES = {
  terminal: 'terminal',
  ult: 'an ult',
  penult: 'a penult',
  other: 'neither terminal, an ult nor a penult',
};

export function define(command: Command): void {
  command.argument('<game>', GAME_HELP).argument('<file>', 'one or more boards; - for standard input');
  const examples = ['verify tak board.txt', 'verify dual-tic board.txt --replies --out board.svg'];
  defineAction(
    command,
    { options: ['class', 'where', 'replies'], formats: BOARD_FORMATS, judges: true, examples },
    async (run) => {
      const game = await readGame(run, run.args[0]);
      const boards = await readBoardFile(run, run.args[1]);
      const { rows, columns } = sizeOf(boards[0]);
      run.doubt(doubtsAbout({ game, size: [rows, columns], where: conditionsOf(run.flags.where) }));
      for (const board of boards) {
        const verdict = verifyBoard(game, board, { class: run.flags.class, where: run.flags.where });
        const failures = verdict.failed?.map(
          ({ condition, reason }) => `It fails "${condition}": ${reason}.`,
        );
        const passes = !failures?.length && (run.flags.class !== undefined || verdict.class === 'penult');
        const headline = `This ${sizeName(sizeOf(board))} board with ${plural(verdict.tokens, 'token')} is ${NAMES[verdict.class]} in ${gameTitle(game)}.`;
        run.emit({
          json: verdict,
          text: paragraphs(
            headline,
            writeBoard(board),
            reason(game, verdict),
            failures && (failures.join('\n') || 'It meets every condition.'),
          ),
          exit: passes ? EXIT.answered : EXIT.checkFailed,
          exhibits: [exhibit(game, board, verdict.class === 'other' ? 'not a penult' : verdict.class)],
        });
      }
    },
  );
}

function reason(game: Game, { board, move, winningCells, replies, unanswered }: Verdict): string {
  const name = (cell: Cell): string => `[${cell.join(', ')}]`;
  const some = <T>(items: T[], show: (item: T) => string, between: string): string =>
    items.slice(0, MOST_SHOWN).map(show).join(between) +
    (items.length > MOST_SHOWN ? `${between}and ${items.length - MOST_SHOWN} more, which --json lists` : '');
  if (replies) {
    const lines = some(replies, (pair) => `after ${name(pair.move)}, play ${name(pair.reply)}`, '\n  ');
    return `No move ends play, and each move has a reply that does:\n  ${lines}`;
  }
  if (unanswered)
    return `No move ends play, but these moves have no reply that does: ${some(unanswered, name, ' ')}`;
  const { kind, removal } = placementGame(game, sizeOf(board));
  const what = kind === 'roads' ? 'road' : removal ? 'empty line' : 'winning set';
  const cells = winningCells && `the ${what} ${some(winningCells, name, ' ')}`;
  if (move) return `The move at ${name(move)} ends play: it ${cells ? `makes ${cells}` : 'is the last one'}.`;
  return `Play has ended: ${cells ? `there is ${cells}` : 'no move is left'}.`;
}
