// An automaton's states and the moves between them, written out. Lines of one kind share their states, and a state's
// moves are found once, so a strip costs no more than its first few lines.

import { kept, withRoom } from './collections.js';
import { Numbering } from './numbering.js';
import { type Automaton, type OnWork, SLICE } from './scanner.js';

/** Steps that follow each other. Lines are of one kind only if the automaton does the same in them, step for step. */
export interface LineOfSteps {
  first: number;
  length: number;
  kind: number;
}

/** What one step does to the states 1 to `known`. State 0 means that no answer begins this way. */
export interface Moves {
  /** At `2 * state` the state after a 0, and next to it the state after a 1. */
  next: Int32Array;
  known: number;
  /** How many states there were to move to. */
  targets: number;
}

/** The moves of one line. Lines are the same object if they are alike, and so are the lines that follow them. */
export type Line = Moves[];

/** The lines, starting from state 1. Every state after the last is accepted. Null if it takes more than `bytes`. */
export function tableOf(
  automaton: Automaton,
  lines: LineOfSteps[],
  bytes: number,
  { onLine, onWork }: { onLine?: (done: number) => void; onWork?: OnWork } = {},
): Line[] | null {
  const lastOfKind = new Map(lines.map(({ kind }, line) => [kind, line]));
  const states = new Map<string, Numbering>();
  const moves = new Map<string, Moves>();
  const shared = new Map<string, Line>();
  const statesAt = (name: string): Numbering => kept(states, name, () => new Numbering());
  statesAt(`${lines[0].kind}:0`).of(automaton.scanner.key, 0);

  const table: Line[] = [];
  let used = 0;
  for (const [line, { first, length, kind }] of lines.entries()) {
    const nextKind = lines[line + 1]?.kind;
    const steps: Line = [];
    for (let i = 0; i < length; i++) {
      const names = [`${kind}:${i}`, i + 1 < length ? `${kind}:${i + 1}` : `${nextKind}:0`];
      const [from, to] = names.map(statesAt);
      const step = kept(moves, String(names), () => ({ next: new Int32Array(2), known: 0, targets: 0 }));
      steps.push(step);
      // Where a line has one step, `to` is `from`, and what it gains now belongs to the next line.
      const { size } = from;
      step.next = withRoom(step.next, 2 * size + 2);
      while (step.known < size) {
        const [before, count] = [to.bytes, Math.min(SLICE, size - step.known)];
        extend(automaton, first + i, step, from, to, count);
        used += to.bytes - before + 8 * count;
        if (used > bytes) return null;
        onWork?.(count);
      }
      step.targets = to.size;
      if (lastOfKind.get(kind) !== line) continue;
      used -= from.bytes;
      states.delete(names[0]);
    }
    table.push(kept(shared, `${kind} ${nextKind}`, () => steps));
    onLine?.(line + 1);
  }
  return table;
}

/** Finds the moves of `count` more states. */
function extend(
  { scanner, bits }: Automaton,
  step: number,
  moves: Moves,
  from: Numbering,
  to: Numbering,
  count: number,
): void {
  for (const last = moves.known + count; moves.known < last; ) {
    const state = ++moves.known;
    for (const bit of bits[step]) {
      scanner.load(from.words, from.ends[state - 1], from.ends[state] - from.ends[state - 1]);
      if (scanner.read(step, bit)) moves.next[2 * state + bit] = to.of(scanner.key, scanner.save());
    }
  }
}

/** The state after `line`, whose steps read these bits. */
export function follow(line: Line, state: number, bits: ArrayLike<number>): number {
  return line.reduce((now, { next }, step) => next[2 * now + bits[step]], state);
}
