// Checks a strategy for one game. Each step claims that the winner wins its position even if the loser moves first,
// and cites earlier steps by one of five rules. docs/arguments/hex.md states the rules and argues each.

import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { Rejection } from '../base/errors.js';
import { type Game, merged, type Route } from './game.js';
import {
  atLeastAsGood,
  FROM,
  flood,
  hasChain,
  isDead,
  isEmpty,
  OPEN,
  type Position,
  RED,
  TO,
} from './positions.js';

const number = z.int().nonnegative();

const claim = {
  /** One hexadecimal digit for each cell. */
  position: z.string(),
  /** The route that the claim is about. Null means the whole game, in which Red may use any route. */
  route: number.nullable(),
};

const stepSchema = z.discriminatedUnion('rule', [
  z.strictObject({ rule: z.literal('over'), ...claim }),
  z.strictObject({ rule: z.literal('follow'), ...claim, step: number }),
  z.strictObject({
    rule: z.literal('replies'),
    ...claim,
    replies: z.array(z.strictObject({ move: number, step: number })),
  }),
  z.strictObject({ rule: z.literal('fill'), ...claim, cells: z.array(number).min(1).max(2), step: number }),
  z.strictObject({
    rule: z.literal('join'),
    ...claim,
    stones: z.array(number).min(1),
    steps: z.tuple([number, number]),
  }),
]);

export const strategySchema = z.strictObject({
  /** [column, row] of each cell of the game. Elsewhere a cell is its place in this list. */
  cells: z.array(z.tuple([z.int(), z.int()]).readonly()),
  winner: z.enum(['red', 'blue']),
  /** The winner's first move, if the winner moves first and needs one. Then the last step applies. */
  move: number.nullable(),
  steps: z.array(stepSchema).min(1),
});

export type StrategyStep = z.infer<typeof stepSchema>;
export type Strategy = z.infer<typeof strategySchema>;

interface Claim {
  position: Position;
  route: number | null;
}

/** Returns if `strategy` shows that its winner wins `game`, and otherwise throws a Rejection. */
export function checkStrategy(game: Game, { cells, winner, move, steps }: Strategy): void {
  if (!isDeepStrictEqual(cells, game.cells)) throw new Rejection('its cells are not those of the game');
  const checker = new Checker(game, winner === 'red');
  for (const [index, step] of steps.entries()) {
    try {
      checker.accept(step);
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      throw new Rejection(`step ${index} (${step.rule}): ${error.message}`);
    }
  }
  const position = Uint8Array.from(game.cells, (_, cell) => (game.red.includes(cell) ? OPEN | RED : OPEN));
  const start: Claim = { position, route: null };
  demand(move === null || winner === game.first, 'the winner does not move first');
  checker.reduce(move === null ? start : checker.play(start, move), steps.length - 1);
}

function demand(condition: unknown, fault: string): asserts condition {
  if (!condition) throw new Rejection(fault);
}

class Checker {
  private readonly accepted: Claim[] = [];
  /** Red may win by any one route. Blue has to stop them all. */
  private readonly routes: Route[];

  constructor(
    private readonly game: Game,
    private readonly forRed: boolean,
  ) {
    this.routes = forRed ? game.routes : [merged(game.routes)];
  }

  accept(step: StrategyStep): void {
    const { route } = step;
    const digits = route === null ? /^[013]*$/ : /^[013579bdf]*$/;
    const isPosition = step.position.length === this.game.cells.length && digits.test(step.position);
    demand(isPosition, 'this is not a position');
    demand(route === null || route < this.routes.length, 'the game has no such route');
    const claim = { route, position: Uint8Array.from(step.position, (digit) => Number.parseInt(digit, 16)) };
    if (step.rule === 'over') this.over(claim);
    else if (step.rule === 'follow') this.reduce(claim, step.step);
    else if (step.rule === 'replies') this.replies(claim, step.replies);
    else if (step.rule === 'fill') this.fill(claim, step.cells, step.step);
    else this.join(claim, step.stones, step.steps);
    this.accepted.push(claim);
  }

