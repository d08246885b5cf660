// What makes one board better than another, apart from its spare cells.

import type { Condition } from '../../trusted/placement/condition-text.js';
import type { PlacementGame } from '../../trusted/placement/games.js';
import type { Range } from '../../trusted/placement/question.js';
import { Demands } from './demands.js';

export interface Aim {
  /** 1 if filled cells are to be few, -1 if many, and 0 if any number that is allowed will do. */
  price: number;
  /** For a score, what each filled cell costs in place of `price`. */
  weights?: number[];
  /** How many cells may be filled. */
  filled: Range;
  where: readonly Condition[];
}

/** What a cell short of the conditions costs, for each that a spare cell does. */
const SHORTFALL = 1.5;
/** At rest, a board that meets the conditions is better than any that does not. */
const SHORTFALL_AT_REST = 1e6;
/** How the share of the price changes after a search that met the conditions, and after one that missed them. */
const SHARE = { met: 1.3, missed: 0.8, least: 0.15 };

/** The cost of a board under an aim, as its cells flip. */
export class Appraisal {
  filled = 0;
  /** The share of its price that a board pays. Where conditions are hard to meet, they must come first. */
  private share = 1;
  private weight = 0;
  /** The weight of a typical cell, which costs as much as a token would. */
  private readonly unit: number;
  readonly demands: Demands | null;

  constructor(
    game: PlacementGame,
    private readonly aim: Aim,
  ) {
    const sizes = (aim.weights ?? []).filter(Boolean).map(Math.abs);
    this.unit = sizes.sort((a, b) => a - b)[sizes.length >> 1] ?? 1;
    this.demands = aim.where.length > 0 ? new Demands(game, aim.where) : null;
  }

  clear(): void {
    this.filled = this.weight = 0;
    this.demands?.clear();
  }

  /** `gain` is 1 if the cell is filled, and -1 if it is emptied. */
  flip(cell: number, gain: number): void {
    const { weights, price } = this.aim;
    this.filled += gain;
    this.weight += gain * (weights ? weights[cell] : price);
    this.demands?.flip(cell);
  }

  /** `penalty` is what a spare cell costs. With `quick`, the cost may come out too low. */
  cost(penalty: number, quick = false): number {
    return this.priced(this.share) + SHORTFALL * penalty * (this.demands?.shortfall(quick) ?? 0);
  }

  /** The cost by which the outcomes of searches are compared. */
  costAtRest(): number {
    return this.priced(1) + SHORTFALL_AT_REST * (this.demands?.shortfall() ?? 0);
  }

  /** Learns from the board that a search has ended on. */
  adapt(): void {
    const factor = this.demands?.shortfall() ? SHARE.missed : SHARE.met;
    this.share = Math.max(SHARE.least, Math.min(1, this.share * factor));
  }

  isAllowed(): boolean {
    return this.surplus() === 0 && !this.demands?.shortfall();
  }

  private priced(share: number): number {
    return (share * this.weight) / this.unit + (1 + Math.abs(this.aim.price)) * this.surplus();
  }

  private surplus(): number {
    const { filled, aim } = this;
    return Math.max(0, aim.filled[0] - filled, filled - aim.filled[1]);
  }
}
