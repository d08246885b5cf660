// Good penults by local search. Annealing alone finds the best ones only on small boards, as a large one sets into
// whatever pattern it starts with. So a road game climbs a ladder of sizes, where each rung stretches the boards of those
// near it, and the patterns that win on small boards are carried up.

import { Random } from '../../solve/random.js';
import type { Position, Size } from '../../trusted/base/board.js';
import { type Game, placementGame } from '../../trusted/placement/games.js';
import type { Aim } from './appraisal.js';
import { Rung, type RungQuestion } from './rung.js';

const LOWEST_SIDE = 6;
/** Up to this side every size near the diagonal has a rung. Above it, bands are added three lines at a time. */
const CLOSE_RUNGS = 16;
/** The length beyond the width at which a long board has shown its pattern. */
const LONG = 10;
/** The top rung gets this part of the work of all the others. It needs them less if any board within the limits will do. */
const TOP_SHARE = { best: 0.3, any: 1.5 };

export class Ladder {
  /** Ascending; the last is the size asked about. A rung is built when it is first needed. */
  private readonly sizes: Size[];
  private readonly rungs: (Rung | undefined)[];
  private readonly random: Random;

  /** `aimBelow` is for the lower rungs, and `construction` gives any board that is known for a size. */
  constructor(
    private readonly rules: Game,
    private readonly top: RungQuestion,
    private readonly aimBelow: (size: Size) => Aim,
    private readonly construction: (size: Size) => Position | null,
    seed: number,
  ) {
    const { game, symmetry } = top;
    const needsSquare = symmetry.some((name) => /diagonal|quarter/.test(name));
    const lower = game.kind === 'roads' ? sizesBelow(game) : [];
    this.sizes = [...lower.filter(({ rows, columns }) => rows === columns || !needsSquare), game];
    this.rungs = this.sizes.map(() => undefined);
    this.random = new Random(seed);
  }

  /** The rung of the size asked about, once it has boards. */
  get summit(): Rung | undefined {
    return this.rungs.at(-1);
  }

  get steps(): number {
    return this.rungs.reduce((sum, rung) => sum + (rung?.annealer.steps ?? 0), 0);
  }

  /** One attempt, on the top rung or else on the one that has had least work. Gives the penult, if the top found one. */
  climb(): Position | null {
    const last = this.sizes.length - 1;
    const share = this.top.aim.price === 0 ? TOP_SHARE.any : TOP_SHARE.best;
    const work = this.rungs.map((rung) => rung?.annealer.steps ?? 0);
    const below = work.slice(0, last);
    // The top comes first, so that there is an answer at once.
    const isTopDue = last === 0 || work[last] <= share * (this.steps - work[last]);
    const index = isTopDue ? last : below.indexOf(Math.min(...below));
    const rung = this.rungs[index] ?? this.build(index);
    const size = this.sizes[index];
    const known = this.rungs[index] ? null : this.construction(size);
    this.rungs[index] = rung;
    rung.annealer.steps++;
    const found = known ? rung.adopt(known.filled) : rung.attempt(this.nearest(rung));
    return index === last ? found : null;
  }

  private build(index: number): Rung {
    if (index === this.sizes.length - 1) return new Rung(this.top, this.random);
    const game = placementGame(this.rules, this.sizes[index]);
    return new Rung({ ...this.top, game, aim: this.aimBelow(game), fixed: new Map() }, this.random);
  }

  /** The other rungs that have boards. Leaving lines out does less well than repeating them, so larger ones count as further. */
  private nearest(rung: Rung): Rung[] {
    const { rows, columns } = rung.question.game;
    const apart = (lines: number): number => (lines < 0 ? -2.5 * lines : lines);
    const distance = ({ question: { game } }: Rung): number =>
      apart(rows - game.rows) + apart(columns - game.columns);
    return this.rungs
      .filter((other): other is Rung => other !== undefined && other !== rung)
      .sort((a, b) => distance(a) - distance(b))
      .slice(0, 12);
  }
}

/** Nearly square sizes up to the board's width, and then longer ones of about that width. */
function sizesBelow({ rows, columns }: Size): Size[] {
  const [width, length] = [Math.min(rows, columns), Math.max(rows, columns)];
  const sizes: Size[] = [];
  for (let short = Math.min(LOWEST_SIDE, width); short <= width; short++) {
    const excess = short >= width - 1 ? LONG : Math.min(2, length - width + 1);
    for (let long = Math.max(short, LOWEST_SIDE); long <= Math.min(length, short + excess); long++) {
      const inStep = (side: number, goal: number): boolean => side <= CLOSE_RUNGS || (goal - side) % 3 === 0;
      if (!inStep(short, width) || !(inStep(long, length) || long === short)) continue;
      if (short === width && long === length) continue;
      sizes.push(rows <= columns ? { rows: short, columns: long } : { rows: long, columns: short });
    }
  }
  return sizes;
}