  /** Checks that `claim` is at least as good for the winner as an earlier step, and returns that step's position. */
  reduce(claim: Claim, step: number): Position {
    demand(step < this.accepted.length, `step ${step} does not come before it`);
    const { position: theirs, route } = this.accepted[step];
    demand(claim.route === null || claim.route === route, `step ${step} is about another route`);
    const ours =
      claim.route === route || route === null ? claim.position : withEnds(claim.position, this.routes[route]);
    const [better, worse] = this.forRed ? [ours, theirs] : [theirs, ours];
    const holds =
      route === null
        ? worse.every((value, cell) => value <= better[cell])
        : atLeastAsGood(this.routes[route].neighbours, better, worse);
    demand(holds, `the position does not reduce to that of step ${step}`);
    return theirs;
  }

  play(claim: Claim, move: number): Claim {
    demand(isEmpty(claim.position[move]), `cell ${move} is not empty`);
    return this.give(claim, [move]);
  }

  private give({ position, route }: Claim, cells: number[]): Claim {
    const given = position.slice();
    for (const cell of cells) given[cell] = this.forRed ? given[cell] | OPEN | RED : 0;
    return { position: given, route };
  }

  /** Red has a chain; or, for Blue, Red would have none even with every empty cell. */
  private over({ position, route }: Claim): void {
    const colour = this.forRed ? RED : OPEN;
    const chain =
      route === null
        ? this.game.routes.some((each) => hasChain(each.neighbours, withEnds(position, each), colour))
        : hasChain(this.routes[route].neighbours, position, colour);
    demand(chain === this.forRed, this.forRed ? 'Red has no chain' : 'Red can still make a chain');
  }

  /** A reply answers the loser's move at any other cell that the reply's step treats as the loser's. Each empty cell needs an answer. */
  private replies(claim: Claim, replies: { move: number; step: number }[]): void {
    demand(replies.length > 0, 'there is no reply');
    let unanswered = [...claim.position.keys()].filter((cell) => isEmpty(claim.position[cell]));
    for (const { move, step } of replies) {
      const next = this.reduce(this.play(claim, move), step);
      const conceded = (cell: number): boolean => (this.forRed ? next[cell] === 0 : (next[cell] & RED) !== 0);
      unanswered = unanswered.filter((cell) => cell === move || !conceded(cell));
    }
    demand(unanswered.length === 0, `no reply answers a move at cell ${unanswered[0]}`);
  }

  /**
   * A dead cell can be given to the winner. So can two empty cells if each is dead once the winner has the other, since the
   * winner answers a move in one of them with the other.
   */
  private fill(claim: Claim, cells: number[], step: number): void {
    const links = this.linksOf(claim);
    const inPlay = cells[0] !== cells[1] && cells.every((cell) => claim.position[cell] > 0);
    demand(inPlay, 'its cells are not in play');
    for (const [at, cell] of cells.entries()) {
      const { position } = cells.length === 2 ? this.play(claim, cells[1 - at]) : claim;
      demand(isDead(links, position, cell), `cell ${cell} is not dead`);
    }
    this.reduce(this.give(claim, cells), step);
  }

  /** Red links the start to a group of stones, and that group to the end, answering Blue in each part separately. */
  private join(claim: Claim, stones: number[], steps: [number, number]): void {
    const { position, route } = claim;
    const isRed = (cell: number): boolean => (position[cell] & RED) !== 0;
    const group = flood(this.linksOf(claim), (cell) => cell === stones[0], isRed);
    demand(this.forRed, 'only Red can join');
    const isOneGroup = stones.every((cell) => group[cell] && isRed(cell));
    demand(isOneGroup, 'its stones are not one red group');
    const [first, second] = [TO, FROM].map((end, half) => {
      const ended = position.map((value, cell) => (stones.includes(cell) ? value | end : value));
      return this.reduce({ position: ended, route }, steps[half]);
    });
    const shared = position.findIndex(
      (value, cell) => isEmpty(value) && first[cell] !== 0 && second[cell] !== 0,
    );
    demand(shared < 0, `both parts use cell ${shared}`);
  }

  private linksOf({ route }: Claim): Route['neighbours'] {
    demand(route !== null, 'this rule needs a route');
    return this.routes[route].neighbours;
  }
}

function withEnds(position: Position, { from, to }: Route): Position {
  const ended = position.slice();
  for (const cell of from) if (ended[cell] !== 0) ended[cell] |= FROM;
  for (const cell of to) if (ended[cell] !== 0) ended[cell] |= TO;
  return ended;
}
