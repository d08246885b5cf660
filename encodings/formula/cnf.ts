// A formula in conjunctive normal form, built from named variables and gates.

/** A variable's number, negated for its complement. */
export type Literal = number;

/** Variable 1 is true in every formula, so that constants are literals like any other. */
export const TRUE: Literal = 1;
export const FALSE: Literal = -1;

/** Clauses as DIMACS has them: the literals of each, then 0. */
export interface Clauses {
  variables: number;
  count: number;
  literals: Int32Array;
}

/** A released version of an encoding never changes its output, so that old certificates check for ever. */
export interface EncodingId {
  name: string;
  version: number;
}

/** A set of cells. An encoder derives from it clauses that hold whatever the set is. */
export type Cut = number[];

export interface Formula {
  encoding: EncodingId;
  clauses: Clauses;
  /** The variables that mean something to a reader. */
  names: Map<Literal, string>;
  /** Variables worth splitting cubes on, best first. Without any, the formula is solved whole. */
  splitting: Literal[];
}

export class Cnf {
  private variables = 1;
  private count = 1;
  private readonly literals: number[] = [TRUE, 0];
  private readonly names = new Map<Literal, string>();

  /** An exact formula needs no cuts, at a cost in size. Only `encode` asks for one, since another solver adds no cuts. */
  constructor(readonly isExact = false) {}

  variable(name?: string): Literal {
    this.variables++;
    if (name !== undefined) this.names.set(this.variables, name);
    return this.variables;
  }

  /** At least one of the literals holds. Constants and repeats are simplified away. */
  clause(literals: readonly Literal[]): void {
    if (literals.includes(TRUE)) return;
    const start = this.literals.length;
    for (const literal of literals.length > 4 ? new Set(literals) : literals) {
      const repeated = literals.length <= 4 && this.literals.includes(literal, start);
      if (literal !== FALSE && !repeated) this.literals.push(literal);
    }
    // Not every solver and checker reads an empty clause.
    if (this.literals.length === start) this.literals.push(FALSE);
    this.literals.push(0);
    this.count++;
  }

  /** If all the premises hold, so does one of the conclusions. */
  implies(premises: readonly Literal[], conclusions: readonly Literal[]): void {
    this.clause([...premises.map((premise) => -premise), ...conclusions]);
  }

  /** `output` holds exactly when one of the inputs does. */
  defineOr(output: Literal, inputs: readonly Literal[]): void {
    this.implies([output], inputs);
    for (const input of inputs) this.implies([input], [output]);
  }

  /** A literal that holds exactly when one of the inputs does. */
  or(inputs: readonly Literal[]): Literal {
    if (inputs.includes(TRUE)) return TRUE;
    const open = [...new Set(inputs)].filter((input) => input !== FALSE);
    if (open.length <= 1) return open[0] ?? FALSE;
    const output = this.variable();
    this.defineOr(output, open);
    return output;
  }

  /** A literal that holds exactly when all the inputs do. */
  and(inputs: readonly Literal[]): Literal {
    if (inputs.includes(FALSE)) return FALSE;
    const open = [...new Set(inputs)].filter((input) => input !== TRUE);
    if (open.length <= 1) return open[0] ?? TRUE;
    const output = this.variable();
    this.defineOr(
      -output,
      open.map((input) => -input),
    );
    return output;
  }

  formula(encoding: EncodingId, splitting: Literal[] = []): Formula {
    const clauses = {
      variables: this.variables,
      count: this.count,
      literals: Int32Array.from(this.literals),
    };
    return { encoding, clauses, names: this.names, splitting };
  }
}

/** The clauses, then each literal of the cube as a clause of its own. */
export function withCube({ variables, count, literals }: Clauses, cube: readonly Literal[]): Clauses {
  const extended = new Int32Array(literals.length + 2 * cube.length);
  extended.set(literals);
  cube.forEach((literal, i) => {
    extended[literals.length + 2 * i] = literal;
  });
  return { variables, count: count + cube.length, literals: extended };
}

export function* eachClause({ literals }: Clauses): Generator<Int32Array> {
  for (let start = 0; start < literals.length; ) {
    const end = literals.indexOf(0, start);
    yield literals.subarray(start, end);
    start = end + 1;
  }
}

/** `model[v]` is 1 when variable v is true. */
export type Model = Uint8Array;

export function holds(model: Model, literal: Literal): boolean {
  return (model[Math.abs(literal)] === 1) === literal > 0;
}

export function satisfies(model: Model, { literals }: Clauses): boolean {
  let satisfied = false;
  for (const literal of literals) {
    if (literal === 0 && !satisfied) return false;
    satisfied = literal !== 0 && (satisfied || holds(model, literal));
  }
  return true;
}
