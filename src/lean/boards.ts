// "This board is a penult with so many tokens", as a theorem, and as one Lean file with no imports.

import { readFileSync } from 'node:fs';
import { countTokens, sizeName, sizeOf } from '../trusted/base/board.js';
import { InputError } from '../trusted/base/errors.js';
import { type Keys, refuseUnknownKeys } from '../trusted/base/keys.js';
import { packagePath } from '../trusted/base/package.js';
import { requireBoard } from '../trusted/boards/rows.js';
import { analyse } from '../trusted/placement/analysis.js';
import { type Game, placementGame, positionOf } from '../trusted/placement/games.js';
import { requireGame } from '../trusted/placement/rules.js';
import { boardTerms } from './board-terms.js';
import { type GameTerms, gameTerms, listedGame } from './game-terms.js';
import { roadHints, setHints } from './hints.js';
import { moduleName, notCovered, positionTerm, type Size } from './terms.js';

export interface GameBoard {
  game: Game;
  board: readonly string[];
}

const BOARD_KEYS: Keys<GameBoard> = { game: true, board: true };

const MAX_LEAN_CELLS = 64 * 64;

/** The kernel needs over a megabyte for each cell of a board or of its listed sets, so more is left to compiled code. */
const MAX_KERNEL_CELLS = 24 * 24;

/** Long lists and long computations pass Lean's usual limits. */
export const UNLIMITED = `set_option maxRecDepth 100000
set_option maxHeartbeats 0
set_option synthInstance.maxSize 1024`;

/** Any file can import a `module`, but a `module` can import nothing else. */
export const moduleHead = (imports: readonly string[]): string =>
  ['module', ...imports.map((line) => `public ${line}`), '@[expose] public section'].join('\n');

const setCells = ({ listed = [] }: GameTerms): number => listed.flat().length;

export const inKernel = (board: readonly string[], terms: GameTerms): boolean =>
  Math.max(board.length * board[0].length, setCells(terms)) <= MAX_KERNEL_CELLS;

/** The tactic that computes what is true of this board. */
const decideFor = (board: readonly string[], terms: GameTerms): string =>
  inKernel(board, terms) ? 'decide +kernel' : 'decide +native';

/** A file that stands alone has only Definitions.lean, so any other rule is spelt out as its sets. */
function plainTerms({ game: rules, board }: GameBoard, name = 'sets'): GameTerms {
  const size = sizeOf(board);
  const game = placementGame(rules, size);
  const isRule = typeof rules === 'object' && ('shapes' in rules || 'collinear' in rules);
  if (game.kind === 'sets' && (isRule || rules === 'subsets')) return listedGame(size, game.sets, true, name);
  if (game.kind === 'roads' && typeof rules === 'object' && rules.wrap)
    throw notCovered('roads on a cylinder');
  return gameTerms(rules, boardTerms([size.rows, size.columns]), name);
}

function requireProvable({ game: rules, board }: GameBoard): void {
  const game = placementGame(rules, sizeOf(board));
  if (game.rows * game.columns > MAX_LEAN_CELLS)
    throw new InputError(`a ${sizeName(game)} board is past the limit of ${MAX_LEAN_CELLS} cells for Lean`);
  plainTerms({ game: rules, board });
  if (analyse(game, positionOf(game, board).filled).class !== 'penult')
    throw new InputError('the board is not a penult');
}

