// From a question to an automaton: the order in which the cells are read, and the scanners that read them.

import { sumOf } from '../../../encodings/formula/linear.js';
import type { Model } from '../../../encodings/formula/model.js';
import { modelOf } from '../../../encodings/model.js';
import { type ChoiceReading, ChoiceScanner, choiceReading } from '../../solve/sweep/choices.js';
import { type ClumpReading, ClumpScanner, clumpReading } from '../../solve/sweep/clumps.js';
import { kept } from '../../solve/sweep/collections.js';
import { type Constraints, constraintsOf, inOrder } from '../../solve/sweep/constraints.js';
import { greedyOrders, type Tie, tiesOf, widthOf } from '../../solve/sweep/order.js';
import { type RowReading, RowScanner, rowReading } from '../../solve/sweep/rows.js';
import { type Automaton, allOf, type Scanner } from '../../solve/sweep/scanner.js';
import type { LineOfSteps } from '../../solve/sweep/table.js';
import type { Permutation } from '../../trusted/boards/geometry.js';
import { type PenultQuestion, questionSize, type Range } from '../../trusted/placement/question.js';
import { type RoadReading, roadBits, roadReading, roadScanners } from './road-reading.js';

/** A question with its variables in the order of reading. Each is a step, and its members are cells that get the same mark. */
export interface Arrangement extends Constraints {
  model: Model;
  /** The last step of each line: a row or a column, with its images under the symmetries. */
  lineEnds: Set<number>;
  /** About the bits in a state, at most. */
  width: number;
}

export interface ArrangeOptions {
  /** One more symmetry that the boards must have. */
  symmetry?: Permutation;
  /** What a line must be, in a strip whose lines are to serve every length. By default the order is whichever keeps the frontier narrowest. */
  lines?: 'rows' | 'columns';
  /** The tokens that the boards may have. By default, any number. */
  tokens?: Range;
}

/** Rows and columns repeat, and other orders do not, so one of those must be this much narrower. */
const GREEDY_WIDTH = 0.85;
const CLUMP_BITS = 1.5;

export function arrange(
  question: PenultQuestion,
  { symmetry = [], lines, tokens }: ArrangeOptions = {},
): Arrangement {
  const model = modelOf(question);
  const { rows, columns } = questionSize(question);
  const lineOf = {
    rows: (cell: number) => Math.floor(cell / columns),
    columns: (cell: number) => cell % columns,
  };
  const limits = (tokens ?? []).map((limit, end) => {
    const sign = end === 0 ? -1 : 1;
    return [{ terms: sumOf([...Array(model.cells).keys()], sign), most: sign * limit }];
  });
  const constraints = constraintsOf(
    model.cells,
    [...model.choices, ...limits],
    [...symmetry.entries()],
    (a, b) => !lines || lineOf[lines](a) === lineOf[lines](b),
    // Fixed tokens would leave a sum along the strip as a constant that is right for this length alone.
    !lines,
  );
  const ties = tiesOf(constraints);
  const measured = (order: number[], members: number[][], lineEnds: Set<number>) => {
    const cells = order.map((variable) => members[variable]);
    const [roads, rest] = [
      roadBits(model.roads, cells),
      widthOf(ties, order) + CLUMP_BITS * (clumpsOf(model, cells)?.width ?? 0),
    ];
    // Both describe the same few cells, and a condition rules out states as well as splitting them.
    const width = Math.max(roads, rest) + Math.min(roads, rest) / 4;
    return { order, members, lineEnds, width };
  };
  const along = (line: (cell: number) => number) => {
    const earlier = (a: number, b: number): number => line(a) - line(b) || a - b;
    const members = constraints.members.map((cells) => cells.toSorted(earlier));
    const order = [...members.keys()].sort((a, b) => earlier(members[a][0], members[b][0]));
    const starts = order.map((variable) => line(members[variable][0]));
    return measured(
      order,
      members,
      new Set([...order.keys()].filter((step) => starts[step] !== starts[step + 1])),
    );
  };

  // In a tie, short lines repeat more often.
  const names = lines
    ? [lines]
    : rows < columns
      ? (['columns', 'rows'] as const)
      : (['rows', 'columns'] as const);
  const [straight] = names.map((name) => along(lineOf[name])).sort((a, b) => a.width - b.width);
  const { members } = constraints;
  const [greedy] = (lines ? [] : greedyOrders(members.length, [...ties, ...linksOf(model, members)]))
    .map((order) => measured(order, members, new Set([order.length - 1])))
    .sort((a, b) => a.width - b.width);
  const { order, ...best } = greedy?.width < GREEDY_WIDTH * straight.width ? greedy : straight;
  return { ...best, ...inOrder({ ...constraints, members: best.members }, order), model };
}

