// A list with a proof that it is complete: list the boards, and then refute a formula that leaves them out.

import { type BoundSearch, searchBound } from '../../solve/bound.js';
import { type Board, countTokens } from '../../trusted/base/board.js';
import { InputError } from '../../trusted/base/errors.js';
import { parseAs } from '../../trusted/base/json.js';
import { penultSubject } from '../../trusted/placement/claim.js';
import { type PenultQuestion, questionGame, type Range } from '../../trusted/placement/question.js';
import { objection, questionSymmetries } from '../../trusted/placement/restrictions.js';
import { imagesOf, listClaim, mostListed, tokensMeantBy } from '../../trusted/placement/stages.js';
import { constructedBoards } from '../engines/constructions.js';
import { forcedMethod, type PenultOptions } from '../solver/options.js';
import { penultProblem, subjectName } from '../solver/problem.js';
import { withSession } from '../solver/session.js';
import { type Subject, subjectFor, subjectNaming, taskOf } from '../solver/subjects.js';

/** Any way to list the boards will do, since the proof finds whatever it misses. */
export type Lister = (
  tokens: Range,
  onBoard: (board: Board) => void,
  signal: AbortSignal,
) => Promise<unknown>;

/** The boards are none unless the token counts have been settled. */
export async function listWithProof(
  question: PenultQuestion,
  options: PenultOptions & { upToSymmetry?: boolean },
  lister: Lister,
): Promise<{ boards: Board[]; isComplete: boolean; certified: boolean }> {
  if (options.queue !== undefined) throw new InputError('a certified list cannot be spread over a queue');
  const unlisted = options.upToSymmetry ? 'classes' : 'boards';
  const symmetries = options.upToSymmetry ? questionSymmetries(question) : null;
  const game = questionGame(question);
  let boards: Board[] = [];
  const listed = new Set<string>();
  let hasListed = false;
  const admit = (board: Board): void => {
    const [marks, order] = [board.join(''), boards.length > 0 ? byTokens(question, board, boards[0]) : 0];
    if (order > 0 || listed.has(marks) || objection(question, board, game)) return;
    if (order < 0) {
      boards = [];
      listed.clear();
    }
    boards.push(board);
    for (const image of imagesOf(marks, symmetries)) listed.add(image);
    if (listed.size > mostListed(question)) throw tooManyToCertify(question);
  };
  const { refuted, certified } = await withSession(question, options, async (session) => {
    const { ledger } = session;
    let task = 'starting';
    const kind = forcedMethod(options) === 'ilp' ? 'ilp' : 'sat';
    const method = await session.solver(kind, (cubes) => options.onProgress?.({ task, ...cubes }));
    const stored = ledger.refutations.map(({ subject }) =>
      parseAs(penultSubject, subject, 'a stored refutation'),
    );
    if (stored.some((asked) => asked.unlisted && asked.unlisted !== unlisted))
      throw new InputError(
        `the stored list is ${options.upToSymmetry ? 'not ' : ''}up to symmetry; resume it the same way, or name another folder or file`,
      );
    session.stored.forEach(admit);
    if (session.stored.length === 0)
      for await (const board of constructedBoards(question, method.signal)) admit(board);
    const search: BoundSearch<Subject, Board> = {
      ...subjectNaming(options),
      admit,
      next: (refuted) => {
        const { open } = listClaim(question, boards, refuted);
        const { isKnown } = tokensMeantBy(question, boards, refuted);
        return open && subjectFor(kind, question, isKnown ? { ...open, unlisted } : open, options);
      },
      problem: async (subject) => {
        const isStored = ledger.refutations.some(({ name }) => name === subjectName(subject));
        // A stored proof is of the stored list. If that turns out to be short, the lister finds the rest.
        if (subject.unlisted && !isStored && !hasListed) {
          await lister(subject.tokens, admit, method.signal);
          hasListed = true;
        }
        task = taskOf(question, subject);
        options.onProgress?.({ task, board: boards[0] });
        return penultProblem({ ...question, listed: subject.unlisted && [...listed] }, subject);
      },
      statement: (refuted) => {
        ledger.witnesses = boards;
        const { claim, words, open } = listClaim(question, boards, refuted);
        return { claim, finished: open === null, ...session.told(words) };
      },
    };
    return searchBound(search, method, ledger);
  });
  const isComplete = listClaim(question, boards, refuted).open === null;
  const sorted = boards.toSorted((a, b) => countTokens(a) - countTokens(b));
  return {
    boards: tokensMeantBy(question, boards, refuted).isKnown ? sorted : [],
    isComplete,
    certified: certified && isComplete,
  };
}

/** Below 0 if the first board is nearer to the fewest or the most tokens that the question asks for. */
function byTokens({ tokens }: PenultQuestion, a: Board, b: Board): number {
  return typeof tokens === 'string' ? (countTokens(a) - countTokens(b)) * (tokens === 'min' ? 1 : -1) : 0;
}

export function tooManyToCertify(question: PenultQuestion): InputError {
  return new InputError(
    `a certified list or count is limited to ${mostListed(question)} boards of this size, and there are more`,
  );
}
