// `list`: every penult, by the sweep or by SAT enumeration over the cells. The rules check each board.

import { tokenVariable } from '../../../encodings/penults.js';
import { withBoardFile } from '../../io/readers/board-files.js';
import type { SolverOptions } from '../../solve/cubes/problem.js';
import { wantsProofs } from '../../solve/ledger/ledger.js';
import type { MemoryLimit } from '../../solve/memory.js';
import {
  enumerateModels,
  listingEngine,
  satEngine,
  seedOf,
  tellShortcomings,
} from '../../solve/sat/engines.js';
import { type Board, boardWhere, countTokens } from '../../trusted/base/board.js';
import { InputError } from '../../trusted/base/errors.js';
import { type Keys, LIMIT_KEYS, refuseUnknownKeys } from '../../trusted/base/keys.js';
import { deadline, type Limits, threadCount } from '../../trusted/base/limits.js';
import { listCall, type OnItem } from '../../trusted/base/listing.js';
import { quote } from '../../trusted/base/text.js';
import { offThread } from '../../trusted/base/threads.js';
import { type PenultQuery, questionOf } from '../../trusted/placement/query.js';
import {
  allowedTokens,
  type PenultQuestion,
  questionGame,
  type Range,
} from '../../trusted/placement/question.js';
import { groupInWords, objection } from '../../trusted/placement/restrictions.js';
import { extremeOf } from '../../trusted/placement/spectrum.js';
import { settle } from '../search/search.js';
import { findSymmetries } from '../solver/group.js';
import type { PenultOptions } from '../solver/options.js';
import { penultProblem } from '../solver/problem.js';
import { sweepBytes } from '../sweep/choice.js';
import { listSwept } from '../sweep/list.js';
import { SweptPenults } from '../sweep/penults.js';
import { diagramTask } from '../sweep/tasks.js';

export interface ListOptions
  extends Limits,
    SolverOptions,
    MemoryLimit,
    Pick<PenultOptions, 'certify' | 'certificate' | 'proofFormat'> {
  /** By default the sweep on narrow boards, and SAT on others or with a `solver`. */
  method?: 'sat' | 'sweep';
  /** One board of each class under the symmetries of the question. */
  upToSymmetry?: boolean;
  /** Stop after this many boards. */
  limit?: number;
}

export interface ListedBoard {
  board: Board;
  tokens: number;
}

export const LIST_KEYS: Keys<ListOptions> = {
  ...LIMIT_KEYS,
  memory: true,
  certify: true,
  certificate: true,
  proofFormat: true,
  solver: true,
  seed: true,
  method: true,
  upToSymmetry: true,
  limit: true,
};

export interface ListOutcome {
  /** `complete` also when `limit` was reached. */
  status: 'complete' | 'undecided';
  listed: number;
  /** Whether a checked proof shows that these are all. */
  certified: boolean;
}

export interface ListResult extends ListOutcome {
  question: PenultQuestion<'list'>;
  /** With `upToSymmetry`, such as "rotations and reflections": classes are taken under those that keep the question. */
  group: string | null;
}

/** A solver lists about so many boards in the time that a small sweep takes. */
const FEW_BOARDS = 1000;

/** Each penult that meets the restrictions, once the rules have accepted it. */
export const listPenults = listCall(list);

async function list(
  query: PenultQuery,
  onPenult: OnItem<ListedBoard>,
  options: ListOptions = {},
): Promise<ListResult> {
  refuseUnknownKeys('the options of listPenults', options, LIST_KEYS);
  const question = questionOf('list', withBoardFile(query));
  const { limit, method, solver, upToSymmetry } = options;
  if (limit !== undefined && !(Number.isInteger(limit) && limit >= 1))
    throw new InputError('a limit must be a whole number, 1 or more');
  if (limit !== undefined && wantsProofs(options))
    throw new InputError(
      'a proof shows that a list is complete, so --limit cannot go with --certify or --certificate',
    );
  if (method !== undefined && method !== 'sat' && method !== 'sweep')
    throw new InputError(`a list is made by --method sat or sweep, not ${quote(String(method))}`);
  if (method === 'sweep' && solver !== undefined && !wantsProofs(options))
    throw new InputError('--method sweep uses no --solver');
  await requireSensibleOptions(options);
  const listed = await (wantsProofs(options) ? certifiedList : plainList)(question, onPenult, options);
  return { question, ...listed, group: upToSymmetry ? groupInWords(question) : null };
}

/** An option is checked even if the sweep turns out not to need it. */
export async function requireSensibleOptions(options: ListOptions): Promise<void> {
  seedOf(options);
  threadCount(options);
  sweepBytes(options);
  if (options.proofFormat !== undefined && options.certificate === undefined)
    throw new InputError('--proof-format goes only with --certificate');
  if (options.solver !== undefined) await satEngine(options.solver, wantsProofs(options), options.signal);
}

