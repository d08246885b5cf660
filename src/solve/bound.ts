// A search over a bound with one solver: ask about an open range of values until none is left.
//
// A range that holds a witness is answered quickly, and one that holds none is costly. So each question takes a whole
// open range: a search for the least asks for anything below its best witness, and its only refutation is the last.

import type { z } from 'zod';
import { InputError } from '../trusted/base/errors.js';
import { parseAs } from '../trusted/base/json.js';
import { quote } from '../trusted/base/text.js';
import { isComplete } from '../trusted/certificate/manifest.js';
import type { Ledger, Statement } from './ledger/ledger.js';
import type { BoardProblem, Method } from './method.js';

/** A `Subject` names one of the question's formulas, by the range that it asks about. */
export interface SubjectNaming<Subject> {
  subjectSchema: z.ZodType<Subject>;
  symmetryBreaking: boolean;
  /** That of its problem. */
  nameOf(subject: Subject): string;
}

export interface BoundSearch<Subject extends { symmetryBreaking: boolean }, W>
  extends SubjectNaming<Subject> {
  /** What to ask next, given what is refuted. Null once the question is answered. */
  next(refuted: Subject[]): Subject | null;
  /** Called just before the subject is solved. */
  problem(subject: Subject, refuted: Subject[]): BoardProblem<W> | Promise<BoardProblem<W>>;
  admit(witness: W): void;
  /** What the witnesses and these refutations show. Puts the witnesses in the ledger. */
  statement(refuted: Subject[]): Statement;
}

/** Goes on until the question is answered or the method is stopped. `certified` is true of every refutation returned. */
export async function searchBound<Subject extends { symmetryBreaking: boolean }, W>(
  search: BoundSearch<Subject, W>,
  method: Method,
  ledger: Ledger,
): Promise<{ refuted: Subject[]; certified: boolean }> {
  const resumed = storedSubjects(ledger, method.proofs, search);
  const other = ledger.refutations.find(({ kind }) => kind !== method.proofs);
  if (other) throw resumedAnotherWay(`--method ${other.kind === 'lrat' ? 'sat' : 'ilp'}`);
  // A stored refutation that this run has not yet checked again still stands in the certificate.
  ledger.claiming(() =>
    search.statement(ledger.refutations.filter(isComplete).map(({ subject }) => subject as Subject)),
  );
  const refuted: Subject[] = [];
  let certified = true;
  for (let open = search.next(refuted); open; open = search.next(refuted)) {
    const subject = resumed.shift() ?? open;
    const decision = await method.decide(await search.problem(subject, refuted));
    if (decision.status === 'undecided') break;
    if (decision.status === 'found') search.admit(decision.witness);
    else {
      refuted.push(subject);
      certified &&= decision.certified;
    }
    ledger.save();
  }
  return { refuted, certified };
}

/** What an earlier run asked about with proofs of this kind: what it finished, and then the rest. This run takes them up first. */
export function storedSubjects<Subject extends { symmetryBreaking: boolean }>(
  ledger: Ledger,
  proofs: Method['proofs'],
  { subjectSchema, symmetryBreaking, nameOf }: SubjectNaming<Subject>,
): Subject[] {
  return ledger.refutations
    .filter(({ kind }) => kind === proofs)
    .sort((a, b) => Number(isComplete(b)) - Number(isComplete(a)))
    .map(({ name, subject }) => {
      const stored = parseAs(subjectSchema, subject, 'a stored refutation');
      // A formula is looked up by its name, so one under another name would never be checked again.
      if (nameOf(stored) !== name) throw ledger.damaged(`${quote(name)} is not the name of its subject`);
      if (stored.symmetryBreaking === symmetryBreaking) return stored;
      throw resumedAnotherWay(`${stored.symmetryBreaking ? '' : 'no '}symmetry breaking`);
    });
}

function resumedAnotherWay(used: string): InputError {
  return new InputError(
    `the stored search used ${used}; resume it the same way, or name another folder or file`,
  );
}
