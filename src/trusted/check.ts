// `check` on a certificate folder. Everything that this can load is in src/trusted/ and encodings/.

import { statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { InputError, Rejection } from './base/errors.js';
import { reading, readLimited } from './base/files.js';
import { LIMIT_KEYS, refuseUnknownKeys } from './base/keys.js';
import type { Limits } from './base/limits.js';
import { quote } from './base/text.js';
import { type ClaimChecker, evidenceFile } from './certificate/evidence.js';
import { MANIFEST, MAX_MANIFEST_BYTES } from './certificate/manifest.js';
import { type CheckResult, verdict } from './certificate/verdict.js';
import { readStored } from './stored.js';

const penults = (): Promise<{ checkClaim: ClaimChecker }> => import('./placement/claim.js');

/** By the first word of the command. */
const CHECKERS = new Map([
  ...['min', 'max', 'find', 'sizes', 'list', 'count'].map((command) => [command, penults] as const),
  ['window', () => import('./windows/claim.js')],
  ['rooks', () => import('./rooks/claim.js')],
  ['winner', () => import('./impartial/claim.js')],
  ['hex', () => import('./hex/claim.js')],
]);

/** Claims that are all in one proof by sweeps, by the name of that proof. */
const SWEPT = new Map<string | undefined, typeof penults>([
  ['every-length', () => import('./strips/claim.js')],
  ['counts', () => import('./counts/claim.js')],
]);

/** Checks a certificate folder against its own question, with no solver. */
export async function checkCertificate(path: string, limits: Limits = {}): Promise<CheckResult> {
  refuseUnknownKeys('the options of checkCertificate', limits, LIMIT_KEYS);
  const folder = basename(path) === MANIFEST ? dirname(path) : path;
  if (!reading(folder, () => statSync(folder)).isDirectory()) {
    throw new InputError('expected a certificate folder, a .cnf file with its proof, or a .vipr file', {
      file: path,
    });
  }
  return verdict(folder, limits, async (context) => {
    try {
      const manifest = readStored(
        readLimited(evidenceFile(folder, MANIFEST), MAX_MANIFEST_BYTES),
        'penult-certificate',
        MANIFEST,
      );
      const load =
        SWEPT.get(manifest.refutations[0]?.name) ?? CHECKERS.get(manifest.question.command.split(' ')[0]);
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