/** Why no Lean file can be written for this board, or null. */
export function leanObstacle(board: GameBoard): string | null {
  try {
    requireProvable(board);
    return null;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

/** As an `abbrev`, the board would be copied into every check. */
export function boardDefinition(name: string, board: readonly string[]): string {
  return `def ${name} : Position ${board.length} ${board[0].length} := ${positionTerm(board)}

instance : DecidablePred ${name} := fun _ => instDecidableEqBool _ _`;
}

/** The sets of Tic and its variants, in the order of `lines` and `diagonals` in Definitions.lean. */
function namedSets(rules: Game, { rows, columns }: Size): number[][] {
  const line = (first: number, step: number, length: number): number[] =>
    Array.from({ length }, (_, i) => first + i * step);
  return [
    ...line(0, columns, rows).map((first) => line(first, 1, columns)),
    ...line(0, 1, columns).map((first) => line(first, columns, rows)),
    ...(rules === 'tic-diagonals' ? [line(0, columns + 1, rows), line(columns - 1, columns - 1, rows)] : []),
  ];
}

/** The theorem `NAME_is_penult`. */
export function boardTheorem(name: string, { game: rules, board }: GameBoard, terms: GameTerms): string {
  const game = placementGame(rules, sizeOf(board));
  const { filled } = positionOf(game, board);
  const analysis = analyse(game, filled);
  if (analysis.class !== 'penult') throw new Error('only a penult has a theorem');
  const proof =
    game.kind === 'roads'
      ? ['apply penult_of_roads', ...roadHints(game, filled, analysis.replies)]
      : [
          'apply penult_of_sets',
          ...setHints(terms.listed ?? namedSets(rules, game), filled, analysis.replies),
        ];
  const decide = decideFor(board, terms);
  return `theorem ${name}_is_penult : ${terms.term}.Penult ${name} ∧ ${terms.term}.tokens ${name} = ${countTokens(board)} := by
  refine ⟨?_, by rw [Game.tokens_eq]; ${decide}⟩
  ${proof.join('\n    ')}
  all_goals ${decide}`;
}

/** A module of the library, to be written out in place of an import. */
function inlined(module: string): string {
  return readFileSync(packagePath('lean/Penult', `${module}.lean`), 'utf8')
    .replace(/^(module|public import .*|@\[expose\] public section)\r?\n/gm, '')
    .trim();
}

/**
 * A Lean 4 file that defines the games, states that each board is a penult with its number of tokens, and proves it by
 * computation. A board that is no penult, or has more than 4,096 cells, is refused.
 */
export function writeLean(boards: GameBoard | readonly GameBoard[]): string {
  const given = ('board' in boards ? [boards] : boards).map((each) => {
    refuseUnknownKeys('a board for writeLean', each, BOARD_KEYS);
    const { game, board } = each;
    requireBoard(board);
    return { game: requireGame(game), board };
  });
  if (given.length === 0) throw new InputError('there is no board');
  given.forEach(requireProvable);
  const keys = given.map(({ game, board }) => JSON.stringify([game, sizeOf(board)]));
  const all = given.map((each, i) => ({
    ...each,
    name: given.length > 1 ? `board${i + 1}` : 'board',
    terms: plainTerms(each, `sets${keys.indexOf(keys[i]) || ''}`),
  }));
  const namespace = moduleName(['boards'], given);
  return `${[
    header(all.every(({ board, terms }) => inKernel(board, terms))),
    `namespace ${namespace}`,
    inlined('Definitions'),
    '/-! # Lemmas, which need not be read -/',
    inlined('Basic'),
    inlined('Witness'),
    `/-! # ${all.length > 1 ? 'Theorems' : 'The theorem'} -/`,
    'open Penult',
    ...new Set(all.flatMap(({ terms }) => terms.definitions)),
    ...all.flatMap((each) => [
      boardDefinition(each.name, each.board),
      boardTheorem(each.name, each, each.terms),
      `#print axioms ${each.name}_is_penult`,
    ]),
    `end ${namespace}`,
    `export ${namespace} (${all.map(({ name }) => `${name} ${name}_is_penult`).join(' ')})`,
  ].join('\n\n')}\n`;
}

function header(kernel: boolean): string {
  const trust = kernel
    ? "Lean's kernel does all the computation, and no compiled code is trusted."
    : `Past ${MAX_KERNEL_CELLS} cells in a board or its sets, the checks use \`decide +native\`, which also trusts Lean's compiler.`;
  return `/-
Written by Penult. Check it with \`lean FILE\`; it imports nothing. Tested with Lean 4.33.

To know what is proved, read the definitions, and the statements at the end.
The long numerals there are hints: a wrong one can only make a proof fail.
${trust}
-/
${moduleHead([])}

${UNLIMITED}`;
}
