// What version 2 of `penults` changes for the penults of a game of roads. docs/arguments/encodings.md proves the two lemmas.
//
// Sound: as in roads.ts, give near and far their true meanings. Every clause that is added here then holds in every
// penult that has the symmetries asked for, whatever else is asked of it.

import { CLASSES } from './classes.js';
import { type Cnf, type Literal, TRUE } from './formula/cnf.js';
import { atLeast, atMost, type Tree } from './formula/totalizer.js';
import type { EncodedRules, GameRules, Roads } from './games.js';
import type { Grid } from './grid.js';
import { reaches } from './reach.js';
import type { Restrictions } from './restrictions.js';
import { type EncodedRoads, encodeRoads } from './roads.js';
import { motions, orbits } from './symmetry.js';

type Spec = Pick<Restrictions, 'symmetry'> & { game: GameRules };

/** In these games, on a rectangle, two chains cannot cross without touching, and cells that follow each other on a side are neighbours. */
const PLANAR: readonly GameRules[] = ['tak', 'tak-hex', 'tak-king'];

export function encodeRoadsWithLemmas(
  cnf: Cnf,
  grid: Grid,
  rules: Roads,
  tokens: Literal[],
  { game, symmetry }: Spec,
): EncodedRules {
  const isPlanar = PLANAR.includes(game) && grid.isRectangle;
  const roads = encodeRoads(cnf, grid, rules, tokens, CLASSES.penult, !isPlanar);
  if (isPlanar) {
    rootNearTokens(cnf, grid, rules, roads, tokens);
    walkFromCorners(cnf, grid, roads, tokens);
  }
  // A motion that keeps both the board and the steps takes chains to chains.
  const first = orbits(grid, symmetry);
  const keepsBoard = (image: number[]): boolean => image.every((to, from) => first[to] === first[from]);
  for (const image of motions(grid).filter(keepsBoard).filter(roads.keptBy)) {
    for (const [side, turned] of roads.sideImages(image).entries()) {
      for (const c of grid.cells.filter((c) => turned !== side || image[c] !== c)) {
        for (const reach of [roads.near, roads.far])
          cnf.implies([reach[side].cell[c]], [reach[turned].cell[image[c]]]);
      }
    }
  }
  return roads;
}

/** One forest of pointers serves all four sides: it leads a near token to the border, where the corner lemma takes over. */
function rootNearTokens(
  cnf: Cnf,
  grid: Grid,
  { steps, sides }: Roads,
  { near }: EncodedRoads,
  tokens: Literal[],
): void {
  const border = new Set(sides.flat());
  const reach = reaches(cnf, grid.neighbours(steps), tokens);
  const rooted = reach(grid.cells.map((c) => (border.has(c) ? [TRUE] : [])));
  for (const c of grid.cells.filter((c) => !border.has(c))) {
    for (const { token } of near) cnf.implies([token[c]], [rooted.token[c]]);
  }
}

/** Walk from each side along each of the two sides that meet it. A chain to `here` fences in the cell before. */
export function walkFromCorners(cnf: Cnf, grid: Grid, { near, far }: EncodedRoads, tokens: Literal[]): void {
  const sides = grid.sides();
  for (const side of sides.keys()) {
    for (const line of side < 2 ? sides.slice(2) : sides.slice(0, 2)) {
      const walk = side % 2 === 0 ? line : line.toReversed();
      for (let i = 1; i < walk.length; i++) {
        const [before, here] = [walk[i - 1], walk[i]];
        // The corner lemma: a chain of tokens fences in no empty cell.
        cnf.implies([near[side].token[here]], [near[side].token[before]]);
        // The gap lemma: a chain with one empty cell fences in only empty cells that are near.
        for (const reached of [near[side].cell[here], far[side].token[here]])
          cnf.implies([reached], [tokens[before], near[side].cell[before]]);
      }
    }
  }
}

/**
 * Bounds the tokens, counting the first cell of each orbit once for each of its cells. Returns literals that split the
 * search evenly.
 */
export function countOrbits(
  cnf: Cnf,
  grid: Grid,
  tokens: Literal[],
  { game, symmetry }: Spec,
  [least, most]: readonly [number, number],
): Literal[] {
  const counts = grid.cells.map((): Literal[] => []);
  for (const first of orbits(grid, symmetry)) counts[first].push(tokens[first]);
  const blocks = grid.blocksOf(counts);
  // Each row and each column needs two gaps, so whichever are more numerous give the better bound. King Tak needs more
  // gaps than that argument shows, so it counts by blocks.
  const lines: Tree = grid.rows >= grid.columns ? grid.rowsOf(counts) : grid.columnsOf(counts);
  return [...atMost(cnf, blocks, most), ...atLeast(cnf, game === 'tak-king' ? blocks : lines, least)];
}
