// A certificate as a Lake project. Nothing written here is trusted: a fault can only make the build fail.

import { existsSync, mkdirSync, readdirSync, renameSync, rmdirSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { certificatesUnder, namesIn } from '../io/certificate-folders.js';
import { PARTIAL, writing } from '../io/write.js';
import { lock } from '../solve/ledger/lock.js';
import { InputError } from '../trusted/base/errors.js';
import { readLimited } from '../trusted/base/files.js';
import { deadline } from '../trusted/base/limits.js';
import { printable, quote } from '../trusted/base/text.js';
import { MANIFEST, MAX_MANIFEST_BYTES, type Manifest } from '../trusted/certificate/manifest.js';
import { checkCertificate } from '../trusted/check.js';
import { readStored } from '../trusted/stored.js';
import { parseStrip } from '../trusted/strips/question.js';
import { planFormula } from './formulas.js';
import { planPenults } from './penults.js';
import { type LeanOptions, type Plan, Project } from './project.js';
import { planWindow } from './window.js';
import { planWinner } from './winner.js';

export interface LeanResult {
  /** The certificate's question. */
  question: object;
  /** `invalid` if the certificate does not hold, and `undecided` if the call was stopped. Nothing is written then. */
  status: 'complete' | 'invalid' | 'undecided';
  /** Why the certificate is not valid. */
  reason: string | null;
  /** False for a certificate that proves only a part of the answer to its question. The theorem states that part. */
  finished: boolean | null;
  /** The full name of the theorem, such as `MinTak7x7.claim`. */
  theorem: string | null;
  /** Its statement in Lean. Only building the project proves it. */
  statement: string | null;
  /** Whether the kernel checks the whole proof, or some of it runs as compiled code, which trusts Lean's compiler too. */
  trusts: 'kernel' | 'compiler' | null;
  /** The formulas or tables that had to be solved again, since Lean does not check the certificate's kind of evidence. */
  solvedAgain: string[];
}

const UNFINISHED = `penult-lean${PARTIAL}`;

const PLANS = new Map<string, (manifest: Manifest) => Plan>([
  ...['min', 'max', 'find', 'sizes'].map((command) => [command, planPenults] as const),
  ['window', planWindow],
  ['winner', planWinner],
]);

/**
 * Checks a certificate, and writes a Lake project whose `Theorem.lean` states and proves its claim. `folder` must be
 * absent or empty. A question that the Lean library does not cover is refused with an `InputError`.
 */
export async function exportLean(
  certificate: string,
  folder: string,
  options: LeanOptions = {},
): Promise<LeanResult> {
  const source = basename(certificate) === MANIFEST ? dirname(certificate) : certificate;
  const file = join(source, MANIFEST);
  const [inner] = existsSync(file) ? [] : certificatesUnder(source).certificates;
  if (inner && inner !== source)
    throw new InputError(`a project is made from one certificate, such as ${printable(inner)}`, {
      file: source,
    });
  const manifest = readStored(readLimited(file, MAX_MANIFEST_BYTES), 'penult-certificate', file);
  const { question } = manifest;
  const plan = parseStrip(question.size) ? planFormula(manifest) : PLANS.get(question.command)?.(manifest);
  if (!plan)
    throw new InputError(`the Lean library does not cover certificates of ${quote(question.command)}`);
  if (folder === '') throw new InputError('the name of the folder is empty');
  if (existsSync(folder) && namesIn(folder).some((name) => name !== UNFINISHED))
    throw new InputError('this folder is not empty, and is left as it is', { file: folder });

  const signal = deadline(options);
  const limited = { ...options, timeLimit: undefined, signal };
  const { valid, claim, reason, finished } = await checkCertificate(source, limited);
  const nothing = {
    question,
    reason: null,
    finished,
    theorem: null,
    statement: null,
    trusts: null,
    solvedAgain: [],
  };
  if (valid === false) return { ...nothing, status: 'invalid', reason };
  if (claim === null) return { ...nothing, status: 'undecided' };

  return inFolder(folder, async (unfinished) => {
    const project = new Project(plan.name, unfinished, source, limited);
    const theorem = await plan.write(project);
    project.finish(theorem, claim);
    return {
      ...nothing,
      status: 'complete' as const,
      theorem: `${plan.name}.claim`,
      statement: theorem.statement,
      trusts: project.compiled ? ('compiler' as const) : ('kernel' as const),
      solvedAgain: project.solvedAgain,
    };
  }).catch((error) => {
    if (signal.aborted) return { ...nothing, status: 'undecided' as const };
    throw error;
  });
}

/** A project is written in a subfolder and then moved up, so a run that is killed leaves nothing that stops the next. */
async function inFolder<T>(folder: string, write: (folder: string) => Promise<T>): Promise<T> {
  const created = writing(folder, () => mkdirSync(folder, { recursive: true }));
  const unfinished = join(folder, UNFINISHED);
  writing(unfinished, () => mkdirSync(unfinished, { recursive: true }));
  const unlock = lock(join(unfinished, 'lock'), 'this folder');
  const project = join(unfinished, 'project');
  try {
    rmSync(project, { recursive: true, force: true });
    const result = await write(project);
    for (const name of namesIn(project))
      writing(folder, () => renameSync(join(project, name), join(folder, name)));
    return result;
  } finally {
    unlock();
    rmSync(unfinished, { recursive: true });
    if (created && readdirSync(folder).length === 0) rmdirSync(folder);
  }
}
