// The evidence that a search has gathered, kept in a certificate folder or a checkpoint so that it can resume.

import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { namesIn } from '../../io/certificate-folders.js';
import { destination, isReadOnly, PARTIAL, writeAtomically, writeJson, writing } from '../../io/write.js';
import { InputError, Rejection } from '../../trusted/base/errors.js';
import { readLimited } from '../../trusted/base/files.js';
import type { Limits } from '../../trusted/base/limits.js';
import { evidenceFile } from '../../trusted/certificate/evidence.js';
import {
  FORMAT_VERSION,
  isComplete,
  MANIFEST,
  MAX_MANIFEST_BYTES,
  type Manifest,
  type Refutation,
} from '../../trusted/certificate/manifest.js';
import { readStored } from '../../trusted/stored.js';
import { lock } from './lock.js';
import { writeReadme } from './readme.js';
import { rewriteAsText } from './text-proofs.js';

export interface EvidenceOptions {
  /** Produce and check proofs, and keep none. */
  certify?: boolean;
  /** The same, and keep them in this folder. It must be absent, empty or the same question's, which resumes. */
  certificate?: string;
  /** How a finished certificate keeps its LRAT proofs. `binary`, the default, takes less room. */
  proofFormat?: 'binary' | 'text';
  /** A file from which the same question resumes. */
  checkpoint?: string;
}

export function wantsProofs({ certify, certificate }: EvidenceOptions): boolean {
  return certify === true || certificate !== undefined;
}

/** What the evidence so far shows. */
export interface Statement {
  /** As data, for the checker to compare with what it derives. */
  claim: unknown;
  finished: boolean;
  /** The claim as a sentence, with every restriction. */
  words: string;
  /** Markdown for the certificate's README: what the variables mean, and what remains trusted. */
  notes: string;
}

export interface Resumed {
  /**
   * The formulas whose refutations, in whole or in part, this run took on a checkpoint's word. It has seen no proof of
   * those parts, so the result is not `certified`. Absent if there are none.
   */
  restsOnCheckpoint?: string[];
}

const LOCK = '.lock';

export class Ledger {
  /** What an earlier run stored is here at the start, and is to be checked again before it is believed. */
  witnesses: unknown[] = [];
  refutations: Refutation[] = [];
  readonly certifying: boolean;
  /** Whether proofs stay in the folder once checked. */
  readonly keepsFiles: boolean;
  /** Whether a later run can resume from it. */
  readonly isSaved: boolean;
  private describe?: () => Statement;
  private scratch?: string;
  /** The cubes and the integer programs that a checkpoint says are refuted. */
  private readonly hearsay = new Set<object>();
  isResumed = false;
  /** Where the checkpoint is saved, past any links. */
  private checkpoint?: string;
  private readonly cleanups: (() => void)[] = [];

  constructor(
    private readonly question: Manifest['question'],
    private readonly options: EvidenceOptions & Limits,
  ) {
    this.keepsFiles = options.certificate !== undefined;
    this.isSaved = this.keepsFiles || options.checkpoint !== undefined;
    this.certifying = wantsProofs(options);
  }

  /** Says how to state the claim, and saves it. Nothing is written before this. */
  claiming(describe: () => Statement): void {
    this.describe = describe;
    this.save();
  }

  /** The error for a stored search that cannot be true. */
  damaged(cause: string): InputError {
    const file = this.options.certificate ?? this.options.checkpoint;
    return new InputError(`the stored search contradicts itself: ${cause}; name another folder or file`, {
      file,
    });
  }

  /** Whether some part of the refutation has only the checkpoint's word. Whatever was solved again has left the ledger. */
  isHearsay(refutation: Refutation): boolean {
    return isComplete(refutation) && partsOf(refutation).some((part) => this.hearsay.has(part));
  }

  /** What the answer takes from the checkpoint. */
  resumed(): Resumed {
    const names = this.refutations.filter((each) => this.isHearsay(each)).map(({ name }) => name);
    return names.length > 0 ? { restsOnCheckpoint: names } : {};
  }

  /** Where a file of evidence goes: the certificate folder, or else one that is deleted at the end. */
  path(name: string): string {
    if (this.options.certificate !== undefined) return join(this.options.certificate, name);
    this.scratch ??= writing(tmpdir(), () => mkdtempSync(join(tmpdir(), 'penult-')));
    return join(this.scratch, name);
  }

  /** Forgets these refutations, and deletes their files once the stored search no longer names them. */
  discard(isUseless: (refutation: Refutation) => boolean): void {
    const useless = this.refutations.filter(isUseless);
    if (useless.length === 0) return;
    this.refutations = this.refutations.filter((each) => !useless.includes(each));
    this.save();
    const files = useless.flatMap((each) =>
      each.kind === 'lrat' ? each.cubes.flatMap(({ proof }) => [proof?.formula, proof?.file]) : [each.file],
    );
    for (const name of this.keepsFiles ? files : []) if (name) rmSync(evidenceFile(this.path('.'), name));
  }

  save(): void {
    const [{ certificate }, checkpoint] = [this.options, this.checkpoint];
    if (!this.describe || (certificate === undefined && checkpoint === undefined)) return;
    const statement = this.describe();
    const { question, witnesses, refutations } = this;
    const { claim, finished } = statement;
    const content = { version: FORMAT_VERSION, question, claim, finished, witnesses, refutations };
    if (certificate !== undefined) {
      writeAtomically(join(certificate, MANIFEST), writeJson({ format: 'penult-certificate', ...content }));
      writeReadme(certificate, statement, refutations);
    }
    if (checkpoint !== undefined)
      writeAtomically(checkpoint, writeJson({ format: 'penult-checkpoint', ...content }));
  }

