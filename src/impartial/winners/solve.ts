// The search for a winner and a table of P-positions. It runs off the main thread.

import { type Cell, cellAt } from '../../trusted/base/board.js';
import { threadTask } from '../../trusted/base/threads.js';
import { maxPositions } from '../../trusted/impartial/table.js';
import { boardOf, type PlacementGame } from '../../trusted/placement/games.js';
import { Table } from '../memo/table.js';
import { throttled } from '../memo/throttle.js';
import { Play } from '../placement/play.js';
import { PlacementSearch } from '../placement/search.js';

export interface WinnerTask {
  game: PlacementGame;
  filled: Uint8Array;
  misere: boolean;
  bytes: number;
  tabulate: boolean;
}

export interface WinnerReport {
  searched: number;
  frontier?: string;
  /** Once known: the winning move, or null if there is none. */
  opening?: Cell | null;
}

/** Reports the answer, and returns the table if it was asked for and is within the limit. */
function solveWinner(
  { game, filled, misere, bytes, tabulate }: WinnerTask,
  report: (report: WinnerReport) => void,
): string[] | undefined {
  const play = new Play(game, filled);
  const onSearch = throttled(() => report({ searched: search.searched, frontier: search.frontier() }));
  const search: PlacementSearch = new PlacementSearch(play, new Table(bytes), onSearch, misere);
  const move = search.moveTo(0);
  report({ searched: search.searched, opening: move === undefined ? null : cellAt(game, move) });
  if (!tabulate) return undefined;
  if (move !== undefined) play.make(move);
  return play.isTerminal() ? [] : reachableTable(game, play, search, misere);
}

/** The P-positions that can arise from this one, when the winner prefers replies that lead to one already listed. */
function reachableTable(
  game: PlacementGame,
  play: Play,
  search: PlacementSearch,
  misere: boolean,
): string[] | undefined {
  const positions: string[] = [];
  // Large enough never to forget: the limit on positions comes first.
  const listed = new Table(2 ** 30);
  const limit = maxPositions(game, play.group);
  /** The moves that do not lose at once. */
  const moves = (): number[] => (misere ? play.quietMoves() : (play.safeMoves() ?? []));
  const list = (): void => {
    listed.set(play.key(), ~0, 1);
    positions.push(boardOf(game, play.filled).join('/'));
    for (const move of moves()) {
      if (positions.length > limit) return;
      play.make(move);
      if (!moves().some((reply) => listed.get(play.keyAfter(reply)) !== 0)) {
        const reply = search.moveTo(0);
        if (reply === undefined) throw new Error('a P-position has a move with no answer');
        play.make(reply);
        list();
        play.undo(reply);
      }
      play.undo(move);
    }
  };
  list();
  return positions.length > limit ? undefined : positions;
}

export const solveWinnerTask = threadTask(import.meta.url, solveWinner);
