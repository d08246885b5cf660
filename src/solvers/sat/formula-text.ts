// A formula as DIMACS. A large one takes seconds to spell out, which would keep the main thread from stopping.

import type { Formula } from '../../../encodings/formula/cnf.js';
import { writeDimacs } from '../../formats/dimacs.js';
import { offThread } from '../../support/threads.js';

type Written = Pick<Formula, 'clauses'> & Partial<Pick<Formula, 'names'>>;

const QUICKLY_WRITTEN_LITERALS = 200_000;

export function textTask({ clauses, names }: Written): string {
  return writeDimacs(clauses, names);
}

/** Null if stopped. */
export async function formulaText(formula: Written, signal: AbortSignal): Promise<string | null> {
  if (formula.clauses.literals.length <= QUICKLY_WRITTEN_LITERALS) return textTask(formula);
  return offThread<typeof textTask>('solvers/sat/formula-text.js', 'textTask', formula, { signal });
}
