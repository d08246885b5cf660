// A position of a placement game as a question, and a strategy as its answer.

import { z } from 'zod';
import { type Board, type Cell, sizeOf } from '../base/board.js';
import { InputError } from '../base/errors.js';
import { parseAs } from '../base/json.js';
import { type Keys, refuseUnknownKeys } from '../base/keys.js';
import { plural } from '../base/text.js';
import { geometryOf, nameOfCell, requirePosition } from '../boards/geometry.js';
import { requireBoard } from '../boards/rows.js';
import { type BoardSize, boardInWords, type SizeQuery } from '../boards/size.js';
import { boardOf, type Game, isTerminal, type PlacementGame, positionOf } from '../placement/games.js';
import { questionOf } from '../placement/query.js';
import { questionGame } from '../placement/question.js';
import { defined, gameTitle } from '../placement/rules.js';
import { SYMMETRY_NAMES } from '../placement/symmetry.js';

/** A placement game at the start of play on a board, or in a given position. A position alone is on a rectangle. */
export type PlacementQuery = { game: Game; meaning?: '1.1' } & (
  | { size: SizeQuery; board?: readonly string[] | null }
  | { size?: SizeQuery; board: readonly string[] }
);

export type WinnerQuery = PlacementQuery & {
  command?: 'winner';
  /** Whoever ends play loses. */
  misere?: boolean;
};

export interface Placement {
  game: Game;
  size: BoardSize;
  /** Null for the start of the game. */
  board: Board | null;
  /** Only in a question that release 1.1 stored, and that is refused today. */
  meaning?: '1.1';
}

export interface WinnerQuestion extends Placement {
  command: 'winner';
  /** Absent in normal play, where whoever ends play wins. */
  misere?: true;
}

/** The player to move is `first`. */
export type Player = 'first' | 'second';

const PLACEMENT_KEYS: Keys<PlacementQuery> = { game: true, size: true, board: true, meaning: true };

/** Checks a query, and writes it in the one form that results and certificates use. */
export function placementOf(query: unknown): Placement {
  refuseUnknownKeys('the query', query as PlacementQuery, PLACEMENT_KEYS);
  const { board = null, ...asked } = query as PlacementQuery;
  if (asked.size === undefined && !board) throw new InputError('give a size or a board');
  if (asked.game === 'subsets') throw new InputError('subsets is no game, so it has no winner and no value');
  if (board) requireBoard(board, 'X.#');
  const { rows, columns } = sizeOf(board ?? []);
  const { game, size, meaning } = questionOf('find', { ...asked, size: asked.size ?? [rows, columns] });
  if (board) requirePosition(geometryOf(size), board);
  return { game, size, board: board && [...board], ...defined({ meaning }) };
}

const winnerSchema = z.object({ command: z.literal('winner').optional(), misere: z.boolean().optional() });

export function winnerQuestionOf(query: unknown): WinnerQuestion {
  refuseUnknownKeys('the query', query as WinnerQuery, { ...PLACEMENT_KEYS, command: true, misere: true });
  const { misere } = parseAs(winnerSchema, query);
  const placement = placementOf({ ...(query as WinnerQuery), command: undefined, misere: undefined });
  return { command: 'winner', ...placement, ...(misere && { misere }) };
}

export function startOf(placement: Placement): { game: PlacementGame; filled: Uint8Array } {
  const game = questionGame(placement);
  return { game, filled: positionOf(game, placement.board ?? boardOf(game, [])).filled };
}

/** The first player's move, if the strategy is that player's. */
const opening = z.tuple([z.int().nonnegative(), z.int().nonnegative()]).nullable();

export const strategySchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('mirror'), opening, mirror: z.enum(['identity', ...SYMMETRY_NAMES]) }),
  /** Each position is a board with `/` between its rows. */
  z.strictObject({ kind: z.literal('table'), opening, positions: z.array(z.string()) }),
]);

/** After the opening, the winner is the player who has just moved. In normal play, the winner ends play as soon as one move does. */
export type Strategy = z.infer<typeof strategySchema>;
export type MirrorStrategy = Extract<Strategy, { kind: 'mirror' }>;

/** In misère play, a position in which play has ended is won by the player to move, with no move at all. */
export function isWonAlready(question: WinnerQuestion): boolean {
  if (!question.misere) return false;
  const { game, filled } = startOf(question);
  return isTerminal(game, filled);
}

export function winnerAfter(question: WinnerQuestion, opening: Cell | null): Player {
  return opening || isWonAlready(question) ? 'first' : 'second';
}

export function placementInWords({ game, size, board, misere }: Placement & { misere?: true }): string {
  const from = board ? ` from the board ${board.join('/')}` : '';
  return `${gameTitle(game)} on ${boardInWords(size)}${from}${misere ? ' in misère play' : ''}`;
}

/** A vertex or an edge by its name, and any other cell by its row and column. */
export function moveName({ size }: Placement, move: Cell): string {
  const board = geometryOf(size);
  const name = nameOfCell(board, move);
  return board.graph ? `the ${board.ends ? 'edge' : 'vertex'} ${name}` : name;
}

/** Part-way through a game, "the first player" would be read as the one who began it. */
export function winnerInWords({ board }: Placement, winner: Player): string {
  if (!board) return `The ${winner} player`;
  return winner === 'first' ? 'The player to move' : 'The player who is not to move';
}

/** What a strategy shows, once it is checked. */
export function statementOf(
  question: WinnerQuestion,
  strategy: Strategy | undefined,
): { claim: { winner: Player | null; move: Cell | null }; finished: boolean; words: string } {
  if (!strategy) {
    const words = `Nothing is shown yet about who wins ${placementInWords(question)}.`;
    return { claim: { winner: null, move: null }, finished: false, words };
  }
  const [winner, move] = [winnerAfter(question, strategy.opening), strategy.opening];
  const means =
    strategy.kind === 'mirror'
      ? `the ${strategy.mirror} mirror`
      : `a table of ${plural(strategy.positions.length, 'P-position')}`;
  const how = move
    ? `by playing ${moveName(question, move)} and then following ${means}`
    : `by following ${means}`;
  const why = isWonAlready(question) ? 'since the other player has ended play' : how;
  return {
    claim: { winner, move },
    finished: true,
    words: `${winnerInWords(question, winner)} wins ${placementInWords(question)}, ${why}.`,
  };
}
