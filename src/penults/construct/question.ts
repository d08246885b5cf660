// What `construct` and `bounds` are asked about: Tak or a variant, with no restriction.

import { z } from 'zod';
import { InputError } from '../../trusted/base/errors.js';
import { parseAs } from '../../trusted/base/json.js';
import { boardSizeOf, requireRectangle } from '../../trusted/boards/size.js';
import type { PenultQuestion } from '../../trusted/placement/question.js';
import { gameTitle, requireGame } from '../../trusted/placement/rules.js';

export const TAK_GAMES = ['tak', 'tak-hex', 'tak-king'] as const;
export type TakGame = (typeof TAK_GAMES)[number];

/** The `question` of a result is a query too. */
export interface TakQuery<Name extends TakGame = 'tak'> {
  game?: Name;
  /** The side of a square, or rows and columns. */
  size: number | readonly [rows: number, columns: number] | string;
}

export interface TakQuestion<Command extends string, Name extends TakGame = 'tak'> {
  command: Command;
  game: Name;
  size: [rows: number, columns: number];
}

const querySchema = z.strictObject({
  command: z.string().optional(),
  game: z.unknown().optional(),
  size: z.unknown().optional(),
});

/** `largest` gives the longest side for a game and a shape. */
export function takQuestion<Command extends string, Name extends TakGame>(
  command: Command,
  query: unknown,
  games: readonly Name[],
  largest: (game: Name, isSquare: boolean) => number,
): TakQuestion<Command, Name> {
  const { game: asked = 'tak', size: given } = parseAs(querySchema, query);
  const size = boardSizeOf(given);
  requireRectangle(size, command);
  const [rows, columns] = size;
  const game = games.find((name) => name === asked);
  if (!game) {
    const which = games.length === 1 ? 'Tak alone' : games.join(', ');
    throw new InputError(`${command} is for ${which}; min searches ${gameTitle(requireGame(asked))}`);
  }
  const most = largest(game, rows === columns);
  if (Math.min(rows, columns) < 2 || Math.max(rows, columns) > most) {
    const name = rows === columns ? rows : `${rows}x${columns}`;
    const where = game === 'tak' ? '' : ` for ${game}`;
    throw new InputError(`${command} takes sides from 2 to ${most}${where}, not ${name}`);
  }
  return { command, game, size: [rows, columns] };
}

/** The same boards as a search's question, with just so many tokens if that is given. */
export function asSearch(
  { game, size }: TakQuestion<string, TakGame>,
  tokens?: number,
): PenultQuestion<'min' | 'find'> {
  const plain = { game, size, fix: null, symmetry: [] };
  return tokens === undefined
    ? { command: 'min', ...plain, tokens: null }
    : { command: 'find', ...plain, tokens: { min: tokens, max: tokens } };
}
