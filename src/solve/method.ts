// SAT or ILP behind one call, for questions that are encoded both ways.

import { type Cut, type Formula, holds, TRUE } from '../../encodings/formula/cnf.js';
import type { LinearModel } from '../../encodings/formula/linear.js';
import type { Refutation } from '../trusted/certificate/manifest.js';
import { decide } from './cubes/decide.js';
import { type SatProblem, type SatSession, type SearchOptions, satSession } from './cubes/problem.js';
import type { Ledger } from './ledger/ledger.js';
import type { ProgramProblem } from './lp/decide.js';
import type { MethodName } from './lp/names.js';
import type { Budget } from './problem/budget.js';
import type { Decision, Judgement } from './problem/problem.js';
import type { QueueRunner } from './queue/runner.js';

/** In the formula and in the program alike, the first variables say which cells hold tokens. */
export interface BoardProblem<W> extends Omit<SatProblem<W>, 'encode' | 'encodeApart' | 'judge'> {
  formula(cuts: readonly Cut[]): Formula;
  program(cuts: readonly Cut[]): LinearModel;
  formulaApart?: SatProblem<W>['encodeApart'];
  programApart?: ProgramProblem<W>['encodeApart'];
  judge(isToken: (cell: number) => boolean): Judgement<W>;
}

export interface Method {
  proofs: Refutation['kind'];
  /** Includes the time limit. */
  signal: AbortSignal;
  /** A witness has been accepted by the rules. A refutation is in the ledger. `stop` ends this call alone. */
  decide<W>(problem: BoardProblem<W>, stop?: AbortSignal, budget?: Budget): Promise<Decision<W>>;
  close(): Promise<void>;
}

export function satProblem<W>(problem: BoardProblem<W>): SatProblem<W> {
  return {
    ...problem,
    encode: problem.formula,
    encodeApart: problem.formulaApart,
    judge: (model) => problem.judge((cell) => holds(model, TRUE + 1 + cell)),
  };
}

/** The time limit starts now. `openQueue` sends the cubes of SAT to other machines. */
export async function startMethod(
  name: MethodName,
  ledger: Ledger,
  options: SearchOptions,
  onProgress: SatSession['onCubes'],
  openQueue?: (session: SatSession) => Promise<QueueRunner>,
): Promise<Method> {
  if (name === 'ilp') {
    const { decideProgram, ilpSession } = await import('./lp/decide.js');
    const session = { ...ilpSession(ledger, options), onProgress };
    return {
      proofs: 'vipr',
      signal: session.signal,
      decide: ({ name, subject, program, programApart, judge }, stop, budget) =>
        decideProgram(
          {
            name,
            subject,
            encode: program,
            encodeApart: programApart,
            judge: (values) => judge((cell) => values[cell] === 1),
          },
          { ...until(session, stop), budget },
        ),
      close: async () => {},
    };
  }
  const local = { ...(await satSession(ledger, options)), onCubes: onProgress };
  const remote = await openQueue?.(local);
  return {
    proofs: 'lrat',
    signal: local.signal,
    decide: (problem, stop, budget) =>
      decide(satProblem(problem), { ...until(local, stop), budget, runner: remote ?? local.runner }),
    close: async () => remote?.close(),
  };
}

function until<Session extends { signal: AbortSignal }>(session: Session, stop?: AbortSignal): Session {
  return stop ? { ...session, signal: AbortSignal.any([session.signal, stop]) } : session;
}
