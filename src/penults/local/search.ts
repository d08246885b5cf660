// A question about penults, put to the local search.

import { Random } from '../../solve/random.js';
import type { Board, Position, Size } from '../../trusted/base/board.js';
import { isRectangle } from '../../trusted/boards/size.js';
import { analyse } from '../../trusted/placement/analysis.js';
import { boardOf, type Game, type PlacementGame, positionOf } from '../../trusted/placement/games.js';
import type { PenultQuestion } from '../../trusted/placement/question.js';
import { extremeOf } from '../../trusted/placement/spectrum.js';
import { aimsOf } from './aims.js';
import { Ladder } from './ladder.js';
import { Patches } from './patches.js';
import type { Gap } from './safe-board.js';

/** A sparse or a dense penult of the game and size, if a construction gives one. */
export type Constructions = (game: Game, size: Size, extreme: 'min' | 'max') => Board | null;

/** Patches begin after so many steps of annealing. */
const BEFORE_PATCHES = 100_000;

/** The work of patches for each step of annealing. A score needs the ladder more, and a plain question nothing else. */
const patchShare = ({ where, score, fix }: PenultQuestion): number => (where ? 1 : score || fix ? 1 / 4 : 0);

/** Looks for boards that answer a question well. It never ends by itself, and proves nothing. */
export class LocalSearch {
  private readonly ladders: Ladder[];
  private readonly patches = new Map<Ladder, Patches>();
  private readonly random: Random;

  constructor(
    private readonly question: PenultQuestion,
    private readonly game: PlacementGame,
    seed: number,
    constructions?: Constructions,
  ) {
    this.ladders = laddersFor(question, game, seed, constructions);
    this.random = new Random(seed);
  }

  /** The work so far. Infinite if there is nothing to search. */
  get steps(): number {
    const parts = [...this.ladders, ...this.patches.values()];
    return parts.length === 0 ? Infinity : parts.reduce((sum, { steps }) => sum + steps, 0);
  }

  /** A few milliseconds of annealing, or one patch. The rules have not yet seen the board. */
  async nextWithPatches(): Promise<Board | null> {
    const [ladder] = this.ladders.toSorted((a, b) => a.steps - b.steps);
    const patches = this.patchesDue(ladder);
    const found = patches ? await patches.attempt() : ladder.climb();
    return found && boardOf(this.game, found.filled);
  }

  /** Takes a board from elsewhere, as 1 for each token, to improve on. */
  adopt(tokens: Int32Array): void {
    for (const ladder of this.ladders)
      ladder.summit?.adopt(tokens.map((token) => token ^ Number(this.game.removal)));
  }

  /** A few milliseconds of annealing alone. The rules have not yet seen the board. */
  next(): Board | null {
    const found = this.ladders.toSorted((a, b) => a.steps - b.steps)[0]?.climb();
    return found ? boardOf(this.game, found.filled) : null;
  }

  private patchesDue(ladder: Ladder): Patches | null {
    const { question, random } = this;
    const isDue =
      patchShare(question) * (ladder.steps - BEFORE_PATCHES) > (this.patches.get(ladder)?.steps ?? 0);
    if (!isDue || !ladder.summit) return null;
    const patches = this.patches.get(ladder) ?? new Patches(question, ladder.summit, random);
    this.patches.set(ladder, patches);
    return patches;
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
