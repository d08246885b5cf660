// The grammar of VIPR 1.0 (Cheung, Gleixner and Steffy; cert_spec_v1_0.md in scipopt/vipr).

import { type Rational, signOf } from '../base/rational.js';
import { quote } from '../base/text.js';
import type { Words } from './vipr-words.js';

const MAX_VIPR_VARIABLES = 5_000_000;

/** From an index to a value that is not 0. */
export type Vector = ReadonlyMap<number, Rational>;

export interface Constraint {
  terms: Vector;
  /** 1 for >=, 0 for = and -1 for <=. */
  sense: 1 | 0 | -1;
  rhs: Rational;
}

/** Everything before the solutions: the program, and the relation to prove. */
export interface ViprProblem {
  variables: string[];
  integers: ReadonlySet<number>;
  direction: 'min' | 'max';
  objective: Vector;
  constraints: Constraint[];
  /** A null end of a range is infinite. */
  relation: 'infeasible' | { lower: Rational | null; upper: Rational | null };
}

type Reason =
  | { rule: 'asm' | 'sol' }
  | { rule: 'lin' | 'rnd'; multipliers: Vector }
  | { rule: 'uns'; branches: { result: number; assumption: number }[] };

export interface Derivation {
  name: string;
  constraint: Constraint;
  reason: Reason;
  /** No later constraint refers to this one. */
  lastUse: number;
}

export function readProblem(words: Words): ViprProblem {
  words.oneOf('VER');
  const version = words.next('a version');
  // Version 1.1 only adds two kinds of unfinished step.
  if (version !== '1.0' && version !== '1.1')
    throw words.fault(`VIPR version ${quote(version)} is not supported`);
  const section = <T>(name: string, item: () => T, most = Infinity): T[] => {
    words.oneOf(name);
    return repeated(words.natural(`the length of ${name}`, most + 1), item);
  };
  const variables = section('VAR', () => words.next('a name'), MAX_VIPR_VARIABLES);
  const integers = new Set(section('INT', () => words.natural('a variable index', variables.length)));
  words.oneOf('OBJ');
  const direction = words.oneOf('min', 'max');
  const objective = readVector(words, 'variable', variables.length);
  words.oneOf('CON');
  const count = words.natural('the length of CON');
  words.natural('the number of bounds', count + 1);
  const constraints = repeated(count, () => {
    words.next('a constraint');
    return readConstraint(words, { variables, objective });
  });
  words.oneOf('RTP');
  const end = (infinite: string): Rational | null => (words.take(infinite) ? null : words.value('a bound'));
  const relation =
    words.oneOf('infeas', 'range') === 'infeas' ? 'infeasible' : { lower: end('-inf'), upper: end('inf') };
  return { variables, integers, direction, objective, constraints, relation };
}

export function* readSolutions(words: Words, { variables }: ViprProblem): Generator<[string, Vector]> {
  words.oneOf('SOL');
  for (let left = words.natural('the length of SOL'); left > 0; left--) {
    yield [words.next('a solution'), readVector(words, 'variable', variables.length)];
  }
}

export function* readDerivations(words: Words, problem: ViprProblem): Generator<Derivation> {
  words.oneOf('DER');
  const first = problem.constraints.length;
  const end = first + words.natural('the length of DER');
  for (let index = first; index < end; index++) {
    const name = words.next('a derivation');
    const constraint = readConstraint(words, problem);
    const reason = readReason(words, index);
    const lastUse = words.take('-1') ? Infinity : words.natural('the index of its last use');
    // SCIP marks its global bounds so.
    words.skipRemark('global');
    yield { name, constraint, reason, lastUse };
  }
  if (words.peek() !== null) throw words.fault(`${quote(words.next(''))} follows the last derivation`);
}

function readConstraint(words: Words, problem: Pick<ViprProblem, 'variables' | 'objective'>): Constraint {
  const sense = ({ G: 1, E: 0, L: -1 } as const)[words.oneOf('G', 'E', 'L')];
  const rhs = words.value('a right-hand side');
  const terms = words.take('OBJ')
    ? problem.objective
    : readVector(words, 'variable', problem.variables.length);
  return { terms, sense, rhs };
}

function readReason(words: Words, index: number): Reason {
  words.oneOf('{');
  const earlier = (): number => words.natural('a constraint index', index);
  const rule = words.next('a rule');
  let reason: Reason;
  if (rule === 'asm' || rule === 'sol') reason = { rule };
  else if (rule === 'uns') {
    reason = { rule, branches: repeated(2, () => ({ result: earlier(), assumption: earlier() })) };
  } else if (rule === 'lin' || rule === 'rnd') {
    const unfinished = ['weak', 'incomplete'].find((word) => words.take(word));
    if (unfinished) {
      throw words.fault(
        `the rule "${rule} ${unfinished}" is not supported; complete the proof with viprcomp`,
      );
    }
    reason = { rule, multipliers: readVector(words, 'constraint', index) };
  } else throw words.fault(`the rule ${quote(rule)} is not supported`);
  words.oneOf('}');
  return reason;
}

function readVector(words: Words, kind: string, end: number): Vector {
  const vector = new Map<number, Rational>();
  for (let left = words.natural('a number of terms'); left > 0; left--) {
    const index = words.natural(`a ${kind} index`, end);
    if (vector.has(index)) throw words.fault(`${kind} ${index} is listed twice`);
    vector.set(index, words.value('a value'));
  }
  for (const [index, value] of vector) if (signOf(value) === 0) vector.delete(index);
  return vector;
}

/** Memory is allocated as the items are read, since the file's count may be false. */
function repeated<T>(count: number, item: () => T): T[] {
  const items: T[] = [];
  while (items.length < count) items.push(item());
  return items;
}
