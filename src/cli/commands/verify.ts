import type { Command } from 'commander';
import type { Verdict } from '../../io/positions/verdict.js';
import { writeBoard } from '../../io/readers/boards.js';
import { idleCells } from '../../penults/commands/idle-cells.js';
import { type VerifyResult, verifyBoard } from '../../penults/commands/verify.js';
import type { Cell } from '../../trusted/base/board.js';
import { plural } from '../../trusted/base/text.js';
import { geometryOf, nameOfCell } from '../../trusted/boards/geometry.js';
import { boardInWords, isRectangle } from '../../trusted/boards/size.js';
import { type Game, placementGame } from '../../trusted/placement/games.js';
import { gameTitle } from '../../trusted/placement/rules.js';
import { defineAction } from '../common/define.js';
import { GAME_HELP, readGame } from '../common/inputs.js';
import { POSITION_SIZE_HELP, readPositions } from '../common/positions.js';
import { BOARD_FORMATS, verdictExhibit } from '../common/questions.js';
import { EXIT, paragraphs, type Report } from '../common/report.js';

/** Text shows this many cells of a reason. JSON has them all. */
const MOST_SHOWN = 200;

const NAMES = {
  terminal: 'terminal',
  ult: 'an ult',
  penult: 'a penult',
  other: 'neither terminal, an ult nor a penult',
};

export function define(command: Command): void {
  command
    .usage('[options] <game> [size] <file>')
    .argument('<game>', GAME_HELP)
    .argument('<size>', POSITION_SIZE_HELP)
    .argument('[file]', 'one or more positions; - for standard input');
  const examples = [
    'verify tak board.txt',
    'verify dual-tic board.txt --replies --out board.svg',
    'verify subsets torus:5 board.txt --where "each neighbourhood >= 1"',
  ];
  defineAction(
    command,
    { options: ['class', 'where', 'replies'], formats: BOARD_FORMATS, judges: true, examples },
    async (run) => {
      const game = await readGame(run, run.args[0]);
      const { size, boards } = await readPositions(run, run.args.slice(1), 'verify');
      const { class: wanted, where } = run.flags;
      for (const board of boards) {
        const result = verifyBoard(game, board, { size, class: wanted, where });
        run.doubt(idleCells(game, geometryOf(result.size)));
        const isWanted = wanted !== undefined || game === 'subsets' || result.class === 'penult';
        run.emit({
          ...reportOf(result),
          exit: isWanted && !result.failed?.length ? EXIT.answered : EXIT.checkFailed,
        });
      }
    },
  );
}

function reportOf(result: VerifyResult): Report {
  const { game, size, board, tokens, failed } = result;
  const failures = failed?.map(({ condition, reason }) => `It fails "${condition}": ${reason}.`);
  const which = isRectangle(size)
    ? `This ${boardInWords(size)} board`
    : `This position on ${boardInWords(size)}`;
  const isGame = game !== 'subsets';
  return {
    json: result,
    text: paragraphs(
      isGame
        ? `${which} with ${plural(tokens, 'token')} is ${NAMES[result.class]} in ${gameTitle(game)}.`
        : `${which} has ${plural(tokens, 'token')}.`,
      writeBoard(board, size),
      isGame && reason(game, result),
      failures && (failures.join('\n') || 'It meets every condition.'),
    ),
    exhibits: [verdictExhibit(game, result)],
  };
}

function reason(game: Game, { size, move, winningCells, replies, unanswered }: Verdict): string {
  const board = geometryOf(size);
  const name = (cell: Cell): string => nameOfCell(board, cell);
  const some = <T>(items: T[], show: (item: T) => string, between: string): string =>
    items.slice(0, MOST_SHOWN).map(show).join(between) +
    (items.length > MOST_SHOWN ? `${between}and ${items.length - MOST_SHOWN} more, which --json lists` : '');
  if (replies) {
    const lines = some(replies, (pair) => `after ${name(pair.move)}, play ${name(pair.reply)}`, '\n  ');
    return `No move ends play, and each move has a reply that does:\n  ${lines}`;
  }
  if (unanswered)
    return `No move ends play, but these moves have no reply that does: ${some(unanswered, name, ' ')}`;
  const { kind, removal } = placementGame(game, board);
  const what = kind === 'roads' ? 'road' : removal ? 'empty line' : 'winning set';
  const cells = winningCells && `the ${what} ${some(winningCells, name, ' ')}`;
  if (move) return `The move at ${name(move)} ends play: it ${cells ? `makes ${cells}` : 'is the last one'}.`;
  return `Play has ended: ${cells ? `there is ${cells}` : 'no move is left'}.`;
}
