import { join } from 'node:path';
import type { Command } from 'commander';
import { findWinner, type WinnerOptions, type WinnerResult } from '../../impartial/winners/winner.js';
import { requireFolderOfCertificates } from '../../io/certificate-folders.js';
import { boardPicture } from '../../io/pictures/board.js';
import { writeBoard } from '../../io/readers/boards.js';
import { storedEvidence } from '../../solve/ledger/ledger.js';
import { indexOf } from '../../trusted/base/board.js';
import { plural } from '../../trusted/base/text.js';
import { isPlane } from '../../trusted/boards/geometry.js';
import type { BoardSize } from '../../trusted/boards/size.js';
import {
  moveName,
  placementInWords,
  startOf,
  type WinnerQuestion,
  winnerInWords,
  winnerQuestionOf,
} from '../../trusted/impartial/question.js';
import { boardOf, isTerminal } from '../../trusted/placement/games.js';
import { defineAction, PICTURE_FORMATS } from '../common/define.js';
import { GAME_HELP, readGame } from '../common/inputs.js';
import { needsRange } from '../common/layout.js';
import { readPositions } from '../common/positions.js';
import { answerRange } from '../common/range.js';
import { closingLine, paragraphs, type Report } from '../common/report.js';
import { isSize, SIZE_HELP } from '../common/sizes.js';

export function define(command: Command): void {
  command
    .usage('[options] <game> [size] [file]')
    .argument('<game>', GAME_HELP)
    .argument('<size>', SIZE_HELP)
    .argument('[file]', 'positions to play from; on a plain rectangle, the size may be left out')
    .option('--misere', 'whoever ends play loses')
    .option(
      '--no-mirror',
      'search even where a mirror strategy wins, so that the certificate needs no encoding',
    );
  defineAction<Pick<WinnerOptions, 'mirror'> & { misere?: boolean }>(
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
        'winner tic-diagonals 3x3x3 --misere',
      ],
    },
    async (run) => {
      const [[name, ...words], { misere }] = [run.args, run.flags];
      const game = await readGame(run, name);
      const solve = (
        question: WinnerQuestion,
        { misere: _, ...options }: typeof run.options,
      ): Promise<WinnerResult> => findWinner(question, options);
      if (words.length === 1 && isSize(words[0])) {
        const ask = (size: BoardSize): WinnerQuestion => winnerQuestionOf({ game, size, misere });
        return answerRange(run, words[0], { ask, solve, report: reportOf });
      }
      if (run.flags.layout) throw needsRange();
      const { size, boards } = await readPositions(run, words, 'winner');
      const { certificate } = run.flags;
      const searches = boards.map((board, i, all) => ({
        question: winnerQuestionOf({ game, size, board, misere }),
        options: {
          ...run.options,
          certificate: certificate && all.length > 1 ? join(certificate, `board-${i + 1}`) : certificate,
        },
      }));
      if (searches.length > 1) requireFolderOfCertificates(certificate);
      for (const { question, options } of searches) storedEvidence(question, options);
      for (const { question, options } of searches) {
        if (!run.signal.aborted) run.emit(reportOf(await solve(question, options), options));
      }
    },
  );
}

export function reportOf(result: WinnerResult, options: WinnerOptions = {}): Report {
  const { question, status, winner, move, mirror, searched } = result;
  const { game, filled } = startOf(question);
  const board = boardOf(game, filled);
  const what = placementInWords({ ...question, board: null }) + (question.board ? ' from this board' : '');
  const cell = move && moveName(question, move);
  const headline = winner
    ? `${winnerInWords(question, winner)} wins ${what}${cell ? `, by playing ${cell}` : ''}.`
    : `Who wins ${what} is not settled after ${plural(searched, 'position')}.`;
  return {
    json: result,
    text: paragraphs(
      headline,
      question.board && writeBoard(board, question.size),
      strategyLine(result),
      basisLine(result, options),
    ),
    pictures: () => [
      boardPicture(question.game, board, { size: question.size, caption: headline, move, explain: false }),
    ],
    rows: [{ status, winner, strategy: winner && (mirror ? 'mirror' : 'search'), move: cell }],
    entry: winner,
  };
}

function strategyLine({ question, move, mirror, positions }: WinnerResult): string | null {
  const { game, filled } = startOf(question);
  if (move) filled[indexOf(game, move)] = 1;
  if (isTerminal(game, filled)) return move ? 'That ends play.' : 'Play has already ended.';
  const start = question.misere ? 'Strategy: always' : 'Strategy: end play if one move does, and otherwise';
  if (mirror)
    return `${start} answer each move with its ${mirror} image${isPlane(game.board) ? '' : ' in the rows that a position is written in'}.`;
  return positions ? `${start} move into a table of ${plural(positions, 'P-position')}.` : null;
}

function basisLine(result: WinnerResult, { certificate }: WinnerOptions): string {
  const { status, certified, winner, mirror } = result;
  if (certified) return closingLine(result, { certificate });
  if (!winner) return closingLine(result, {});
  if (status === 'undecided')
    return 'Not certified: the search is complete, but its table was not finished and checked.';
  const source = mirror
    ? 'the solver found that the mirror never fails'
    : 'the answer comes from an exhaustive search';
  return `Not certified: ${source}, without a proof. --certify checks a proof.`;
}
