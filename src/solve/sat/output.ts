// What a SAT solver says: the competition's `s` and `v` lines, or the result file of MiniSat or Glucose.

import type { Literal } from '../../../encodings/formula/cnf.js';
import { linesOf } from '../../io/text/lines.js';
import { InputError } from '../../trusted/base/errors.js';
import { quote } from '../../trusted/base/text.js';

export type SatOutput =
  { status: 'satisfiable'; literals: Literal[] } | { status: 'unsatisfiable' | 'unknown' };

const STATUSES = new Map<string, SatOutput['status']>([
  ['SATISFIABLE', 'satisfiable'],
  ['SAT', 'satisfiable'],
  ['OPTIMUM FOUND', 'satisfiable'],
  ['UNSATISFIABLE', 'unsatisfiable'],
  ['UNSAT', 'unsatisfiable'],
  ['UNKNOWN', 'unknown'],
  ['INDET', 'unknown'],
  ['INDETERMINATE', 'unknown'],
]);

/** Null if the text has no status line. Pseudo-Boolean solvers' `x3` and `-x3` are read as 3 and -3. */
export function readSatOutput(text: string, file?: string): SatOutput | null {
  // Glucose's result file is the model alone. More than one 0 would make it a list of clauses.
  let valuesAreBare =
    !/[^-\d\s]/.test(text) &&
    text.search(/(?<!\S)0(?!\S)/) === text.trimEnd().length - 1 &&
    /[1-9]/.test(text);
  let status: SatOutput['status'] | undefined = valuesAreBare ? 'satisfiable' : undefined;
  const literals: Literal[] = [];
  for (const line of linesOf(text, file)) {
    const content = line.text.trim();
    const said =
      STATUSES.get(content.replace(/^s\s+/, '')) ?? (content === 'c UNKNOWN' ? 'unknown' : undefined);
    if (said) {
      // Glucose prints "SAT" after its `s` line.
      const repeats = said === status && literals.length === 0 && !content.startsWith('s');
      if (status && !repeats)
        throw new InputError('a second answer begins here; give one answer at a time', line);
      [status, valuesAreBare] = [said, content === 'SAT'];
    } else if (/^v(\s|$)/.test(content) || valuesAreBare) {
      for (const word of content.replace(/^v/, '').split(/\s+/).filter(Boolean)) {
        if (!/^[-~]?x?\d{1,9}$/.test(word))
          throw new InputError(`expected a literal, not ${quote(word)}`, line);
        const literal = Number(word.replace('x', '').replace('~', '-'));
        if (literal !== 0) literals.push(literal);
      }
    }
  }
  if (!status) return null;
  return status === 'satisfiable' ? { status, literals } : { status };
}
