// The files of a certificate that are not evidence: a README for a reader who has only the folder, and a note to git.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { INDEX, README_TITLE } from '../../io/certificate-folders.js';
import { writeAtomically } from '../../io/write.js';
import { plural, printable } from '../../trusted/base/text.js';
import { isComplete, type Refutation } from '../../trusted/certificate/manifest.js';
import { hasTextProofs } from './text-proofs.js';

interface Described {
  words: string;
  finished: boolean;
  notes: string;
}

/** Under `core.autocrlf`, git would change the line endings of the proofs, whose hashes the certificate records. */
const ATTRIBUTES =
  '# Git must not change line endings here: certificate.json records the hash of each proof.\n* -text\n';

const BINARY = `Each \`.lrat\` file is a binary LRAT refutation of the DIMACS file with the same name, whose comments name its
variables. \`cake_lpr F.cnf F.lrat\` (since March 2024), \`lrat-trim\` and Lean's \`Std.Tactic.BVDecide.LRAT\` read the
pair. drat-trim's \`lrat-check\` reads only text: run the command that made this folder again with \`--proof-format text\`.`;

const TEXT = `Each \`.lrat\` file is an LRAT refutation, in text, of the DIMACS file with the same name, whose comments name its
variables. drat-trim's \`lrat-check F.cnf F.lrat\`, \`cake_lpr\`, \`lrat-trim\` and Lean's \`Std.Tactic.BVDecide.LRAT\` read the pair.`;

const CUBES = `Where a formula has several cubes, each file ends with its cube's literals as unit clauses, and the cubes are the
leaves of one decision tree, listed in \`certificate.json\`.`;

const VIPR = `Each \`.vipr\` file holds an integer program and its proof in the VIPR 1.0 format, which \`viprchk\` from
scipopt/vipr also checks.`;

const SWEEP = `Each \`.sweep\` file is a decision diagram that the checker follows with the question's automaton. What remains
trusted is that the automaton accepts exactly the boards asked for. Penult's docs/arguments/sweep-proofs.md has the argument
and the format.`;

export function writeReadme(folder: string, statement: Described, refutations: readonly Refutation[]): void {
  writeAtomically(
    join(folder, INDEX),
    certificateReadme(statement, refutations, hasTextProofs(folder, refutations)),
  );
  if (!existsSync(join(folder, '.gitattributes')))
    writeAtomically(join(folder, '.gitattributes'), ATTRIBUTES);
}

function certificateReadme(
  { words, finished, notes }: Described,
  refutations: readonly Refutation[],
  inText: boolean,
): string {
  const kinds = new Set(refutations.map(({ kind }) => kind));
  const listed = refutations.map((refutation) => {
    const form =
      refutation.kind === 'lrat'
        ? `LRAT, ${plural(refutation.cubes.length, 'cube')}`
        : { vipr: 'VIPR', sweep: 'a sweep' }[refutation.kind];
    return `- \`${printable(refutation.name)}\` (${form}${isComplete(refutation) ? '' : ', not finished'})`;
  });
  return `${[
    `${README_TITLE}${finished ? '' : ', not finished'}`,
    '## Claim',
    // An indented block keeps users' text from being read as Markdown.
    `    ${printable(words)}`,
    '## Checking it',
    '`penult check .` in this folder checks the whole claim. It uses no solver.',
    ...(listed.length > 0 ? ['These are its proofs:', listed.join('\n')] : []),
    ...(kinds.has('lrat') ? [inText ? TEXT : BINARY, CUBES] : []),
    ...(kinds.has('vipr') ? [VIPR] : []),
    ...(kinds.has('sweep') ? [SWEEP] : []),
    '## Meaning and trust',
    notes.trim(),
  ].join('\n\n')}\n`;
}
