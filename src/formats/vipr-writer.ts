// A linear model and its refutation, as VIPR 1.0.

import type { LinearModel, Objective, Row, Term } from '../../encodings/formula/linear.js';
import { rational, writeRational } from './rational.js';

/** A constraint of the model by its index in the file, or a derived one. */
export type Fact = number | Step;

export type Step = { row: Row } & (
  | { rule: 'asm' }
  /** The sum of the facts, each times its multiplier over the divisor. */
  | { rule: 'lin' | 'rnd'; facts: Fact[]; multipliers: (number | bigint)[]; divisor: number }
  /** A result and its assumption, for each of two branches. */
  | { rule: 'uns'; facts: [Fact, Fact, Fact, Fact] }
);

export const ABSURD: Row = { terms: [], sense: '>=', rhs: 1 };

/** The file lists each variable's two bounds, and then the rows. */
export const boundFact = (variable: number, side: 'lower' | 'upper'): Fact =>
  2 * variable + (side === 'lower' ? 0 : 1);
export const rowFact = ({ variables }: LinearModel, row: number): Fact => 2 * variables.length + row;

/** The bound that puts the goal out of reach of an integer objective. Null if there is no goal. */
export function shortOfGoal({ sense, terms, goal }: Objective): Row | null {
  if (goal === null) return null;
  return sense === 'min' ? { terms, sense: '>=', rhs: goal + 1 } : { terms, sense: '<=', rhs: goal - 1 };
}

/** The lines that state the model, and that it has no solution. */
export function* viprProblem(model: LinearModel): Generator<string> {
  const { variables, rows, objective, encoding } = model;
  const integers = variables.flatMap(({ integer }, v) => (integer ? [v] : []));
  yield `% Penult: ${encoding.name}, version ${encoding.version}`;
  yield 'VER 1.0';
  yield `VAR ${variables.length}`;
  yield variables.map(({ name }) => name).join(' ');
  yield `INT ${integers.length}`;
  yield integers.join(' ');
  yield `OBJ ${objective.sense}`;
  yield vector(objective.terms);
  yield `CON ${2 * variables.length + rows.length} ${2 * variables.length}`;
  for (const [v, { name, upper }] of variables.entries()) {
    yield `lower_${name} G 0 1 ${v} 1`;
    yield `upper_${name} L ${upper} 1 ${v} 1`;
  }
  for (const [r, row] of rows.entries()) yield `row_${r} ${constraint(row)}`;
  const bound = shortOfGoal(objective);
  yield `RTP ${!bound ? 'infeas' : bound.sense === '>=' ? `range ${bound.rhs} inf` : `range -inf ${bound.rhs}`}`;
}

/** The whole file. Only the steps that the conclusion needs are written, each with the index of its last use. */
export function* viprProof(model: LinearModel, conclusion: Step): Generator<string> {
  const places = new Map<Step, { index: number; lastUse: number }>();
  const first = 2 * model.variables.length + model.rows.length;
  const place = (step: Step): { index: number; lastUse: number } => {
    const known = places.get(step);
    if (known) return known;
    const used = step.rule === 'asm' ? [] : step.facts.filter((fact) => typeof fact !== 'number').map(place);
    const own = { index: first + places.size, lastUse: -1 };
    for (const earlier of used) earlier.lastUse = own.index;
    places.set(step, own);
    return own;
  };
  place(conclusion);
  const indexOf = (fact: Fact): number => (typeof fact === 'number' ? fact : place(fact).index);
  const reason = (step: Step): string => {
    if (step.rule === 'asm') return step.rule;
    if (step.rule === 'uns') return `uns ${step.facts.map(indexOf).join(' ')}`;
    const multiplier = (i: number): string => writeRational(rational(step.multipliers[i], step.divisor));
    return [
      step.rule,
      step.facts.length,
      ...step.facts.map((fact, i) => `${indexOf(fact)} ${multiplier(i)}`),
    ].join(' ');
  };

  yield* viprProblem(model);
  yield 'SOL 0';
  yield `DER ${places.size}`;
  for (const [step, { index, lastUse }] of places) {
    yield `step_${index} ${constraint(step.row, model.objective)} { ${reason(step)} } ${lastUse}`;
  }
}

function vector(terms: readonly Term[]): string {
  return [terms.length, ...terms.flat()].join(' ');
}

function constraint({ terms, sense, rhs }: Row, objective?: Objective): string {
  return `${{ '>=': 'G', '=': 'E', '<=': 'L' }[sense]} ${rhs} ${terms === objective?.terms ? 'OBJ' : vector(terms)}`;
}
