import { join } from 'node:path';
import type { Command } from 'commander';
import { findWinner, type WinnerOptions, type WinnerResult } from '../../impartial/winners/winner.js';
import { requireFolderOfCertificates } from '../../io/certificate-folders.js';
import { boardPicture } from '../../io/pictures/board.js';
import { writeBoard } from '../../io/readers/boards.js';
import { storedEvidence } from '../../solve/ledger/ledger.js';
import { indexOf } from '../../trusted/base/board.js';
import { plural } from '../../trusted/base/text.js';
import {
  placementInWords,
  startOf,
  type WinnerQuestion,
  winnerInWords,
  winnerQuestionOf,
} from '../../trusted/impartial/question.js';
import { boardOf, isTerminal } from '../../trusted/placement/games.js';
import { defineAction, PICTURE_FORMATS } from '../common/define.js';
import { GAME_HELP, isSize, readBoardFile, readGame, SIZE_HELP } from '../common/inputs.js';
import { needsRange } from '../common/layout.js';
import { answerRange } from '../common/range.js';
import { closingLine, paragraphs, type Report } from '../common/report.js';

export function define(command: Command): void {
  command
    .argument('<game>', GAME_HELP)
    .argument('<size|file>', `${SIZE_HELP}; or a file of boards to play from`)
    .option('--no-mirror', 'search even where a mirror wins: the certificate then rests on the rules alone');
  defineAction<Pick<WinnerOptions, 'mirror'>>(
    command,
    {
      options: [
        'certify',
        'certificate',
        'proofFormat',
        'solver',
        'memory',
        'timeLimit',
        'threads',
        'seed',
        'layout',
      ],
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
        const ask = (size: [number, number]): WinnerQuestion => winnerQuestionOf({ game, size });
        return answerRange(run, where, { ask, solve: findWinner, report: reportOf });
      }
      if (run.flags.layout) throw needsRange();
      const { certificate } = run.flags;
      const searches = (await readBoardFile(run, where)).map((board, i, all) => ({
        question: winnerQuestionOf({ game, board }),
        options: {
          ...run.options,
          certificate: certificate && all.length > 1 ? join(certificate, `board-${i + 1}`) : certificate,
        },
      }));
      if (searches.length > 1) requireFolderOfCertificates(certificate);
      for (const { question, options } of searches) storedEvidence(question, options);
      for (const { question, options } of searches) {
        if (!run.signal.aborted) run.emit(reportOf(await findWinner(question, options), options));
      }
    },
  );
}

export function reportOf(result: WinnerResult, options: WinnerOptions = {}): Report {
  const { question, status, winner, move, mirror, searched } = result;
  const { game, filled } = startOf(question);
  const board = boardOf(game, filled);
  const what = placementInWords({ ...question, board: null }) + (question.board ? ' from this board' : '');
  const cell = move && `[${move.join(', ')}]`;
  const headline = winner
    ? `${winnerInWords(question, winner)} wins ${what}${cell ? `, by playing ${cell}` : ''}.`
    : `Who wins ${what} is not settled after ${plural(searched, 'position')}.`;
  return {
    json: result,
    text: paragraphs(
      headline,
      question.board && writeBoard(board),
      strategyLine(result),
      basisLine(result, options),
    ),
    pictures: () => [boardPicture(question.game, board, { caption: headline, move, explain: false })],
    rows: [{ status, winner, strategy: winner && (mirror ? 'mirror' : 'search'), move: cell }],
    entry: winner,
  };
}

function strategyLine({ question, move, mirror, positions }: WinnerResult): string | null {
  const { game, filled } = startOf(question);
  if (move) filled[indexOf(game, move)] = 1;
  if (isTerminal(game, filled)) return move ? 'That ends play.' : 'Play has already ended.';
  const start = 'Strategy: end play if one move does, and otherwise';
  if (mirror) return `${start} answer each move with its ${mirror} image.`;
  return positions ? `${start} move into a table of ${plural(positions, 'P-position')}.` : null;
}

function basisLine(result: WinnerResult, { certificate }: WinnerOptions): string {
  const { status, certified, winner, mirror } = result;
  if (certified) return closingLine(result, { certificate });
  if (!winner) return closingLine(result, {});
  if (status === 'undecided')
    return 'Not certified: the search is complete, but its table was not finished and checked.';
  const basis = mirror ? "the solver's word that the mirror never fails" : 'an exhaustive search';
  return `Not certified: this rests on ${basis}. --certify checks a proof.`;
}
