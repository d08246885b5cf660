import type { Permutation } from '../../trusted/boards/geometry.js';
import { isTerminal, type PlacementGame } from '../../trusted/placement/games.js';
import { gameSymmetries, permutationOf } from '../../trusted/placement/symmetry.js';
import { type EndTracker, endTrackerOf } from './trackers.js';

/** A position of a placement game in which moves are made and taken back. */
export class Play {
  readonly filled: Uint8Array;
  /** The cell that is most likely to answer a move in each cell. */
  readonly partner: Permutation;
  /** The symmetries under which positions share a key. */
  readonly group: Permutation[];
  private empties: number;
  private readonly tracker: EndTracker;
  private readonly symmetries: number;
  /** At `cell * symmetries + s`, the image of the cell under symmetry s. */
  private readonly imageCells: Int32Array;
  /** The filled cells as bits, under each symmetry in turn. */
  private readonly images: Int32Array;
  private readonly least: Int32Array;

  constructor(
    private readonly game: PlacementGame,
    start: Uint8Array,
  ) {
    const symmetries = gameSymmetries(game);
    this.group = symmetries;
    this.filled = new Uint8Array(start.length);
    this.partner = likeliestMirror(game, symmetries);
    this.empties = start.length;
    this.tracker = endTrackerOf(game, this.filled);
    this.symmetries = symmetries.length;
    this.imageCells = Int32Array.from(
      [...start.keys()].flatMap((cell) => symmetries.map((image) => image[cell])),
    );
    this.least = new Int32Array(Math.ceil(start.length / 32));
    this.images = new Int32Array(symmetries.length * this.least.length);
    for (const cell of start.keys()) if (start[cell]) this.make(cell);
  }

  make(cell: number): void {
    this.filled[cell] = 1;
    this.empties--;
    this.flip(cell);
    this.tracker.played(cell);
  }

  undo(cell: number): void {
    this.filled[cell] = 0;
    this.empties++;
    this.flip(cell);
    this.tracker.undone(cell);
  }

  isTerminal(): boolean {
    return isTerminal(this.game, this.filled);
  }

  /** A move that ends play, in a position that is not terminal. */
  endingMove(): number | undefined {
    return [...this.filled.keys()].find(
      (cell) => !this.filled[cell] && (this.empties === 1 || this.tracker.othersNeeded(cell) === 0),
    );
  }

  /** The moves that do not end play, in a position that is not terminal. */
  quietMoves(): number[] {
    const { filled, tracker } = this;
    const quiet: number[] = [];
    for (let cell = 0; cell < filled.length; cell++) {
      if (!filled[cell] && this.empties > 1 && tracker.othersNeeded(cell) > 0) quiet.push(cell);
    }
    return quiet;
  }

  /** The moves that do not make an ult, in a position that is not terminal. Null if it is an ult already. */
  safeMoves(): number[] | null {
    const { filled, tracker } = this;
    if (this.empties === 1) return null;
    const safe: number[] = [];
    for (let cell = 0; cell < filled.length; cell++) {
      if (filled[cell]) continue;
      const needed = tracker.othersNeeded(cell);
      if (needed === 0) return null;
      if (needed > 1 && this.empties > 2) safe.push(cell);
    }
    return safe;
  }

  /** The same for positions that a symmetry of the game relates. The next call overwrites it. */
  key(): Int32Array {
    const { images, least } = this;
    const words = least.length;
    let best = 0;
    for (let at = words; at < images.length; at += words) {
      let word = 0;
      while (word < words - 1 && images[at + word] === images[best + word]) word++;
      if (images[at + word] < images[best + word]) best = at;
    }
    for (let word = 0; word < words; word++) least[word] = images[best + word];
    return least;
  }

  keyAfter(cell: number): Int32Array {
    this.flip(cell);
    const key = this.key();
    this.flip(cell);
    return key;
  }

  private flip(cell: number): void {
    const { images, imageCells, symmetries } = this;
    for (let s = 0; s < symmetries; s++) {
      const image = imageCells[cell * symmetries + s];
      images[s * this.least.length + (image >> 5)] ^= 1 << (image & 31);
    }
  }
}

/** A reflection that keeps the game and fixes no cell, or else the half turn. */
function likeliestMirror(game: PlacementGame, symmetries: Permutation[]): Permutation {
  const reflections = [permutationOf('left-right', game), permutationOf('top-bottom', game)];
  const works = (mirror: Permutation): boolean =>
    mirror.every((to, from) => to !== from) && symmetries.some((image) => String(image) === String(mirror));
  return reflections.find(works) ?? permutationOf('half-turn', game);
}
