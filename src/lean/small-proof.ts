// The proofs of a formula's cubes as one `SmallProof` of lean/Penult/Sat/Kernel.lean, which Lean's kernel checks alone.

import { type Clauses, eachClause, type Literal, TRUE } from '../../encodings/formula/cnf.js';
import type { Lemma } from './proof.js';
import { list, PACKED_DIGITS, packed } from './terms.js';

export interface CubeProof {
  literals: Literal[];
  /** Of the formula with the cube's literals as its last clauses. */
  lemmas: Lemma[];
}

interface Step {
  literals: Literal[];
  /** None for a clause of the formula. */
  hints: Step[];
}

const ROW = 8;

/** The term, and the work of checking it: how many literals the kernel reads in its hints. Null if it cannot be written. */
export function smallProof(clauses: Clauses, cubes: CubeProof[]): { term: string; work: number } | null {
  const given = [...eachClause(clauses)].map((clause): Step => ({ literals: [...clause], hints: [] }));
  const needed = new Set<Step>();
  const lemmas = refuteCubes(given, cubes);
  for (const lemma of lemmas.toReversed()) {
    if (needed.size === 0 || needed.has(lemma)) for (const step of [lemma, ...lemma.hints]) needed.add(step);
  }
  // Lean knows the first clause, which makes variable 1 true, as clause 0.
  const [truth, ...formula] = given;
  const steps = [...formula, ...lemmas].filter((step) => needed.has(step));
  const places = new Map([truth, ...steps].map((step, i) => [step, i]));
  const variables = new Map([[TRUE, 0]]);
  const numbered = (literal: Literal): number => {
    const variable = variables.get(Math.abs(literal)) ?? variables.size;
    variables.set(Math.abs(literal), variable);
    return 2 * variable + Number(literal < 0);
  };
  const packedClauses = steps.map(({ literals }) => packed(literals.map(numbered)));
  if (Math.max(places.size, 2 * variables.size) > 10 ** PACKED_DIGITS) return null;
  const derived = steps.filter(({ hints }) => hints.length > 0);
  const packedHints = derived.map(({ hints }) =>
    packed(hints.filter((hint) => hint !== truth).map((hint) => places.get(hint) ?? 0)),
  );
  const used = BigInt(
    `0b0${formula
      .map((step) => Number(needed.has(step)))
      .reverse()
      .join('')}`,
  );
  return {
    term: `{\n  used := 0x${used.toString(16)}\n  clauses := ${inRows(packedClauses)}\n  hints := ${inRows(packedHints)} }`,
    work: derived.flatMap(({ hints }) => hints).reduce((sum, { literals }) => sum + literals.length, 0),
  };
}

/**
 * Lemmas of the formula alone, of which the last is empty. A cube's lemma holds unless the cube is false, so it gains
 * the negations of the cube's literals. Two cubes that differ in their last literal then refute the cube without it.
 */
function refuteCubes(given: Step[], cubes: CubeProof[], depth = 0): Step[] {
  const negations = cubes[0].literals.slice(0, depth).map((literal) => -literal);
  if (cubes[0].literals.length > depth) {
    const split = cubes[0].literals[depth];
    const branch = (literal: Literal): CubeProof[] =>
      cubes.filter(({ literals }) => literals[depth] === literal);
    const parts = [split, -split].map((literal) => refuteCubes(given, branch(literal), depth + 1));
    return [...parts.flat(), { literals: negations, hints: parts.flatMap((part) => part.slice(-1)) }];
  }
  // What holds a literal of the cube, as its own clauses do, is true from the start and so no hint.
  const known: (Step | null)[] = [...given, ...negations.map(() => null)];
  for (const { literals, hints } of cubes[0].lemmas) {
    const step = {
      literals: [...new Set([...literals, ...negations])],
      hints: [...hints].flatMap((id) => known[id - 1] ?? []),
    };
    known.push(literals.some((literal) => literal === TRUE || negations.includes(-literal)) ? null : step);
  }
  return known.slice(given.length).filter((step) => step !== null);
}

function inRows(numbers: bigint[]): string {
  const rows = Array.from({ length: Math.ceil(numbers.length / ROW) }, (_, i) =>
    numbers.slice(i * ROW, (i + 1) * ROW),
  );
  return `[\n    ${rows.map(list).join(',\n    ')}]`;
}
