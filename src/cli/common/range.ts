// Answering one question for each size of a range. A question is made only when its turn comes.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { partName, requireFolderOfCertificates } from '../../io/certificate-folders.js';
import { isSameTransposed, transposedResult, transposedSize } from '../../penults/commands/transpose.js';
import { storedEvidence } from '../../solve/ledger/ledger.js';
import { InputError } from '../../trusted/base/errors.js';
import { type BoardSize, boardName } from '../../trusted/boards/size.js';
import type { Game } from '../../trusted/placement/games.js';
import { requireOneSize } from '../../trusted/placement/refusals.js';
import { Layout, needsRange } from './layout.js';
import type { Report } from './report.js';
import type { Run } from './run.js';
import { namesOf, readSizes, type Sizes, sidesOf } from './sizes.js';

type Options = Run['options'];
type Sized = { game: Game; size: BoardSize };

export interface Asker<Question extends Sized, Result> {
  /** Checks the question for one size. */
  ask: (size: BoardSize) => Question;
  solve: (question: NoInfer<Question>, options: Options) => Result | Promise<Result>;
  report: (result: Result, options: Options & { inRange: boolean }) => Report;
}

interface Turn<Question> {
  /** As the range names it. */
  size: BoardSize;
  question: Question;
  options: Options;
}

/** Prints the report of one size, or the table of a range. */
export async function answerRange<Question extends Sized, Result>(
  run: Run,
  sizeWord: string,
  asker: Asker<Question, Result>,
): Promise<void> {
  const range = await readSizes(run, sizeWord);
  const { layout } = run.flags;
  if (layout && !range.isRange) throw needsRange();
  const table = range.isRange ? new Layout(run, range.sizes) : null;
  if (layout === 'matrix' && !/\d[x×]\d/i.test(sizeWord))
    throw new InputError(
      `${sizeWord} means square boards; for a matrix, write ${sizeWord}x${sizeWord.replace(/.*:/, '')}`,
    );
  const solve = sharingTransposes(run, range, asker);
  try {
    for await (const turn of eachSize(run, range, asker.ask)) {
      const report = asker.report(await solve(turn), { ...turn.options, inRange: range.isRange });
      if (table) table.add(turn.question, report);
      else run.emit(report);
    }
  } finally {
    table?.close();
  }
}

/** Where the range has a size and its transpose, and the question is the same for both, one search answers the two. */
function sharingTransposes<Question extends Sized, Result>(
  run: Run,
  { sizes }: Sizes,
  { ask, solve }: Asker<Question, Result>,
): (turn: Turn<Question>) => Promise<Result> {
  const names = new Set(namesOf(sizes));
  const waiting = new Map<string, Result>();
  return async ({ size, question, options }) => {
    const twin = transposedSize(size);
    const isShared =
      twin && boardName(twin) !== boardName(size) && names.has(boardName(twin)) && isSameTransposed(question);
    if (!isShared) return solve(question, options);
    const kept = waiting.get(boardName(size));
    if (kept) return kept;
    const [other, otherOptions] = [ask(twin), optionsOf(run, boardName(twin))];
    const takesOther = storedProgress(other, otherOptions) > storedProgress(question, options);
    const solved = await (takesOther ? solve(other, otherOptions) : solve(question, options));
    waiting.set(boardName(twin), takesOther ? solved : transposedResult(solved, other));
    return takesOther ? transposedResult(solved, question) : solved;
  };
}

/** 0 if nothing is stored, 1 for a search that was stopped, and 2 for one that is finished. */
function storedProgress(question: object, options: Options): number {
  const stored = storedEvidence(question, options);
  return stored ? 1 + Number(stored.finished) : 0;
}

/**
 * Each size's question and options in turn, until the run is stopped. What is wrong with a range nearly always shows at
 * one of its corners or in a stored search, so those are checked before anything is solved.
 */
export async function* eachSize<Question extends Sized>(
  run: Run,
  { sizes, isRange }: Sizes,
  ask: (size: BoardSize) => Question,
): AsyncGenerator<Turn<Question>> {
  if (!isRange) {
    yield { size: sizes[0], question: ask(sizes[0]), options: optionsOf(run) };
    return;
  }
  if (sizes.length > 1) requireOneSize(ask(sizes[sizes.length - 1]).game);
  requireFolderOfCertificates(run.flags.certificate);
  const names = namesOf(sizes);
  for (const [i, size] of sizes.entries()) {
    const options = optionsOf(run, names[i]);
    if (!isCorner(i, sizes) && !isStored(options)) continue;
    if (await isStopped(run)) return;
    storedEvidence(ask(size), options);
  }
  for (const [i, size] of sizes.entries()) {
    if (await isStopped(run)) return;
    run.progress.enter({ name: names[i], number: i + 1, total: sizes.length });
    yield { size, question: ask(size), options: optionsOf(run, names[i]) };
  }
}

/** Node hears a signal only between turns of its event loop. */
async function isStopped(run: Run): Promise<boolean> {
  await setImmediate();
  return run.signal.aborted;
}

function isCorner(i: number, sizes: readonly BoardSize[]): boolean {
  const [first, sides, last] = [0, i, sizes.length - 1].map((at) => sidesOf(sizes[at]));
  return sides.length === 0
    ? i === 0
    : sides.every((side, axis) => side === first[axis] || side === last[axis]);
}

function isStored({ certificate, checkpoint }: Options): boolean {
  return [certificate, checkpoint].some((path) => path && existsSync(path));
}

/** Each size of a range has its own certificate and checkpoint, under its name. */
function optionsOf(run: Run, name?: string): Options {
  const takesQueue = run.takes('queue') && run.flags.method !== 'ilp';
  const {
    certificate,
    checkpoint,
    queue = (takesQueue && process.env.PENULT_QUEUE) || undefined,
  } = run.flags;
  const own = name && {
    certificate: certificate && join(certificate, partName(name)),
    checkpoint: checkpoint && `${checkpoint}.${partName(name)}`,
  };
  return { ...run.options, queue, ...own };
}
