// The search behind `window`: ask for a pattern lighter than the best one known, until there is none.

import type { WindowSubject } from '../../encodings/windows.js';
import { type BoundSearch, searchBound } from '../solve/bound.js';
import type { Ledger, Statement } from '../solve/ledger/ledger.js';
import { methodAsked } from '../solve/lp/names.js';
import { startMethod } from '../solve/method.js';
import { seedOf } from '../solve/sat/engines.js';
import { type Board, boardWhere } from '../trusted/base/board.js';
import { InputError, Rejection } from '../trusted/base/errors.js';
import type { Progress } from '../trusted/base/limits.js';
import { offThread } from '../trusted/base/threads.js';
import {
  type WindowEvidence,
  weightsShown,
  windowClaim,
  windowEvidence,
  windowSubject,
} from '../trusted/windows/claim.js';
import type { WindowQuestion } from '../trusted/windows/question.js';
import {
  isAllowed,
  type Weights,
  type WindowGame,
  weightIn,
  weightsOf,
  windowSize,
} from '../trusted/windows/rules.js';
import { type WindowClaim, windowClaimInWords } from '../trusted/windows/wording.js';
import { type BestWeightsNews, bestWeightsTask, type GoodWeights } from './best-weights.js';
import { attainingPenult } from './example.js';
import { windowNotes } from './notes.js';
import { fasterMethod, subjectName, type WindowOptions, windowProblem } from './problem.js';

/** Null if it was stopped before it had any weights. Until the best weights are found, the evidence has no `best`. */
export async function searchWindow(
  question: WindowQuestion,
  ledger: Ledger,
  options: WindowOptions,
): Promise<{ claim: WindowClaim; evidence: WindowEvidence } | null> {
  let progress: Progress = { task: 'which weights are the best?' };
  const report = (detail: Partial<Progress> = {}): void => options.onProgress?.({ ...progress, ...detail });
  const name = methodAsked(options) ?? fasterMethod(question);
  const method = await startMethod(name, ledger, options, report);
  const symmetryBreaking = name === 'sat' && options.symmetryBreaking !== false;
  const { game = 'tak' } = question;
  let good: GoodWeights | undefined;
  const earlier = storedEvidence(question, ledger);
  const evidence =
    earlier ??
    (await firstEvidence(question, method.signal, (news) => {
      if ('good' in news) good = news.good;
      else report({ done: news.patterns, unit: 'patterns' });
    }));
  ledger.witnesses = evidence ? [evidence] : [];
  const statement = (refuted: WindowSubject[]): Statement => {
    const claim = windowClaim(
      question,
      evidence,
      refuted.map(({ most }) => most),
    );
    const [words, notes] = [
      windowClaimInWords(question, claim),
      windowNotes(question, method, symmetryBreaking),
    ];
    return { claim, finished: claim !== null && claim.lower === claim.upper, words, notes };
  };
  if (!evidence) {
    ledger.claiming(() => statement([]));
    return good ? bestSoFar(good, game) : null;
  }

  const weights = weightsShown(question, evidence);
  const upper = (): number => weightIn(weights, evidence.pattern);
  // The sweep that has just found the best weights was exhaustive, so a solver only repeats it when asked to.
  const swept = question.best !== null && !ledger.certifying && !methodAsked(options) && !earlier;
  const lower = (refuted: WindowSubject[]): number =>
    swept ? upper() : Math.max(0, ...refuted.map(({ most }) => most + 1));
  const lightest: BoundSearch<WindowSubject, Board> = {
    subjectSchema: windowSubject,
    nameOf: subjectName,
    symmetryBreaking,
    statement,
    next: (refuted) => (lower(refuted) < upper() ? { most: upper() - 1, symmetryBreaking } : null),
    problem: (subject, refuted) => {
      progress = {
        task: `is there an allowed pattern of weight ${subject.most} or less?`,
        lower: lower(refuted),
        upper: upper(),
      };
      report();
      return windowProblem(weights, subject, game);
    },
    admit: (pattern) => {
      if (weightIn(weights, pattern) < upper())
        [evidence.pattern, evidence.penult] = [thinned(weights, game, pattern), null];
    },
  };
  const least = lower((await searchBound(lightest, method, ledger)).refuted);

  if (least === upper() && !evidence.penult) {
    options.onProgress?.({ task: `is there a penult with weight ${upper()} in the window?` });
    evidence.penult = await attainingPenult(weights, upper(), game, {
      seed: seedOf(options),
      signal: method.signal,
    });
  }
  const claim = windowClaim(question, evidence, [least - 1]);
  return claim && { claim, evidence };
}

function bestSoFar(good: GoodWeights, game: WindowGame): { claim: WindowClaim; evidence: WindowEvidence } {
  const { weights, least } = good;
  const pattern = good.pattern ?? thinned(weights, game);
  return {
    claim: { weights, lower: least, upper: weightIn(weights, pattern), attained: false },
    evidence: { best: null, pattern, penult: null },
  };
}

async function firstEvidence(
  { window, best: side, game = 'tak' }: WindowQuestion,
  signal: AbortSignal,
  onReport: (news: BestWeightsNews) => void,
): Promise<WindowEvidence | null> {
  if (window !== null) return { best: null, pattern: thinned(weightsOf(window), game), penult: null };
  const found = await offThread(bestWeightsTask, { side, game }, { signal, onReport });
  return (
    found && {
      best: { weights: found.weights, mixture: found.mixture },
      pattern: found.pattern,
      penult: null,
    }
  );
}

/** The pattern without the tokens that it can spare, heaviest first. */
function thinned(
  weights: Weights,
  game: WindowGame,
  pattern = boardWhere(windowSize(weights), () => true),
): Board {
  const [size, flat] = [windowSize(weights), weights.flat()];
  const tokens = new Set([...flat.keys()].filter((cell) => pattern.join('')[cell] === 'X'));
  const current = (): Board => boardWhere(size, (cell) => tokens.has(cell));
  for (const cell of [...tokens].sort((a, b) => flat[b] - flat[a])) {
    tokens.delete(cell);
    if (!isAllowed(current(), game)) tokens.add(cell);
  }
  return current();
}

/** An earlier run's witness, which the rules must still accept. */
function storedEvidence(question: WindowQuestion, ledger: Ledger): WindowEvidence | null {
  const evidence = windowEvidence(ledger.witnesses);
  try {
    if (evidence) weightsShown(question, evidence);
    else if (ledger.refutations.length > 0) throw new Rejection('there is a refutation, but no witness');
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    throw new InputError(`the stored search is damaged: ${error.message}`);
  }
  return evidence;
}
