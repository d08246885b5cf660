// Penults of a game of roads, such as Tak.
//
// A board is a penult exactly when every road needs two more tokens at least, and every empty cell lies on a road
// that needs just two. For each side, a cell is
//   near  when it is on the side, or next to a near token: a chain reaches it through no empty cell;
//   far   when it is on the side, next to a near cell, or next to a far token: through one empty cell at most.
// So no cell is near two opposite sides, and each empty cell is near one side and far from its opposite.
//
// Those definitions also let a clump of tokens vouch for itself. Therefore each near or far token that has no
// reason of its own points to a neighbour that vouches for it, and no two point to each other.
//
// Sound: in a penult, give near and far their true meanings, and let the pointers follow a spanning forest of the
// tokens towards a token that has a reason. `detours` names the forest. Pointers can still go round a long cycle, so
// a model may be no penult; a cut then rules it out. In Tak such a cycle would surround a hole, and a penult has none.

import { type Cnf, type Cut, FALSE, type Literal, TRUE } from './formula/cnf.js';
import type { EncodedRules } from './games.js';
import type { Grid, Offset } from './grid.js';

/** `near` or `far` for one side. */
interface Reach {
  cell: Literal[];
  /** The cell has that reach and holds a token. */
  token: Literal[];
  /** What gives a cell that reach, other than a neighbouring token that has it. */
  reasons: Literal[][];
}

/** Symmetry breaking compares this many cells; the rest of the board seldom breaks a tie. */
const COMPARED_CELLS = 16;

export function encodeRoads(cnf: Cnf, grid: Grid, steps: readonly Offset[], tokens: Literal[]): EncodedRules {
  const neighbours = grid.neighbours(steps);
  const sides = grid.sides().map((cells) => new Set(cells));
  const skipped = detours(neighbours);

  const reach = (reasons: Literal[][]): Reach => {
    const cell = reasons.map((own) => (own.includes(TRUE) ? TRUE : cnf.variable()));
    const token = grid.cells.map((c) => cnf.and([tokens[c], cell[c]]));
    const pointers = grid.cells.map((c) =>
      neighbours[c].map(() => (cell[c] === TRUE ? FALSE : cnf.variable())),
    );
    for (const c of grid.cells.filter((c) => cell[c] !== TRUE)) {
      cnf.defineOr(cell[c], [...reasons[c], ...neighbours[c].map((next) => token[next])]);
      cnf.implies([token[c]], [...reasons[c], ...pointers[c]]);
      neighbours[c].forEach((next, i) => {
        const pointer = pointers[c][i];
        cnf.implies([pointer], [token[c]]);
        cnf.implies([pointer], [token[next]]);
        if (c < next) cnf.clause([-pointer, -pointers[next][neighbours[next].indexOf(c)]]);
        for (const detour of skipped[c][i]) cnf.clause([-pointer, ...detour.map((via) => -tokens[via])]);
      });
    }
    return { cell, token, reasons };
  };
  const near = sides.map((side) => reach(grid.cells.map((c) => (side.has(c) ? [TRUE] : []))));
  const far = near.map(({ cell }) =>
    reach(grid.cells.map((c) => (cell[c] === TRUE ? [TRUE] : neighbours[c].map((next) => cell[next])))),
  );

  for (const c of grid.cells) {
    for (const side of [0, 2]) cnf.clause([-near[side].cell[c], -near[side + 1].cell[c]]);
    // True of every penult, since the empty cell before this token would win. It is what rules out rings in Tak.
    for (const side of sides.keys()) cnf.clause([-near[side].token[c], -far[side ^ 1].cell[c]]);
    cnf.clause([tokens[c], ...near.map(({ cell }, side) => cnf.and([cell[c], far[side ^ 1].cell[c]]))]);
  }

  const centre = grid.fromCentre();
  const sideImages = (image: number[]): number[] =>
    sides.map((side) =>
      sides.findIndex((other) => other.size === side.size && [...side].every((c) => other.has(image[c]))),
    );
  return {
    // Only motions of the board are offered, and these keep the pairs of opposite sides.
    keptBy: (image) =>
      grid.cells.every((c) => neighbours[c].every((next) => neighbours[image[c]].includes(image[next]))),
    // Which side the central tokens are joined to says far more about a board than where they stand.
    word: (image) => {
      const turned = sideImages(image);
      return centre
        .slice(0, COMPARED_CELLS)
        .flatMap((c) => turned.map((side) => -near[side].token[image[c]]));
    },
    cut: (cells) => {
      if (cells.some((c) => !(c in tokens))) throw new RangeError('a cut names a cell that is off the board');
      for (const each of [...near, ...far]) addCut(cnf, neighbours, each, cells);
    },
    splitting: [...near.map(({ cell }) => cell[centre[0]]), ...centre.map((c) => tokens[c])],
  };
}

/** A chain that reaches a token of the set began in the set, or entered it from a token outside. */
function addCut(cnf: Cnf, neighbours: number[][], { token, reasons }: Reach, cells: Cut): void {
  const inside = new Set(cells);
  const ways = cells.flatMap((c) => [
    ...reasons[c],
    ...neighbours[c].filter((next) => !inside.has(next)).map((next) => token[next]),
  ]);
  const entered = cnf.or(ways);
  for (const c of cells) cnf.implies([token[c]], [entered]);
}

/**
 * For each cell and each of its neighbours, the paths between the two through one or two other cells that use only
 * later edges. Take edges into a spanning forest latest first, as Kruskal would: it then has no edge with such a
 * detour of tokens. In Tak, that drops just the top edge of each full 2x2 block.
 */
function detours(neighbours: number[][]): number[][][][] {
  const rank = (a: number, b: number): number => Math.min(a, b) * neighbours.length + Math.max(a, b);
  return neighbours.map((around, from) =>
    around.map((to) => {
      const onward = (cell: number): number[] =>
        neighbours[cell].filter((next) => rank(cell, next) > rank(from, to));
      const [starts, ends] = [onward(from), onward(to)];
      const short = starts.filter((via) => ends.includes(via));
      const long = starts.flatMap((first) =>
        onward(first)
          .filter((second) => ends.includes(second) && !short.includes(first) && !short.includes(second))
          .map((second) => [first, second]),
      );
      return [...short.map((via) => [via]), ...long];
    }),
  );
}
