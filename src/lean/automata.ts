// A question about a strip of any length: as hypotheses that a referee reads, and as the proved automata that decide them.

import { gridOf } from '../../encodings/boards.js';
import { shapesOn } from '../../encodings/shapes.js';
import { quote } from '../trusted/base/text.js';
import type { Condition, Relation } from '../trusted/placement/condition-text.js';
import type { Game } from '../trusted/placement/games.js';
import { questionGame } from '../trusted/placement/question.js';
import {
  atLength,
  axisOf,
  MOST_REACH,
  parseStrip,
  type StripQuestion,
  widthOf,
} from '../trusted/strips/question.js';
import { camelCase, list, notCovered, pair, requireCovered } from './terms.js';

type Step = readonly number[];

/** Lean tries every way to mark the cells that a condition speaks of at one place. */
const MOST_CELLS = 17;

/** The classes of a road game that have an automaton, by the names that it has in lean/Penult/Sweep/Roads.lean. */
const ROAD_AUTOMATA = new Map([
  ['penult', 'penults'],
  ['saturated', 'saturated'],
  ['live', 'live'],
]);

export interface Hypothesis {
  /** About the position `p`. */
  holds: string;
  /** A proof that an automaton decides it, at every length. */
  decides: string;
  /** Where in lean/Penult/Sweep that automaton is. */
  module: string;
}

export interface StripTerms {
  /** The `Game` at length `n`. */
  game: string;
  hypotheses: Hypothesis[];
}

/** A hypothesis, with a term of type `Local` for it. */
type LocalTerms = [holds: string, local: string];

function refuse(what: string): never {
  throw notCovered(`a formula with ${what}`);
}

export function stripTerms(question: StripQuestion): StripTerms {
  const { game, class: kind = 'penult', symmetry, where = [] } = question;
  const [width, isTall] = [widthOf(question), axisOf(question) === 0];
  const board = parseStrip(question.size)?.kind ?? '';
  if (['cylinder:', 'torus:'].includes(board)) refuse(`a ${board.slice(0, -1)}`);
  const played = questionGame(atLength(question, MOST_REACH + 1));
  const strip: Strip = {
    steps: oneWay(played.kind === 'roads' ? played.steps : (played.board.lattice?.steps ?? [])),
    line: isTall ? [1, width] : [width, 1],
    along: isTall ? 'column' : 'row',
  };
  const byStencil = ([holds, local]: LocalTerms): Hypothesis => ({
    holds,
    decides: `((${local}).${isTall ? 'decidesTall' : 'decides'} ${width})`,
    module: 'Local',
  });

  const term = `(${gameTerm(game, strip.steps)} ${isTall ? `n ${width}` : `${width} n`})`;
  const inClass = (): Hypothesis => {
    const holds = `${term}.${camelCase(`-${kind}`)} p`;
    const decides = played.kind === 'roads' && roadsDecider(strip.steps, kind, width, isTall);
    if (decides) return { holds, decides, module: 'Roads' };
    if (typeof game === 'string' || 'steps' in game || !['live', 'saturated'].includes(kind))
      return refuse(`the class "${kind}" in this game`);
    const shapes = shapesOf(game);
    const around = shapes.flatMap((shape) =>
      shape.flatMap(([top, left]) => shape.map(([r, c]) => `${r - top} ${c - left}`)),
    );
    requireFew(new Set(around).size);
    return { ...byStencil([holds, `Local.${kind} ${list(shapes.map(stepList))}`]), module: 'Shapes' };
  };
  const hypotheses = [
    ...(kind === 'any' ? [] : [inClass()]),
    ...symmetry.map((name) => byStencil(windows(strip.line, `∀ c, x (${camelCase(name)} c) = x c`))),
    ...where.map((condition) => byStencil(conditionTerms(condition, strip))),
  ];
  return {
    game: term,
    hypotheses: hypotheses.length > 0 ? hypotheses : [byStencil(['True', 'Local.anything'])],
  };
}

/** A function from the numbers of rows and columns to a `Game`. */
function gameTerm(game: Game, steps: readonly Step[]): string {
  if (typeof game === 'string')
    return /^(tak|subsets)/.test(game) ? camelCase(game) : refuse(`the game ${game}`);
  requireCovered(game, ['name', 'steps', 'shapes', 'turn'], 'the rules of a formula');
  return 'steps' in game ? `roadGame ${stepList(steps)}` : `shapeGame ${list(shapesOf(game).map(stepList))}`;
}

/** Each shape in each way that it can be turned, as rows and columns from its top left. */
function shapesOf({ shapes = [], turn }: { shapes?: readonly string[]; turn?: boolean }): Step[][] {
  const turned = shapes.flatMap((shape) => {
    const rows = shape.split('/');
    const side = Math.max(rows.length, ...rows.map(({ length }) => length));
    const placed = shapesOn(gridOf([side, side]), { shapes: [shape], turn });
    return placed.map((cells) => {
      const offsets = cells.toSorted((a, b) => a - b).map((cell) => [Math.floor(cell / side), cell % side]);
      const [top, left] = [0, 1].map((axis) => Math.min(...offsets.map((offset) => offset[axis])));
      return offsets.map(([r, c]) => [r - top, c - left]);
    });
  });
  return [...new Map(turned.map((shape) => [stepList(shape), shape])).values()];
}

