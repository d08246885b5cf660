// How far a board is from meeting a question's conditions, kept up to date as its cells flip.

import { allCells } from '../../trusted/base/board.js';
import type { Condition } from '../../trusted/placement/condition-text.js';
import { type Demand, demandsOf } from '../../trusted/placement/conditions.js';
import { neighboursIn, type PlacementGame } from '../../trusted/placement/games.js';
import { CellSet, type Lists, packed } from './arrays.js';

/** A demand, with what the board's tokens weigh in it and how many cells it lacks. */
interface Account extends Demand {
  weight: number;
  heaviest: number;
  shortfall: number;
  /** Of a condition that asks for any one of its demands: how many of them have each shortfall. */
  rivals: Int32Array | null;
}

/** A *shortfall* is about how many cells must flip. It is 0 just when nothing need. */
export class Demands {
  private readonly accounts: Account[] = [];
  private readonly choices: Int32Array[] = [];
  /** For each cell, the accounts in which a token there has weight. */
  private readonly shares: { account: Account; weight: number }[][];
  private readonly isToken: Uint8Array;
  /** Null unless the tokens must be connected. */
  private readonly links: Lists | null;
  private readonly reached: CellSet;
  private total = 0;

  /** The board starts with no cell filled. */
  constructor(
    private readonly game: PlacementGame,
    where: readonly Condition[],
  ) {
    const cells = allCells(game);
    this.shares = cells.map(() => []);
    this.isToken = new Uint8Array(cells.length);
    this.reached = new CellSet(cells.length);
    this.links = where.some(({ form }) => form === 'connected') ? packed(neighboursIn(game)) : null;
    for (const condition of where) {
      const rivals = condition.form === 'some' ? new Int32Array(condition.pattern.join('').length + 1) : null;
      if (rivals) this.choices.push(rivals);
      for (const demand of demandsOf(condition, game)) this.open(demand, rivals);
    }
    this.clear();
  }

  clear(): void {
    for (const [cell, isToken] of this.isToken.entries())
      if (Boolean(isToken) !== this.game.removal) this.flip(cell);
  }

  flip(cell: number): void {
    this.isToken[cell] ^= 1;
    const sign = 2 * this.isToken[cell] - 1;
    for (const { account, weight } of this.shares[cell]) {
      this.enter(account, -1);
      account.weight += sign * weight;
      this.enter(account, 1);
    }
  }

  /** With `quick`, it leaves out the clumps, which takes a pass over the board. */
  shortfall(quick = false): number {
    let sum = this.total + (this.links && !quick ? Math.max(0, this.clumps(this.links) - 1) : 0);
    // A pattern that fits nowhere is never found.
    for (const rivals of this.choices) sum += Math.abs(rivals.findIndex((count) => count > 0));
    return sum;
  }

  /** The cells of the demands that must be met and are not. */
  atFault(): number[] {
    return this.accounts.flatMap(({ shortfall, rivals, terms }) =>
      shortfall > 0 && !rivals ? terms.flatMap(([cell, weight]) => (weight ? [cell] : [])) : [],
    );
  }

  private open(demand: Demand, rivals: Int32Array | null): void {
    const heaviest = demand.terms.reduce((most, [, weight]) => Math.max(most, Math.abs(weight)), 1);
    const account = { ...demand, weight: 0, heaviest, shortfall: 0, rivals };
    for (const [cell, weight] of demand.terms) if (weight) this.shares[cell].push({ account, weight });
    this.accounts.push(account);
    this.enter(account, 1);
  }

  private enter(account: Account, times: 1 | -1): void {
    const { weight, least, most, heaviest, rivals } = account;
    account.shortfall = Math.ceil(Math.max(0, least - weight, weight - most) / heaviest);
    if (rivals) rivals[account.shortfall] += times;
    else this.total += times * account.shortfall;
  }

  private clumps({ starts, items }: Lists): number {
    const { isToken, reached } = this;
    let clumps = 0;
    reached.size = 0;
    for (let first = 0, next = 0; first < isToken.length; first++) {
      if (!isToken[first] || reached.has(first)) continue;
      clumps++;
      for (reached.add(first); next < reached.size; next++) {
        const cell = reached.cells[next];
        for (let i = starts[cell]; i < starts[cell + 1]; i++) if (isToken[items[i]]) reached.add(items[i]);
      }
    }
    return clumps;
  }
}
