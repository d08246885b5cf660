// "Some position of this class has between `least` and `most` tokens", as a formula.
//
// Every such position, or an image of it under a symmetry of the question, extends to a model. That is all that a
// refutation needs. The files that this one calls each give their part of the argument.

import { type BoardSpec, gridOf } from './boards.js';
import { CLASSES } from './classes.js';
import { Cnf, type Cut, FALSE, type Formula, type Literal, TRUE } from './formula/cnf.js';
import { lexAtMost } from './formula/lex.js';
import { atLeast, atMost } from './formula/totalizer.js';
import { type GameRules, type GridGame, gameOn } from './games.js';
import type { Grid } from './grid.js';
import { countOrbits, encodeRoadsWithLemmas } from './penults-2.js';
import { type Ranges, type Restrictions, restrictionsOn } from './restrictions.js';
import { encodeRoads } from './roads.js';
import { axisSwaps, lineSwaps, motions, shifts } from './symmetry.js';
import { encodeWinningSets } from './winning-sets.js';

/** The parts of a question that the formula depends on. */
export interface PenultSpec extends Restrictions {
  game: GameRules;
  size: BoardSpec;
  /** Penults by default. */
  class?: keyof typeof CLASSES;
  /** Of a question that release 1.1 stored; see `gameOn`. */
  meaning?: '1.1';
  /** The only permutations that symmetry breaking may use. A game of roads takes only motions of the board. */
  candidates?: number[][];
}

/** Which of the question's formulas. */
export interface PenultSubject extends Ranges {
  symmetryBreaking: boolean;
  /** Of the encoding. Absent for version 1, which version 2 differs from only for penults of a game of roads. */
  version?: 2;
  /** Release 1.1 did not use the shifts of a cylinder or a torus to break symmetry. */
  withoutShifts?: true;
  /** Every model is a position of the class, with no cuts. It goes with version 1, and no certificate has it. */
  exact?: true;
}

/** The latest version. */
export const PENULT_ENCODING = { name: 'penults', version: 2 } as const;

/** The variable that is true when the cell, counted row by row from 0, holds a token. */
export const tokenVariable = (cell: number): Literal => cell + 2;

export function encodePenults(spec: PenultSpec, subject: PenultSubject, cuts: readonly Cut[] = []): Formula {
  const cnf = new Cnf(subject.exact);
  const grid = gridOf(spec.size);
  const tokens = grid.cells.map((cell) => cnf.variable(`x${grid.name(cell)}`));
  for (const hole of grid.holes) {
    cnf.clause([-tokens[hole]]);
    tokens[hole] = FALSE;
  }
  const game = gameOn(spec.game, grid, spec);
  const filled = game.removal ? tokens.map((token) => -token) : tokens;
  const wanted = CLASSES[spec.class ?? 'penult'];
  const { version = 1 } = subject;
  const isTuned = version === 2 && 'steps' in game && wanted === CLASSES.penult;
  const rules = isTuned
    ? encodeRoadsWithLemmas(cnf, grid, game, filled, spec)
    : 'steps' in game
      ? encodeRoads(cnf, grid, game, filled, wanted)
      : encodeWinningSets(cnf, game.quotas, filled, grid.open, wanted);

  const restrictions = restrictionsOn(grid, spec, subject);
  restrictions.clauses(cnf, tokens);
  const heavy = isTuned
    ? countOrbits(cnf, grid, tokens, spec, subject.tokens)
    : countCells(cnf, grid, tokens, game, subject.tokens);
  if (subject.symmetryBreaking) {
    const word = rules.word(grid.cells);
    for (const image of candidatesFor(spec, grid, game, subject)) {
      if (rules.keptBy(image) && restrictions.keptBy(image)) lexAtMost(cnf, word, rules.word(image));
    }
  }
  // The cuts come last, so that adding one does not renumber any other variable.
  for (const cut of cuts) for (const part of [rules, restrictions]) part.cut(cut);
  // Cubes on the weights of the halves and quarters, and on the sides that the centre is near, repeat the least work.
  const [half, , ...parts] = heavy;
  const splitting =
    'steps' in game
      ? [half ?? TRUE, ...rules.splitting.slice(0, 4), ...parts.slice(0, 12), ...rules.splitting.slice(4)]
      : [];
  return cnf.formula(
    { ...PENULT_ENCODING, version },
    splitting.filter((literal) => Math.abs(literal) !== TRUE),
  );
}

/**
 * Bounds the number of tokens. A proof is shortest when the counter's partial sums match the argument for the bound. A
 * road game needs tokens in every block, so "at most" counts by blocks. It needs gaps in every row, so "at least"
 * counts by rows.
 */
function countCells(
  cnf: Cnf,
  grid: Grid,
  tokens: Literal[],
  game: GridGame,
  [least, most]: Ranges['tokens'],
): Literal[] {
  const rows = grid.rowsOf(tokens);
  const heavy = atMost(cnf, 'steps' in game ? grid.blocksOf(tokens) : rows, most);
  atLeast(cnf, rows, least);
  return heavy;
}

/** A candidate is used only once it is seen to keep both the rules and the restrictions. */
export function candidatesFor(
  { candidates, game: rules }: PenultSpec,
  grid: Grid,
  game: GridGame,
  { withoutShifts }: Pick<PenultSubject, 'withoutShifts'> = {},
): number[][] {
  if (candidates) return candidates;
  const { axes, features } = grid;
  const inPlane = (): number[][] => [...motions(grid), ...('steps' in game ? [] : lineSwaps(grid))];
  const own = features.symmetries?.(grid) ?? (axes.length === 2 ? inPlane() : axisSwaps(grid));
  const given = typeof rules === 'object' && !('steps' in rules) ? rules.symmetries : [];
  const all = [...own, ...(withoutShifts ? [] : shifts(grid)), ...(given ?? [])];
  return all.filter((image) => grid.open.every((cell) => !grid.holes.has(image[cell])));
}
