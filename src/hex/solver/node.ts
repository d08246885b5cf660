import type { Threat } from './lemma.js';
import { emptyIn, type Facts } from './position.js';

/** A move that the search may try. */
export interface Option {
  move: number;
  /** What the random colourings made of it, as odds against its rivals. */
  merit: number;
  /** An estimate of the chance that it wins, used until it has been tried. */
  hope: number;
  child: Node | null;
}

/** A simplified position in the search tree. */
export class Node {
  /** The winner's threat, once it is known. */
  win: Threat | null = null;
  /** The opponent's threats, and the empty cells that lie in all their carriers: any other move loses. */
  readonly threats: Threat[] = [];
  readonly mustPlay: Facts;
  /** The time of each library when it was last consulted. */
  redTime = 0;
  blueTime = 0;
  options: Option[] = [];
  /** The positions opened here and below, and the sum of their estimates of Red's chance. */
  cost = 1;
  redChances = 0;
  /** The first estimate of Red's chance. */
  guess = 0.5;
  /** What trying this position promises the player who moved into it. */
  promise = 0;

  constructor(
    readonly position: Facts,
    readonly redToMove: boolean,
    readonly lastMove: number,
  ) {
    this.mustPlay = position.map(emptyIn);
  }
}
