// Certificates and checkpoints of every release, in today's form.

import { InputError } from './base/errors.js';
import { FORMAT_VERSION, type Manifest, readManifest } from './certificate/manifest.js';
import { questionOf } from './placement/query.js';
import { PENULT_COMMANDS, type PenultQuestion, questionGame } from './placement/question.js';
import { hasChanged } from './placement/release-1.js';
import { requireGame } from './placement/rules.js';

export function readStored(bytes: Uint8Array, format: Manifest['format'], file: string): Manifest {
  const manifest = readManifest(bytes, format, file);
  const isOfPlacement = [...PENULT_COMMANDS, 'winner'].includes(manifest.question.command);
  return {
    ...(manifest.version === 1 && isOfPlacement ? upgraded(manifest) : manifest),
    version: FORMAT_VERSION,
  };
}

/** placement/release-1.ts says what changed after version 1. */
function upgraded(manifest: Manifest): Manifest {
  const { question, refutations } = manifest;
  // The question of a winner has a starting board, which means what it did.
  const { board: _, ...query } = question;
  const subjects = refutations.map(({ subject }): Record<string, unknown> => Object(subject));
  const today = askedToday(query);
  const takesClasses = subjects.some(({ unlisted }) => unlisted === 'classes');
  if (!today || hasChanged({ ...today, game: requireGame(question.game) }, questionGame(today), takesClasses))
    return { ...manifest, question: { ...question, meaning: '1.1' } };
  const { wrap, ...rules } = Object(question.game);
  if (!wrap || !Array.isArray(question.size)) return manifest;
  return {
    ...manifest,
    question: { ...question, game: rules, size: today.size },
    refutations: refutations.map((refutation, i) =>
      subjects[i].symmetryBreaking
        ? { ...refutation, subject: { ...subjects[i], withoutShifts: true } }
        : refutation,
    ),
  };
}

/**
 * The stored question as it would be read today, or null if it would be refused. A question that release 1 also refused
 * gets its error later, from the checker of its claim.
 */
function askedToday(query: Manifest['question']): PenultQuestion | null {
  try {
    return questionOf(query.score ? 'min' : 'find', query);
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}
