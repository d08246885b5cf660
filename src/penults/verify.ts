import { requireGame } from '../formats/rules.js';
import type { Game } from '../rules/games.js';
import { type Verdict, verdictOn } from '../rules/verify.js';

export interface VerifyResult extends Verdict {
  game: Game;
}

/** What the rules say of a board (rows of `X` and `.`), and why. It takes time linear in the cells. */
export function verifyBoard(game: Game, board: readonly string[]): VerifyResult {
  const rules = requireGame(game);
  return { game: rules, ...verdictOn(rules, board) };
}
