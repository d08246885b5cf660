import type { Command } from 'commander';
import { writeBoard } from '../../formats/boards.js';
import { analyse } from '../../rules/analysis.js';
import { countTokens, sizeOf } from '../../rules/board.js';
import { placementGame, positionOf } from '../../rules/games.js';
import { InputError } from '../../support/errors.js';
import { defineAction } from '../define.js';
import { GAME_HELP, readBoardFile, readGame } from '../inputs.js';
import { BOARD_FORMATS, exhibit } from '../questions.js';
import type { Report } from '../report.js';
import type { Run } from '../run.js';

interface Own {
  caption?: string;
  plain?: boolean;
}

export function define(command: Command): void {
  command
    .argument('<game>', `${GAME_HELP}; or window, crossword or hex`)
    .argument('<file>', 'what to draw; - for standard input')
    .option('--caption <text>', 'instead of the usual caption; "" for none')
    .option('--plain', 'only the tokens: no road, winning move or crosses');
  const examples = [
    'draw tak board.txt --replies --out board.svg --out board.tex',
    'draw crossword puzzle.puz --out grid.png',
  ];
  defineAction<Own>(command, { options: ['replies'], formats: BOARD_FORMATS, examples }, async (run) => {
    if (!run.flags.out) throw new InputError('draw needs a file to write, such as --out board.svg');
    for (const report of await boards(run)) run.emit(report);
  });
}

async function boards(run: Run<Run['flags'] & Own>): Promise<Report[]> {
  const game = await readGame(run, run.args[0]);
  return (await readBoardFile(run, run.args[1])).map((board) => {
    const played = placementGame(game, sizeOf(board));
    const found = analyse(played, positionOf(played, board).filled).class;
    const shown = exhibit(game, board, found === 'other' ? 'not a penult' : found);
    return {
      json: { game, class: found, tokens: countTokens(board), size: [played.rows, played.columns], board },
      text: `${shown.caption}\n\n${writeBoard(board)}`,
      exhibits: [{ ...shown, caption: run.flags.caption ?? shown.caption }],
    };
  });
}