  /** Saves, and gives a finished certificate's proofs the form that was asked for. */
  async finish(): Promise<void> {
    this.save();
    const { certificate, proofFormat } = this.options;
    if (certificate === undefined || proofFormat !== 'text' || !this.describe?.().finished) return;
    await rewriteAsText(certificate, this.refutations, () => this.save(), this.options);
  }

  open(): void {
    const { certificate, checkpoint, proofFormat } = this.options;
    if (proofFormat !== undefined && !['binary', 'text'].includes(proofFormat))
      throw new InputError('the formats of a proof are binary and text');
    if (proofFormat !== undefined && certificate === undefined)
      throw new InputError('a format for proofs applies only to a certificate, which keeps them');
    if (certificate === '' || checkpoint === '')
      throw new InputError('the name of a certificate or checkpoint is empty');
    const [folder, file] = [certificate, checkpoint].map(
      (path) => path && writing(path, () => destination(path)),
    );
    if (file && dirname(file) === folder)
      throw new InputError('the checkpoint cannot be inside the certificate folder, which resumes by itself');
    storedEvidence(this.question, this.options);
    if (file && isReadOnly(file)) {
      const notice = `The checkpoint ${checkpoint} is read-only: the search resumes from it, and saves nothing to it.`;
      this.options.onProgress?.({ task: 'starting', notice });
    } else if (file) {
      writing(file, () => mkdirSync(dirname(file), { recursive: true }));
      this.cleanups.push(lock(`${file}${LOCK}`, `the checkpoint ${checkpoint}`));
      this.checkpoint = file;
    }
    if (certificate !== undefined) {
      const created = writing(certificate, () => mkdirSync(certificate, { recursive: true }));
      const release = lock(join(certificate, LOCK), `the folder ${certificate}`);
      removePartials(certificate);
      this.cleanups.push(() => {
        removePartials(certificate);
        release();
        if (created && readdirSync(certificate).length === 0) rmdirSync(certificate);
      });
    }
    // Read again, now that nobody else can write.
    const stored = storedEvidence(this.question, this.options);
    this.witnesses = stored?.witnesses ?? [];
    this.refutations = stored?.refutations ?? [];
    this.isResumed = this.refutations.length > 0;
    if (stored?.format !== 'penult-checkpoint') return;
    if (this.keepsFiles) this.refutations = this.refutations.flatMap(reopened);
    else for (const part of this.refutations.flatMap(partsOf)) this.hearsay.add(part);
  }

  close(): void {
    for (const cleanup of this.cleanups.splice(0)) cleanup();
    if (this.scratch) rmSync(this.scratch, { recursive: true, force: true });
  }
}

/** Runs a search with its ledger open, and saves what it found. */
export async function withLedger<T>(
  question: { command: string },
  options: EvidenceOptions,
  search: (ledger: Ledger) => Promise<T>,
): Promise<T> {
  const ledger = new Ledger(JSON.parse(JSON.stringify(question)), options);
  try {
    ledger.open();
    const result = await search(ledger);
    await ledger.finish();
    return result;
  } catch (error) {
    // Stored evidence is all that can fail to hold: what a search finds is checked before it is kept.
    const isFault =
      error instanceof Rejection || (error instanceof RangeError && error.message.startsWith('a cut'));
    throw ledger.isResumed && isFault ? ledger.damaged(error.message) : error;
  } finally {
    ledger.close();
  }
}

/** What there is to resume from. Refuses a folder or a file that holds anything else, and changes nothing. */
export function storedEvidence(
  question: object,
  { certificate, checkpoint }: EvidenceOptions,
): Manifest | undefined {
  const read = (file: string, format: Manifest['format'], target: string): Manifest => {
    const manifest = readStored(readLimited(file, MAX_MANIFEST_BYTES), format, file);
    if (!isDeepStrictEqual(manifest.question, question)) {
      const whose = manifest.question.meaning
        ? 'a question of Penult 1.1, whose meaning has since changed'
        : 'another question';
      throw new InputError(`it belongs to ${whose}, and is left as it is; name another folder or file`, {
        file: target,
      });
    }
    return manifest;
  };
  const saved =
    checkpoint !== undefined && existsSync(checkpoint)
      ? read(checkpoint, 'penult-checkpoint', checkpoint)
      : undefined;
  if (certificate === undefined || !existsSync(certificate)) return saved;
  const names = namesIn(certificate);
  if (names.includes(MANIFEST)) return read(join(certificate, MANIFEST), 'penult-certificate', certificate);
  if (names.some((name) => name !== LOCK && !isPartial(name))) {
    throw new InputError('this folder is neither empty nor a certificate', { file: certificate });
  }
  return saved;
}

/** A checkpoint has no proofs to give a certificate: its cubes show only how to split. */
function reopened(refutation: Refutation): Refutation[] {
  if (refutation.kind !== 'lrat') return [];
  const open = [...refutation.cubes, ...refutation.open].map(({ literals, cuts }) => ({ literals, cuts }));
  return [{ ...refutation, cubes: [], open }];
}

const partsOf = (refutation: Refutation): object[] =>
  refutation.kind === 'lrat' ? refutation.cubes : [refutation];

const isPartial = (name: string): boolean => name.endsWith(PARTIAL) && /\.[0-9a-f]{8}\.[a-z]+$/.test(name);

function removePartials(folder: string): void {
  for (const name of readdirSync(folder).filter(isPartial)) rmSync(join(folder, name), { force: true });
}
