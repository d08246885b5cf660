// `count`: by the sweep, or by listing one board of each class where the frontier is wide and the boards are few.

import { wantsProofs } from '../solve/ledger/ledger.js';
import { countTokens } from '../trusted/base/board.js';
import { type Keys, LIMIT_KEYS, refuseUnknownKeys } from '../trusted/base/keys.js';
import { deadline } from '../trusted/base/limits.js';
import { offThread } from '../trusted/base/threads.js';
import { type PenultQuery, questionOf } from '../trusted/placement/query.js';
import type { PenultQuestion } from '../trusted/placement/question.js';
import { questionGroup } from '../trusted/placement/restrictions.js';
import { mostListed } from '../trusted/placement/stages.js';
import { tooManyToCertify } from './classify.js';
import { type CountOptions, type CountResult, countBySweep, countResult } from './count/count.js';
import { certifiedList, type ListedBoard, solverList } from './list.js';
import { boardsWorthListing } from './sweep/choice.js';
import { widthTask } from './sweep/tasks.js';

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
  const question = questionOf('count', query);
  const signal = deadline(options);
  const limits = { ...options, timeLimit: undefined, signal };
  const proves = wantsProofs(options);
  const limit = boardsWorthListing((await offThread(widthTask, question, { signal })) ?? 0);
  const few = limit > 0 && (await countByListing(question, limits, proves ? Infinity : limit));
  if (few) return few;
  const swept = await countBySweep(question, limits);
  if (!proves || swept.status !== 'complete') return swept;
  if (BigInt(swept.total) > mostListed(question)) {
    if (options.certificate !== undefined) throw tooManyToCertify(question);
    options.onProgress?.({
      task: 'counting',
      notice: `Not certified: ${tooManyToCertify(question).message}.`,
    });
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
  const group = questionGroup(question);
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
