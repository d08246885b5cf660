// What the commands of the form `COMMAND GAME SIZE` share: one question for each size, and a table for a range.

import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { MAX_WEIGHTS_BYTES, readMatrix } from '../../io/readers/weights.js';
import { type Board, countTokens, sizeName, sizeOf } from '../../trusted/base/board.js';
import { InputError } from '../../trusted/base/errors.js';
import { plural } from '../../trusted/base/text.js';
import { parseScore } from '../../trusted/placement/condition-text.js';
import { scoreOf } from '../../trusted/placement/conditions.js';
import type { Game } from '../../trusted/placement/games.js';
import { questionOf } from '../../trusted/placement/query.js';
import { type PenultCommand, type PenultQuestion, questionSize } from '../../trusted/placement/question.js';
import type { RestrictionName } from '../../trusted/placement/restrictions.js';
import { nounOf } from '../../trusted/placement/restrictions.js';
import { gameTitle } from '../../trusted/placement/rules.js';
import { PICTURE_FORMATS } from './define.js';
import type { Format } from './formats.js';
import { GAME_HELP, isRange, parseSizes, readBoardFile, readGame, SIZE_HELP } from './inputs.js';
import type { OptionName } from './options.js';
import { answerRange } from './range.js';
import type { Exhibit, Report } from './report.js';
import { nameOf, type Run } from './run.js';

export const RESTRICTIONS = ['tokens', 'fix', 'symmetry', 'class', 'where'] as const satisfies OptionName[];

export const SEARCH_OPTIONS = [
  ...RESTRICTIONS,
  ...(['certify', 'certificate', 'proofFormat', 'checkpoint'] as const),
  ...(['symmetryBreaking', 'methodOrSweep', 'solver'] as const),
  ...(['memory', 'timeLimit', 'threads', 'seed', 'queue', 'proofs', 'layout', 'replies'] as const),
] satisfies OptionName[];

export const BOARD_FORMATS = [...PICTURE_FORMATS, 'lean'] satisfies Format[];

export function withGameAndSize(command: Command, sizeHelp = SIZE_HELP): Command {
  return command.argument('<game>', GAME_HELP).argument('<size>', sizeHelp);
}

/** Reads the game and the restrictions, and returns what makes their question for a size. */
export async function readAsker<C extends PenultCommand>(
  run: Run,
  command: C,
): Promise<(size: [number, number]) => PenultQuestion<C>> {
  const query = await readQuery(run);
  return (size) => questionOf(command, { ...query, size });
}

/** The game and the restrictions. */
export async function readQuery(run: Run): Promise<object> {
  if (run.flags.proofFormat && run.flags.certificate === undefined)
    throw new InputError('--proof-format applies only to a certificate, which keeps the proofs');
  const game = await readGame(run, run.args[0]);
  const { tokens, symmetry, where, fix: file } = run.flags;
  const [fix, second] = file === undefined ? [] : await readBoardFile(run, file, { free: true });
  if (file && second)
    throw new InputError('--fix takes one board, and there are several', { file: nameOf(file) });
  const restrictions: Record<RestrictionName, unknown> = {
    tokens,
    fix,
    symmetry,
    where,
    class: run.flags.class,
    score: await readScore(run),
  };
  if (run.flags.class && run.flags.class !== 'penult')
    run.refuseFormat('lean', 'a Lean file of boards holds only penults');
  return { game, ...restrictions };
}

/** A sum wins over a file of that name. */
async function readScore(run: Run): Promise<string | number[][] | undefined> {
  const { score } = run.flags;
  if (score === undefined) return undefined;
  try {
    parseScore(score);
    return score;
  } catch (error) {
    if (score !== '-' && !existsSync(score) && !/\.[a-z]+$/i.test(score)) throw error;
    const [size] = parseSizes(run.args[1]);
    return readMatrix(await run.read(score, MAX_WEIGHTS_BYTES), nameOf(score), questionSize({ size }));
  }
}

export async function readQuestion<C extends PenultCommand>(
  run: Run,
  command: C,
): Promise<PenultQuestion<C>> {
  if (isRange(run.args[1])) throw new InputError(`${command} takes one size, not a range`);
  return (await readAsker(run, command))(parseSizes(run.args[1])[0]);
}

export function forEachSize<Q extends { size: [number, number] }>(
  run: Run,
  sizeWord: string,
  questions: Q[],
  solve: (question: Q, options: Run['options']) => Promise<Report>,
): Promise<void> {
  const ask = (size: number[]): Q => questions.find((each) => `${each.size}` === `${size}`) as Q;
  return answerRange(run, sizeWord, { ask, solve, report: (report) => report });
}

export function exhibit(game: Game, board: Board, what = 'penult', more: string[] = []): Exhibit {
  const title = typeof game === 'string' || game.name ? `${gameTitle(game)}, ` : '';
  const caption = [
    `${title}${sizeName(sizeOf(board))}: ${what}`,
    plural(countTokens(board), 'token'),
    ...more,
  ].join(', ');
  return { game, board, caption: caption.replace(/^./, (letter) => letter.toUpperCase()) };
}

/** A board that answers the question, with its class, conditions and score in the caption. */
export function answerExhibit(question: PenultQuestion, board: Board): Exhibit {
  const { game, where = [], score } = question;
  const more = [...where.map(({ text }) => text), ...(score ? [`score ${scoreOf(score, board)}`] : [])];
  // Only in these classes is a road or a winning move the reason that the board is shown.
  const explain = [undefined, 'ult', 'terminal'].includes(question.class);
  return { ...exhibit(game, board, nounOf(question), more), ...(!explain && { explain }) };
}
