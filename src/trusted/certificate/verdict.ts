// Turns a check, which either returns or throws, into the result that users see.

import { Rejection } from '../base/errors.js';
import { deadline, type Limits, threadCount } from '../base/limits.js';
import { printable } from '../base/text.js';
import type { CheckContext } from './evidence.js';

export interface CheckedClaim {
  /** What has been shown, with every restriction. */
  claim: string;
  /** False for a certificate that proves only a part of the answer to its question. */
  finished: boolean;
  /** The certificate's question. Null for a bare proof. */
  question: object | null;
}

/** `valid` is null if the check was stopped. */
export type CheckResult =
  | ({ valid: true; reason: null } & CheckedClaim)
  | { valid: false | null; reason: string; claim: null; finished: null; question: null };

/** The result of `examine`, which throws a Rejection unless what it checks holds. */
export async function verdict(
  folder: string,
  limits: Limits,
  examine: (context: CheckContext) => Promise<CheckedClaim>,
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
