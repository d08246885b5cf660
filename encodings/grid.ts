// The cells of a board, as the encodings see them. The rules have their own geometry, so that each checks the other.

import type { Tree } from './formula/totalizer.js';

export type Offset = readonly [down: number, right: number];

export interface Axis {
  length: number;
  /** What a step along it adds to the number of a cell. */
  stride: number;
  joined: boolean;
}

/** How a board differs from the plain rectangle that its positions are written in. boards.ts gives these for each kind. */
export interface Features {
  isHole?(row: number, column: number): boolean;
  /** A graph has none. */
  axes?: Axis[];
  hexagonal?: boolean;
  /** Neighbours are these steps apart, or else are the pairs that `links` gives, or else are next along an axis. */
  steps?: readonly Offset[];
  links?(): (readonly [number, number])[];
  /** On a board of edges, the cell between two vertices. */
  between?: Map<number, number>[];
  /** Permutations to try as symmetries, in place of those of the axes. */
  symmetries?(grid: Grid): number[][];
}

export class Grid {
  /** 0, 1, 2, ..., row by row. Holes are among them. */
  readonly cells: number[];
  /** The cells that are not holes. */
  readonly open: number[];
  readonly holes: Set<number>;
  readonly axes: Axis[];
  private allPoints?: number[][];

  constructor(
    readonly rows: number,
    readonly columns: number,
    readonly features: Features = {},
  ) {
    this.cells = [...Array(rows * columns).keys()];
    this.holes = new Set(this.cells.filter((cell) => features.isHole?.(this.row(cell), this.column(cell))));
    this.open = this.cells.filter((cell) => !this.holes.has(cell));
    this.axes = features.axes ?? [
      { length: rows, stride: columns, joined: false },
      { length: columns, stride: 1, joined: false },
    ];
  }

  get isRectangle(): boolean {
    return Object.keys(this.features).length === 0;
  }

  /** Every list of coordinates along the axes, in dictionary order. Some may be at holes. */
  get points(): number[][] {
    this.allPoints ??= this.axes.reduce<number[][]>(
      (all, { length }) => all.flatMap((point) => Array.from({ length }, (_, at) => [...point, at])),
      [[]],
    );
    return this.allPoints;
  }

  /** The cell or hole with these coordinates, taken modulo the length of a joined axis. NaN if they are off the board. */
  place(point: readonly number[]): number {
    return this.axes.reduce((sum, { length, stride, joined }, i) => {
      const at = joined ? point[i] - length * Math.floor(point[i] / length) : point[i];
      return sum + (at >= 0 && at < length ? at * stride : Number.NaN);
    }, 0);
  }

  /** The same, but NaN at a hole too. */
  locate(point: readonly number[]): number {
    const cell = this.place(point);
    return this.holes.has(cell) ? Number.NaN : cell;
  }

  /** The image of each cell when its point is moved. Holes stay where they are. */
  permutation(move: (point: number[]) => number[]): number[] {
    const image = [...this.cells];
    for (const point of this.points)
      if (this.locate(point) >= 0) image[this.locate(point)] = this.locate(move(point));
    return image;
  }

  row(cell: number): number {
    return Math.floor(cell / this.columns);
  }

  column(cell: number): number {
    return cell % this.columns;
  }

  at(row: number, column: number): number {
    return row * this.columns + column;
  }

  has(row: number, column: number): boolean {
    return row >= 0 && row < this.rows && column >= 0 && column < this.columns;
  }

  name(cell: number): string {
    return `_${this.row(cell)}_${this.column(cell)}`;
  }

  /** For each cell, the cells one step away in either direction, ascending. With no steps, the board's own neighbours. */
  neighbours(steps: readonly (readonly number[])[] | undefined = this.features.steps): number[][] {
    const found = this.cells.map(() => new Set<number>());
    const link = (one: number, other: number): void => {
      if (one === other || Number.isNaN(one + other)) return;
      found[one].add(other);
      found[other].add(one);
    };
    for (const [one, other] of this.features.links?.() ?? []) link(one, other);
    for (const step of steps ?? this.axes.map((axis) => this.axes.map((other) => Number(other === axis))))
      for (const point of this.points)
        link(this.locate(point), this.locate(point.map((at, i) => at + step[i])));
    return found.map((near) => [...near].sort((a, b) => a - b));
  }

  /** Top, bottom, left and right, so that `side ^ 1` is the opposite side. */
  sides(): number[][] {
    return [
      this.open.filter((cell) => this.row(cell) === 0),
      this.open.filter((cell) => this.row(cell) === this.rows - 1),
      this.open.filter((cell) => this.column(cell) === 0),
      this.open.filter((cell) => this.column(cell) === this.columns - 1),
    ];
  }

  fromCentre(): number[] {
    const distance = (cell: number): number =>
      (2 * this.row(cell) + 1 - this.rows) ** 2 + (2 * this.column(cell) + 1 - this.columns) ** 2;
    return this.open.toSorted((a, b) => distance(a) - distance(b));
  }

  /** One value for each cell, grouped by row. */
  rowsOf<T>(values: readonly T[]): T[][] {
    return Array.from({ length: this.rows }, (_, row) => values.slice(this.at(row, 0), this.at(row + 1, 0)));
  }

  /** One value for each cell, grouped by column. */
  columnsOf<T>(values: readonly T[]): T[][] {
    const rows = this.rowsOf(values);
    return rows[0].map((_, column) => rows.map((row) => row[column]));
  }

  /** Groups the cells' counts into a tree, by halving the board again and again across its longer side. */
  blocksOf(counts: readonly Tree[]): Tree {
    const block = (top: number, left: number, height: number, width: number): Tree => {
      if (height * width === 1) return counts[this.at(top, left)];
      const half = Math.ceil(Math.max(height, width) / 2);
      return height >= width
        ? [block(top, left, half, width), block(top + half, left, height - half, width)]
        : [block(top, left, height, half), block(top, left + half, height, width - half)];
    };
    return block(0, 0, this.rows, this.columns);
  }
}
