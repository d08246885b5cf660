// The exact solver for a game with one route. It grows a tree best first, always following the move that
// promises most for the work spent on it, until the lemmas that it collects decide the root.

import { Adviser } from './adviser.js';
import { Knowledge } from './knowledge.js';
import { PASS, type Threat } from './lemma.js';
import { Node, type Option } from './node.js';
import { type Cells, factsAt, type Grid, pack, RED, unpack } from './position.js';
import { type Change, Simplifier } from './simplify.js';

/** A node's first guess counts as this many positions. */
const GUESS_WEIGHT = 8;
/** How fast an average opinion hardens with the logarithm of the positions behind it. */
const HARDENING = 0.2;
/** The positions after which a move starts to lose its promise to the others. */
const PATIENCE = 10;

/** After this many positions the search reports, and after ten times as many it drops its smallest branches. */
const STINT = 20_000;

export class Solver {
  private readonly simplifier: Simplifier;
  private readonly knowledge: Knowledge;
  private readonly adviser: Adviser;
  private readonly cells: Cells;
  private start: Cells;

  constructor(
    grid: Grid,
    keepsReasons: boolean,
    private readonly onPositions?: (count: number) => void,
  ) {
    this.simplifier = new Simplifier(grid);
    this.knowledge = new Knowledge(grid, keepsReasons);
    this.adviser = new Adviser(grid);
    this.cells = new Uint8Array(grid.length);
    this.start = this.cells;
  }

  /** The winner's threat. What is learned here speeds up later games on the same grid. */
  solve(start: Cells, redToMove: boolean): Threat {
    this.start = start;
    this.cells.set(start);
    const root = this.open(redToMove, PASS, 0.5);
    for (let stints = 1; root.win === null; stints++) {
      this.search(root, STINT);
      if (root.win === null) this.onPositions?.(root.cost);
      if (stints % 10 === 0) prune(root, root.cost / STINT);
    }
    this.cells.set(start);
    return this.carryBack(root.win);
  }

  /** Works on `node` until it is decided or `budget` positions have been opened. */
  private search(node: Node, budget: number): void {
    const stop = node.cost + budget;
    while (node.cost < stop) {
      this.knowledge.consult(node);
      if (node.win !== null) return;
      const option = choose(node);
      let { child } = option;
      if (child === null) {
        this.play(node, option.move);
        child = option.child = this.open(!node.redToMove, option.move, option.hope);
      } else {
        node.cost -= child.cost;
        node.redChances -= child.redChances;
        // Turns grow with the work done, so that the walk down from the root stays a small part of it.
        this.search(child, Math.min(stop - node.cost - child.cost, 6 + 0.3 * child.cost));
      }
      node.cost += child.cost;
      node.redChances += child.redChances;
      if (child.win === null) child.promise = promiseOf(child);
      else this.close(node, option, child, child.win);
      if (node.win !== null) return;
    }
  }

  /** The node for the position in `cells`. */
  private open(redToMove: boolean, lastMove: number, hope: number): Node {
    const standing = this.simplifier.simplify(this.cells);
    const node = new Node(pack(this.cells), redToMove, lastMove);
    if (standing === 'open') this.knowledge.consult(node);
    else node.win = this.knowledge.ending(standing === 'red', this.cells, this.start);
    if (node.win === null) this.adviser.advise(node, this.cells, hope);
    node.redChances = node.win === null ? node.guess : Number(node.win.red);
    return node;
  }

  private close(node: Node, option: Option, child: Node, win: Threat): void {
    option.child = null;
    if (win.red === child.redToMove) this.adviser.learn(child, unpack(child.position, this.cells), win.move);
    this.play(node, option.move);
    this.knowledge.learn(node, option.move, this.carryBack(win), child.cost);
  }

  private play({ position, redToMove }: Node, move: number): void {
    const cells = unpack(position, this.cells);
    cells[move] = redToMove ? cells[move] | RED : 0;
  }

  /** Simplifies `cells` again, this time with a record: most nodes are never decided, and need none. */
  private carryBack(win: Threat): Threat {
    const changes: Change[] = [];
    this.simplifier.simplify(this.cells, changes);
    return this.knowledge.carryBack(win, changes);
  }
}

function choose({ options, mustPlay }: Node): Option {
  let best = options[0];
  let most = -1;
  for (const option of options) {
    if (!factsAt(mustPlay, option.move)) {
      option.child = null;
      continue;
    }
    const promise = option.child === null ? option.hope : option.child.promise;
    if (promise > most) {
      best = option;
      most = promise;
    }
  }
  return best;
}

/**
 * The average opinion below a node, trusted more as it rests on more positions. It is discounted by the work
 * spent, so that no one move can hold the search for ever.
 */
function promiseOf({ redChances, guess, cost, redToMove }: Node): number {
  const red = (redChances + GUESS_WEIGHT * guess) / (cost + GUESS_WEIGHT);
  const against = redToMove ? red / (1 - red) : (1 - red) / red;
  return 1 / (1 + against ** (1 + HARDENING * Math.log(cost))) / Math.sqrt(1 + cost / PATIENCE);
}

/** Bounds the memory of a long search. What was proved in a dropped branch stays in the libraries. */
function prune(node: Node, leastCost: number): void {
  for (const option of node.options) {
    if (option.child === null) continue;
    if (option.child.cost >= leastCost) prune(option.child, leastCost);
    else [option.hope, option.child] = [Math.max(option.child.promise, 1e-9), null];
  }
}
