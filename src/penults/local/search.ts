// A question about penults, put to the local search.

import { setImmediate } from 'node:timers/promises';
import type { Board, Position, Size } from '../../trusted/base/board.js';
import { analyse } from '../../trusted/placement/analysis.js';
import { boardOf, type Game, type PlacementGame, positionOf } from '../../trusted/placement/games.js';
import type { PenultQuestion } from '../../trusted/placement/question.js';
import { extremeOf } from '../../trusted/placement/spectrum.js';
import { aimsOf } from './aims.js';
import { Ladder } from './ladder.js';
import { Patches } from './patches.js';
import { Random } from './random.js';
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

  /** The boards found until the work reaches `steps`. It keeps one thread busy, and this one a few milliseconds at a time. */
  async *boards(steps: number, signal: AbortSignal): AsyncGenerator<Board> {
    while (this.steps < steps && !signal.aborted) {
      const [ladder] = this.ladders.toSorted((a, b) => a.steps - b.steps);
      const patches = this.patchesDue(ladder);
      const found = patches ? await patches.attempt(signal) : ladder.climb();
      if (found) yield boardOf(this.game, found.filled);
      await setImmediate();
    }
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

function laddersFor(
  question: PenultQuestion,
  game: PlacementGame,
  seed: number,
  constructions?: Constructions,
): Ladder[] {
  const { symmetry, fix } = question;
  const cells = game.rows * game.columns;
  const fixed = new Map<number, number>();
  for (const [cell, mark] of [...(fix?.join('') ?? '')].entries()) {
    if (mark !== '?') fixed.set(cell, Number((mark === 'X') !== game.removal));
  }
  const gap = gapOf(question, game);
  const start = analyse(
    game,
    Uint8Array.from({ length: cells }, (_, cell) => fixed.get(cell) ?? 0),
  ).class;
  const isUnsafe = start === 'terminal' || (start === 'ult' && gap === 2);
  if (!gap || isUnsafe || (game.kind === 'roads' && game.steps.length === 0)) return [];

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