/** The same steps from the last to the first, as one line. */
export function reversed(arrangement: Arrangement): Arrangement {
  const order = [...arrangement.bits.keys()].reverse();
  return { ...arrangement, ...inOrder(arrangement, order), lineEnds: new Set([order.length - 1]) };
}

function clumpsOf({ connected, acyclic }: Model, members: number[][]): ClumpReading | null {
  const neighbours = connected ?? acyclic;
  return neighbours && clumpReading(neighbours, members, { connected: !!connected, acyclic: !!acyclic });
}

/** The neighbours that roads and clumps run through, as ties between variables. */
function linksOf({ roads, connected, acyclic }: Model, members: number[][]): Tie[] {
  const variableOf = stepsOfCells(members);
  return (roads?.neighbours ?? connected ?? acyclic ?? []).flatMap((others, cell) =>
    others.map((other) => ({ variables: [variableOf[cell], variableOf[other]], bits: 0 })),
  );
}

/** The step that reads each cell. */
export function stepsOfCells(members: number[][]): Int32Array {
  const stepOf = new Int32Array(members.reduce((cells, { length }) => cells + length, 0));
  for (const [step, cells] of members.entries()) for (const cell of cells) stepOf[cell] = step;
  return stepOf;
}

/** What each step weighs when it reads a 1. */
export function stepWeights(members: number[][], cellWeights: readonly number[]): number[] {
  return members.map((cells) => cells.reduce((sum, cell) => sum + cellWeights[cell], 0));
}

/** All that the scanners are told, as data that can go to another thread. */
export interface Plan extends Pick<Arrangement, 'members' | 'bits'> {
  rows: RowReading | null;
  choices: ChoiceReading | null;
  clumps: ClumpReading | null;
  roads: RoadReading | null;
}

/** The keys are put in a standard form at `lineEnds`, which costs a little time and lets lines repeat. */
export function planOf(
  { model, members, bits, rows, choices }: Arrangement,
  lineEnds: Set<number> = new Set(),
): Plan {
  return {
    members,
    bits,
    rows: rows.length > 0 ? rowReading(rows, bits.length, lineEnds) : null,
    choices: choices.length > 0 ? choiceReading(choices, bits.length, lineEnds) : null,
    clumps: clumpsOf(model, members),
    roads: model.roads && roadReading(model.roads, members, bits, lineEnds),
  };
}

/** The scanners for all but the rows. */
export function otherScanners({ choices, clumps, roads }: Plan): Scanner[] {
  return [
    ...(choices ? [new ChoiceScanner(choices)] : []),
    ...(clumps ? [new ClumpScanner(clumps)] : []),
    ...(roads ? roadScanners(roads) : []),
  ];
}

export function automatonOf(plan: Plan): Automaton {
  const rows = plan.rows ? [new RowScanner(plan.rows)] : [];
  return { scanner: allOf([...rows, ...otherScanners(plan)]), bits: plan.bits };
}

/** Lines are of one kind if the scanners are told the same in them. */
export function linesOf({ bits, rows, choices, clumps, roads }: Plan, lineEnds: Set<number>): LineOfSteps[] {
  const told = [bits, rows?.steps, choices?.steps, clumps?.steps, roads?.steps];
  const kinds = new Map<string, number>();
  let first = 0;
  return [...lineEnds].map((last) => {
    const instructions = JSON.stringify([
      last + 1 === bits.length,
      told.map((steps) => steps?.slice(first, last + 1)),
    ]);
    const line = { first, length: last + 1 - first, kind: kept(kinds, instructions, () => kinds.size) };
    first = last + 1;
    return line;
  });
}
