// Questions that are the same with rows and columns exchanged, so that m x n answers n x m too.
// Whatever this file does not know counts as not the same: the worst that can follow is a second search.

import type { Board, Cell } from '../../trusted/base/board.js';
import { type BoardSize, isRectangle } from '../../trusted/boards/size.js';
import type { Condition, Region, TokenSum } from '../../trusted/placement/condition-text.js';
import type { Game } from '../../trusted/placement/games.js';
import type { PenultQuestion } from '../../trusted/placement/question.js';
import type { SymmetryName } from '../../trusted/placement/symmetry.js';

const COMMANDS = ['min', 'max', 'find', 'sizes', 'count', 'winner'];
/** The fields of a question, and of its rules, that are dealt with below or that name no direction. */
const FIELDS = ['command', 'game', 'size', 'tokens', 'class', 'misere', 'symmetry', 'where', 'score'];
const RULES = ['name', 'steps', 'shapes', 'turn', 'scale', 'collinear'];

/** A cylinder is joined one way only, and so is not among these. */
const KINDS = /^(torus|king|knight|rook|bishop|queen):(\d+)x(\d+)$/;

/** Null for a board that is another kind of board when transposed. */
export function transposedSize(size: BoardSize): BoardSize | null {
  if (isRectangle(size)) return [size[1], size[0]];
  return typeof size === 'string' && KINDS.test(size) ? size.replace(KINDS, '$1:$3x$2') : null;
}

export function isSameTransposed(asked: object): boolean {
  const { command, game, size, symmetry = [], where = [], score } = asked as PenultQuestion;
  return (
    COMMANDS.includes(command) &&
    transposedSize(size) !== null &&
    usesOnly(asked, FIELDS) &&
    isSameGame(game) &&
    isClosed(symmetry, (name, turned) => (turned ? transposedSymmetry(name) : name)) &&
    isClosed(where, conditionKey) &&
    (!score || ('sum' in score && isClosed([score.sum], sumKey)))
  );
}

interface WithBoards {
  question: { size: unknown };
  board?: Board | null;
  boards?: Board[];
  move?: Cell | null;
  mirror?: SymmetryName | null;
}

/** The result of `question`, from that of its transpose. `transposeOf` names the size that was solved. */
export function transposedResult<Result>(result: Result, question: object): Result {
  const { question: solved, board, boards, move, mirror } = result as WithBoards;
  return {
    ...result,
    question,
    ...(board && { board: transposedBoard(board) }),
    ...(boards && { boards: boards.map(transposedBoard) }),
    ...(move && { move: move.toReversed() }),
    ...(mirror && { mirror: transposedSymmetry(mirror) }),
    transposeOf: solved.size,
  };
}

const transposed = <T>(rows: readonly (readonly T[])[]): T[][] =>
  rows[0].map((_, c) => rows.map((row) => row[c]));

function transposedBoard(board: readonly string[]): Board {
  return transposed(board.map((row) => [...row])).map((row) => row.join(''));
}

function transposedSymmetry(name: SymmetryName): SymmetryName {
  return name === 'left-right' ? 'top-bottom' : name === 'top-bottom' ? 'left-right' : name;
}

function usesOnly(fields: object, known: string[]): boolean {
  return Object.entries(fields).every(([name, value]) => known.includes(name) || value == null);
}

/** Whether the transpose of each item is an item. `key` spells an item or its transpose, with null for no spelling. */
function isClosed<T>(items: readonly T[], key: (item: T, turned: boolean) => string | null): boolean {
  const keys = new Set(items.map((item) => key(item, false)));
  return !keys.has(null) && items.every((item) => keys.has(key(item, true)));
}

/** Every named game is the same when transposed, and so are shapes that may be turned. */
function isSameGame(game: Game): boolean {
  if (typeof game === 'string') return true;
  if (!usesOnly(game, RULES)) return false;
  if ('steps' in game) {
    const steps = game.steps.flatMap(([down, right]) => [
      [down, right],
      [-down, -right],
    ]);
    return isClosed(steps, (step, turned) => `${turned ? step.toReversed() : step}`);
  }
  if (game.turn !== false) return true;
  return isClosed(game.shapes ?? [], (shape, turned) =>
    turned ? transposedBoard(shape.split('/')).join('/') : shape,
  );
}

function conditionKey(condition: Condition, turned: boolean): string | null {
  if (condition.form === 'compare') {
    const [left, right] = [condition.left, condition.right].map((sum) => sumKey(sum, turned));
    return left && right && `${left} ${condition.relation} ${right}`;
  }
  if (condition.form === 'each') {
    const { family, relation, bound } = condition;
    const lines = { row: 'column', column: 'row', neighbourhood: 'neighbourhood' };
    const image = typeof family === 'string' ? lines[family] : transposed(family);
    return JSON.stringify([turned ? image : family, relation, bound]);
  }
  if (condition.form === 'no' || condition.form === 'some')
    return `${condition.form} ${turned ? transposedBoard(condition.pattern) : condition.pattern}`;
  // These speak only of neighbours, which are the game's.
  return ['connected', 'acyclic', 'neighbours'].includes(condition.form) ? condition.text : null;
}

function sumKey({ terms, constant }: TokenSum, turned: boolean): string | null {
  // On an oblong, the antidiagonal starts at the top right corner, and its transpose does not.
  if (terms.some(({ region }) => region === 'antidiagonal')) return null;
  const regionKey = (region: Region): string =>
    typeof region === 'string'
      ? region
      : `${turned ? [region.columns, region.rows] : [region.rows, region.columns]}`;
  return [...terms.map(({ times, region }) => `${times}*${regionKey(region)}`).sort(), constant].join(' + ');
}
