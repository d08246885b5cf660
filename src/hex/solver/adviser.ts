// Guesses who wins a position and with which move. It starts from random colourings, and learns during the
// search which moves tend to win in this very pattern. Its constants were tuned on HexWiki's larger patterns.

import { Colourings, scramble } from './colourings.js';
import type { Node, Option } from './node.js';
import { type Cells, factsAt, type Grid, LIVE } from './position.js';

const HABIT_BITS = 18;
const LEARNING_RATE = 0.3;
/** So that a move which decides no sampled board is still tried in the end. */
const LEAST_WORTH = 0.0025;
/** In log odds: what having the move is worth beyond its effect on the colourings, and how they flatter Red. */
const TEMPO = 0.2;
const FLATTERY = 0.2;
/** How much a position inherits of its parent's opinion of the move that led to it. */
const INHERITANCE = 0.3;

export class Adviser {
  private readonly colourings: Colourings;
  /** Log odds by which to favour a move, for each feature that it has. Features that collide share a weight. */
  private readonly habits = new Float32Array(1 << HABIT_BITS);

  constructor(private readonly grid: Grid) {
    this.colourings = new Colourings(grid);
  }

  /** Gives `node`, whose position is `cells`, its options and its guess. `hope` is that of the move into it. */
  advise(node: Node, cells: Cells, hope: number): void {
    const share = this.colourings.sample(cells);
    const { worth } = this.colourings;
    const options: Option[] = [];
    let most = 0;
    let total = 0;
    for (let move = 0; move < this.grid.size; move++) {
      if (!factsAt(node.mustPlay, move)) continue;
      const merit = (worth[move] + LEAST_WORTH) ** 2;
      const odds = merit * Math.exp(this.habit(node, cells, move, 0));
      options.push({ move, merit, hope: odds, child: null });
      most = Math.max(most, worth[move]);
      total += odds;
    }
    const side = node.redToMove ? 1 : -1;
    const afterBestMove = clamp(share + (side * most) / 2, 0.02, 0.98);
    const lead = side * (logOdds(afterBestMove) - FLATTERY) + TEMPO;
    const loses = 1 / (1 + Math.exp(clamp(lead - INHERITANCE * logOdds(hope), -4, 4)));
    // Shared out so that the chance that every move fails is `loses`.
    const scale = Math.log(loses) / total;
    for (const option of options) option.hope = Math.max(1 - Math.exp(scale * option.hope), 1e-9);
    node.options = options;
    node.guess = node.redToMove ? 1 - loses : loses;
  }

  /** One step of logistic regression toward the move that won `node`. */
  learn(node: Node, cells: Cells, winner: number): void {
    const { options } = node;
    if (options.length < 2 || !options.some(({ move }) => move === winner)) return;
    const odds = options.map(({ move, merit }) => merit * Math.exp(this.habit(node, cells, move, 0)));
    const total = odds.reduce((sum, each) => sum + each);
    for (const [at, { move }] of options.entries()) {
      const error = (move === winner ? 1 : 0) - odds[at] / total;
      if (Math.abs(error) > 0.001) this.habit(node, cells, move, LEARNING_RATE * error);
    }
  }

  /** Adds `step` to the weight of each feature of a move, and returns their sum. */
  private habit({ redToMove, lastMove }: Node, cells: Cells, move: number, step: number): number {
    const { ring } = this.grid;
    let shape = cells[move] | (redToMove ? 0 : 2);
    for (let at = 6 * move; at < 6 * move + 6; at++) {
      shape = (shape << 4) | (cells[ring[at]] & -(cells[ring[at]] & LIVE));
    }
    const shapeHere = scramble(shape) + move;
    const reply = scramble((lastMove << 16) | (move << 1) | (redToMove ? 1 : 0));
    const sum =
      this.nudge(shape, step) +
      this.nudge(shapeHere, step) +
      this.nudge(reply, step) +
      this.nudge(shapeHere ^ reply, step);
    return clamp(sum, -30, 30);
  }

  private nudge(feature: number, step: number): number {
    const slot = Math.imul(feature, 0x9e3779b1) >>> (32 - HABIT_BITS);
    if (step !== 0) this.habits[slot] += step;
    return this.habits[slot];
  }
}

function logOdds(chance: number): number {
  return Math.log(chance / (1 - chance));
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}
