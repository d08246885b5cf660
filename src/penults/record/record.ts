// The record of a search: the boards that the rules have accepted, and the ranges that are ruled out, each with its basis.
// Every engine reports here, and results, progress and certificates are read from here.

import { isDeepStrictEqual } from 'node:util';
import { type Board, countTokens } from '../../trusted/base/board.js';
import { scoreOf } from '../../trusted/placement/conditions.js';
import type { PlacementGame } from '../../trusted/placement/games.js';
import type { PenultQuestion, Range } from '../../trusted/placement/question.js';
import { objection } from '../../trusted/placement/restrictions.js';
import type { Asked } from '../../trusted/placement/stages.js';
import type { BoundClaim, Known, Measure } from './measure.js';

/** What rules a range out, from the most certain to the least. */
const BASES = ['proof', 'counting', 'relaxation', 'sweep', 'solver', 'checkpoint'] as const;

/** What a bound rests on. */
export type Basis = 'witness' | (typeof BASES)[number];

/** No board has the tokens and the score of `range`. */
export interface Fact {
  range: Asked;
  basis: Exclude<Basis, 'witness'>;
}

export class SearchRecord<Claim extends BoundClaim = BoundClaim> {
  /** By their values. */
  private readonly boards = new Map<number, Board>();
  private readonly facts: Fact[] = [];
  private readonly listeners = new Set<() => void>();
  private cached: { stated?: Known<Claim>; settled?: Known<Claim> } = {};

  /** `isDecisive` says which facts may end the search. If proofs are wanted, or a method is named, not all may. */
  constructor(
    readonly question: PenultQuestion,
    readonly game: PlacementGame,
    readonly measure: Measure<Claim>,
    private readonly isDecisive: (basis: Basis) => boolean = () => true,
  ) {}

  /** Keeps the board if it adds to what is known and the rules accept it. Returns whether it did. */
  addBoard(board: Board): boolean {
    const value = this.measure.valueOf(board);
    if (!this.isWanted(value) || objection(this.question, board, this.game)) return false;
    if (this.measure.extreme) this.boards.clear();
    this.boards.set(value, board);
    this.changed();
    return true;
  }

  ruleOut(range: Asked, basis: Fact['basis']): void {
    this.facts.push({ range, basis });
    this.changed();
  }

  /** Rules out every value below `least` and above `most`. Either may be infinite. */
  ruleOutBeyond([least, most]: Range, basis: Fact['basis']): void {
    const { asking, allowed } = this.measure;
    if (least > allowed[0]) this.ruleOut(asking([allowed[0], Math.min(least - 1, allowed[1])]), basis);
    if (most < allowed[1]) this.ruleOut(asking([Math.max(most + 1, allowed[0]), allowed[1]]), basis);
  }

  /** These boards are the whole answer: the best one, or one for each count of `sizes`, or none at all. */
  addAnswer(boards: Board[], basis: Fact['basis']): void {
    for (const board of boards) this.addBoard(board);
    const byValue = new Map(boards.map((board) => [this.measure.valueOf(board), board]));
    const rest: Asked[] = [];
    for (let open: Asked[] | undefined; open?.length !== 0; rest.push(...open))
      ({ open } = this.measure.known(byValue, rest));
    this.facts.push(...rest.map((range) => ({ range, basis })));
    this.changed();
  }

  /** What all the facts show. */
  stated(): Known<Claim> {
    this.cached.stated ??= this.given(this.facts);
    return this.cached.stated;
  }

  /** What the decisive facts show. The search is over when this leaves nothing open. */
  settled(): Known<Claim> {
    this.cached.settled ??= this.given(this.decisiveFacts());
    return this.cached.settled;
  }

  /** What the boards show if just these ranges are ruled out. */
  given(facts: readonly Pick<Fact, 'range'>[]): Known<Claim> {
    return this.measure.known(
      this.boards,
      facts.map(({ range }) => range),
    );
  }

  decisiveFacts(): Fact[] {
    return this.facts.filter(({ basis }) => this.isDecisive(basis));
  }

  /** The least and the greatest value that is still in question. The first is above the second if none is. */
  openValues(known: Known<BoundClaim> = this.stated()): Range {
    const ranges = known.open.map(this.measure.rangeOf);
    return [ranges[0]?.[0] ?? Infinity, ranges.at(-1)?.[1] ?? -Infinity];
  }

  /** Whether refuting the range would help to end the search, as far as is known. */
  isWorthAsking(range: Asked): boolean {
    const { score } = this.question;
    const isInRange = (board: Board): boolean =>
      within(countTokens(board), range.tokens) &&
      !(score && range.score && !within(scoreOf(score, board), range.score));
    const isTouched = (open: Asked): boolean =>
      overlap(open.tokens, range.tokens) &&
      !(range.score && !(open.score && overlap(open.score, range.score)));
    return this.settled().open.some(isTouched) && ![...this.boards.values()].some(isInRange);
  }

  /**
   * The range that a solver should ask about, or null if there is none. It takes in what other engines have ruled out at its
   * ends, since a formula with a second bound is larger and no easier, and since one proof then covers it all.
   */
  nextRange(): Asked | null {
    const { isDirect, extreme } = this.measure;
    const ownFacts = extreme
      ? []
      : this.decisiveFacts().filter(({ basis }) => ['proof', 'solver', 'checkpoint'].includes(basis));
    // The dense ranges are the easy ones, so a time limit finds more of `sizes` settled this way round.
    return (
      (isDirect ? this.given(ownFacts) : this.settled()).open.findLast((range) =>
        this.isWorthAsking(range),
      ) ?? null
    );
  }

  /** The least certain basis that the claim cannot do without; null if the boards alone show it. */
  basis({ claim }: Known<BoundClaim> = this.stated()): Fact['basis'] | null {
    const facts = this.settled().open.length === 0 ? this.decisiveFacts() : this.facts;
    const showsAll = (bases: readonly Basis[]): boolean =>
      isDeepStrictEqual(this.given(facts.filter(({ basis }) => bases.includes(basis))).claim, claim);
    return showsAll([]) ? null : (BASES.find((_, i) => showsAll(BASES.slice(0, i + 1))) ?? null);
  }

  /** Calls `listener` after each change, until the function returned is called. */
  watch(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  private isWanted(value: number): boolean {
    const { extreme } = this.measure;
    const [best] = this.boards.keys();
    if (best === undefined) return true;
    if (extreme) return extreme === 'min' ? value < best : value > best;
    return this.question.command === 'sizes' && !this.boards.has(value);
  }

  private changed(): void {
    this.cached = {};
    for (const listener of [...this.listeners]) listener();
  }
}

/** The facts whose ranges lie in no longer one's. */
export function uncovered(facts: Fact[]): Fact[] {
  return facts.filter(
    ({ range }) => !facts.some((other) => covers(other.range, range) && !covers(range, other.range)),
  );
}

const within = (value: number, [least, most]: Range): boolean => least <= value && value <= most;
const covers = (outer: Asked, inner: Asked): boolean =>
  inner.tokens.every((end) => within(end, outer.tokens)) &&
  (outer.score ? (inner.score?.every((end) => within(end, outer.score as Range)) ?? false) : !inner.score);
const overlap = ([least, most]: Range, [from, to]: Range): boolean => least <= to && from <= most;
