// Solving the cubes of other machines' searches for penults.

import { z } from 'zod';
import type { Clauses } from '../../../encodings/formula/cnf.js';
import { encodePenults, PENULT_ENCODING } from '../../../encodings/penults.js';
import { readAddress } from '../../solve/queue/address.js';
import { type JobData, versionWith } from '../../solve/queue/job.js';
import { makeSharedFolder } from '../../solve/queue/proof-folder.js';
import { serve, type Tally } from '../../solve/queue/serve.js';
import type { WorkerSetup } from '../../solve/queue/solve-job.js';
import { satEngine, tellShortcomings } from '../../solve/sat/engines.js';
import { InputError } from '../../trusted/base/errors.js';
import { parseAs } from '../../trusted/base/json.js';
import { LIMIT_KEYS, refuseUnknownKeys } from '../../trusted/base/keys.js';
import { deadline, type Limits, threadCount } from '../../trusted/base/limits.js';
import { offThread, threadTask } from '../../trusted/base/threads.js';
import { penultSubject } from '../../trusted/placement/claim.js';
import { questionOf } from '../../trusted/placement/query.js';
import { PENULT_COMMANDS, questionSize } from '../../trusted/placement/question.js';

export interface WorkerOptions extends Limits {
  /** A `redis://` or `rediss://` URL. */
  queue: string;
  /** The folder that the coordinators name too. Without it, searches that need proofs are declined. */
  proofs?: string;
  /** `cadical-wasm` (the default), `logic-solver` or a DIMACS solver on PATH. */
  solver?: string;
  /** Return after this many seconds with nothing to solve. By default, never. */
  idleExit?: number;
}

export interface WorkerResult extends Tally {
  /** Why it returned: `idleExit`, or else the signal or the time limit. */
  status: 'idle' | 'stopped';
}

const MAX_IDLE_SECONDS = 24 * 24 * 3600;

/** Solves cubes for the searches on a queue. Those under way when it is stopped go back to the queue. */
export async function runWorker(options: WorkerOptions): Promise<WorkerResult> {
  refuseUnknownKeys('the options of runWorker', options, {
    ...LIMIT_KEYS,
    queue: true,
    proofs: true,
    solver: true,
    idleExit: true,
  });
  readAddress(options.queue);
  const { queue, proofs, solver, idleExit, onProgress } = options;
  if (idleExit !== undefined && !(idleExit > 0 && idleExit <= MAX_IDLE_SECONDS))
    throw new InputError('an idle time must be above 0 and at most 24 days');
  const [signal, threads] = [deadline(options), threadCount(options)];
  const setup: WorkerSetup = {
    version: versionWith(PENULT_ENCODING),
    engine: await satEngine(solver, false, signal),
    proofs,
    // On another thread, so that no job can keep a worker from renewing its locks or hearing a signal.
    encode: (job, stop) => offThread(encodeJobTask, job, { signal: stop }),
  };
  tellShortcomings(setup.engine, options);
  if (proofs !== undefined) makeSharedFolder(proofs);
  const tally = await serve(setup, { queue, threads, idleExit, signal, onProgress });
  return { status: signal.aborted ? 'stopped' : 'idle', ...tally };
}

export function encodeJob({
  question,
  subject,
  cuts,
}: Pick<JobData, 'question' | 'subject' | 'cuts'>): Clauses {
  const { command } = parseAs(z.object({ command: z.enum(PENULT_COMMANDS) }), question, 'the question');
  const asked = questionOf(command, question);
  const { rows, columns } = questionSize(asked);
  if (cuts.some((cut) => cut.some((cell) => cell >= rows * columns)))
    throw new InputError('a cut names a cell that is off the board');
  return encodePenults(asked, parseAs(penultSubject, subject, 'the subject'), cuts).clauses;
}

const encodeJobTask = threadTask(import.meta.url, encodeJob);
