// A solver fills in one patch of a board afresh. It can change a dozen cells at once, which annealing cannot, and so it
// finds the way to meet a hard condition.

import { holds } from '../../../encodings/formula/cnf.js';
import { encodePenults, PENULT_ENCODING, tokenVariable } from '../../../encodings/penults.js';
import type { Random } from '../../solve/random.js';
import { allCells, type Board, cellAt, type Position, span } from '../../trusted/base/board.js';
import { boardOf } from '../../trusted/placement/games.js';
import {
  allowedTokens,
  type PenultQuestion,
  questionSize,
  type Range,
} from '../../trusted/placement/question.js';
import { generatedGroup } from '../../trusted/placement/symmetry.js';
import type { Rung } from './rung.js';

const FIRST_AREA = 48;
const CONFLICTS = { mending: 5000, bettering: 3000 };
/** How the area changes. To better a board, it stays near the most that the solver can settle. */
const GROWTH = { mending: 1.5, refuted: 1.02, exhausted: 0.85 };
/** The share of patches that may come out as good as they were, which moves the board along a plateau. */
const SIDEWAYS = 1 / 3;
/** What the encoding of a cell and a conflict take, in steps of annealing. */
const STEPS = { cell: 100, conflict: 20 };

interface Goal {
  score: { weights: number[][] };
  range: Range;
}

/** For each cell, whether it holds a token; or why there is no board. */
type Answer = boolean[] | 'unsatisfiable' | 'exhausted';

export class Patches {
  steps = 0;
  private mendingArea = FIRST_AREA;
  private betteringArea = FIRST_AREA;
  /** How much lighter the next patch is asked to be. A poor board gains in long strides. */
  private stride = 1;

  constructor(
    private readonly question: PenultQuestion,
    private readonly rung: Rung,
    private readonly random: Random,
  ) {}

  /** Patches one of the rung's boards, and gives the result if the rung finds it to be a penult that meets its aim. */
  async attempt(): Promise<Position | null> {
    const { rung, random } = this;
    const { members } = rung.pool;
    const { filled } = (random.chance(0.8) ? members[0] : random.pickEarly(members)).position;
    const board = boardOf(rung.question.game, filled);
    const faults = rung.faultsOf(filled);
    const answer = await (faults ? this.mend(board, faults) : this.better(board));
    const { removal } = rung.question.game;
    return Array.isArray(answer) ? rung.adopt(answer.map((isToken) => Number(isToken !== removal))) : null;
  }

  /** A small patch is refuted at once, and a large one leaves the solver room, so each size gets its turn. */
  private async mend(board: Board, faults: number[]): Promise<Answer> {
    const cells = board.join('').length;
    const patch = this.around(faults.length > 0 ? faults : [this.random.below(cells)], this.mendingArea);
    const answer = await this.solve(board, patch, null);
    const startsOver = Array.isArray(answer) || patch.size === cells;
    this.mendingArea = startsOver ? FIRST_AREA : this.mendingArea * GROWTH.mending;
    return answer;
  }

  private async better(board: Board): Promise<Answer> {
    const cells = board.join('').length;
    const patch = this.around([this.random.below(cells)], this.betteringArea);
    const gain = this.stride === 1 && this.random.chance(SIDEWAYS) ? 0 : this.stride;
    const answer = await this.solve(board, patch, this.goal(board, patch, gain));
    this.stride = Array.isArray(answer) ? 2 * gain || 1 : Math.ceil(this.stride / 2);
    if (answer === 'exhausted') this.betteringArea *= GROWTH.exhausted;
    if (answer === 'unsatisfiable') this.betteringArea = Math.min(this.betteringArea * GROWTH.refuted, cells);
    return answer;
  }

  private async solve(board: Board, patch: Set<number>, goal: Goal | null): Promise<Answer> {
    const { question } = this;
    const { columns } = this.rung.question.game;
    const markAt = (row: number, column: number): string =>
      patch.has(row * columns + column) ? (question.fix?.[row][column] ?? '?') : board[row][column];
    const fix = board.map((_, row) => span(columns, (column) => markAt(row, column)).join(''));
    const conflicts = goal ? CONFLICTS.bettering : CONFLICTS.mending;
    const task = {
      question: { ...question, fix, score: goal?.score },
      range: goal?.range,
      conflicts,
      seed: this.random.below(1e9),
    };
    const answer = await solvePatch(task);
    this.steps +=
      STEPS.cell * board.length * columns + (answer === 'exhausted' ? STEPS.conflict * conflicts : 0);
    return answer;
  }

  /** About so many cells, in oblongs of one random shape round the centres, and their images under the symmetries. */
  private around(centres: number[], area: number): Set<number> {
    const { game, symmetry } = this.rung.question;
    const stretch = 2 ** (2 * this.random.fraction() - 1);
    const places = centres.map((cell) => cellAt(game, cell));
    const distances = allCells(game).map((cell) => {
      const [row, column] = cellAt(game, cell);
      return Math.min(
        ...places.map(([r, c]) => Math.max(Math.abs(r - row) * stretch, Math.abs(c - column) / stretch)),
      );
    });
    const nearest = allCells(game).sort((a, b) => distances[a] - distances[b]);
    const group = generatedGroup(symmetry, game);
    return new Set(nearest.slice(0, Math.ceil(area)).flatMap((cell) => group.map((image) => image[cell])));
  }

  /** The patch must weigh `gain` less than it does, or as little as it can. */
  private goal(board: Board, patch: Set<number>, gain: number): Goal {
    const { game, aim } = this.rung.question;
    const weights = allCells(game).map((cell) =>
      patch.has(cell) ? (aim.weights?.[cell] ?? aim.price) * (game.removal ? -1 : 1) : 0,
    );
    const marks = board.join('');
    const least = weights.reduce((sum, weight) => sum + Math.min(weight, 0), 0);
    const now = weights.reduce((sum, weight, cell) => (marks[cell] === 'X' ? sum + weight : sum), 0);
    const rows = span(game.rows, (row) => weights.slice(row * game.columns, (row + 1) * game.columns));
    return { score: { weights: rows }, range: [least, Math.max(least, now - gain)] };
  }
}

interface Patch {
  question: PenultQuestion;
  /** Of its score. */
  range?: Range;
  conflicts: number;
  seed: number;
}

async function solvePatch({ question, range, ...limits }: Patch): Promise<Answer> {
  const { solve } = await import('../../solve/sat/cadical-wasm.js');
  const { version } = PENULT_ENCODING;
  const subject = { tokens: allowedTokens(question), score: range, symmetryBreaking: false, version };
  const answer = await solve({ clauses: encodePenults(question, subject).clauses, ...limits });
  if (answer.status !== 'satisfiable') return answer.status;
  return allCells(questionSize(question)).map((cell) => holds(answer.model, tokenVariable(cell)));
}
