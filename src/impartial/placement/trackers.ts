// How near each cell is to ending play, kept up to date move by move for the search. The checker uses src/trusted instead.

import { neighboursIn, type PlacementGame } from '../../trusted/placement/games.js';
import { oppositeSides } from '../../trusted/placement/roads.js';

/** Follows a game from the empty board. */
export interface EndTracker {
  /** Called once the cell is filled. */
  played(cell: number): void;
  /** Called once the last cell played is empty again. */
  undone(cell: number): void;
  /** How many more tokens a road or winning set through the empty cell needs, apart from its own. Exact up to 1. */
  othersNeeded(cell: number): number;
}

export function endTrackerOf(game: PlacementGame, filled: Uint8Array): EndTracker {
  return game.kind === 'roads' ? new RoadTracker(game, filled) : new SetTracker(game.sets, filled);
}

const SIDES = 4;
const TOO_FAR = 2;

class RoadTracker implements EndTracker {
  private readonly neighbours: number[][];
  /** At `SIDES * cell + side`, the fewest empty cells on a chain from the side up to the cell. Sides 2k and 2k + 1 are opposite. */
  private readonly gaps: Uint8Array;
  /** Places in `gaps` and what they held, with -1 before each move's changes. */
  private readonly trail: number[] = [];

  constructor(
    game: PlacementGame & { kind: 'roads' },
    private readonly filled: Uint8Array,
  ) {
    this.neighbours = neighboursIn(game);
    this.gaps = new Uint8Array(SIDES * filled.length).fill(TOO_FAR);
    for (const [side, cells] of oppositeSides(game).flat().entries()) {
      for (const cell of cells) this.gaps[SIDES * cell + side] = 0;
      for (const cell of cells) this.spread(cell, side);
    }
  }

  played(cell: number): void {
    this.trail.push(-1);
    for (let side = 0; side < SIDES; side++) this.spread(cell, side);
  }

  undone(): void {
    const { trail, gaps } = this;
    for (let change = trail.pop() ?? -1; change >= 0; change = trail.pop() ?? -1)
      gaps[change >> 2] = change & 3;
  }

  othersNeeded(cell: number): number {
    const { gaps } = this;
    const at = SIDES * cell;
    return Math.min(gaps[at] + gaps[at + 1], gaps[at + 2] + gaps[at + 3]);
  }

  private spread(cell: number, side: number): void {
    const { gaps } = this;
    const beyond = gaps[SIDES * cell + side] + 1 - this.filled[cell];
    if (beyond >= TOO_FAR) return;
    for (const next of this.neighbours[cell]) {
      const at = SIDES * next + side;
      if (gaps[at] <= beyond) continue;
      this.trail.push((at << 2) | gaps[at]);
      gaps[at] = beyond;
      this.spread(next, side);
    }
  }
}

class SetTracker implements EndTracker {
  private readonly setsAt: number[][];
  private readonly missing: number[];

  constructor(sets: number[][], filled: Uint8Array) {
    this.missing = sets.map((set) => set.length);
    this.setsAt = Array.from(filled, (): number[] => []);
    for (const [index, set] of sets.entries()) for (const cell of set) this.setsAt[cell].push(index);
  }

  played(cell: number): void {
    for (const set of this.setsAt[cell]) this.missing[set]--;
  }

  undone(cell: number): void {
    for (const set of this.setsAt[cell]) this.missing[set]++;
  }

  othersNeeded(cell: number): number {
    let needed = TOO_FAR;
    for (const set of this.setsAt[cell]) needed = Math.min(needed, this.missing[set] - 1);
    return needed;
  }
}
