// `rooks list`: every complete placement, by SAT enumeration.

import type { SolverOptions } from '../solve/cubes/problem.js';
import { satEngine, seedOf, tellShortcomings } from '../solve/sat/engines.js';
import type { Cell } from '../trusted/base/board.js';
import { InputError, RunError } from '../trusted/base/errors.js';
import { LIMIT_KEYS, refuseUnknownKeys } from '../trusted/base/keys.js';
import { deadline, type Limits } from '../trusted/base/limits.js';
import { listCall, type OnItem } from '../trusted/base/listing.js';
import { Words } from '../trusted/rooks/crossword.js';
import { type Obstruction, placementFault } from '../trusted/rooks/rules.js';
import { obstructionInWords } from '../trusted/rooks/wording.js';
import { analyseUnlessStopped } from './analysis.js';
import type { RooksQuery } from './grid/query.js';
import { type RooksQuestion, rooksQuestion } from './question.js';
import { enumerateBySat, requireSolvable } from './solve.js';

export interface ListRooksOptions extends Limits, SolverOptions {
  /** Stop after this many placements. */
  limit?: number;
}

export interface RookPlacement {
  /** The numbers of words. */
  across: number;
  down: number;
  rooks: Cell[];
}

export interface ListRooksResult {
  question: RooksQuestion<'list'>;
  /** `complete` also when `limit` was reached. */
  status: 'complete' | 'undecided';
  /** No proof shows that these are all. */
  certified: false;
  across: number;
  down: number;
  listed: number;
  /** Why there is no placement. */
  reason: string | null;
  obstruction: Obstruction | null;
}

/** Each complete placement, once the rules have accepted it. */
export const listRooks = listCall(searchPlacements);

async function searchPlacements(
  query: RooksQuery,
  onPlacement: OnItem<RookPlacement>,
  options: ListRooksOptions = {},
): Promise<ListRooksResult> {
  refuseUnknownKeys('the options of listRooks', options, {
    ...LIMIT_KEYS,
    solver: true,
    seed: true,
    limit: true,
  });
  const question = rooksQuestion('list', query);
  const { limit = Infinity, solver } = options;
  if (options.limit !== undefined && !(Number.isInteger(limit) && limit >= 1)) {
    throw new InputError('a limit must be a whole number, 1 or more');
  }
  requireSolvable(question);
  const [signal, seed] = [deadline(options), seedOf(options)];
  // A solver that is not there is an error even if the grid needs none.
  tellShortcomings(await satEngine(solver, false, signal), options);
  const words = new Words(question);
  const { across, down } = words;
  const analysis = await analyseUnlessStopped(question, signal);
  const obstruction = analysis?.obstruction ?? null;

  const enough = new AbortController();
  let listed = 0;
  const onRooks = (rooks: Cell[]): unknown => {
    const fault = placementFault(words, rooks, 'complete');
    if (fault) throw new RunError(`the rules reject the solver's placement: ${fault}`);
    if (++listed >= limit) enough.abort();
    return onPlacement({ across, down, rooks });
  };
  const solving = { solver, seed, signal: AbortSignal.any([signal, enough.signal]) };
  const done =
    analysis &&
    (obstruction || (await enumerateBySat(question, { unused: analysis.unused }, onRooks, solving)));
  if (done && !obstruction && listed === 0)
    throw new RunError(`${solver ?? 'the solver'} found no placement, though there is one`);
  const status = done || listed >= limit ? 'complete' : 'undecided';
  return {
    question,
    status,
    certified: false,
    across,
    down,
    listed,
    reason: obstruction && obstructionInWords(obstruction, question),
    obstruction,
  };
}
