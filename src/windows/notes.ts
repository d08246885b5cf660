import type { Method } from '../solve/method.js';
import type { WindowQuestion } from '../trusted/windows/question.js';

const PATTERNS = `A pattern of tokens in the window's rectangle is *allowed* when each empty cell off the rim touches a token that is
joined to the rim by tokens. Every rectangle of every penult is allowed. In \`certificate.json\`, \`pattern\` is the lightest
allowed pattern known, and \`penult\`, if there is one, has the same weight with the window's corner on the cell \`offset\`.`;

const MIXTURE = `\`mixture\` is the dual of the LP for the best weights. Take each of its patterns \`times\` times in each of its
rotations and reflections that keep the game's steps: no cell is covered by a share of them above the density. So whatever the weights, one of these
patterns has at most that share of the total.`;

/** For the certificate's README. */
export function windowNotes({ best }: WindowQuestion, { proofs }: Method, symmetryBreaking: boolean): string {
  const formula = `The ${proofs === 'lrat' ? 'formula' : 'program'} \`weight-0-B\` says that some allowed pattern has weight B or less. It counts in units of the weights'
greatest common divisor. The variable \`x_r_c\` is true when cell [r, c] holds a token, \`link_r_c_to_s_d\` when that token's
chain to the rim goes on through [s, d], and \`loose_r_c\` when it need not be joined. Any others are auxiliary.`;
  const trust = `What remains trusted is that rectangles of penults are allowed, and the encoding: that every allowed pattern${
    symmetryBreaking ? ', or an image\nof it under a symmetry of the weights,' : '\n(no symmetry is broken)'
  } extends to a solution. Penult's docs/arguments/windows.md gives both arguments.`;
  return [PATTERNS, ...(best === null ? [] : [MIXTURE]), formula, trust].join('\n\n');
}
