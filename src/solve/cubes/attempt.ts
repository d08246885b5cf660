// One cube, from a solver's claim to something that can be believed.

import { renameSync, rmSync } from 'node:fs';
import { type Formula, satisfies, withCube } from '../../../encodings/formula/cnf.js';
import { partialName, writeAtomically, writing } from '../../io/write.js';
import { InputError, Rejection } from '../../trusted/base/errors.js';
import { offThread } from '../../trusted/base/threads.js';
import type { Cube, ProvedCube } from '../../trusted/certificate/manifest.js';
import { checkLratFilesTask } from '../../trusted/proofs/lrat-files.js';
import { encoded, withCuts } from '../problem/problem.js';
import { formulaText } from '../sat/formula-text.js';
import type { SatProblem, SatSession } from './problem.js';

export type Attempt<W> =
  | { status: 'found'; witness: W }
  | { status: 'refuted'; cube: ProvedCube }
  /** With the cuts that it gained. */
  | { status: 'exhausted'; cube: Cube }
  | { status: 'stopped' };

/** `base` is the problem's formula without cuts. */
export async function attempt<W>(
  problem: SatProblem<W>,
  base: Formula,
  start: Cube,
  conflicts: number | undefined,
  session: SatSession,
): Promise<Attempt<W>> {
  const { runner, ledger, seed, signal, budget } = session;
  let cube = start;
  const rejected: string[] = [];
  for (;;) {
    const formula = cube.cuts.length > 0 ? await encoded(problem, cube.cuts, signal) : base;
    if (!formula) return { status: 'stopped' };
    const proof = ledger.certifying ? partialName(ledger.path(problem.name)) : undefined;
    try {
      const job = {
        ...cube,
        subject: problem.subject,
        clauses: formula.clauses,
        conflicts,
        seed,
        proof,
        rejected,
      };
      const answer = await runner.solve(job, signal, budget);
      if (!answer) return { status: 'stopped' };
      if (answer.status === 'exhausted') {
        if (conflicts === undefined) throw new Rejection('it gave up, though it had no budget');
        return { status: 'exhausted', cube };
      }
      if (answer.status === 'unsatisfiable') {
        if (proof === undefined) return { status: 'refuted', cube: { ...cube, proof: null } };
        return await certify(problem.name, formula, cube, proof, session);
      }
      if (!satisfies(answer.model, withCube(formula.clauses, cube.literals))) {
        throw new Rejection('its model does not satisfy the formula');
      }
      const judged = problem.judge(answer.model);
      if ('witness' in judged) return { status: 'found', witness: judged.witness };
      cube = { ...cube, cuts: withCuts(cube.cuts, judged.cuts, formula.encoding) };
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      rejected.push(error.message);
    } finally {
      if (proof !== undefined) rmSync(proof, { force: true });
    }
  }
}

/** A proof gets its name only once it is checked, so every named file is whole. */
async function certify(
  name: string,
  formula: Formula,
  cube: Cube,
  proof: string,
  { ledger, signal }: SatSession,
): Promise<Attempt<never>> {
  const expected = withCube(formula.clauses, cube.literals);
  const checked = await offThread(checkLratFilesTask, { expected, proof }, { signal }).catch(
    (error: unknown) => {
      throw error instanceof InputError ? new Rejection('it left no proof') : error;
    },
  );
  if (!checked) return { status: 'stopped' };
  if (!ledger.keepsFiles)
    return { status: 'refuted', cube: { ...cube, proof: { formula: null, file: null, ...checked } } };
  const stem = [name, cube.literals.map((literal) => (literal > 0 ? 1 : 0)).join('')]
    .filter(Boolean)
    .join('.');
  const files = { formula: `${stem}.cnf`, file: `${stem}.lrat` };
  const text = await formulaText({ clauses: expected, names: formula.names }, signal);
  if (text === null) return { status: 'stopped' };
  writeAtomically(ledger.path(files.formula), text);
  writing(ledger.path(files.file), () => renameSync(proof, ledger.path(files.file)));
  return { status: 'refuted', cube: { ...cube, proof: { ...files, ...checked } } };
}
