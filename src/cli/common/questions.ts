// What the commands of the form `COMMAND GAME SIZE` share: their options, their question, and the captions of their boards.

import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import type { Verdict } from '../../io/positions/verdict.js';
import { MAX_BOARD_BYTES, readBoards } from '../../io/readers/boards.js';
import { MAX_WEIGHTS_BYTES, readMatrix } from '../../io/readers/weights.js';
import { idleCells } from '../../penults/commands/idle-cells.js';
import { type Board, countTokens, sizeName, sizeOf } from '../../trusted/base/board.js';
import { InputError } from '../../trusted/base/errors.js';
import { plural } from '../../trusted/base/text.js';
import { geometryOf } from '../../trusted/boards/geometry.js';
import { type BoardSize, boardName, isRectangle } from '../../trusted/boards/size.js';
import { parseScore } from '../../trusted/placement/condition-text.js';
import { scoreOf } from '../../trusted/placement/conditions.js';
import type { Game } from '../../trusted/placement/games.js';
import { questionOf } from '../../trusted/placement/query.js';
import type { PenultCommand, PenultQuestion } from '../../trusted/placement/question.js';
import type { RestrictionName } from '../../trusted/placement/restrictions.js';
import { nounOf } from '../../trusted/placement/restrictions.js';
import { gameTitle } from '../../trusted/placement/rules.js';
import { PICTURE_FORMATS } from './define.js';
import type { Format } from './formats.js';
import { GAME_HELP, readGame } from './inputs.js';
import type { OptionName } from './options.js';
import { type Exhibit, LEAN_RECTANGLES } from './report.js';
import { nameOf, type Run } from './run.js';
import { readSize, SIZE_HELP } from './sizes.js';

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
): Promise<(size: BoardSize) => PenultQuestion<C>> {
  const queryFor = await readQueries(run);
  return (size) => {
    const question = questionOf(command, { ...queryFor(size), size });
    if (!isRectangle(question.size)) run.refuseFormat('lean', LEAN_RECTANGLES);
    run.doubt(idleCells(question.game, geometryOf(question.size)));
    return question;
  };
}

export async function readQuestion<C extends PenultCommand>(
  run: Run,
  command: C,
): Promise<PenultQuestion<C>> {
  return (await readAsker(run, command))(await readSize(run, run.args[1], command));
}

/** The game and the restrictions, for a strip. */
export async function readQuery(run: Run): Promise<object> {
  return (await readQueries(run))();
}

/** The same for any board, on which it depends how a file of fixed cells or of weights is read. */
async function readQueries(run: Run): Promise<(size?: BoardSize) => object> {
  if (run.flags.proofFormat && run.flags.certificate === undefined)
    throw new InputError('--proof-format applies only to a certificate, which keeps the proofs');
  if (run.flags.class && run.flags.class !== 'penult')
    run.refuseFormat('lean', 'a Lean file of boards holds only penults');
  const game = await readGame(run, run.args[0]);
  const [fixFor, scoreFor] = [await readFix(run), await readScore(run)];
  const { tokens, symmetry, where } = run.flags;
  return (size): { game: Game } & Record<RestrictionName, unknown> => ({
    game,
    tokens,
    fix: fixFor(size),
    symmetry,
    where,
    class: run.flags.class,
    score: scoreFor(size),
  });
}

async function readFix(run: Run): Promise<(size?: BoardSize) => Board | undefined> {
  const { fix: path } = run.flags;
  if (path === undefined) return () => undefined;
  const [bytes, file] = [await run.read(path, MAX_BOARD_BYTES), nameOf(path)];
  return (size) => {
    const [fix, second] = readBoards(bytes, file, { free: true, size });
    if (second) throw new InputError('--fix takes one board, and there are several', { file });
    return fix;
  };
}

/** A sum wins over a file of that name. */
async function readScore(run: Run): Promise<(size?: BoardSize) => string | number[][] | undefined> {
  const { score } = run.flags;
  if (score === undefined) return () => undefined;
  try {
    parseScore(score);
    return () => score;
  } catch (error) {
    if (score !== '-' && !existsSync(score) && !/\.[a-z]+$/i.test(score)) throw error;
    const bytes = await run.read(score, MAX_WEIGHTS_BYTES);
    return (size) => readMatrix(bytes, nameOf(score), size ? geometryOf(size) : undefined);
  }
}

/** Without a `size`, the board is a plain rectangle. */
export function exhibit(
  { game, size }: { game: Game; size?: BoardSize },
  board: Board,
  what = 'penult',
  more: string[] = [],
): Exhibit {
  const isNamed = typeof game === 'string' ? game !== 'subsets' : game.name;
  const name = size ? boardName(size) : sizeName(sizeOf(board));
  const caption = [
    `${isNamed ? `${gameTitle(game).replace(/^./, (letter) => letter.toUpperCase())}, ` : ''}${name}: ${what}`,
    plural(countTokens(board), 'token'),
    ...more,
  ].join(', ');
  return { game, board, caption, ...(size && !isRectangle(size) && { size }) };
}

/** A board with what the rules say of it. `subsets` has no rules to say anything. */
export function verdictExhibit(game: Game, { size, board, class: found }: Verdict): Exhibit {
  if (game === 'subsets') return { ...exhibit({ game, size }, board, 'position'), explain: false };
  return exhibit({ game, size }, board, found === 'other' ? 'not a penult' : found);
}

/** A board that answers the question, with its class, conditions and score in the caption. */
export function answerExhibit(question: PenultQuestion, board: Board): Exhibit {
  const { where = [], score } = question;
  const more = [...where.map(({ text }) => text), ...(score ? [`score ${scoreOf(score, board)}`] : [])];
  // Only in these classes is a road or a winning move the reason that the board is shown.
  const explain = [undefined, 'ult', 'terminal'].includes(question.class);
  return { ...exhibit(question, board, nounOf(question), more), ...(!explain && { explain }) };
}
