// What a certificate's README says of its formulas.

import type { Refutation } from '../../trusted/certificate/manifest.js';
import type { PenultQuestion } from '../../trusted/placement/question.js';
import { nounOf } from '../../trusted/placement/restrictions.js';

const NOTES: Record<Refutation['kind'], typeof satNotes> = {
  lrat: satNotes,
  vipr: ilpNotes,
  sweep: sweepNotes,
};

/** A passage for each kind of proof that the certificate holds. */
export function notesOn(
  question: PenultQuestion,
  refutations: Refutation[],
  symmetryBreaking: boolean,
): string {
  const kinds = new Set(refutations.map(({ kind }) => kind));
  const passages = [...kinds].map((kind) => NOTES[kind](symmetryBreaking, question));
  return [
    "The boards in `certificate.json` are the witnesses; the game's rules alone confirm them.",
    ...passages,
  ].join('\n\n');
}

function satNotes(symmetryBreaking: boolean, question: PenultQuestion): string {
  return `The formula \`tokens-A-B\` says that some ${nounOf(question)} of the kind asked for has from A to B tokens. Variable 1 is true, and
variable 2 + r * columns + c, named \`x_r_c\`, is true when cell [r, c] holds a token. The others are auxiliary.${stageNotes(question)}

A proof shows only that its formula has no model. What remains trusted is the encoding: that every such ${nounOf(question)}${
    symmetryBreaking ? ',\nor an image of it under a symmetry of the question,' : '\n(no symmetry is broken)'
  } extends to a model. Penult's docs/arguments/encodings.md gives the argument.`;
}

function ilpNotes(symmetryBreaking: boolean, question: PenultQuestion): string {
  return `The file \`tokens-A-B.vipr\` shows that no ${nounOf(question)} of the kind asked for has from A to B tokens. Its objective counts the
tokens, and its range to prove stops short of one end of A..B; where the other end matters, it is the last constraint.
The variable \`x_r_c\` is 1 when cell [r, c] holds a token, and \`tight_i\` when the i-th winning set (in Tic the rows,
then the columns) is tight: it lacks as few cells as the class allows. Any others are auxiliary.${stageNotes(question)}

A proof speaks only of its program. What remains trusted is the encoding: that every such ${nounOf(question)}${
    symmetryBreaking ? ',\nor an image of it under a symmetry of the question,' : '\n(no symmetry is broken)'
  } extends to a solution. Penult's docs/arguments/ilp.md gives the argument.`;
}

function sweepNotes(): string {
  return `A \`.sweep\` file is the proof of a sweep, and its name gives the range that it rules out.`;
}

function stageNotes({ command, score }: PenultQuestion): string {
  if (score) return '\n`score-A-B` asks instead for a score from A to B, with the tokens in its `subject`.';
  return command === 'list' || command === 'count'
    ? '\n`unlisted-boards` asks instead for a board that is no witness, and `unlisted-classes` for one that is no image of a witness.'
    : '';
}
