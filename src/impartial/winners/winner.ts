import { withBoardFile } from '../../io/readers/board-files.js';
import { type SatSession, type SearchOptions, satSession } from '../../solve/cubes/problem.js';
import { withLedger } from '../../solve/ledger/ledger.js';
import type { MemoryLimit } from '../../solve/memory.js';
import type { Cell } from '../../trusted/base/board.js';
import { Rejection } from '../../trusted/base/errors.js';
import { LIMIT_KEYS, refuseUnknownKeys } from '../../trusted/base/keys.js';
import type { Limits } from '../../trusted/base/limits.js';
import { offThread } from '../../trusted/base/threads.js';
import { checkStrategy } from '../../trusted/impartial/claim.js';
import {
  type Player,
  type Strategy,
  startOf,
  statementOf,
  strategySchema,
  type WinnerQuery,
  type WinnerQuestion,
  winnerAfter,
  winnerQuestionOf,
} from '../../trusted/impartial/question.js';
import { maxPositions } from '../../trusted/impartial/table.js';
import type { SymmetryName } from '../../trusted/placement/symmetry.js';
import { tableBytes } from '../memo/table.js';
import { findMirror } from '../placement/mirror.js';
import { NOTES } from './notes.js';
import type { WinnerReport } from './solve.js';
import { solveWinnerTask } from './solve.js';

export interface WinnerOptions extends Omit<SearchOptions, 'checkpoint'>, MemoryLimit {
  /** With false, go straight to the search, whose certificate rests on the rules alone. By default true. Misère play is always searched. */
  mirror?: boolean;
}

export type WinnerResult = {
  question: WinnerQuestion;
  certified: boolean;
  /** A winning move, if the first player wins. */
  move: Cell | null;
  /** The symmetry by which the winner answers each safe move, if that is the strategy found. */
  mirror: SymmetryName | null;
  /** How many P-positions the checked table holds, if that is the proof. */
  positions: number | null;
  /** How many positions were searched. */
  searched: number;
} /** The player to move is `first`. */ & (
  | { status: 'complete'; winner: Player }
  /** The winner may be known, if it is only the proof that was not finished. */
  | { status: 'undecided'; winner: Player | null }
);

/** What is known, and the strategy if it is a mirror or a table that has been checked. */
type Finding = WinnerReport & { strategy?: Strategy };

/** Who wins a placement game, from its start or from a given board. */
export async function findWinner(query: WinnerQuery, options: WinnerOptions = {}): Promise<WinnerResult> {
  refuseUnknownKeys('the options of findWinner', options, {
    ...LIMIT_KEYS,
    solver: true,
    seed: true,
    certify: true,
    certificate: true,
    proofFormat: true,
    memory: true,
    mirror: true,
  });
  const question = winnerQuestionOf(withBoardFile(query));
  const bytes = tableBytes(options.memory);
  return withLedger(question, options, async (ledger) => {
    const session = await satSession(ledger, options);
    const claim = (strategy?: Strategy): void => {
      ledger.witnesses = strategy ? [strategy] : [];
      ledger.claiming(() => ({
        ...statementOf(question, strategy),
        notes: NOTES[strategy && question.misere ? 'misere' : (strategy?.kind ?? 'none')],
      }));
    };

    let strategy = await storedStrategy(question, session, options);
    // A finished certificate is not given up for want of time to check it.
    if (!session.signal.aborted || ledger.witnesses.length === 0) claim(strategy);
    if (!strategy && options.mirror !== false && !question.misere) {
      options.onProgress?.({ task: 'is there a mirror strategy?' });
      strategy = await findMirror(question, session);
    }
    const finding = strategy
      ? { strategy, opening: strategy.opening, searched: 0 }
      : await search(question, bytes, session, options);
    if (finding.strategy) claim(finding.strategy);
    return resultOf(question, finding, ledger.certifying);
  });
}

/** The strategy that an earlier run left in the certificate folder, if it holds. */
async function storedStrategy(
  question: WinnerQuestion,
  session: SatSession,
  { mirror }: WinnerOptions,
): Promise<Strategy | undefined> {
  const stored = strategySchema.safeParse(session.ledger.witnesses[0]).data;
  if (!stored || (stored.kind === 'mirror' && mirror === false)) return undefined;
  try {
    return await checked(question, stored, session);
  } catch (error) {
    if (error instanceof Rejection) return undefined;
    throw error;
  }
}

async function search(
  question: WinnerQuestion,
  bytes: number,
  session: SatSession,
  { onProgress }: Limits,
): Promise<Finding> {
  const task = {
    ...startOf(question),
    misere: question.misere === true,
    bytes,
    tabulate: session.ledger.certifying,
  };
  let known: WinnerReport = { searched: 0 };
  const onReport = (report: WinnerReport): void => {
    known = { ...known, ...report };
    const stage = known.opening === undefined ? known.frontier : 'the winner is known';
    onProgress?.({ task: `${known.searched} positions searched, ${stage}` });
  };
  const positions = await offThread(solveWinnerTask, task, {
    signal: session.signal,
    onReport,
  });
  if (task.tabulate && positions === undefined) {
    onProgress?.({
      task: 'no certificate',
      notice: `there is no certificate: the winner's strategy needs a table past the limit of ${maxPositions(task.game)} positions`,
    });
  }
  if (!positions || known.opening === undefined) return known;
  onProgress?.({ task: `checking ${positions.length} P-positions` });
  return {
    ...known,
    strategy: await checked(question, { kind: 'table', opening: known.opening, positions }, session),
  };
}

/** The strategy, once the checker has accepted it; undefined if the check is stopped. */
async function checked(
  question: WinnerQuestion,
  strategy: Strategy,
  { ledger, signal, threads }: SatSession,
): Promise<Strategy | undefined> {
  try {
    await checkStrategy(question, strategy, ledger.refutations, {
      folder: ledger.path('.'),
      signal,
      threads,
    });
    return strategy;
  } catch (error) {
    if (signal.aborted) return undefined;
    throw error;
  }
}

function resultOf(
  question: WinnerQuestion,
  { opening, strategy, searched }: Finding,
  certifying: boolean,
): WinnerResult {
  const winner = opening === undefined ? null : winnerAfter(question, opening);
  const certified = certifying && strategy !== undefined;
  return {
    question,
    ...(winner && certified === certifying
      ? { status: 'complete', winner }
      : { status: 'undecided', winner }),
    certified,
    move: opening ?? null,
    mirror: strategy?.kind === 'mirror' && strategy.mirror !== 'identity' ? strategy.mirror : null,
    positions: strategy?.kind === 'table' ? strategy.positions.length : null,
    searched,
  };
}
