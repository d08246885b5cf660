// `count`: by the sweep, or by listing one board of each class where the frontier is wide and the boards are few.

import { withBoardFile } from '../../io/readers/board-files.js';
import { wantsProofs } from '../../solve/ledger/ledger.js';
import { countTokens } from '../../trusted/base/board.js';
import { InputError } from '../../trusted/base/errors.js';
import { type Keys, LIMIT_KEYS, refuseUnknownKeys } from '../../trusted/base/keys.js';
import { deadline } from '../../trusted/base/limits.js';
import { offThread } from '../../trusted/base/threads.js';
import { type PenultQuery, questionOf } from '../../trusted/placement/query.js';
import type { PenultQuestion } from '../../trusted/placement/question.js';
import { mostListed } from '../../trusted/placement/stages.js';
import { type CountOptions, type CountResult, countBySweep, countResult } from '../count/count.js';
import { findGroup } from '../solver/group.js';
import { boardsWorthListing, sweepBytes } from '../sweep/choice.js';
import { widthTask } from '../sweep/tasks.js';
import { certifiedCount } from '../sweep-proofs/count.js';
import { certifiedList, type ListedBoard, requireSensibleOptions, solverList } from './list.js';

/** Where a list of the boards could prove the count too, sweeps get this much memory first. */
const BYTES_BEFORE_LISTING = 2 ** 29;

export const COUNT_KEYS: Keys<CountOptions> = {
  ...LIMIT_KEYS,
  memory: true,
  certify: true,
  certificate: true,
  proofFormat: true,
  solver: true,
  seed: true,
};

/** How many penults meet the restrictions, in all and up to symmetry. */
export async function countPenults(query: PenultQuery, options: CountOptions = {}): Promise<CountResult> {
  refuseUnknownKeys('the options of countPenults', options, COUNT_KEYS);
  const question = questionOf('count', withBoardFile(query));
  await requireSensibleOptions(options);
  const signal = deadline(options);
  const limits = { ...options, timeLimit: undefined, signal };
  const proves = wantsProofs(options);
  const limit = boardsWorthListing((await offThread(widthTask, question, { signal })) ?? 0);
  const few = limit > 0 && (await countByListing(question, limits, proves ? Infinity : limit));
  if (few) return few;
  const swept = await countBySweep(question, limits);
  if (!proves || swept.status !== 'complete') return swept;
  const isListable = BigInt(swept.total) <= mostListed(question);
  const bytes = Math.min(sweepBytes(options), isListable ? BYTES_BEFORE_LISTING : Infinity);
  const proved = options.solver === undefined && (await certifiedCount(question, { ...limits, bytes }));
  if (proved && (proved.total !== swept.total || proved.classes !== swept.classes))
    throw new Error('the sweep and its proof disagree');
  if (proved) return { ...swept, certified: true, basis: 'proof' };
  if (signal.aborted) return { ...swept, status: 'undecided', classes: null, classesByTokens: null };
  if (!isListable) {
    const cause = `the sweeps of a proof do not fit the memory, and a proof by a list is limited to ${mostListed(question)} boards`;
    if (options.certificate !== undefined) throw new InputError(cause);
    options.onProgress?.({ task: 'counting', notice: `Not certified: ${cause}.` });
    return swept;
  }
  const listed = (await countByListing(question, limits, Infinity)) as CountResult;
  if (listed.status === 'complete' && listed.total !== swept.total)
    throw new Error('the sweep and the proved list disagree');
  return listed;
}

/** Null if the list reaches the limit. */
async function countByListing(
  question: PenultQuestion<'count'>,
  options: CountOptions,
  limit: number,
): Promise<CountResult | null> {
  const group = await findGroup(question, options.signal);
  const [boards, classes] = [new Map<number, bigint>(), new Map<number, bigint>()];
  // A class has as many boards as there are symmetries for each one that keeps its board.
  const add = ({ board }: ListedBoard): void => {
    const [marks, tokens] = [board.join(''), countTokens(board)];
    const keeping = group.members?.filter((image) => image.every((to, from) => marks[to] === marks[from]));
    const size = (group.members?.length ?? 1) / (keeping?.length ?? 1);
    boards.set(tokens, (boards.get(tokens) ?? 0n) + BigInt(size));
    classes.set(tokens, (classes.get(tokens) ?? 0n) + 1n);
  };
  const list = wantsProofs(options) ? certifiedList : solverList;
  const { status, listed, certified } = await list(question, add, {
    ...options,
    upToSymmetry: !!group.members,
    limit,
  });
  if (listed === limit) return null;
  const tallies =
    status === 'complete' ? { boards, classes: group.members && classes } : { boards: null, classes: null };
  return countResult(question, group, tallies, certified ? 'proof' : 'solver');
}
