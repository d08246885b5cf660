// A game as a theorem states it, by its rule where that is short, and as the data that formulas are made from.

import { numbered } from '../../encodings/boards.js';
import { gameOn, type Quota, stepsOf } from '../../encodings/games.js';
import { InputError } from '../trusted/base/errors.js';
import { gcd } from '../trusted/base/rational.js';
import type { Game, GameName, SetRules } from '../trusted/placement/games.js';
import { type BoardTerms, boardTerms, latticeOf, MAX_LISTED_CELLS, type Stated } from './board-terms.js';
import {
  cellList,
  list,
  notCovered,
  packedCells,
  pair,
  requireCovered,
  rowsOf,
  type Size,
  sizeTerm,
} from './terms.js';

/** Winning sets and lines, or inequalities. Each is a term that Lean has to compile. */
export const MAX_ROWS = 10_000;

/** `term` is a `Game`, such as `(tak 7 7)`. */
export interface GameTerms extends Stated {
  /** The winning sets in the order of their definition, if it lists them all. */
  listed?: number[][];
  /** Whether it is in the words of Definitions.lean alone, for which Witness.lean has quick proofs. */
  isPlain: boolean;
}

const NAMED: Record<GameName, string> = {
  tak: 'tak',
  'tak-hex': 'takHex',
  'tak-king': 'takKing',
  subsets: 'subsets',
  tic: 'tic',
  'dual-tic': 'dualTic',
  'tic-diagonals': 'ticDiagonals',
};

const FIELDS = 'name size steps winningSets shapes scale turn wrap collinear subgraphs symmetries'.split(' ');

const hasRoads = (game: Game): boolean =>
  typeof game === 'string' ? game.startsWith('tak') : 'steps' in game;

/** The sets and lines that the encodings find. There are none if no board ends play. */
function quotasOn({ grid }: BoardTerms, game: Game): Quota[] | null {
  const played = gameOn(game, grid, { class: 'live' });
  return 'quotas' in played ? played.quotas : null;
}

/** `name` is for the definition of the winning sets. */
export function gameTerms(game: Game, board: BoardTerms, name = 'sets'): GameTerms {
  const { grid } = board;
  if (typeof game === 'object') requireCovered(game, FIELDS, 'a rules file');
  if (hasRoads(game) && !grid.isRectangle) throw notCovered('roads on any board but a plain rectangle');
  const size = sizeTerm(grid);
  if (typeof game === 'string') {
    const term = `(${NAMED[game]} ${game === 'tic-diagonals' ? grid.rows : size})`;
    const isWhole = grid.axes.length === 2 && grid.holes.size === 0;
    if (isWhole || game === 'subsets') return { term, definitions: [], isPlain: game !== 'subsets' };
    const sets = (quotasOn(board, game) ?? []).map(({ cells }) => cells);
    return listedGame(grid, sets, game !== 'dual-tic', name);
  }
  if ('steps' in game)
    return { term: `(roadGame ${list(game.steps.map(pair))} ${size})`, definitions: [], isPlain: true };

  const { collinear, ...others } = game;
  const rule = setsByRule(others, board);
  const sets = rule
    ? { ...rule, definitions: [...rule.definitions, setsDefinition(grid, rule.term, name)] }
    : listedGame(grid, setsOn(board, others), true, name);
  if (!collinear) return { isPlain: false, ...sets, term: `(setGame true ${name})` };
  const hasSets = others.winningSets || others.shapes;
  return {
    term: `(lineGame ${collinear} lattice.straightLines ${hasSets ? name : '[]'})`,
    definitions: [...latticeOf(board).definitions, ...(hasSets ? sets.definitions : [])],
    isPlain: false,
  };
}

const setsOn = (board: BoardTerms, rules: SetRules): number[][] =>
  (quotasOn(board, rules) ?? []).map(({ cells }) => cells);

const setsDefinition = (size: Size, term: string, name: string): string =>
  `/-- The winning sets. -/\nabbrev ${name} : List (List (Cell ${sizeTerm(size)})) := ${term}`;

/** A game whose sets are spelt out. */
export function listedGame(size: Size, listed: number[][], puts: boolean, name: string): GameTerms {
  if (listed.flat().length > MAX_LISTED_CELLS)
    throw new InputError(`the winning sets are past the limit of ${MAX_LISTED_CELLS} cells in all for Lean`);
  const sets = listed.length > 0 ? rowsOf(listed.map((set) => cellList(size, set))) : '[]';
  return {
    term: `(setGame ${puts} ${name})`,
    definitions: [setsDefinition(size, sets, name)],
    listed,
    isPlain: true,
  };
}

