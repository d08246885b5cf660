// The search behind `min`, `max`, `find` and `sizes`: which token counts, or which scores, a board can have.

import { type BoundSearch, searchBound } from '../solve/bound.js';
import type { Board } from '../trusted/base/board.js';
import { threadCount } from '../trusted/base/limits.js';
import type { PlacementGame } from '../trusted/placement/games.js';
import { type PenultQuestion, questionGame } from '../trusted/placement/question.js';
import type { PenultClaim } from '../trusted/placement/spectrum.js';
import type { Asked } from '../trusted/placement/stages.js';
import { pruneLedger, withDetour } from './detour.js';
import { detourTime } from './effort.js';
import { Findings } from './findings.js';
import { type Grounds, grounded } from './grounds.js';
import { type BoundClaim, type Measure, tokenMeasure } from './measures.js';
import type { PenultOptions } from './method.js';
import { penultProblem } from './problem.js';
import { type Session, type Subject, taskOf, withSession } from './session.js';
import { beforeSolver } from './starts.js';

export function settle(question: PenultQuestion, options: PenultOptions): Promise<PenultClaim & Grounds> {
  return settleBy((game) => tokenMeasure(question, game), question, options);
}

export function settleBy<Claim extends BoundClaim>(
  measureOn: (game: PlacementGame) => Measure<Claim>,
  question: PenultQuestion,
  options: PenultOptions,
): Promise<Claim & Grounds> {
  const game = questionGame(question);
  return withSession(question, options, (session) =>
    search(new Findings(question, game, measureOn(game)), session, options),
  );
}

async function search<Claim extends BoundClaim>(
  findings: Findings<Claim>,
  session: Session,
  options: PenultOptions,
): Promise<Claim & Grounds> {
  const began = performance.now();
  const { question, measure } = findings;
  const { ledger, method } = session;
  const announce = (task: string): void => {
    const { witnesses, claim } = findings.known();
    session.report({
      task,
      board: witnesses[0],
      lower: claim.lower ?? undefined,
      upper: claim.upper ?? undefined,
    });
  };
  const { local, sweptOut } = await beforeSolver(findings, session, options, announce);

  // Counting stands in for the solver, unless that is asked for or its work is to be kept.
  const mustSolve = ledger.certifying || (options.method ?? options.solver) || options.checkpoint;
  const isWorthAsking = (asked: Asked): boolean => {
    const [[from, to], [least, most]] = [measure.rangeOf(asked), measure.counted];
    return Boolean(mustSolve) || (from <= most && to >= least);
  };
  const swept = ledger.certifying ? [] : (sweptOut ?? []);
  const values: BoundSearch<Subject, Board> = {
    ...session.naming,
    admit: (board) => findings.admit(board),
    next: (refuted) => {
      findings.refuted.push(...refuted.slice(-1));
      // The dense ranges are the easy ones, so a time limit finds more of `sizes` settled this way round.
      const asked = measure.known(findings.boards, [...swept, ...refuted]).open.findLast(isWorthAsking);
      return asked ? session.subjectOf(asked) : null;
    },
    problem: (subject) => {
      announce(taskOf(question, subject));
      return penultProblem(question, subject);
    },
    statement: (refuted) => {
      const { claim, words, witnesses, open } = findings.known(swept, refuted);
      ledger.witnesses = witnesses;
      return { claim, finished: open.length === 0, ...session.told(words()) };
    },
  };
  const time = detourTime(findings, options, (performance.now() - began) / 1000);
  const solver = time
    ? withDetour({
        session,
        findings,
        local,
        threads: threadCount(options),
        announce,
        ...time,
      })
    : method;
  const { certified } = await searchBound(values, solver, ledger);
  if (measure.isDirect) pruneLedger(ledger, findings);
  return grounded(findings, ledger, certified, sweptOut);
}
