// Cells that are a step apart, and the clumps and cycles that they form.

import { allCells, type Size, sizeOf } from './board.js';

/** `[rows down, columns right]`. */
export type Step = [down: number, right: number];

export const ORTHOGONAL: Step[] = [
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, 0],
];

/** The cells of the board that the steps lead to from `cell`. */
export function neighboursOf({ rows, columns }: Size, steps: readonly Step[], cell: number): number[] {
  const [row, column] = [Math.floor(cell / columns), cell % columns];
  const found: number[] = [];
  for (const [down, right] of steps) {
    const [r, c] = [row + down, column + right];
    if (r >= 0 && r < rows && c >= 0 && c < columns) found.push(r * columns + c);
  }
  return found;
}

/** The connected groups of the tokens on a rectangle, each in ascending order. */
export function clumpsOf(board: readonly string[], steps: readonly Step[]): number[][] {
  const size = sizeOf(board);
  return clumpsAmong(
    board,
    allCells(size).map((cell) => neighboursOf(size, steps, cell)),
  );
}

export function clumpsAmong(board: readonly string[], neighbours: number[][]): number[][] {
  return forestOf(board, neighbours).trees.map((tree) => tree.sort((a, b) => a - b));
}

/** For each clump that has a cycle of tokens, the cells of a short one, in ascending order. */
export function cyclesAmong(board: readonly string[], neighbours: number[][]): number[][] {
  const { trees, parents } = forestOf(board, neighbours);
  return trees.flatMap((tree) => {
    const closes = (cell: number, next: number): boolean =>
      parents.has(next) && parents.get(next) !== cell && parents.get(cell) !== next;
    const first = tree.find((cell) => neighbours[cell].some((next) => closes(cell, next)));
    if (first === undefined) return [];
    const [one, other] = [first, neighbours[first].find((next) => closes(first, next))].map((end) => {
      const path: number[] = [];
      for (let cell = end; cell !== undefined; cell = parents.get(cell)) path.push(cell);
      return path.reverse();
    });
    const fork = one.findLastIndex((cell, depth) => cell === other[depth]);
    return [[...one.slice(fork), ...other.slice(fork + 1)].sort((a, b) => a - b)];
  });
}

/** A breadth-first search from the first token of each clump. Every token is a key of `parents`. */
function forestOf(
  board: readonly string[],
  neighbours: number[][],
): { trees: number[][]; parents: Map<number, number | undefined> } {
  const marks = board.join('');
  const parents = new Map<number, number | undefined>();
  const trees: number[][] = [];
  for (let root = marks.indexOf('X'); root >= 0; root = marks.indexOf('X', root + 1)) {
    if (parents.has(root)) continue;
    parents.set(root, undefined);
    const tree = [root];
    for (const cell of tree) {
      for (const next of neighbours[cell]) {
        if (marks[next] !== 'X' || parents.has(next)) continue;
        parents.set(next, cell);
        tree.push(next);
      }
    }
    trees.push(tree);
  }
  return { trees, parents };
}