/** Null where Questions.lean has no rule. */
function setsByRule(rules: SetRules, board: BoardTerms): Stated | null {
  const { shapes, subgraphs, winningSets = [] } = rules;
  const rule = subgraphs ? copiesTerm(subgraphs, board) : shapes && shapesTerm({ ...rules, shapes }, board);
  if (!rule) return null;
  if (winningSets.length === 0) return rule;
  const { listed = [] } = listedGame(board.grid, setsOn(board, { winningSets }), true, '');
  return { ...rule, term: `(${rule.term}) ++ ${rowsOf(listed.map((set) => cellList(board.grid, set)))}` };
}

function copiesTerm(subgraphs: NonNullable<SetRules['subgraphs']>, { kind }: BoardTerms): Stated | null {
  if (kind !== 'edges:complete') return null;
  const copies = subgraphs
    .map(numbered)
    .map(({ order, edges }) => `copiesOf ${order} ${list(edges.map(pair))}`);
  return { term: `\n  ${copies.join(' ++\n  ')}`, definitions: [] };
}

function shapesTerm(
  { shapes, scale, turn, wrap }: SetRules & { shapes: string[] },
  flat: BoardTerms,
): Stated | null {
  // A question keeps `wrap` only if it has release 1.1's meaning, in which nothing but the shapes wraps.
  const board = wrap ? boardTerms(`${wrap}:${flat.grid.rows}x${flat.grid.columns}`) : flat;
  const { rows, columns, axes, features } = board.grid;
  const isJoined = axes.some(({ joined }) => joined);
  if (axes.length !== 2 || (scale === 'free' && isJoined)) return null;
  const lattice = latticeOf(board, wrap ? 'wrapped' : undefined);
  const offsets = shapes.map((shape) => {
    const marks = shape
      .split('/')
      .flatMap((row, r) => [...row.matchAll(/X/g)].map(({ index }) => [r, index]));
    return list(marks.map(([r, c]) => pair([r - marks[0][0], c - marks[0][1]])));
  });
  // By this magnification a shape has left the board, or gone right round it.
  const most = isJoined
    ? (rows * columns) / Number(gcd(BigInt(rows), BigInt(columns)))
    : Math.max(rows, columns);
  const steps = [
    ...(turn === false ? [] : [features.hexagonal ? 'turnedOnHexagons' : 'turned']),
    ...(scale === 'uniform' ? [`(magnified ${most})`] : []),
  ];
  return {
    term: `${lattice.term}.${scale === 'free' ? 'spread' : 'placed'} (shapes${steps.map((step) => ` |>.flatMap ${step}`).join('')})`,
    definitions: [
      ...lattice.definitions,
      `/-- The rows and columns of each shape, from its first cell. -/\nabbrev shapes : List (List (Int × Int)) := ${rowsOf(offsets)}`,
    ],
  };
}

export interface GameData {
  /** The same game as a `Rules`. */
  rules: string;
  /** Proves that they are the same, given a tactic that computes. */
  same(decide: string): string;
  /** The cells of all the sets and lines, which is what it takes to see whether play has ended. */
  work: number;
}

export function gameData(game: Game, board: BoardTerms): GameData {
  const { grid } = board;
  const quotas = quotasOn(board, game);
  if (!quotas) return { rules: `.roads ${list(stepsOf(game, grid).map(pair))}`, same: () => 'rfl', work: 0 };
  if (quotas.length > MAX_ROWS) throw notCovered(`over ${MAX_ROWS} winning sets and lines`);
  const terms = quotas.map(({ cells, need }) => `(${packedCells(cells)}, ${need})`);
  const lemma = hasRoads(game)
    ? 'roadGame'
    : typeof game === 'object' && 'collinear' in game
      ? 'lineGame'
      : 'setGame';
  return {
    rules: `.quotas ${game !== 'dual-tic'} (Quota.unpacked ${sizeTerm(grid)} ${list(terms)})`,
    same: (decide) => `${lemma}_eq (by ${decide})`,
    work: quotas.reduce((sum, { cells }) => sum + cells.length, 0),
  };
}
