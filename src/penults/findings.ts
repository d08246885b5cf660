// What a search has found so far.

import type { Board } from '../trusted/base/board.js';
import type { PlacementGame } from '../trusted/placement/games.js';
import type { PenultQuestion } from '../trusted/placement/question.js';
import { objection } from '../trusted/placement/restrictions.js';
import type { Asked } from '../trusted/placement/stages.js';
import type { BoundClaim, Known, Measure } from './measures.js';

export class Findings<Claim extends BoundClaim = BoundClaim> {
  /** By their values. The rules have accepted each. */
  readonly boards = new Map<number, Board>();
  /** The boards of a detour. They depend on the clock, so the next question to the solver does not depend on them. */
  readonly aside = new Map<number, Board>();
  /** What a solver has refuted, on the way or on a detour. */
  readonly refuted: Asked[] = [];
  /** What counting rules out. */
  readonly countedOut: Asked[];
  /** What is taken as ruled out with no solver. */
  readonly granted: Asked[] = [];

  constructor(
    readonly question: PenultQuestion,
    readonly game: PlacementGame,
    readonly measure: Measure<Claim>,
  ) {
    const [least, most] = measure.counted;
    this.countedOut = [measure.asking([-Infinity, least - 1]), measure.asking([most + 1, Infinity])];
  }

  /** Whether the board is kept. */
  admit(board: Board, into = this.boards): boolean {
    const value = this.measure.valueOf(board);
    if (into.has(value) || objection(this.question, board, this.game)) return false;
    into.set(value, board);
    return true;
  }

  /** What all the boards and refutations show, if `granted` is ruled out too. */
  known(granted = this.granted, refuted = this.refuted): Known<Claim> {
    return this.measure.known(new Map([...this.aside, ...this.boards]), [...refuted, ...granted]);
  }

  /** Whether counting leaves anything to find out. */
  isOpen(): boolean {
    return this.known(this.countedOut).open.length > 0;
  }

  /** How many values are open. */
  openValues(granted = this.granted): number {
    const ranges = this.known(granted).open.map(this.measure.rangeOf);
    return ranges.reduce((sum, [from, to]) => sum + to - from + 1, 0);
  }

  /** What must be ruled out if these boards are the whole answer. */
  allBut(boards: Board[]): Asked[] {
    const byValue = new Map(boards.map((board) => [this.measure.valueOf(board), board]));
    const out: Asked[] = [];
    for (;;) {
      const { open } = this.measure.known(byValue, out);
      if (open.length === 0) return out;
      out.push(...open);
    }
  }
}
