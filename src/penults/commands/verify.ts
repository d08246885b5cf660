import { z } from 'zod';
import { gameOfPosition, type Verdict, verdictOn } from '../../io/positions/verdict.js';
import { withBoardFile } from '../../io/readers/board-files.js';
import type { Cell } from '../../trusted/base/board.js';
import { InputError } from '../../trusted/base/errors.js';
import { parseAs } from '../../trusted/base/json.js';
import { refuseUnknownKeys } from '../../trusted/base/keys.js';
import { boardSizeOf } from '../../trusted/boards/size.js';
import { CLASS_NAMES, classFault } from '../../trusted/placement/analysis.js';
import { conditionsOf } from '../../trusted/placement/condition-query.js';
import { conditionFault } from '../../trusted/placement/conditions.js';
import type { Game } from '../../trusted/placement/games.js';
import { positionOf } from '../../trusted/placement/games.js';
import type { PenultQuery } from '../../trusted/placement/query.js';
import { requireSensible } from '../../trusted/placement/refusals.js';
import { requireGame } from '../../trusted/placement/rules.js';
import { requireSymmetries } from '../../trusted/placement/symmetry.js';

export interface VerifyResult extends Verdict {
  game: Game;
  /** Here only if a class or conditions were asked for: each that the board fails, with why and where. */
  failed?: { condition: string; reason: string; cells: Cell[] }[];
}

/**
 * What the rules say of a board (rows of `X` and `.`, with `#` at each hole), and why. Without a `size`, it is a plain rectangle.
 * It takes time linear in the cells.
 */
export function verifyBoard(
  game: Game,
  board: readonly string[],
  asked: Partial<Pick<PenultQuery, 'size' | 'class' | 'where'>> = {},
): VerifyResult {
  refuseUnknownKeys('what verifyBoard is asked', asked, { size: true, class: true, where: true });
  const rules = requireGame(game);
  const played = gameOfPosition(
    rules,
    board,
    asked.size === undefined ? undefined : boardSizeOf(withBoardFile(asked).size),
  );
  const wanted = parseAs(z.enum(CLASS_NAMES).optional(), asked.class, 'the class');
  if (rules === 'subsets' && (wanted ?? 'any') !== 'any')
    throw new InputError(`subsets is no game, so it has no class ${wanted}: every position counts`);
  const conditions = conditionsOf(asked.where) ?? [];
  requireSensible({ game: rules, size: played.board.size, where: conditions });
  requireSymmetries(rules, played);
  const verdict = { game: rules, ...verdictOn(played, board) };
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
