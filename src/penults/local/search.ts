// A question about penults, put to the local search.

import type { Board, Position, Size } from '../../trusted/base/board.js';
import { isRectangle } from '../../trusted/boards/size.js';
import { analyse } from '../../trusted/placement/analysis.js';
import { boardOf, type Game, type PlacementGame, positionOf } from '../../trusted/placement/games.js';
import type { PenultQuestion } from '../../trusted/placement/question.js';
import { extremeOf } from '../../trusted/placement/spectrum.js';
import { aimsOf } from './aims.js';
import { Ladder } from './ladder.js';
import type { Gap } from './safe-board.js';

/** A sparse or a dense penult of the game and size, if a construction gives one. */
export type Constructions = (game: Game, size: Size, extreme: 'min' | 'max') => Board | null;

/** Looks for boards that answer a question well. It never ends by itself, and proves nothing. */
export class LocalSearch {
  private readonly ladders: Ladder[];

  constructor(
    question: PenultQuestion,
    private readonly game: PlacementGame,
    seed: number,
    constructions?: Constructions,
  ) {
    this.ladders = laddersFor(question, game, seed, constructions);
  }

  /** The work so far. Infinite if there is nothing to search. */
  get steps(): number {
    return this.ladders.length === 0 ? Infinity : this.ladders.reduce((sum, { steps }) => sum + steps, 0);
  }

  /** Takes a board from elsewhere, as 1 for each token, to improve on. */
  adopt(tokens: Int32Array): void {
    for (const ladder of this.ladders)
      ladder.summit?.adopt(tokens.map((token) => token ^ Number(this.game.removal)));
  }

  /** A few milliseconds of annealing. The rules have not yet seen the board. */
  next(): Board | null {
    const found = this.ladders.toSorted((a, b) => a.steps - b.steps)[0]?.climb();
    return found ? boardOf(this.game, found.filled) : null;
  }
}

/** It anneals safe boards, so the class must be one of those, and the fixed cells must be safe. */
export function hasLocalSearch(question: PenultQuestion, game: PlacementGame): boolean {
  const [fixed, gap] = [fixedCells(question, game), gapOf(question, game)];
  const suitsBoard =
    game.kind === 'roads' ? isRectangle(question.size) && game.steps.length > 0 : !game.holes;
  const suitsConditions = !question.where?.some(({ form }) => form === 'neighbours' || form === 'acyclic');
  if (!gap || !suitsBoard || !suitsConditions) return false;
  const filled = Uint8Array.from({ length: game.rows * game.columns }, (_, cell) => fixed.get(cell) ?? 0);
  const start = analyse(game, filled).class;
  return start !== 'terminal' && !(start === 'ult' && gap === 2);
}

/** Those that must be filled (1) or stay empty (0). */
function fixedCells({ fix }: PenultQuestion, { removal }: PlacementGame): Map<number, number> {
  const marks = [...(fix?.join('') ?? '')];
  return new Map(
    marks.flatMap((mark, cell) => (mark === '?' ? [] : [[cell, Number((mark === 'X') !== removal)]])),
  );
}

function laddersFor(
  question: PenultQuestion,
  game: PlacementGame,
  seed: number,
  constructions?: Constructions,
): Ladder[] {
  const [{ symmetry }, fixed, gap] = [question, fixedCells(question, game), gapOf(question, game)];
  if (!gap || !hasLocalSearch(question, game)) return [];
  return aimsOf(question, game).map(({ aim, below }) => {
    const construction = (size: Size): Position | null => {
      const board = gap === 2 && constructions?.(question.game, size, below(size).price > 0 ? 'min' : 'max');
      return board ? positionOf(game, board) : null;
    };
    return new Ladder(question.game, { game, gap, aim, symmetry, fixed }, below, construction, seed);
  });
}

/** Null for a class that a solver finds with ease. The fullest live positions are saturated, unless a condition stands in the way. */
function gapOf(question: PenultQuestion, { removal }: PlacementGame): Gap | null {
  if (!question.class) return 2;
  const isFullest = !question.score && !question.where && extremeOf(question) === (removal ? 'min' : 'max');
  return question.class === 'saturated' || (question.class === 'live' && isFullest) ? 1 : null;
}
