// Questions that have no meaning on their board, or that are surely not what was meant.

import type { Cell } from '../base/board.js';
import { InputError } from '../base/errors.js';
import { quote } from '../base/text.js';
import { type Geometry, geometryOf, isPlane } from '../boards/geometry.js';
import { boardSizeOf } from '../boards/size.js';
import type { Condition, Region, TokenSum } from './condition-text.js';
import { cellsIn } from './conditions.js';
import { type Game, type SetRules, wrapped } from './games.js';
import type { PenultQuestion } from './question.js';
import { type Image, imagesOfShape } from './shapes.js';
import { permutationOf, type SymmetryName } from './symmetry.js';

type Asked = Pick<PenultQuestion, 'game' | 'size' | 'where' | 'score'> & { symmetry?: SymmetryName[] };

export function requireSensible({ game, size, where = [], score, symmetry = [] }: Asked): void {
  const board = geometryOf(wrapped(game, size));
  const refuse = (what: string, fault: string | undefined): void => {
    if (fault) throw new InputError(`on ${board.name}, ${what} ${fault}`);
  };
  if (typeof game === 'object' && !('steps' in game)) {
    requireItsSize(game, board);
    requireTellingShapes(game, board.lattice?.hexagonal ?? false);
  }
  for (const condition of where) refuse(JSON.stringify(condition.text), conditionFault(condition, board));
  if (score && 'sum' in score) refuse(JSON.stringify(score.text), sumFault(score.sum, board));
  for (const name of symmetry) refuse(`${name} symmetry`, symmetryFault(name, board));
}

/** Refuses fixed winning sets where the question is about a range of sizes, or a strip of every length. */
export function requireOneSize(game: Game): void {
  if (typeof game === 'object' && !('steps' in game) && game.winningSets?.length && game.size === undefined)
    throw new InputError(
      '"winningSets" stay where they are as the board grows, so they are for one size; "shapes" and "collinear" give a game at every size',
    );
}

function requireItsSize({ winningSets = [], size }: SetRules, board: Geometry): void {
  if (size !== undefined) {
    const stated = geometryOf(boardSizeOf(size));
    const isSame = stated.kind === 'rectangle' ? isPlane(board) : stated.name === board.name;
    if (isSame && stated.rows === board.rows && stated.columns === board.columns) return;
    throw new InputError(`the rules state that their size is ${stated.name}, and the board is ${board.name}`);
  }
  if (winningSets.length > 0 && winningSets.flat().every(([row, column]) => row > 0 && column > 0))
    throw new InputError(
      `no winning set has a cell in row 0 or column 0. Cells are counted from 0; if these are meant, add "size": ${JSON.stringify(typeof board.size === 'string' ? board.size : [board.rows, board.columns])} to the rules`,
    );
}

function requireTellingShapes({ shapes = [], turn = true }: SetRules, hexagonal: boolean): void {
  const areRows =
    shapes.length > 1 && shapes.every((shape) => !shape.includes('/') && shape.length === shapes[0].length);
  const hint = areRows ? `. If these are the rows of one shape, write ${quote(shapes.join('/'))}` : '';
  const images = shapes.map((shape) => imagesOfShape(shape, turn, hexagonal));
  for (const [i, shape] of shapes.entries()) {
    const fault = (cause: string): InputError => new InputError(`the shape ${quote(shape)} ${cause}${hint}`);
    const [rows, [written]] = [shape.split('/'), imagesOfShape(shape, false, hexagonal)];
    if (written.extents[0] < rows.length || written.extents[1] < rows[0].length)
      throw fault("has a blank row or column at its rim, which would be ignored: a shape is only its X's");
    if (shapes.indexOf(shape) < i) throw fault('is given twice');
    const smaller = images.findIndex(
      (all) => all[0].marks.length < written.marks.length && all.some((image) => holds(rows, written, image)),
    );
    if (smaller >= 0) throw fault(`never ends play, since it holds the shape ${quote(shapes[smaller])}`);
  }
}

function holds(rows: string[], { marks }: Image, { marks: wanted }: Image): boolean {
  const [[top, left]] = wanted;
  return marks.some(([row, column]: Cell) =>
    wanted.every(([r, c]) => rows[row + r - top]?.[column + c - left] === 'X'),
  );
}

const NO_ROWS = 'has no meaning, since the board has no rows and columns of its own';

function conditionFault(condition: Condition, board: Geometry): string | undefined {
  if (condition.form === 'compare')
    return sumFault(condition.left, board) ?? sumFault(condition.right, board);
  const laid = 'pattern' in condition ? condition.pattern : 'family' in condition && condition.family;
  if (!laid || laid === 'neighbourhood') return undefined;
  if (!isPlane(board)) return NO_ROWS;
  const { sides, joined } = board.lattice;
  const isLong =
    Array.isArray(laid) && [laid.length, laid[0].length].some((length, i) => joined[i] && length > sides[i]);
  return isLong ? 'is longer than the way round the board, so it would lie on a cell twice' : undefined;
}

function sumFault({ terms }: TokenSum, board: Geometry): string | undefined {
  return terms.map(({ region }) => regionFault(region, board)).find(Boolean);
}

function regionFault(region: Region, board: Geometry): string | undefined {
  if (region === 'board') return undefined;
  if (typeof region === 'string') {
    const isJoined = board.lattice?.joined.includes(true) && (region === 'border' || region === 'corners');
    if (!isPlane(board) || board.lattice.hexagonal || isJoined)
      return `names the ${region} of a rectangle, which this board is not`;
  } else {
    const ends = (limits: number[], length: number): number[] =>
      limits.map((at) => (at < 0 ? at + length : at));
    const [[top, bottom], [left, right]] = [
      ends(region.rows, board.rows),
      ends(region.columns, board.columns),
    ];
    if (
      Math.min(top, bottom, left, right) < 0 ||
      Math.max(top, bottom) >= board.rows ||
      Math.max(left, right) >= board.columns
    )
      return `names cells off the board: its rows are 0..${board.rows - 1} and its columns 0..${board.columns - 1}`;
    if (top > bottom || left > right)
      return 'has a range that ends before it starts; put the first row or column first';
    if (!isPlane(board) && (top < bottom || left < right)) return `${NO_ROWS}; name single cells`;
  }
  return cellsIn(region, board).length === 0 ? 'names only holes, which are no cells' : undefined;
}

function symmetryFault(name: SymmetryName, board: Geometry): string | undefined {
  if (!isPlane(board) || board.lattice.hexagonal)
    return 'has no meaning, since the board is no rectangle of squares';
  const image = permutationOf(name, board);
  return [...(board.holes ?? [])].every((hole) => board.holes?.has(image[hole]))
    ? undefined
    : 'does not keep the holes';
}
