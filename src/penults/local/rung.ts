// The search on one size of board: sketch a position, anneal it, and keep it if it is among the best.

import type { Random } from '../../solve/random.js';
import type { Position } from '../../trusted/base/board.js';
import type { PlacementGame } from '../../trusted/placement/games.js';
import { generatedGroup, type SymmetryName } from '../../trusted/placement/symmetry.js';
import { Annealer } from './annealer.js';
import type { Aim } from './appraisal.js';
import { packed } from './arrays.js';
import { distance, Pool } from './pool.js';
import type { Gap } from './safe-board.js';
import { crossed, MOTIONS, motionsOf, moved, resized, stripes, TRANSPOSES } from './sketches.js';

export interface RungQuestion {
  game: PlacementGame;
  gap: Gap;
  aim: Aim;
  symmetry: readonly SymmetryName[];
  /** The cells that must be filled (1) or stay empty (0). */
  fixed: ReadonlyMap<number, number>;
}

/** Up to this many orbits, annealing from the empty board often ends on an optimum. */
const SMALL = 42;
/** Moves for each orbit, and first temperatures. */
const FROM_NOTHING = { length: 100, heat: 0.55 };
const FROM_SKETCH = { length: 12, heat: 0.38 };
const MOST_ROUNDS = 4;
/** The best of this many sketches is annealed. */
const SKETCHES = 12;
/** A large board gets few attempts, so its first ones look through many combs. */
const [FIRST_ATTEMPTS, FIRST_SKETCHES] = [2, 40];
/** On a board of more cells, annealing keeps to about this many. */
const FOCUS = 200;

export class Rung {
  readonly pool = new Pool();
  readonly annealer: Annealer;
  /** One cell of each orbit that is not fixed. */
  private readonly free: number[];
  private readonly motions: number[];
  private readonly penalty: number;
  private attempts = 0;

  constructor(
    readonly question: RungQuestion,
    private readonly random: Random,
  ) {
    const { game, gap, aim, symmetry, fixed } = question;
    const orbits = orbitsOf(game, symmetry);
    const isFixed = (orbit: number[]): boolean => orbit.some((cell) => fixed.has(cell));
    const filled = [...orbits.keys()].filter((cell) => orbits[cell].some((other) => fixed.get(other)));
    const moving = orbits.map((orbit) => (isFixed(orbit) ? [] : orbit));
    this.annealer = new Annealer(game, gap, packed(moving), filled, aim, random);
    this.free = [...moving.keys()].filter((cell) => moving[cell][0] === cell);
    this.motions = game.kind === 'roads' ? motionsOf(game.steps) : MOTIONS;
    // A spare cell stands for a cell yet to be filled. Where more cells are better and any may be, it does no harm.
    this.penalty = aim.price < 0 && aim.where.length === 0 ? 0 : 1;
  }

  /** A penult, unless the restrictions were in the way. `others` are the rungs to borrow from, the nearest first. */
  attempt(others: readonly Rung[]): Position | null {
    const { annealer, random, pool } = this;
    const { game } = this.question;
    const isFirst = this.attempts++ < FIRST_ATTEMPTS && this.free.length > FOCUS;
    // One round of annealing does not get far on a large board, or towards a count that is far from either end.
    const isSlow = this.free.length > FOCUS || this.question.aim.price === 0;
    if (this.free.length === 0) return this.adopt([]);
    if (!isFirst && pool.members.length > 1 && random.chance(0.2)) this.loadBest(() => this.bred());
    else if (!isFirst && pool.members.length > 0 && random.chance(isSlow ? 0.6 : 0.1))
      annealer.load(random.pickEarly(pool.members).position.filled);
    else if (game.kind === 'sets' || random.chance(this.free.length <= SMALL ? 0.6 : 0.01))
      this.startAfresh();
    else if (others.length === 0 || isFirst || random.chance(0.15))
      this.loadBest(() => stripes(game, game.steps, random), isFirst ? FIRST_SKETCHES : SKETCHES);
    else this.loadBest(() => this.borrowed(others));
    // A rough sketch of a good pattern gains much from each round, and may need several.
    for (let round = 0, before = Infinity; round < MOST_ROUNDS; round++) {
      const cost = annealer.cost(this.penalty);
      if (cost > before - 2 || (round > 0 && cost - (before - cost) > (pool.members.at(-1)?.cost ?? 0)))
        break;
      before = cost;
      this.anneal(FROM_SKETCH, this.penalty);
    }
    annealer.complete();
    if (!annealer.isFinished()) this.anneal(FROM_SKETCH, 3);
    return this.keep();
  }

