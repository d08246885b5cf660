// What every search about penults has in hand: its ledger, its solver and its progress.

import type { PenultSubject } from '../../encodings/penults.js';
import type { BoundSearch } from '../solve/bound.js';
import { type Ledger, withLedger } from '../solve/ledger/ledger.js';
import type { Method } from '../solve/method.js';
import type { Board } from '../trusted/base/board.js';
import { parseAs } from '../trusted/base/json.js';
import type { Progress } from '../trusted/base/limits.js';
import { penultSubject, penultWitnesses } from '../trusted/placement/claim.js';
import type { PenultQuestion } from '../trusted/placement/question.js';
import { tokensInWords } from '../trusted/placement/restrictions.js';
import { withDefinition } from '../trusted/placement/rules.js';
import type { Asked } from '../trusted/placement/stages.js';
import { type PenultOptions, startPenultMethod } from './method.js';
import { ilpNotes, satNotes } from './notes.js';
import { inLatestVersion, subjectName } from './problem.js';

export type Subject = Asked & PenultSubject;

export interface Session {
  ledger: Ledger;
  method: Method;
  /** What the ledger held at the start. The rules have not yet seen them. */
  stored: Board[];
  report(progress: Progress): void;
  /** The question, as the solver is asked it. */
  subjectOf(asked: Asked): Subject;
  /** How its subjects are stored. */
  naming: Pick<BoundSearch<Subject, Board>, 'subjectSchema' | 'nameOf' | 'symmetryBreaking'>;
  /** The claim in words, and the notes, for a certificate. */
  told(words: string): { words: string; notes: string };
}

export function withSession<T>(
  question: PenultQuestion,
  options: PenultOptions,
  search: (session: Session) => Promise<T>,
): Promise<T> {
  return withLedger(question, options, async (ledger) => {
    const { symmetryBreaking = true } = options;
    let progress: Progress = { task: 'starting' };
    const method = await startPenultMethod(question, ledger, options, (cubes) =>
      options.onProgress?.({ ...progress, ...cubes }),
    );
    const isSat = method.proofs === 'lrat';
    try {
      return await search({
        ledger,
        method,
        stored: parseAs(penultWitnesses, ledger.witnesses, 'the stored witnesses'),
        report: (now) => {
          progress = now;
          options.onProgress?.(now);
        },
        subjectOf: (asked) =>
          isSat ? inLatestVersion(question, { ...asked, symmetryBreaking }) : { ...asked, symmetryBreaking },
        naming: { subjectSchema: penultSubject, nameOf: subjectName, symmetryBreaking },
        told: (words) => ({
          words: withDefinition(words, question.game),
          notes: (isSat ? satNotes : ilpNotes)(symmetryBreaking, question),
        }),
      });
    } finally {
      await method.close();
    }
  });
}

/** For the progress line. */
export function taskOf(
  { size: [rows, columns] }: PenultQuestion,
  { tokens: [min, max], score, unlisted }: Asked,
): string {
  if (unlisted) return 'proving that the list is complete';
  if (score) return `a score from ${score[0]} to ${score[1]}`;
  return tokensInWords({ min, max: max < rows * columns ? max : null });
}
