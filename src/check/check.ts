// `check`: a certificate folder, a DIMACS file with its LRAT proof, or a VIPR file.

import { statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { printable, quote } from '../formats/text.js';
import type { checkLratFiles } from '../proofs/lrat-files.js';
import { InputError, Rejection } from '../support/errors.js';
import { reading, readLimited } from '../support/files.js';
import { deadline, type Limits, threadCount } from '../support/limits.js';
import { offThread } from '../support/threads.js';
import { type CheckContext, type ClaimChecker, evidenceFile } from './evidence.js';
import { MANIFEST, MAX_MANIFEST_BYTES, readManifest } from './manifest.js';

export interface CheckResult {
  /** Null if the check was stopped. */
  valid: boolean | null;
  /** What has been shown, with every restriction. Null unless valid. */
  claim: string | null;
  /** Why it is not valid. */
  reason: string | null;
  /** False for a valid certificate that proves only a part of the answer to its question. */
  finished: boolean | null;
  /** The certificate's question. */
  question: object | null;
}

type Shown = Pick<CheckResult, 'claim' | 'finished' | 'question'>;

const penults = (): Promise<{ checkClaim: ClaimChecker }> => import('./penults.js');

/** By the first word of the command. */
const CHECKERS = new Map([
  ...['min', 'max', 'find', 'sizes'].map((command) => [command, penults] as const),
  ['window', () => import('./window.js')],
  ['rooks', () => import('./rooks.js')],
  ['winner', () => import('./winner.js')],
  ['hex', () => import('./hex.js')],
]);

/** Checks a certificate folder against its own question, with no solver. */
export async function checkCertificate(path: string, limits: Limits = {}): Promise<CheckResult> {
  const folder = basename(path) === MANIFEST ? dirname(path) : path;
  if (!reading(folder, () => statSync(folder)).isDirectory()) {
    throw new InputError('expected a certificate folder, a .cnf file with its proof, or a .vipr file', {
      file: path,
    });
  }
  return verdict(folder, limits, async (context) => {
    try {
      const manifest = readManifest(
        readLimited(evidenceFile(folder, MANIFEST), MAX_MANIFEST_BYTES),
        'penult-certificate',
        MANIFEST,
      );
      const load = CHECKERS.get(manifest.question.command.split(' ')[0]);
      if (!load)
        throw new Rejection(`there are no certificates for the command ${quote(manifest.question.command)}`);
      const { checkClaim } = await load();
      const { claim, finished, words } = await checkClaim(manifest, context);
      if (
        !isDeepStrictEqual([JSON.parse(JSON.stringify(claim)), finished], [manifest.claim, manifest.finished])
      ) {
        throw new Rejection(`the stated claim is not what the evidence shows, which is: ${words}`);
      }
      return { claim: words, finished, question: manifest.question };
    } catch (error) {
      throw error instanceof InputError ? new Rejection(error.message) : error;
    }
  });
}

/** Checks that an LRAT proof, text or binary, refutes a DIMACS formula. */
export async function checkLratProof(
  formula: string,
  proof: string,
  limits: Limits = {},
): Promise<CheckResult> {
  for (const file of [formula, proof]) reading(file, () => statSync(file));
  return verdict(dirname(proof), limits, async ({ signal }) => {
    await offThread<typeof checkLratFiles>(
      'proofs/lrat-files.js',
      'checkLratFiles',
      { formula, proof },
      { signal },
    );
    return {
      claim: `The formula in ${printable(formula)} is unsatisfiable.`,
      finished: true,
      question: null,
    };
  });
}

/** The result of `examine`, which throws a Rejection unless what it checks holds. */
export async function verdict(
  folder: string,
  limits: Limits,
  examine: (context: CheckContext) => Promise<Shown>,
): Promise<CheckResult> {
  const signal = deadline(limits);
  const nothing = { valid: null, claim: null, reason: null, finished: null, question: null };
  try {
    const shown = await examine({
      folder,
      signal,
      threads: threadCount(limits),
      onProgress: limits.onProgress,
    });
    signal.throwIfAborted();
    return { ...nothing, ...shown, valid: true };
  } catch (error) {
    if (signal.aborted) return { ...nothing, reason: 'the check was stopped before its end' };
    if (error instanceof Rejection) return { ...nothing, valid: false, reason: printable(error.message) };
    throw error;
  }
}
