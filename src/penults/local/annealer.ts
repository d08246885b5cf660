// Simulated annealing among the safe boards of one size.

import type { Random } from '../../solve/random.js';
import type { Position } from '../../trusted/base/board.js';
import type { PlacementGame } from '../../trusted/placement/games.js';
import { type Aim, Appraisal } from './appraisal.js';
import type { Lists } from './arrays.js';
import { SafeRoads } from './roads.js';
import type { Gap, SafeBoard } from './safe-board.js';
import { SafeSets } from './sets.js';

export interface Schedule {
  moves: number;
  /** The first temperature, in cells. */
  heat: number;
  /** What a spare cell costs. */
  penalty: number;
  /** Where moves begin. */
  cells: ArrayLike<number>;
}

const COLD = 0.2;
/** The share of moves that flip at most one, two and three orbits. The rest flip four. */
const MOVE_SIZES = [0.2, 0.6, 0.9];
/**
 * A move may affect this many cells, divided by a random fraction. Most moves that break a long chain are bad, and this way
 * they are seldom followed to its end, yet the few good ones still get their turn.
 */
const EFFORT = 12;
const UNLIMITED = 2 ** 30 - 1;
const [DOWN, RIGHT] = [
  [-1, -1, -1, 0, 0, 1, 1, 1],
  [-1, 0, 1, -1, 1, -1, 0, 1],
];

export class Annealer {
  /** Flips tried so far, which is the measure of work. */
  steps = 0;
  readonly board: SafeBoard;
  readonly appraisal: Appraisal;
  /** The cells of the move being put together, with 1 for each that it fills and -1 for each that it empties. */
  private readonly flips = new Int32Array(32);
  private readonly gains = new Int32Array(32);
  private count = 0;

  /** `orbits` lists for each cell those that flip with it, the least first: none if it is fixed. */
  constructor(
    private readonly game: PlacementGame,
    gap: Gap,
    public orbits: Lists,
    private readonly fixedFilled: readonly number[],
    aim: Aim,
    private readonly random: Random,
  ) {
    this.appraisal = new Appraisal(game, aim);
    this.board =
      game.kind === 'roads'
        ? new SafeRoads(game, gap)
        : new SafeSets(game.rows * game.columns, game.quotas, gap);
  }

  position(): Position {
    const { rows, columns } = this.game;
    const filled = new Uint8Array(rows * columns);
    for (let cell = 0; cell < filled.length; cell++) filled[cell] = this.board.filled[cell] ? 1 : 0;
    return { rows, columns, filled };
  }

  cost(penalty: number): number {
    return this.appraisal.cost(penalty) + penalty * this.board.spareCells();
  }

  /** Whether the board is a penult that the aim allows. */
  isFinished(): boolean {
    return this.board.spareCells() === 0 && this.appraisal.isAllowed();
  }

  /** Fills as much of the sketch as is safe. */
  load(sketch: ArrayLike<number>): void {
    const { board, flips } = this;
    const { starts, items } = this.orbits;
    board.clear();
    this.appraisal.clear();
    for (const cell of this.fixedFilled) {
      flips[0] = cell;
      if (board.flip(flips, 1, UNLIMITED)) this.appraisal.flip(cell, 1);
    }
    const backwards = this.random.chance(0.5);
    for (let i = 0; i < sketch.length; i++) {
      const cell = backwards ? sketch.length - 1 - i : i;
      if (sketch[cell] && items[starts[cell]] === cell) this.fill(cell);
    }
    this.steps += sketch.length >> 3;
  }

  /** Fills spare cells while there are any that may be. */
  complete(): void {
    const cells = this.board.spare.length;
    for (let i = 0, first = this.random.below(cells); i < cells; i++) this.fill((first + i) % cells);
  }