/**
 * A proof that an automaton decides a class of a road game on `width` rows, or on so many columns if the strip is tall.
 * Null if none does. The automaton needs a full board to have a road, which a step along a row or a column ensures.
 */
export function roadsDecider(
  steps: readonly Step[],
  kind: string,
  width: number,
  isTall: boolean,
): string | null {
  const automaton = ROAD_AUTOMATA.get(kind);
  if (!automaton || !steps.some((step) => ['0,1', '1,0'].includes(`${step}`))) return null;
  const read = stepList(isTall ? steps.map(([down, right]) => [right, down]) : steps);
  const decides = `(${automaton}_decides ${read} ${width})`;
  return isTall ? `(${decides}.tall (steps := ${stepList(steps)}) .${kind})` : decides;
}

const stepList = (steps: readonly Step[]): string => list(steps.map(pair));

/** `Adjacent` takes each step both ways, so one of each pair will do. They come in the order of the library's named games. */
function oneWay(steps: readonly Step[]): Step[] {
  const forwards = steps.map(([down, right]) =>
    (down || right) < 0 ? [0 - down, 0 - right] : [down, right],
  );
  return [...new Map(forwards.map((step) => [`${step}`, step])).values()].sort(
    ([down, right], [otherDown, otherRight]) =>
      down - otherDown || Math.abs(right) - Math.abs(otherRight) || right - otherRight,
  );
}

interface Strip {
  /** From a cell to its neighbours, one way each. */
  steps: readonly Step[];
  /** The rows and columns of a line across it. */
  line: number[];
  along: 'row' | 'column';
}

function conditionTerms(condition: Condition, strip: Strip): LocalTerms {
  const steps = stepList(strip.steps);
  const fault = `the condition ${quote(condition.text)}`;
  if (condition.form === 'no') {
    const { pattern } = condition;
    const marks = pattern.flatMap((row, r) =>
      [...row].flatMap((mark, c) => (mark === '?' ? [] : `x (${r}, ${c}) = ${Number(mark === 'X')}`)),
    );
    return windows([pattern.length, pattern[0].length], `¬ (${marks.join(' ∧ ') || 'True'})`);
  }
  if (condition.form === 'neighbours') {
    requireFew(2 * strip.steps.length + 1);
    const { quantifier, subject, least, most } = condition;
    const wanted = (token: string, count: string): string => {
      const limits = [
        ...(least > 0 || most === null ? [`${least} ≤ ${count}`] : []),
        ...(most === null ? [] : [`${count} ≤ ${most}`]),
      ];
      const within = least === most ? `${count} = ${most}` : limits.join(' ∧ ');
      const given = { cell: '', token: `${token} → `, 'empty cell': `¬ ${token} → ` }[subject];
      return given + (quantifier === 'each' ? within : `¬ (${within})`);
    };
    return [
      `(∀ c, ${wanted('p c', `tokensIn (Adjacent ${steps} c) p`)})`,
      `Local.neighbours ${steps} fun ${subject === 'cell' ? '_' : 'token'} k => ${wanted('token', 'k')}`,
    ];
  }
  if (condition.form !== 'each') return refuse(fault);
  const { family, relation, bound } = condition;
  if (family === 'neighbourhood') {
    requireFew(2 * strip.steps.length + 1);
    const count = `tokensIn (fun d => d = c ∨ Adjacent ${steps} c d) p`;
    const wanted = (k: string): string => compared(bound < 0 ? `(${k} : Int)` : k, relation, bound);
    return [`(∀ c, ${wanted(count)})`, `Local.neighbourhoods ${steps} fun k => ${wanted('k')}`];
  }
  // A sum along the strip has no end of cells.
  if (family === strip.along) return refuse(fault);
  const weights = Array.isArray(family) ? family : Array(strip.line[0]).fill(Array(strip.line[1]).fill(1));
  return windows([weights.length, weights[0].length], compared(sumOf(weights), relation, bound));
}

function windows([rows, columns]: number[], wanted: string): LocalTerms {
  requireFew(rows * columns);
  const rule = `${rows} ${columns} (fun ${/x \(/.test(wanted) ? 'x' : '_'} => ${wanted})`;
  return [`EachWindow ${rule} p`, `Local.windows ${rule}`];
}

function sumOf(weights: number[][]): string {
  const terms = weights.flatMap((row, r) =>
    row.flatMap((weight, c) => {
      const times = Math.abs(weight) === 1 ? '' : `${Math.abs(weight)} * `;
      return weight === 0 ? [] : `${weight < 0 ? '-' : '+'} ${times}x (${r}, ${c})`;
    }),
  );
  return terms.join(' ').replace(/^\+ /, '') || '(0 : Int)';
}

function compared(sum: string, relation: Relation, bound: number): string {
  const sign = { '<=': '≤', '<': '<', '=': '=', '>=': '≤', '>': '<' }[relation];
  return relation.startsWith('>') ? `${bound} ${sign} ${sum}` : `${sum} ${sign} ${bound}`;
}

function requireFew(cells: number): void {
  if (cells > MOST_CELLS) refuse(`a condition on more than ${MOST_CELLS} cells at a time`);
}
