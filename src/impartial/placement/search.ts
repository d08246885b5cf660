// Values of placement games. The commonest question, "is the value 0?", needs only the safe moves: an ult is
// never 0, so a move that makes one cannot be the option that is looked for.
//
// In misère play a move that ends play loses, so the game is the normal one in which only the other moves are allowed.

import { excludes, type Facts, settle, settles, THE_VALUE } from '../memo/facts.js';
import type { Table } from '../memo/table.js';
import type { Play } from './play.js';

/** The moves of one position on the line being searched. */
interface Ply {
  settled: number;
  moves: number;
}

export class PlacementSearch {
  /** How many positions were looked into. */
  searched = 0;
  private readonly line: Ply[] = [];

  constructor(
    private readonly play: Play,
    private readonly table: Table,
    private readonly onSearch: () => void = () => {},
    private readonly misere = false,
  ) {}

  value(): number {
    return this.play.isTerminal() ? 0 : ~this.learn(THE_VALUE);
  }

  /** A move to a position of this value. */
  moveTo(value: number): number | undefined {
    return this.play.isTerminal() ? undefined : this.optionWith(value);
  }

  /** The earliest position of the line being searched in which some moves are settled. */
  frontier(): string {
    const depth = this.line.findIndex((ply) => ply.settled > 0);
    if (depth < 0) return 'no move settled';
    const { settled, moves } = this.line[depth];
    return `${settled} of ${moves} moves settled at depth ${depth}`;
  }

  private learn(asked: number): Facts {
    const known = this.table.get(this.play.key());
    if (settles(known, asked)) return known;
    const before = this.searched++;
    this.onSearch();
    const facts = settle(known, asked, (value) => this.optionWith(value) !== undefined);
    this.table.set(this.play.key(), facts, this.searched - before);
    return facts;
  }

  private optionWith(value: number): number | undefined {
    const { play } = this;
    if (value !== 0 || this.misere) return this.firstWith(value, play.quietMoves());
    const safe = play.safeMoves();
    if (!safe) return play.endingMove();
    // The mirror image of the opponent's move wins so often that it is tried before the others are sorted.
    const copies = safe.filter((cell) => this.copies(cell));
    const copy =
      copies.length === 1 ? this.tryInTurn(0, copies, { settled: 0, moves: safe.length }) : undefined;
    return copy ?? this.firstWith(0, safe);
  }

  /** None of the moves may end play. */
  private firstWith(value: number, moves: number[]): number | undefined {
    const { play, table } = this;
    const open: number[] = [];
    for (const cell of moves) {
      const facts = table.get(play.keyAfter(cell));
      if (facts === ~value) return cell;
      if (!excludes(facts, value)) open.push(cell);
    }
    if (open.length === 0) return undefined;
    // Copies first, and then the moves that leave the fewest replies worth trying.
    const weights: number[] = [];
    for (const [count, cell] of open.entries()) {
      play.make(cell);
      const replies = ((value === 0 && !this.misere && play.safeMoves()) || play.quietMoves()).length;
      play.undo(cell);
      if (replies === 0 && value === 0) return cell;
      const weight = replies - (this.copies(cell) ? play.filled.length : 0);
      let at = count;
      for (; at > 0 && weights[at - 1] > weight; at--) {
        weights[at] = weights[at - 1];
        open[at] = open[at - 1];
      }
      weights[at] = weight;
      open[at] = cell;
    }
    return this.tryInTurn(value, open, { settled: moves.length - open.length, moves: moves.length });
  }

  private tryInTurn(value: number, cells: number[], ply: Ply): number | undefined {
    let found: number | undefined;
    this.line.push(ply);
    for (let i = 0; i < cells.length && found === undefined; i++, ply.settled++) {
      this.play.make(cells[i]);
      if (this.learn(value) === ~value) found = cells[i];
      this.play.undo(cells[i]);
    }
    this.line.pop();
    return found;
  }

  private copies(cell: number): boolean {
    const partner = this.play.partner[cell];
    return partner === cell || this.play.filled[partner] === 1;
  }
}
