import { join } from 'node:path';
import type { Command } from 'commander';
import { placementInWords, startOf, winnerQuestionOf } from '../../check/winner-question.js';
import { writeBoard } from '../../formats/boards.js';
import { plural } from '../../formats/text.js';
import { indexOf } from '../../rules/board.js';
import { boardOf, isTerminal } from '../../rules/games.js';
import { storedEvidence } from '../../solvers/ledger.js';
import { findWinner, type WinnerOptions, type WinnerResult } from '../../winners/winner.js';
import { defineAction, PICTURE_FORMATS } from '../define.js';
import { GAME_HELP, isSize, parseSizes, readBoardFile, readGame, SIZE_HELP } from '../inputs.js';
import { exhibit, forEachSize } from '../questions.js';
import { closingLine, paragraphs, type Report } from '../report.js';
import { memoryOption } from './grundy.js';

export function define(command: Command): void {
  command
    .argument('<game>', GAME_HELP)
    .argument('<size|file>', `${SIZE_HELP}; or a file of boards to play from`)
    .option('--no-mirror', 'search even where a mirror wins: the certificate then rests on the rules alone')
    .addOption(memoryOption());
  defineAction<Pick<WinnerOptions, 'mirror' | 'memory'>>(
    command,
    {
      options: ['certify', 'certificate', 'solver', 'timeLimit', 'threads', 'seed'],
      formats: [...PICTURE_FORMATS, 'csv'],
      examples: [
        'winner tak 5x7 --certificate tak-5x7',
        'winner tic 1..12 --certify',
        'winner tak board.txt',
      ],
    },
    async (run) => {
      const [game, where] = [await readGame(run, run.args[0]), run.args[1]];
      if (isSize(where)) {
        const questions = parseSizes(where).map((size) => winnerQuestionOf({ game, size }));
        return forEachSize(run, where, questions, async (question, options) =>
          winnerReport(await findWinner(question, options), options),
        );
      }
      const { certificate } = run.flags;
      const searches = (await readBoardFile(run, where)).map((board, i, all) => ({
        question: winnerQuestionOf({ game, board }),
        options: {
          ...run.options,
          certificate: certificate && all.length > 1 ? join(certificate, `board-${i + 1}`) : certificate,
        },
      }));
      for (const { question, options } of searches) storedEvidence(question, options);
      for (const { question, options } of searches) {
        if (!run.signal.aborted) run.emit(winnerReport(await findWinner(question, options), options));
      }
    },
  );
}

function winnerReport(result: WinnerResult, { certificate }: WinnerOptions): Report {
  const { question, status, certified, winner, move, mirror, positions, searched } = result;
  const { game, filled } = startOf(question);
  const what = placementInWords({ ...question, board: null }) + (question.board ? ' from this board' : '');
  const cell = move && `[${move.join(', ')}]`;
  const headline = winner
    ? `The ${winner} player wins ${what}${cell ? `, by playing ${cell}` : ''}.`
    : `Who wins ${what} is not settled after ${plural(searched, 'position')}.`;
  if (move) filled[indexOf(game, move)] = 1;

  let strategy: string | undefined;
  if (winner && isTerminal(game, filled)) strategy = move ? 'That ends play.' : 'Play has already ended.';
  else if (mirror)
    strategy = `Strategy: end play if one move does, and otherwise answer each move with its ${mirror} image.`;
  else if (positions)
    strategy = `Strategy: end play if one move does, and otherwise move into a table of ${plural(positions, 'P-position')}.`;

  let closing = closingLine(result, certified ? { certificate } : {});
  if (status === 'undecided' && winner)
    closing = 'Not certified: the search is complete, but its table was not finished and checked.';
  else if (winner && !certified && !mirror)
    closing = 'Not certified: this rests on an exhaustive search. --certify checks a strategy.';
  else if (winner && !certified)
    closing =
      "Not certified: that the mirror never fails rests on the solver's word. --certify checks a proof.";

  return {
    json: result,
    text: paragraphs(headline, question.board && writeBoard(question.board), strategy, closing),
    exhibits: winner
      ? [
          exhibit(
            question.game,
            boardOf(game, filled),
            cell ? `after the winning move ${cell}` : 'the player to move loses',
          ),
        ]
      : [],
    rows: [{ status, winner, move: cell, certified, strategy: mirror ?? (winner && 'search') }],
  };
}
