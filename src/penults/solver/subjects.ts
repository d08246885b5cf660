// A subject is a range as a solver is asked about it, and as a certificate stores it.

import type { PenultSubject } from '../../../encodings/penults.js';
import type { SubjectNaming } from '../../solve/bound.js';
import type { MethodName } from '../../solve/lp/names.js';
import { penultSubject } from '../../trusted/placement/claim.js';
import { type PenultQuestion, questionSize } from '../../trusted/placement/question.js';
import { nounOf, tokensInWords } from '../../trusted/placement/restrictions.js';
import type { Asked } from '../../trusted/placement/stages.js';
import type { PenultOptions } from './options.js';
import { inLatestVersion, subjectName } from './problem.js';

export type Subject = Asked & PenultSubject;

export function subjectFor(
  method: MethodName,
  question: PenultQuestion,
  range: Asked,
  { symmetryBreaking = true }: PenultOptions,
): Subject {
  const subject = { ...range, symmetryBreaking };
  return method === 'sat' ? inLatestVersion(question, subject) : subject;
}

export function subjectNaming({ symmetryBreaking = true }: PenultOptions): SubjectNaming<Subject> {
  return { subjectSchema: penultSubject, nameOf: subjectName, symmetryBreaking };
}

/** For the progress line. `isKnown` says that another engine has already ruled the range out. */
export function taskOf(
  question: PenultQuestion,
  { tokens: [min, max], score, unlisted }: Asked,
  isKnown = false,
): string {
  if (unlisted) return 'proving that the list is complete';
  const { rows, columns } = questionSize(question);
  const wanted = score
    ? `a score from ${score[0]} to ${score[1]}`
    : tokensInWords({ min, max: max < rows * columns ? max : null });
  if (isKnown) return `proving that there is no ${nounOf(question)} with ${wanted}`;
  return `is there ${question.class === 'ult' ? 'an' : 'a'} ${nounOf(question)} with ${wanted}?`;
}
