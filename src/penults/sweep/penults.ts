// The penults of a question as the paths of one diagram, from which every answer is read.

import { MEBIBYTE } from '../../solve/memory.js';
import type { Diagram } from '../../solve/sweep/diagram.js';
import { type Path, Paths } from '../../solve/sweep/paths.js';
import { type Board, boardWhere, countTokens } from '../../trusted/base/board.js';
import { RunError } from '../../trusted/base/errors.js';
import type { PlacementGame } from '../../trusted/placement/games.js';
import { allowedTokens, type PenultQuestion, questionGame } from '../../trusted/placement/question.js';
import { objection } from '../../trusted/placement/restrictions.js';
import { extremeOf } from '../../trusted/placement/spectrum.js';
import { stepsOfCells, stepWeights } from './plan.js';

/** A diagram with the cells that each of its steps reads. */
export interface Swept {
  members: number[][];
  diagram: Diagram;
}

const TOKEN = 'X'.charCodeAt(0);

export class SweptPenults {
  private readonly game: PlacementGame;
  private readonly paths: Paths;
  /** The marks of the board with no token. */
  private readonly bare: string;
  /** The step that reads each cell. */
  readonly stepOf: Int32Array;

  constructor(
    readonly question: PenultQuestion,
    private readonly swept: Swept,
  ) {
    const { members, diagram } = swept;
    this.game = questionGame(question);
    this.bare = boardWhere(this.game, () => false).join('');
    this.paths = new Paths(
      diagram,
      members.map(({ length }) => length),
    );
    this.stepOf = stepsOfCells(members);
  }

  /** The token counts that occur and that the question means, ascending. Each is found when it is asked for. */
  *sizes(): Generator<number> {
    const [least, most] = allowedTokens(this.question);
    const extreme = extremeOf(this.question);
    const counts = [...this.paths.totals()];
    for (const tokens of extreme === 'max' ? counts.reverse() : counts) {
      if (tokens < least || tokens > most || this.pathsWith(tokens).next().done) continue;
      yield tokens;
      if (extreme) return;
    }
  }

  pathsWith(tokens: number): Generator<Path> {
    return this.paths.weighing(tokens);
  }

  count(tokens: number): bigint {
    return this.paths.count(tokens);
  }

  boardOf(path: Path): Board {
    const { stepOf, game, bare } = this;
    const board: Board = [];
    const row: number[] = [];
    for (let cell = 0; cell < stepOf.length; ) {
      for (let column = 0; column < game.columns; column++, cell++)
        row[column] = path[stepOf[cell]] ? TOKEN : bare.charCodeAt(cell);
      board.push(String.fromCharCode(...row));
    }
    return board;
  }

  /** The board whose tokens weigh least, if there is any, once the rules have accepted it. */
  lightest(cellWeights: number[]): Board[] {
    const paths = new Paths(this.swept.diagram, stepWeights(this.swept.members, cellWeights));
    const [least] = paths.totals();
    if (least === undefined) return [];
    return [accepted(this.question, this.boardOf(paths.weighing(least).next().value), this.game)];
  }

  /** One that the rules have accepted. */
  boardWith(tokens: number): Board {
    const board = accepted(this.question, this.boardOf(this.pathsWith(tokens).next().value), this.game);
    if (countTokens(board) !== tokens)
      throw new Error('the sweep miscounted a board, which is a bug in Penult');
    return board;
  }
}

/** The sweep is exact, so a board that the rules reject casts doubt on all that it says, and ends the search. */
export function accepted(question: PenultQuestion, board: Board, game?: PlacementGame): Board {
  const fault = objection(question, board, game);
  if (fault) throw new Error(`the sweep gave ${board.join('/')}, but ${fault}; this is a bug in Penult`);
  return board;
}

export function outgrown(bytes: number): RunError {
  return new RunError(`the sweep needs more than its ${Math.round(bytes / MEBIBYTE)} MiB of memory`);
}