  /** Ends on the best board that it has met. */
  anneal({ moves, heat, penalty, cells }: Schedule): void {
    const { board, random } = this;
    const scale = this.orbits.items.length / board.filled.length || 1;
    const cooling = (COLD / heat) ** (1 / moves);
    const kept = board.filled.slice();
    let now = this.cost(penalty);
    let best = now;
    for (let move = 0, temperature = heat * scale; move < moves; move++, temperature *= cooling) {
      this.propose(cells);
      const limit = now - temperature * Math.log(random.fraction());
      const cost = this.count > 0 ? this.attempt(penalty, limit) : Infinity;
      if (cost > limit) continue;
      now = cost;
      if (now >= best) continue;
      best = now;
      kept.set(board.filled);
    }
    this.steps += moves;
    if (now > best) this.load(kept);
  }

  /** Gives the cost after the move, and leaves the move made if that is within `limit`. The cheapest tests come first. */
  private attempt(penalty: number, limit: number): number {
    const { board, appraisal } = this;
    this.appraise(1);
    const least = appraisal.cost(penalty, true);
    if (least <= limit && board.flip(this.flips, this.count, this.effort())) {
      const cost = least + penalty * board.spareCells() > limit ? Infinity : this.cost(penalty);
      if (cost <= limit) return cost;
      board.undo();
    }
    this.appraise(-1);
    return Infinity;
  }

  private effort(): number {
    return Math.min(EFFORT / this.random.fraction(), UNLIMITED) | 0;
  }

  private fill(cell: number): void {
    if (!this.board.spare[cell]) return;
    this.count = 0;
    this.include(cell);
    this.steps++;
    if (this.board.flip(this.flips, this.count, UNLIMITED)) this.appraise(1);
  }

  /** Enters the move in the appraisal, or with -1 takes it back. */
  private appraise(sign: 1 | -1): void {
    for (let i = 0; i < this.count; i++) this.appraisal.flip(this.flips[i], sign * this.gains[i]);
  }

  /** Fills a spare cell, or flips a short walk of cells that begins with a filled and an empty one. */
  private propose(cells: ArrayLike<number>): void {
    const { random } = this;
    const { filled, spare } = this.board;
    this.count = 0;
    // Where nearly every cell is filled, those that can move are beside the empty ones.
    const fromEmpty = 2 * this.appraisal.filled > filled.length;
    let cell = cells[random.below(cells.length)];
    for (let tries = 8; tries > 0 && !spare[cell] && (filled[cell] === 0) !== fromEmpty; tries--) {
      cell = cells[random.below(cells.length)];
    }
    if (!this.include(cell) || spare[cell]) return;
    const size = random.fraction();
    for (let i = 0; i < MOVE_SIZES.length && (size > MOVE_SIZES[i] || (i === 0 && !filled[cell])); i++) {
      let next = this.beside(cell);
      for (let tries = i === 0 ? 4 : 0; tries > 0 && !filled[next] === !filled[cell]; tries--) {
        next = this.beside(cell);
      }
      if (!this.include(next)) return;
      cell = next;
    }
  }

  /** A cell that touches this one, or in a game of sets any cell at times. At the border it may be the cell itself. */
  private beside(cell: number): number {
    const { random, game } = this;
    if (game.kind === 'sets' && random.chance(0.7)) return random.below(this.board.filled.length);
    const way = random.below(8);
    const row = ((cell / game.columns) | 0) + DOWN[way];
    const column = (cell % game.columns) + RIGHT[way];
    return row < 0 || row >= game.rows || column < 0 || column >= game.columns
      ? cell
      : row * game.columns + column;
  }

  /** Adds the cell's orbit to the move. False if it is fixed, or is there already. */
  private include(cell: number): boolean {
    const { flips } = this;
    const { starts, items } = this.orbits;
    for (let i = 0; i < this.count; i++) if (flips[i] === cell) return false;
    const size = starts[cell + 1] - starts[cell];
    for (let i = 0; i < size; i++) {
      this.gains[this.count] = this.board.filled[cell] ? -1 : 1;
      flips[this.count++] = items[starts[cell] + i];
    }
    return size > 0;
  }
}
