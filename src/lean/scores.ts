// Claims of `min` and `max` with a score: a board has that score, and none has a better one.

import { linearForm } from '../../encodings/conditions.js';
import { type Board, countTokens } from '../trusted/base/board.js';
import { InputError } from '../trusted/base/errors.js';
import { parseAs } from '../trusted/base/json.js';
import { isComplete, type Manifest } from '../trusted/certificate/manifest.js';
import { penultSubject } from '../trusted/placement/claim.js';
import type { Score } from '../trusted/placement/condition-text.js';
import { scoreOf } from '../trusted/placement/conditions.js';
import type { Range } from '../trusted/placement/question.js';
import { type ScoreClaim, tokensMeantBy } from '../trusted/placement/stages.js';
import {
  bounding,
  excluding,
  type Fact,
  occurring,
  outside,
  type Part,
  type Setting,
  tokensBound,
} from './claims.js';
import { termsTerm, UNFOLD } from './condition-terms.js';
import { limitsOf } from './counts.js';
import { type Subject, storedSubjects, subjectsFor } from './subjects.js';
import { decideBy, integer } from './terms.js';

export async function scoreParts(
  setting: Setting,
  score: Score,
  boards: Board[],
  manifest: Manifest,
): Promise<Part[]> {
  const { question, hypotheses } = setting;
  const { status, lower, upper } = manifest.claim as ScoreClaim;
  if (status === 'undecided' && (lower ?? upper) === null)
    throw new InputError('the certificate shows nothing yet');
  const refuted = manifest.refutations
    .filter(isComplete)
    .map(({ subject }) => parseAs(penultSubject, subject));
  const { tokens } = tokensMeantBy(question, boards, refuted);
  const stored = storedSubjects(manifest.refutations);
  const cells = hypotheses.board.grid.open.length;
  const [attained, bound] = question.command === 'min' ? [upper, lower] : [lower, upper];
  const board = boards.find(
    (each) =>
      tokens[0] <= countTokens(each) && countTokens(each) <= tokens[1] && scoreOf(score, each) === attained,
  );
  const parts = board && attained !== null ? [occurring(setting, board, attained)] : [];

  const isExtreme = typeof question.tokens === 'string';
  if (isExtreme && status === 'none')
    return [await tokensBound(setting, subjectsFor(question, [[0, cells]], stored), ['False'])];
  if (isExtreme) {
    const [beyond, conclusion]: [Range, string] =
      question.tokens === 'min'
        ? [[0, tokens[0] - 1], `${tokens[0]} ≤ ${hypotheses.tokens}`]
        : [[tokens[1] + 1, cells], `${hypotheses.tokens} ≤ ${tokens[1]}`];
    parts.push(await tokensBound(setting, subjectsFor(question, [beyond], stored), [conclusion]));
  }
  const limits = isExtreme ? [`${hypotheses.tokens} = ${tokens[0]}`] : limitsOf(question, hypotheses.tokens);
  return [...parts, await scoreBound(setting, score, { tokens, limits, bound, stored })];
}

interface Bounded {
  /** The counts that are meant, as a range and as hypotheses. */
  tokens: Range;
  limits: string[];
  /** No such board has a better score. Null if there is no such board. */
  bound: number | null;
  stored: Subject[];
}

async function scoreBound(
  setting: Setting,
  score: Score,
  { tokens, limits, bound, stored }: Bounded,
): Promise<Part> {
  const { question, hypotheses } = setting;
  const { grid } = hypotheses.board;
  const { terms: all, constant } = linearForm(grid, score);
  const terms = all.filter(([, weight]) => weight !== 0);
  const [least, most] = [Math.min, Math.max].map((pick) =>
    terms.reduce((sum, [, weight]) => sum + pick(weight, 0), 0),
  );
  const isMin = question.command === 'min';
  const better: Range =
    bound === null
      ? [least + constant, most + constant]
      : isMin
        ? [least + constant, bound - 1]
        : [bound + 1, most + constant];

  const sum = termsTerm(grid, terms);
  const value = `valueOf ${sum} p`;
  const numbers = [constant, least, most].map(integer).join(' ');
  const facts: Fact[] = [
    [
      `score p = ${value} + ${integer(constant)} ∧ ${least} ≤ ${value} ∧ ${value} ≤ ${most}`,
      `Question.Scores.eq (by ${UNFOLD}; ${decideBy(grid.cells.length <= 25)} : question.Scores score ${sum} ${numbers}) allows`,
    ],
  ];
  const imports: string[] = [];
  for (const each of tokens[0] > tokens[1] ? [] : subjectsFor(question, [better], stored, tokens)) {
    const [from, to] = (each.subject.score ?? better).map((end) => end - constant);
    const { module, proof } = await excluding(
      setting,
      each,
      `(question.scoring ${sum} ${integer(from)} ${integer(to)})`,
    );
    imports.push(module);
    facts.push([
      `${outside(hypotheses.tokens, each.subject)} ∨ ${value} < ${from} ∨ ${to} < ${value}`,
      `Question.Excludes.scored ${proof} inClass allows`,
    ]);
  }
  const conclusion = bound === null ? 'False' : isMin ? `${bound} ≤ score p` : `score p ≤ ${bound}`;
  return bounding(setting, 'best', [...limits, conclusion], facts, imports);
}
