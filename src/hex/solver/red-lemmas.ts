// How Red's lemmas begin, and how they are carried back from a simplified position to the one it came from.

import { type Lemma, type MakeLemma, moveIn, type Threat, threatOf } from './lemma.js';
import {
  type Cells,
  EACH,
  type Facts,
  FROM,
  factsAt,
  type Grid,
  pack,
  RED,
  STONE,
  TO,
  unpack,
} from './position.js';
import type { Change } from './simplify.js';

export class RedLemmas {
  private readonly needs: Cells;
  private readonly toward: Int32Array;

  constructor(
    private readonly grid: Grid,
    readonly lemma: MakeLemma,
  ) {
    this.needs = new Uint8Array(grid.length);
    this.toward = new Int32Array(grid.length);
  }

  /** The chain with which Red has won `cells`. */
  chain(cells: Cells): Lemma {
    const last = this.trace(cells, FROM).find((cell) => cells[cell] & TO) as number;
    this.needs.fill(0)[last] = TO;
    this.needPath(last, FROM);
    return this.lemma(pack(this.needs), { rule: 'over' });
  }

  /** From a lemma for the position after `change`, one for the position before it. */
  undo(lemma: Lemma, { kind, zone, end, before }: Change): Lemma {
    if (kind === 'absorbed') return this.undoAbsorbed(lemma, end, before);
    if (kind === 'captured') return this.undoCaptured(lemma, zone, before);
    return lemma;
  }

  /** An end that the absorbed stones gave to a cell now needs those stones. */
  private undoAbsorbed(lemma: Lemma, end: number, before: Cells): Lemma {
    const { ring } = this.grid;
    const needs = unpack(lemma.facts, this.needs);
    let changed = false;
    for (const stone of this.trace(before, end)) {
      for (let at = 6 * stone; at < 6 * stone + 6; at++) {
        if (!(needs[ring[at]] & end & ~before[ring[at]])) continue;
        needs[ring[at]] &= ~end;
        this.needPath(stone, end);
        changed = true;
      }
    }
    return changed ? this.lemma(pack(needs), { rule: 'follow', lemma }) : lemma;
  }

  /** The pair is empty again, and whatever made each of its cells kill the other is needed. */
  private undoCaptured(lemma: Lemma, pair: number[], before: Cells): Lemma {
    if (!pair.some((cell) => factsAt(lemma.facts, cell) & RED)) return lemma;
    const { ring } = this.grid;
    const needs = unpack(lemma.facts, this.needs);
    for (const cell of pair) {
      for (let at = 6 * cell; at < 6 * cell + 6; at++) {
        if (needs[ring[at]] || before[ring[at]] & RED) needs[ring[at]] |= before[ring[at]];
      }
    }
    for (const cell of pair) needs[cell] = before[cell];
    return this.lemma(pack(needs), { rule: 'fill', cells: pair, lemma });
  }

  /** A stored threat may use cells that have retired in `position`. Their neighbours take over as ends. */
  fit(threat: Threat, position: Facts): Threat {
    let lemma = threat.lemma;
    for (let end = FROM; end <= TO; end += FROM) {
      if (usesRetired(lemma.facts, position, end)) lemma = this.trim(lemma, position, end);
    }
    const move = moveIn(threat, position);
    return lemma === threat.lemma && move === threat.move ? threat : threatOf(true, move, lemma);
  }

  private trim(lemma: Lemma, position: Facts, end: number): Lemma {
    const { ring, size } = this.grid;
    const needs = unpack(lemma.facts, this.needs);
    for (let cell = 0; cell < size; cell++) {
      if (!needs[cell] || factsAt(position, cell) !== end) continue;
      needs[cell] = 0;
      for (let at = 6 * cell; at < 6 * cell + 6; at++) if (needs[ring[at]]) needs[ring[at]] |= end;
    }
    return this.lemma(pack(needs), { rule: 'follow', lemma });
  }

  /** The red stones joined to `end`, nearest first. Notes for each the next stone on the way there. */
  private trace(cells: Cells, end: number): number[] {
    const { ring, size } = this.grid;
    const toward = this.toward.fill(-1);
    const stones: number[] = [];
    for (let cell = 0; cell < size; cell++) {
      if (!(cells[cell] & RED && cells[cell] & end)) continue;
      toward[cell] = cell;
      stones.push(cell);
    }
    for (const stone of stones) {
      for (let at = 6 * stone; at < 6 * stone + 6; at++) {
        if (!(cells[ring[at]] & RED) || toward[ring[at]] >= 0) continue;
        toward[ring[at]] = stone;
        stones.push(ring[at]);
      }
    }
    return stones;
  }

  private needPath(stone: number, end: number): void {
    let cell = stone;
    for (; this.toward[cell] !== cell; cell = this.toward[cell]) this.needs[cell] |= STONE;
    this.needs[cell] |= STONE | end;
  }
}

function usesRetired(facts: Facts, position: Facts, end: number): boolean {
  const shift = end === FROM ? 2 : 3;
  for (let word = 0; word < facts.length; word++) {
    if (facts[word] & ~position[word] & (position[word] >> shift) & EACH) return true;
  }
  return false;
}
