import { z } from 'zod';
import { type Verdict, verdictOn } from '../io/verdict.js';
import { type Cell, sizeOf } from '../trusted/base/board.js';
import { parseAs } from '../trusted/base/json.js';
import { refuseUnknownKeys } from '../trusted/base/keys.js';
import { CLASS_NAMES, classFault } from '../trusted/placement/analysis.js';
import { conditionsOf } from '../trusted/placement/condition-query.js';
import { conditionFault } from '../trusted/placement/conditions.js';
import type { Game } from '../trusted/placement/games.js';
import { placementGame, positionOf } from '../trusted/placement/games.js';
import type { PenultQuery } from '../trusted/placement/query.js';
import { requireGame } from '../trusted/placement/rules.js';
import { requireSymmetries } from '../trusted/placement/symmetry.js';

export interface VerifyResult extends Verdict {
  game: Game;
  /** Here only if a class or conditions were asked for: each that the board fails, with why and where. */
  failed?: { condition: string; reason: string; cells: Cell[] }[];
}

/** What the rules say of a board (rows of `X` and `.`), and why. It takes time linear in the cells. */
export function verifyBoard(
  game: Game,
  board: readonly string[],
  asked: Pick<PenultQuery, 'class' | 'where'> = {},
): VerifyResult {
  refuseUnknownKeys('what verifyBoard is asked', asked, { class: true, where: true });
  const rules = requireGame(game);
  const verdict = { game: rules, ...verdictOn(rules, board) };
  const played = placementGame(rules, sizeOf(board));
  requireSymmetries(rules, played);
  const wanted = parseAs(z.enum(CLASS_NAMES).optional(), asked.class, 'the class');
  const conditions = conditionsOf(asked.where) ?? [];
  if (!wanted && conditions.length === 0) return verdict;
  const reason = wanted && classFault(wanted, played, positionOf(played, board).filled);
  const failed = conditions.flatMap((condition) => {
    const fault = conditionFault(condition, board, played);
    return fault ? [{ condition: condition.text, ...fault }] : [];
  });
  return {
    ...verdict,
    failed: [...(reason ? [{ condition: `class ${wanted}`, reason, cells: [] }] : []), ...failed],
  };
}
