// How Blue's lemmas begin, and how they are carried back from a simplified position to the one it came from.
// A lemma of Blue's lists the facts that Red must lack: LIVE marks Blue's wall, RED the cells that Blue plays in.

import { type Lemma, type MakeLemma, moveIn, PASS, type Threat, threatOf } from './lemma.js';
import {
  type Cells,
  ENDS,
  type Facts,
  FROM,
  factsAt,
  type Grid,
  LIVE,
  pack,
  RED,
  TO,
  unpack,
} from './position.js';
import type { Change } from './simplify.js';

export class BlueLemmas {
  private readonly bans: Cells;

  constructor(
    private readonly grid: Grid,
    readonly lemma: MakeLemma,
  ) {
    this.bans = new Uint8Array(grid.length);
  }

  /**
   * The wall with which Blue has won `cells`, where every cell is out of play, in the game that began as `start`.
   * On the near side of a wall no chain may end, and on the far side none may start.
   */
  wall(cells: Cells, start: Cells): Lemma {
    const { ring, size } = this.grid;
    const guardsFarSide = (cell: number): boolean => {
      for (let at = 6 * cell; at < 6 * cell + 6; at++) if (cells[ring[at]] === TO) return true;
      return (start[cell] & TO) !== 0 || start[cell] === 0;
    };
    const bans = this.bans.fill(FROM, 0, size);
    const near: number[] = [];
    const visit = (cell: number): void => {
      bans[cell] = cells[cell] !== FROM && guardsFarSide(cell) ? LIVE : TO;
      if (bans[cell] === TO) near.push(cell);
    };
    for (let cell = 0; cell < size; cell++) if (start[cell] & FROM) visit(cell);
    for (const cell of near) {
      for (let at = 6 * cell; at < 6 * cell + 6; at++) if (bans[ring[at]] === FROM) visit(ring[at]);
    }
    return this.lemma(pack(bans), { rule: 'over' });
  }

  /**
   * From a lemma for the position after `change`, one for the position before it. The zone comes back as it was,
   * walled in so that it stays as useless to Red as it was there. Behind an end, no wall is needed against a cell
   * that the lemma allows to be that end: a chain that comes that way could as well start, or stop, there.
   */
  undo(lemma: Lemma, { kind, zone, end, before }: Change): Lemma {
    if (kind === 'captured' || !zone.some((cell) => factsAt(lemma.facts, cell) & before[cell])) return lemma;
    const { ring, size } = this.grid;
    const bans = unpack(lemma.facts, this.bans);
    const paired = kind === 'dead' && zone.length === 2;
    for (const cell of zone) {
      const behind = end || before[cell] & ENDS;
      bans[cell] = (ENDS & ~behind) | (paired ? RED : 0);
      for (let at = 6 * cell; at < 6 * cell + 6; at++) {
        const next = ring[at];
        if (next < size && !(before[next] & LIVE) && (!behind || bans[next] & behind)) bans[next] |= LIVE;
      }
    }
    return this.lemma(
      pack(bans),
      kind === 'dead' ? { rule: 'fill', cells: zone, lemma } : { rule: 'follow', lemma },
    );
  }

  /** A stored threat's move may have been made already. */
  fit(threat: Threat, position: Facts): Threat {
    return moveIn(threat, position) === threat.move ? threat : threatOf(false, PASS, threat.lemma);
  }
}
