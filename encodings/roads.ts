// Positions of a game of roads, such as Tak.
//
// A board is a penult exactly when every road needs two more tokens at least, and every empty cell lies on a road
// that needs just two. For each side, a cell is
//   near  when it is on the side, or next to a near token: a chain reaches it through no empty cell;
//   far   when it is on the side, next to a near cell, or next to a far token: through one empty cell at most.
// So no cell is near two opposite sides, and each empty cell is near one side and far from its opposite.
//
// reach.ts rules out circular reach, except round a cycle of tokens. In Tak such a cycle would surround empty cells,
// which no penult does. The other classes can, and so need cuts. They use only near: a token that is near two opposite
// sides lies on a road, and an empty cell that is near both completes one.

import type { ClassRule } from './classes.js';
import { type Cnf, type Literal, TRUE } from './formula/cnf.js';
import type { EncodedRules, Roads } from './games.js';
import type { Grid } from './grid.js';
import { addCut, type Reach, reaches } from './reach.js';
import { keepsNeighbours } from './symmetry.js';

export interface EncodedRoads extends EncodedRules {
  /** One for each side. Only penults have `far`. */
  near: Reach[];
  far: Reach[];
  /** The side that each side goes to under a motion. */
  sideImages(image: number[]): number[];
}

/** Symmetry breaking compares this many cells; the rest of the board seldom breaks a tie. */
const COMPARED_CELLS = 16;

export function encodeRoads(
  cnf: Cnf,
  grid: Grid,
  roads: Roads,
  tokens: Literal[],
  { gap, tight }: ClassRule,
  nearPointers = true,
): EncodedRoads {
  const neighbours = grid.neighbours(roads.steps);
  const sides = roads.sides.map((cells) => new Set(cells));

  const reach = reaches(cnf, neighbours, tokens);
  const near = sides.map((side) =>
    reach(
      grid.cells.map((c) => (side.has(c) ? [TRUE] : [])),
      nearPointers,
    ),
  );
  const far = (gap === 2 ? near : []).map(({ cell }) =>
    reach(grid.cells.map((c) => (cell[c] === TRUE ? [TRUE] : neighbours[c].map((next) => cell[next])))),
  );

  const starts = [0, 2].filter((side) => side < sides.length);
  /** For each direction, that the cell is empty or a token, and is near both sides. */
  const between = (c: number, content: Literal): Literal[][] =>
    starts.map((side) => [content, near[side].cell[c], near[side + 1].cell[c]]);
  const tightAt = (c: number): Literal[] =>
    gap === 2
      ? near.map(({ cell }, side) => cnf.and([cell[c], far[side ^ 1].cell[c]]))
      : between(c, gap === 1 ? -tokens[c] : tokens[c]).map((road) => cnf.and(road));
  for (const c of grid.open) {
    if (gap > 0) for (const road of between(c, gap === 1 ? tokens[c] : TRUE)) cnf.implies(road, []);
    // True of every penult, since the empty cell before this token would win. It is what rules out rings in Tak.
    for (const side of far.keys()) cnf.clause([-near[side].token[c], -far[side ^ 1].cell[c]]);
    if (tight === 'each') cnf.clause([tokens[c], ...tightAt(c)]);
  }
  if (tight === 'some') cnf.clause(grid.open.flatMap(tightAt));

  const centre = grid.fromCentre();
  const sideImages = (image: number[]): number[] =>
    sides.map((side) =>
      sides.findIndex((other) => other.size === side.size && [...side].every((c) => other.has(image[c]))),
    );
  return {
    near,
    far,
    sideImages,
    // Only motions and shifts of the board are offered, and these keep opposite sides opposite.
    keptBy: (image) => !sideImages(image).includes(-1) && keepsNeighbours(neighbours, image),
    // The word says which sides the central tokens are joined to. That tells a board from its images far better than
    // the tokens do.
    word: (image) => {
      const turned = sideImages(image);
      return centre
        .slice(0, COMPARED_CELLS)
        .flatMap((c) => turned.map((side) => -near[side].token[image[c]]));
    },
    cut: (cells) => {
      for (const each of [...near, ...far]) addCut(cnf, neighbours, each, cells);
    },
    splitting: [...near.map(({ cell }) => cell[centre[0]]), ...centre.map((c) => tokens[c])],
  };
}