async function plainList(
  question: PenultQuestion,
  onPenult: OnItem<ListedBoard>,
  options: ListOptions,
): Promise<ListOutcome> {
  const { limit = Infinity, method, solver, onProgress } = options;
  const signal = deadline(options);
  const images = options.upToSymmetry ? await findSymmetries(question, signal) : [];
  const wantsFew = limit <= FEW_BOARDS || extremeOf(question) !== null;
  const job = { question, bytes: sweepBytes(options), forced: method === 'sweep', wantsFew };
  const maySweep = job.forced || (method ?? solver) === undefined;
  const swept = maySweep && (await offThread(diagramTask, job, { signal, onReport: onProgress }));
  if (!swept) return solverList(question, onPenult, { ...options, timeLimit: undefined, signal });
  const listing = { images, limit, threads: threadCount(options), signal };
  return { ...(await listSwept(new SweptPenults(question, swept), listing, onPenult)), certified: false };
}

export async function solverList(
  question: PenultQuestion,
  onPenult: OnItem<ListedBoard>,
  options: ListOptions,
): Promise<ListOutcome> {
  const { limit = Infinity, upToSymmetry = false } = options;
  const signal = deadline(options);
  const images = upToSymmetry ? await findSymmetries(question, signal) : [];
  const tokens = signal.aborted
    ? null
    : await tokensMeant(question, { ...options, timeLimit: undefined, signal });
  if (!tokens) return { status: 'undecided', listed: 0, certified: false };

  const game = questionGame(question);
  const problem = penultProblem(
    { ...question, candidates: fewOf(images) },
    { tokens, symmetryBreaking: upToSymmetry },
  );
  const formula = await (problem.formulaApart?.([], signal) ?? problem.formula([]));
  if (!formula) return { status: 'undecided', listed: 0, certified: false };
  const { clauses } = formula;
  const engine = await listingEngine(clauses, options.solver, signal);
  if (options.solver !== undefined) tellShortcomings(engine, options);
  const classes = new Set<string>();
  const enough = new AbortController();
  let listed = 0;
  const onValues = async (values: Uint8Array): Promise<void> => {
    const board = boardWhere(game, (cell) => values[cell] === 1);
    if (listed === limit || objection(question, board, game)) return;
    if (upToSymmetry) {
      const [least] = images.map((image) => image.map((cell) => values[cell]).join('')).sort();
      if (classes.has(least)) return;
      classes.add(least);
    }
    if (++listed === limit) enough.abort();
    await onPenult({ board, tokens: countTokens(board) });
  };
  const over = Array.from({ length: game.rows * game.columns }, (_, cell) => tokenVariable(cell));
  const done = await enumerateModels(
    engine,
    { clauses, over, seed: seedOf(options) },
    onValues,
    AbortSignal.any([signal, enough.signal]),
  );
  return { status: done || listed === limit ? 'complete' : 'undecided', listed, certified: false };
}

/** Symmetry breaking by any part of the group loses no class, and its first members are its generators. */
const fewOf = (group: number[][]): number[][] => group.slice(1, 300);

/** The boards come once the proof is done or stopped. The question's command may be `count`, which is proved the same way. */
export async function certifiedList(
  question: PenultQuestion,
  onPenult: OnItem<ListedBoard>,
  options: ListOptions,
): Promise<ListOutcome> {
  const { listWithProof } = await import('./certified-list.js');
  const { method, upToSymmetry, memory, threads, seed, onProgress } = options;
  const { boards, isComplete, certified } = await listWithProof(
    question,
    { ...options, method: undefined },
    ([min, max], onBoard, signal) =>
      plainList({ ...question, tokens: { min, max } }, ({ board }) => onBoard(board), {
        method,
        upToSymmetry,
        memory,
        threads,
        seed,
        onProgress,
        signal,
      }),
  );
  for (const board of boards) await onPenult({ board, tokens: countTokens(board) });
  return { status: isComplete ? 'complete' : 'undecided', listed: boards.length, certified };
}

/** The counts that the question means, finding the extreme first if it asks for one. Null if stopped before that. */
export async function tokensMeant(
  question: PenultQuestion,
  options: Limits & SolverOptions,
): Promise<Range | null> {
  if (typeof question.tokens !== 'string') return allowedTokens(question);
  const { status, sizes } = await settle(question, options);
  if (status === 'undecided') return null;
  return sizes.length > 0 ? [sizes[0], sizes[0]] : allowedTokens(question);
}
