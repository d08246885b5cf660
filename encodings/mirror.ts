// "The mirror strategy can fail", as a formula.
//
// The mirror m pairs the empty cells of a symmetric board. Call a position calm when every road or winning set
// lacks two tokens or more. The strategy fails if there are a symmetric position P, which holds the given board,
// and an empty cell c, such that P + c is calm and P + c + m(c) is not. Every such P and c extend to a model, so a
// refutation shows that answering c with m(c) is always safe. A model need not be a failure.
//
// A full board ends play too, but needs no clause: P + c has an odd number of empty cells, so if it has two, it has
// three, and the answer leaves two.

import { type BoardSpec, gridOf } from './boards.js';
import { Cnf, FALSE, type Formula, type Literal, TRUE } from './formula/cnf.js';
import { atMost } from './formula/totalizer.js';
import { type GameRules, gameOn, type Quota } from './games.js';
import { roadsMayFail } from './mirror-roads.js';
import { lacking } from './winning-sets.js';

export const MIRROR_ENCODING = { name: 'mirror', version: 1 };

export interface MirrorSpec {
  game: GameRules;
  size: BoardSpec;
  /** For each cell, row by row, whether a move has been made there or it is a hole. The mirror must keep this. */
  filled: ArrayLike<number>;
  /** The image of each cell. It must be its own inverse, and move every cell that is not filled. */
  mirror: readonly number[];
}

export function encodeMirror({ game: rules, size, filled, mirror }: MirrorSpec): Formula {
  const cnf = new Cnf();
  const grid = gridOf(size);
  const before: Literal[] = [];
  for (const cell of grid.cells) {
    before[cell] = filled[cell] ? TRUE : (before[mirror[cell]] ?? cnf.variable(`filled${grid.name(cell)}`));
  }
  const move = grid.cells.map((cell) => (filled[cell] ? FALSE : cnf.variable(`move${grid.name(cell)}`)));
  cnf.clause(move);
  atMost(cnf, grid.rowsOf(move), 1);
  for (const cell of grid.cells) cnf.implies([move[cell]], [-before[cell]]);
  const moved = grid.cells.map((cell) => cnf.or([before[cell], move[cell]]));
  const answered = grid.cells.map((cell) => cnf.or([moved[cell], move[mirror[cell]]]));

  const game = gameOn(rules, grid);
  if ('steps' in game) roadsMayFail(cnf, grid, game, { mirror, move, moved, answered });
  else setsFail(cnf, game.quotas, moved, answered);
  return cnf.formula(MIRROR_ENCODING);
}

/** For winning sets the failure is stated directly, so the models are exactly the failures. */
function setsFail(cnf: Cnf, quotas: Quota[], moved: Literal[], answered: Literal[]): void {
  for (const quota of quotas) cnf.clause([lacking(cnf, quota, moved, 1)(2)]);
  cnf.clause(quotas.map((quota) => -lacking(cnf, quota, answered, 1)(2)));
}
