// A crossword grid and its words. A word is a maximal run of white cells that no bar cuts, length one included.

import { type Cell, cellAt, indexOf, type Size, sizeOf } from '../base/board.js';

export const MAX_CROSSWORD_SIDE = 1000;

/** The cells that have a bar on their right, and those that have one below. */
export interface Bars {
  right: Cell[];
  below: Cell[];
}

export interface Crossword {
  /** Rows of `#` (block) and `.` (white). */
  grid: string[];
  /** Each lies between two white cells. They are listed once each, in reading order. */
  bars: Bars;
}

export interface RookProblem extends Crossword {
  /** Rooks that every placement must hold, in reading order. No two share a word. Absent if there are none. */
  given?: Cell[];
}

export interface Word {
  direction: 'across' | 'down';
  start: Cell;
  length: number;
}

/** The words of a grid, numbered: the across words first, and each kind in the reading order of its first cells. */
export class Words implements Size {
  readonly rows: number;
  readonly columns: number;
  /** How many words there are of each kind. */
  readonly across: number;
  readonly down: number;
  /** For each cell, its word of that kind, or -1 at a block. */
  readonly acrossAt: Int32Array;
  readonly downAt: Int32Array;
  /** The length of each word, and its first cell. */
  readonly lengths: number[] = [];
  private readonly firsts: number[] = [];
  readonly given: readonly Cell[];
  /** 1 for each cell that shares a word with a given rook, other than the rook's own. No placement can use such a cell. */
  readonly attacked: Uint8Array;

  constructor({ grid, bars, given = [] }: RookProblem) {
    ({ rows: this.rows, columns: this.columns } = sizeOf(grid));
    const marks = grid.join('');
    const number = (step: number, barred: Cell[], hasBefore: (cell: number) => boolean): Int32Array => {
      const ends = new Set(barred.map((cell) => indexOf(this, cell)));
      const wordAt = new Int32Array(marks.length).fill(-1);
      for (let cell = 0; cell < marks.length; cell++) {
        if (marks[cell] === '#') continue;
        const continues = hasBefore(cell) && marks[cell - step] !== '#' && !ends.has(cell - step);
        const word = continues ? wordAt[cell - step] : this.firsts.push(cell) - 1;
        wordAt[cell] = word;
        this.lengths[word] = continues ? this.lengths[word] + 1 : 1;
      }
      return wordAt;
    };
    this.acrossAt = number(1, bars.right, (cell) => cell % this.columns > 0);
    this.across = this.total;
    this.downAt = number(this.columns, bars.below, (cell) => cell >= this.columns);
    this.down = this.total - this.across;
    this.given = given;
    this.attacked = new Uint8Array(marks.length);
    for (const rook of given.map((cell) => indexOf(this, cell))) {
      const reach = [this.acrossAt[rook], this.downAt[rook]].flatMap((word) => this.cells(word));
      for (const cell of reach) if (cell !== rook) this.attacked[cell] = 1;
    }
  }

  get total(): number {
    return this.firsts.length;
  }

  /** The word's cell `i`, from 0. */
  cell(word: number, i: number): number {
    return this.firsts[word] + i * (word < this.across ? 1 : this.columns);
  }

  /** The word's cells, without those that a given rook attacks. */
  cells(word: number): number[] {
    const all = Array.from({ length: this.lengths[word] }, (_, i) => this.cell(word, i));
    return all.filter((cell) => !this.attacked[cell]);
  }

  /** The other word through one of the word's cells. */
  crossing(word: number, cell: number): number {
    return word < this.across ? this.downAt[cell] : this.acrossAt[cell];
  }

  describe(word: number): Word {
    const direction = word < this.across ? 'across' : 'down';
    return { direction, start: cellAt(this, this.firsts[word]), length: this.lengths[word] };
  }

  /** The cell's index, or -1 unless it is a white cell of the grid. */
  white(cell: Readonly<Cell>): number {
    const [row, column] = cell;
    const inside = cell.every(Number.isInteger) && row >= 0 && column >= 0 && column < this.columns;
    return inside && this.acrossAt[indexOf(this, cell)] >= 0 ? indexOf(this, cell) : -1;
  }

  /** The word's number, or -1 unless it is a whole word of the grid. */
  find({ direction, start, length }: Word): number {
    const cell = this.white(start);
    const word = (direction === 'across' ? this.acrossAt : this.downAt)[cell];
    return cell >= 0 && this.firsts[word] === cell && this.lengths[word] === length ? word : -1;
  }
}
