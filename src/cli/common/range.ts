// Answering one question for each size of a range. A question is made only when its turn comes.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { requireFolderOfCertificates } from '../../io/certificate-folders.js';
import { isSameTransposed, transposedResult } from '../../penults/transpose.js';
import { storedEvidence } from '../../solve/ledger/ledger.js';
import { InputError } from '../../trusted/base/errors.js';
import { isRange, parseSizes } from './inputs.js';
import { Layout, needsRange } from './layout.js';
import type { Report } from './report.js';
import type { Run } from './run.js';

type Size = [rows: number, columns: number];
type Options = Run['options'];

export interface Asker<Question extends { size: Size }, Result> {
  /** Checks the question for one size. */
  ask: (size: Size) => Question;
  solve: (question: NoInfer<Question>, options: Options) => Result | Promise<Result>;
  report: (result: Result, options: Options) => Report;
}

/** Prints the report of one size, or the table of a range. */
export async function answerRange<Question extends { size: Size }, Result>(
  run: Run,
  sizeWord: string,
  { ask, solve, report }: Asker<Question, Result>,
): Promise<void> {
  const { layout } = run.flags;
  if (layout && !isRange(sizeWord)) throw needsRange();
  if (layout === 'matrix' && !/[x×]/i.test(sizeWord))
    throw new InputError(`${sizeWord} means square boards; for a matrix, write ${sizeWord}x${sizeWord}`);
  if (!isRange(sizeWord)) {
    const options = optionsOf(run);
    return run.emit(report(await solve(ask(parseSizes(sizeWord)[0]), options), options));
  }
  const sizes = parseSizes(sizeWord);
  const table = new Layout(run, sizes);
  const names = new Set(sizes.map((size) => size.join('x')));
  // A result waits here until its transpose has been shown.
  const waiting = new Map<string, Result>();
  const answer = async (question: Question, options: Options): Promise<Result> => {
    const mirrored: Size = [question.size[1], question.size[0]];
    const [name, twin] = [question.size.join('x'), mirrored.join('x')];
    if (name === twin || !names.has(twin) || !isSameTransposed(question)) return solve(question, options);
    const kept = waiting.get(name);
    if (kept) return kept;
    const [other, otherOptions] = [ask(mirrored), optionsOf(run, mirrored)];
    const takesOther = storedProgress(other, otherOptions) > storedProgress(question, options);
    const solved = await (takesOther ? solve(other, otherOptions) : solve(question, options));
    waiting.set(twin, takesOther ? solved : transposedResult(solved, other));
    return takesOther ? transposedResult(solved, question) : solved;
  };
  try {
    for await (const { question, options } of eachSize(run, sizeWord, ask))
      table.add(question, report(await answer(question, options), options));
  } finally {
    table.close();
  }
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
export async function* eachSize<Question extends { size: Size }>(
  run: Run,
  sizeWord: string,
  ask: (size: Size) => Question,
): AsyncGenerator<{ question: Question; options: Options }> {
  const sizes = parseSizes(sizeWord);
  if (!isRange(sizeWord)) {
    yield { question: ask(sizes[0]), options: optionsOf(run) };
    return;
  }
  for (const size of cornersOf(sizes)) ask(size);
  requireFolderOfCertificates(run.flags.certificate);
  for (const size of sizes.filter((each) => isStored(optionsOf(run, each)))) {
    if (await isStopped(run)) return;
    storedEvidence(ask(size), optionsOf(run, size));
  }
  for (const [i, size] of sizes.entries()) {
    run.progress.enter({
      name: size.join('x'),
      number: i + 1,
      total: sizes.length,
      later: sizes.length - i - 1,
    });
    if (await isStopped(run)) return;
    yield { question: ask(size), options: optionsOf(run, size) };
  }
}

/** Node hears a signal only between turns of its event loop. */
async function isStopped(run: Run): Promise<boolean> {
  await setImmediate();
  return run.signal.aborted;
}

function cornersOf(sizes: readonly Size[]): Size[] {
  const [first, last] = [sizes[0], sizes[sizes.length - 1]];
  return sizes.filter((size) => size.every((side, i) => side === first[i] || side === last[i]));
}

function isStored({ certificate, checkpoint }: Options): boolean {
  return [certificate, checkpoint].some((path) => path && existsSync(path));
}

/** Each size of a range has its own certificate and checkpoint. */
function optionsOf(run: Run, sizeInRange?: Size): Options {
  const takesQueue = run.takes('queue') && run.flags.method !== 'ilp';
  const {
    certificate,
    checkpoint,
    queue = (takesQueue && process.env.PENULT_QUEUE) || undefined,
  } = run.flags;
  const name = sizeInRange?.join('x');
  const own = name && {
    certificate: certificate && join(certificate, name),
    checkpoint: checkpoint && `${checkpoint}.${name}`,
  };
  return { ...run.options, queue, ...own };
}
