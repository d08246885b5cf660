// A checker for VIPR proofs of integer programs, in exact arithmetic.
//
// Each derived constraint holds at every solution that meets its assumptions. The last one has none, and is either
// absurd or the claimed bound on the objective. The other end of a range is shown by a solution.

import { Rejection } from '../base/errors.js';
import {
  add,
  compare,
  isInteger,
  type Rational,
  rational,
  rounded,
  writeRational,
} from '../base/rational.js';
import { quote } from '../base/text.js';
import { combination, dominates, isAbsurd, isIntegral, isSplit, meets, valueAt } from './vipr-constraints.js';
import {
  type Constraint,
  type Derivation,
  readDerivations,
  readSolutions,
  type ViprProblem,
} from './vipr-reader.js';
import type { Words } from './vipr-words.js';

interface Known {
  constraint: Constraint;
  assumptions: ReadonlySet<number>;
}

const NONE: ReadonlySet<number> = new Set();

/** Checks what follows the problem in a file. Throws a Rejection unless that proves the problem's relation. */
export function checkVipr(problem: ViprProblem, words: Words): void {
  const best = bestSolution(problem, words);
  const bound = boundToDerive(problem, best);

  const known = new Map(
    problem.constraints.map((constraint, index): [number, Known] => [
      index,
      { constraint, assumptions: NONE },
    ]),
  );
  const expiring = new Map<number, number[]>();
  let index = problem.constraints.length;
  let last: Known | undefined;
  for (const derivation of readDerivations(words, problem)) {
    try {
      last = {
        constraint: derivation.constraint,
        assumptions: derive(derivation, index, known, problem, best),
      };
    } catch (error) {
      throw error instanceof Rejection ? words.fault(`${quote(derivation.name)}: ${error.message}`) : error;
    }
    if (derivation.lastUse > index) {
      known.set(index, last);
      const peers = expiring.get(derivation.lastUse) ?? [];
      peers.push(index);
      expiring.set(derivation.lastUse, peers);
    }
    for (const spent of expiring.get(index) ?? []) known.delete(spent);
    expiring.delete(index++);
  }

  if (bound === null) return;
  if (!last) throw new Rejection('the proof derives nothing');
  const [open] = last.assumptions;
  if (open !== undefined)
    throw new Rejection(`the last constraint still rests on the assumption with index ${open}`);
  if (bound === 'absurdity' ? !isAbsurd(last.constraint) : !dominates(last.constraint, bound)) {
    const wanted = bound === 'absurdity' ? 'an absurdity' : `the claimed bound ${writeRational(bound.rhs)}`;
    throw new Rejection(`the last constraint is not ${wanted}`);
  }
}

/** The sense of a bound that no solution beats. */
const senseOfBound = ({ direction }: ViprProblem): 1 | -1 => (direction === 'min' ? 1 : -1);

/** The best value among the file's solutions, all of which must be feasible. */
function bestSolution(problem: ViprProblem, words: Words): Rational | null {
  let best: Rational | null = null;
  for (const [name, point] of readSolutions(words, problem)) {
    const broken = problem.constraints.findIndex((each) => !meets(valueAt(each.terms, point), each));
    if (broken >= 0) throw words.fault(`the solution ${quote(name)} breaks constraint ${broken}`);
    if ([...point].some(([variable, value]) => problem.integers.has(variable) && !isInteger(value))) {
      throw words.fault(`the solution ${quote(name)} gives a fraction to an integer variable`);
    }
    const value = valueAt(problem.objective, point);
    if (!best || compare(best, value) === senseOfBound(problem)) best = value;
  }
  return best;
}

/** Checks the file's solutions against the claimed relation, and returns the bound that must still be derived. */
function boundToDerive(problem: ViprProblem, best: Rational | null): Constraint | 'absurdity' | null {
  const { relation, objective } = problem;
  if (relation === 'infeasible') {
    if (best) throw new Rejection('it claims that there is no solution, and lists one');
    return 'absurdity';
  }
  const sense = senseOfBound(problem);
  const [derived, attained] =
    sense === 1 ? [relation.lower, relation.upper] : [relation.upper, relation.lower];
  if (attained && !(best && meets(attained, { sense, rhs: best }))) {
    throw new Rejection(`no listed solution attains the claimed bound ${writeRational(attained)}`);
  }
  if (derived && best && !meets(best, { sense, rhs: derived })) {
    throw new Rejection(`a listed solution beats the claimed bound ${writeRational(derived)}`);
  }
  return derived && { terms: objective, sense, rhs: derived };
}

/** The assumptions under which the derivation holds. */
function derive(
  { constraint, reason }: Derivation,
  index: number,
  known: ReadonlyMap<number, Known>,
  problem: ViprProblem,
  best: Rational | null,
): ReadonlySet<number> {
  const earlier = (at: number): Known => {
    const found = known.get(at);
    if (!found) throw new Rejection(`it uses constraint ${at} after its stated last use`);
    return found;
  };
  const follows = (from: Constraint, what: string): void => {
    if (!dominates(from, constraint)) throw new Rejection(`it does not follow from ${what}`);
  };

  switch (reason.rule) {
    case 'asm':
      return new Set([index]);
    case 'sol':
      follows(cutoff(problem, best), 'the best listed solution');
      return NONE;
    case 'uns': {
      const [one, other] = reason.branches.map(({ assumption }) => earlier(assumption).constraint);
      if (!isSplit(one, other, problem.integers))
        throw new Rejection('its two assumptions do not cover every case');
      for (const { result } of reason.branches) follows(earlier(result).constraint, `constraint ${result}`);
      return new Set(
        reason.branches.flatMap(({ result, assumption }) =>
          [...earlier(result).assumptions].filter((each) => each !== assumption),
        ),
      );
    }
    default: {
      const parts = [...reason.multipliers].map(([at, multiplier]) => ({ ...earlier(at), multiplier }));
      const sum = combination(parts.map((part) => [part.constraint, part.multiplier]));
      if (!sum) throw new Rejection('a multiplier has the wrong sign');
      if (reason.rule === 'lin') follows(sum, 'its linear combination');
      else if (sum.sense !== 0 && isIntegral(sum.terms, problem.integers)) {
        follows({ ...sum, rhs: rounded(sum.rhs, sum.sense) }, 'its rounded combination');
      } else throw new Rejection('its combination cannot be rounded');
      return new Set(parts.flatMap(({ assumptions }) => [...assumptions]));
    }
  }
}

/**
 * The constraint that every point better than the best listed solution meets. Other points need no proof, since that
 * solution has been checked against the claimed bound. The specification leaves `sol` undefined; for a minimum, viprchk
 * does the same.
 */
function cutoff(problem: ViprProblem, best: Rational | null): Constraint {
  if (!best) throw new Rejection('the rule "sol" needs a listed solution');
  const sense = senseOfBound(problem) === 1 ? -1 : 1;
  const step = isIntegral(problem.objective, problem.integers) ? sense : 0;
  return { terms: problem.objective, sense, rhs: add(best, rational(step)) };
}