  /** Takes a position from elsewhere into the pool. */
  adopt(filled: ArrayLike<number>): Position | null {
    this.annealer.load(filled);
    return this.keep();
  }

  private faults(): number[] {
    const { board, appraisal } = this.annealer;
    return [...this.free.filter((cell) => board.spare[cell]), ...(appraisal.demands?.atFault() ?? [])];
  }

  private keep(): Position | null {
    const { annealer } = this;
    annealer.complete();
    const position = annealer.position();
    this.pool.offer(position, annealer.appraisal.costAtRest() + 3 * annealer.board.spareCells());
    annealer.appraisal.adapt();
    return annealer.isFinished() ? position : null;
  }

  /** A symmetric board has half as many things to get right, and many of the best are symmetric or nearly so. */
  private startAfresh(): void {
    const { annealer, random } = this;
    const { game, symmetry, fixed } = this.question;
    const { orbits } = annealer;
    annealer.load([]);
    const isMirrored = symmetry.length === 0 && fixed.size === 0 && random.chance(0.6);
    const names: SymmetryName[] = game.rows === game.columns ? ['diagonal', 'antidiagonal'] : [];
    if (isMirrored) annealer.orbits = packed(orbitsOf(game, [random.pick(['half-turn' as const, ...names])]));
    this.anneal({ ...FROM_NOTHING, length: FROM_NOTHING.length / (isMirrored ? 2 : 1) }, this.penalty);
    annealer.orbits = orbits;
  }

  private bred(): Position | null {
    const { random, pool } = this;
    const { position } = random.pickEarly(pool.members);
    const child = crossed(position, this.someImage(this), random);
    return pool.members.some((member) => distance(member.position, child) < 4) ? null : child;
  }

  private borrowed(others: readonly Rung[]): Position {
    const { random } = this;
    const { game, symmetry } = this.question;
    const other = random.chance(0.7) ? random.pick(others.slice(0, 2)) : random.pickEarly(others);
    return resized(this.someImage(other), game, symmetry.length > 0 && random.chance(0.5), random);
  }

  /** One of the rung's boards, turned or reflected as the rules allow. */
  private someImage({ pool }: Rung): Position {
    const { position } = this.random.pickEarly(pool.members);
    const isSquare = position.rows === position.columns;
    return moved(
      position,
      this.random.pick(this.motions.filter((motion) => isSquare || motion < TRANSPOSES)),
    );
  }

  private loadBest(sketch: () => Position | null, count = SKETCHES): void {
    const { annealer } = this;
    // One token may do away with many spare cells, so at times they count for little.
    const penalty = this.penalty * this.random.pick([0.4, 1]);
    let best = { filled: this.pool.members[0]?.position.filled ?? [], cost: Infinity };
    for (let i = 0; i < count; i++) {
      const filled = sketch()?.filled;
      if (!filled) continue;
      annealer.load(filled);
      const cost = annealer.cost(penalty);
      if (cost < best.cost) best = { filled: annealer.position().filled, cost };
    }
    annealer.load(best.filled);
  }

  private anneal({ length, heat }: typeof FROM_SKETCH, penalty: number): void {
    const cells = this.free.length > FOCUS ? this.focus() : this.free;
    this.annealer.anneal({ moves: Math.ceil(length * cells.length), heat, penalty, cells });
  }

  /** The cells round some where the sketch is at fault, or else round any cell. */
  private focus(): number[] {
    const { rows, columns } = this.question.game;
    const { random } = this;
    const faulty = this.faults();
    const cells = new Set<number>();
    for (let tries = 0; tries < FOCUS && cells.size < FOCUS * (faulty.length > 0 ? 3 : 0.5); tries++) {
      const centre = random.pick(faulty.length > 0 ? faulty : this.free);
      const [row, column] = [Math.floor(centre / columns), centre % columns];
      for (let r = Math.max(0, row - 3); r <= Math.min(rows - 1, row + 3); r++) {
        for (let c = Math.max(0, column - 3); c <= Math.min(columns - 1, column + 3); c++)
          cells.add(r * columns + c);
      }
    }
    return [...cells];
  }
}

function orbitsOf(game: PlacementGame, symmetry: readonly SymmetryName[]): number[][] {
  const group = generatedGroup(symmetry, game);
  return group[0].map((cell) => [...new Set(group.map((image) => image[cell]))].sort((a, b) => a - b));
}
