// One table of moves for every length: the lines at the two ends, and any number of copies of the line between them.

import { Reducer } from '../../solve/sweep/diagram.js';
import type { Path } from '../../solve/sweep/paths.js';
import { follow, type Line, type LineOfSteps, tableOf } from '../../solve/sweep/table.js';
import type { StripTable } from '../../solve/sweep/transfer.js';
import { InputError, RunError } from '../../trusted/base/errors.js';
import type { Progress } from '../../trusted/base/limits.js';
import { allowedTokens, questionGame } from '../../trusted/placement/question.js';
import {
  atLength,
  axisOf,
  type StripCommand,
  type StripQuestion,
  widthOf,
} from '../../trusted/strips/question.js';
import { outgrown, type Swept } from '../sweep/penults.js';
import {
  type Arrangement,
  type ArrangeOptions,
  arrange,
  automatonOf,
  linesOf,
  planOf,
} from '../sweep/plan.js';
import { linesTied } from './question.js';

/** The length that is swept. Its middle lines are all alike, so they cost nothing. */
export const LONGEST = 256;

export class Strip<Command extends StripCommand = 'min' | 'max'> implements StripTable {
  readonly head: Line[];
  readonly tail: Line[];
  readonly middle: Line;
  /** The cells across the strip. */
  readonly width: number;
  /** For each line of the longest board and each of its steps, the places across the strip that the step reads. */
  private readonly places: number[][][];
  private readonly reducer = new Reducer();

  constructor(
    readonly question: StripQuestion<Command>,
    private readonly bytes: number,
    report: (progress: Progress) => void,
  ) {
    const axis = axisOf(question);
    const arrangement = this.arrangedAt(LONGEST, axis === 0 ? 'rows' : 'columns');
    const hasRoads = question.class !== 'any' && questionGame(atLength(question, LONGEST)).kind === 'roads';
    if (hasRoads && !arrangement.model.roads) throw noRoad();
    const plan = planOf(arrangement, arrangement.lineEnds);
    if (plan.roads && !('width' in plan.roads))
      throw new InputError('the strip is too wide for a sweep with these steps');
    const lines = linesOf(plan, arrangement.lineEnds);
    const kinds = lines.map(({ kind }) => kind);
    // Lines of the middle kind may also lie beyond one that a condition names, and those belong to an end.
    const isUnlike = (kind: number): boolean => kind !== kinds[LONGEST / 2];
    const before = kinds.slice(0, LONGEST / 2).findLastIndex(isUnlike);
    const after = LONGEST / 2 + kinds.slice(LONGEST / 2).findIndex(isUnlike);
    // On a board so short that a cell is within reach of both ends, the rules may differ though no line here shows it.
    const first = Math.max(before + 1, linesTied(question));
    const last = Math.min(after - 1, LONGEST - linesTied(question));
    if (last - first <= LONGEST / 2)
      throw new InputError(
        'a formula for every length needs rules and conditions that are the same all along the strip',
      );
    // The last line of the middle kind leads to another kind, so it belongs to the tail.
    const split = (table: Line[] | null): StripTable => {
      if (!table) throw outgrown(bytes);
      return { head: table.slice(0, first), middle: table[first], tail: table.slice(last) };
    };
    if (hasRoads && hasPath(split(roadsAlone(arrangement, lines)))) throw noRoad();

    const onLine = (done: number): void => report({ task: 'sweeping', done, unit: 'lines' });
    const { head, middle, tail } = split(tableOf(automatonOf(plan), lines, bytes, { onLine }));
    if (middle.some(({ targets }, step) => targets > middle[(step + 1) % middle.length].known))
      throw new RunError(`the sweep still meets new states after ${LONGEST} lines`);
    [this.head, this.middle, this.tail] = [head, middle, tail];
    this.width = widthOf(question);
    const across = (cell: number): number => (axis === 0 ? cell % this.width : Math.floor(cell / LONGEST));
    this.places = lines.map(({ first, length }) =>
      plan.members.slice(first, first + length).map((cells) => cells.map(across)),
    );
  }

  /** The lines at the two ends. A longer board has copies of the middle one. */
  get ends(): number {
    return this.head.length + this.tail.length;
  }

  /** The table of length n, and the cells of its steps. A board too short to hold both ends is swept by itself. */
  tableAt(n: number): { table: Line[]; members: number[][] } {
    if (n <= this.ends) {
      const arrangement = this.arrangedAt(n);
      const plan = planOf(arrangement, arrangement.lineEnds);
      const table = tableOf(automatonOf(plan), linesOf(plan, arrangement.lineEnds), this.bytes);
      if (!table) throw outgrown(this.bytes);
      return { table, members: plan.members };
    }
    const { head, middle, tail, places, width } = this;
    const cellAt = (line: number, place: number): number =>
      axisOf(this.question) === 0 ? line * width + place : place * n + line;
    const members = [...places.slice(0, n - tail.length), ...places.slice(-tail.length)].flatMap(
      (steps, line) => steps.map((step) => step.map((place) => cellAt(line, place))),
    );
    return { table: [...head, ...Array(n - this.ends).fill(middle), ...tail], members };
  }

  sweptAt(n: number): Swept {
    const { table, members } = this.tableAt(n);
    return { members, diagram: this.reducer.diagramOf(table) };
  }

  /** The states in which a path of length n begins each of the middle lines, and leaves the last. */
  middleStates(path: Path, n: number): number[] {
    const states = [1];
    for (let line = 0, step = 0; line < n - this.tail.length; line++) {
      const moves = this.head[line] ?? this.middle;
      states.push(follow(moves, states[line], path.subarray(step)));
      step += moves.length;
    }
    return states.slice(this.head.length);
  }

  private arrangedAt(n: number, lines?: ArrangeOptions['lines']): Arrangement {
    const question = atLength(this.question, n);
    return arrange(question, { lines, tokens: allowedTokens(question) });
  }
}

/** A length at which nobody can win has other rules, which are not this automaton's. */
const noRoad = (): InputError =>
  new InputError('a formula for every length needs a road on every long board');

/** A table that accepts the full board if it has no road, and nothing else. */
function roadsAlone(arrangement: Arrangement, lines: LineOfSteps[]): Line[] | null {
  const { model, bits, lineEnds } = arrangement;
  const live: Arrangement = {
    ...arrangement,
    model: {
      ...model,
      connected: null,
      acyclic: null,
      roads: model.roads && { ...model.roads, gap: 1, tight: null },
    },
    bits: bits.map(() => [1]),
    rows: [],
    choices: [],
  };
  return tableOf(automatonOf(planOf(live, lineEnds)), lines, Infinity);
}

/** Whether the full board is accepted at some length. */
function hasPath({ head, middle, tail }: StripTable): boolean {
  const through = (lines: Line[], state: number): number =>
    lines.reduce(
      (now, line) =>
        follow(
          line,
          now,
          line.map(() => 1),
        ),
      state,
    );
  const states = new Set([through([...head, middle], 1)]);
  for (const state of states) states.add(through([middle], state));
  return [...states].some((state) => through(tail, state) !== 0);
}
