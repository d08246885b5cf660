// Sprague-Grundy theory by its definitions, for any game that a few lines can describe.

import { InputError } from '../../trusted/base/errors.js';
import { refuseUnknownKeys } from '../../trusted/base/keys.js';

/** A game in which both players have the same moves, play always ends, and whoever cannot move loses. */
export interface ImpartialGame<Position> {
  start: Position;
  /** The positions that one move leads to. */
  options(position: Position): Iterable<Position>;
  /**
   * Positions with one key must have one value, so symmetric positions may share a key. Numbers, strings,
   * and arrays, sets, maps and objects of them need none.
   */
  key?(position: Position): string | number | bigint;
  /** The position as a sum of independent positions. One that does not fall apart is its own only part. */
  split?(position: Position): Position[];
}

/** In a `P` position the previous player wins, and in an `N` position the next. */
export type Outcome = 'P' | 'N';

export interface GameLimits {
  /** Throw an InputError rather than meet more positions than this. By default 2,000,000; at most 16,000,000. */
  maxPositions?: number;
}

const DEFAULT_POSITIONS = 2_000_000;
/** A Map holds 2^24 entries. */
const MAX_POSITIONS = 16_000_000;
const IN_PLAY = -1;

/** The least natural number that is not among the values. */
export function mex(values: Iterable<number>): number {
  const present = new Set(values);
  let least = 0;
  while (present.has(least)) least++;
  return least;
}

/** The value of any position of the game. The function remembers what it has computed. */
export function grundyFunction<Position>(
  game: Omit<ImpartialGame<Position>, 'start'>,
  limits: GameLimits = {},
): (position: Position) => number {
  refuseUnknownKeys('the limits of a game', limits, { maxPositions: true });
  const { maxPositions = DEFAULT_POSITIONS } = limits;
  if (!(maxPositions >= 1 && maxPositions <= MAX_POSITIONS)) {
    throw new InputError(`maxPositions must be from 1 to ${MAX_POSITIONS}`);
  }
  const values = new Map<unknown, number>();

  return (start) => {
    // The stack is ours, not the engine's, so a game may be as long as memory allows.
    const stack: { key: unknown; isSum: boolean; next: Iterator<Position>; found: number[] }[] = [];
    const result: number[] = [];
    const meet = (position: Position): void => {
      const key = keyOf(game, position);
      const value = values.get(key);
      if (value === IN_PLAY) {
        throw new InputError(
          `the game has a cycle: position ${String(key).slice(0, 80)} leads back to itself`,
        );
      }
      if (value !== undefined) {
        (stack.at(-1)?.found ?? result).push(value);
        return;
      }
      if (values.size >= maxPositions) {
        throw new InputError(
          `the game has more than ${maxPositions} positions, or never ends (see maxPositions)`,
        );
      }
      const parts = game.split?.(position);
      const isSum = parts !== undefined && (parts.length !== 1 || keyOf(game, parts[0]) !== key);
      stack.push({
        key,
        isSum,
        next: (isSum ? parts : game.options(position))[Symbol.iterator](),
        found: [],
      });
      values.set(key, IN_PLAY);
    };
    try {
      meet(start);
      for (let top = stack.at(-1); top; top = stack.at(-1)) {
        const step = top.next.next();
        if (!step.done) {
          meet(step.value);
          continue;
        }
        const value = top.isSum ? nimSum(top.found) : mex(top.found);
        values.set(top.key, value);
        stack.pop();
        (stack.at(-1)?.found ?? result).push(value);
      }
      return result[0];
    } finally {
      for (const { key } of stack) values.delete(key);
    }
  };
}

/** The size of the Nim heap that the game equals. */
export function grundyValue<Position>(game: ImpartialGame<Position>, limits?: GameLimits): number {
  return grundyFunction(game, limits)(game.start);
}

export function outcomeOf<Position>(game: ImpartialGame<Position>, limits?: GameLimits): Outcome {
  return grundyValue(game, limits) === 0 ? 'P' : 'N';
}

/** The options of the start that are P-positions: none, if the player to move loses. */
export function winningOptions<Position>(game: ImpartialGame<Position>, limits?: GameLimits): Position[] {
  const value = grundyFunction(game, limits);
  return [...game.options(game.start)].filter((option) => value(option) === 0);
}

/** Whether either game can stand for the other in every sum. */
export function equivalent<A, B>(
  one: ImpartialGame<A>,
  other: ImpartialGame<B>,
  limits?: GameLimits,
): boolean {
  return grundyValue(one, limits) === grundyValue(other, limits);
}

/** A heap from which a move takes any number of tokens. A position is the number left. */
export function nimHeap(size: number): ImpartialGame<number> {
  if (!Number.isSafeInteger(size) || size < 0)
    throw new InputError('a Nim heap holds a whole number of tokens');
  return {
    start: size,
    *options(tokens) {
      for (let left = 0; left < tokens; left++) yield left;
    },
  };
}

/** Stands, in a part of a sum, for the games that belong to other parts. */
const ABSENT = Symbol('absent');

/** The game in which a move is a move in one of the games. A position lists a position of each. */
export function sumOf<Positions extends unknown[]>(
  ...games: { [I in keyof Positions]: ImpartialGame<Positions[I]> }
): ImpartialGame<Positions> {
  const summands: ImpartialGame<unknown>[] = games;
  const present = (positions: unknown[]): number[] =>
    [...positions.keys()].filter((i) => positions[i] !== ABSENT);
  const sum: ImpartialGame<unknown[]> = {
    start: summands.map((game) => game.start),
    *options(positions) {
      for (const i of present(positions)) {
        for (const option of summands[i].options(positions[i])) yield positions.with(i, option);
      }
    },
    key: (positions) => spell(present(positions).map((i) => [i, keyOf(summands[i], positions[i])])),
    split: (positions) =>
      present(positions).flatMap((i) =>
        (summands[i].split?.(positions[i]) ?? [positions[i]]).map((part) =>
          positions.map((_, j) => (j === i ? part : ABSENT)),
        ),
      ),
  };
  return sum as ImpartialGame<Positions>;
}

/** XOR, exact up to 2^53. */
export function nimSum(values: readonly number[]): number {
  return Number(values.reduce((sum, value) => sum ^ BigInt(value), 0n));
}

function keyOf<Position>(game: Pick<ImpartialGame<Position>, 'key'>, position: Position): unknown {
  if (!game.key) return typeof position === 'number' ? position : spell(position);
  const key = game.key(position);
  if (['string', 'number', 'bigint'].includes(typeof key)) return key;
  throw new InputError("a game's key must be a string, a number or a bigint");
}

/** Unlike JSON, this never spells two different values alike: it refuses what it cannot see into. */
function spell(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'bigint') return `${value}n`;
  if (value === null || ['number', 'boolean', 'undefined'].includes(typeof value)) return String(value);
  if (Array.isArray(value)) return `[${value.map(spell).join()}]`;
  if (value instanceof Set || value instanceof Map) return `${value.constructor.name}${spell([...value])}`;
  if (ArrayBuffer.isView(value) && 'length' in value) return `<${Array.prototype.join.call(value)}>`;
  if (typeof value === 'object' && [Object.prototype, null].includes(Object.getPrototypeOf(value))) {
    return `{${Object.entries(value).map(([name, field]) => `${spell(name)}:${spell(field)}`)}}`;
  }
  throw new InputError('positions that are not plain data need a key function');
}
