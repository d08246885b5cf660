// The two kinds of part in a claim about positions: that some board exists, and that every board is bounded.

import type { PenultSubject } from '../../encodings/penults.js';
import { type Board, countTokens } from '../trusted/base/board.js';
import type { Refutation } from '../trusted/certificate/manifest.js';
import type { PenultQuestion } from '../trusted/placement/question.js';
import { boardDefinition, boardTheorem, inKernel } from './boards.js';
import { UNFOLD } from './condition-terms.js';
import type { Hypotheses, Hypothesis } from './hypotheses.js';
import type { Project } from './project.js';
import { writeRefutation } from './refutation.js';
import { problemOf, type Subject, subjectTerm } from './subjects.js';
import { writeSweep } from './sweeps.js';
import { decideBy, sizeTerm } from './terms.js';

export interface Setting {
  project: Project;
  question: PenultQuestion;
  hypotheses: Hypotheses;
  /** The certificate's. */
  refutations: readonly Refutation[];
}

/** One part of the claim. `evidence` ends with a theorem of that name and statement. */
export interface Part {
  name: string;
  statement: string;
  evidence: string[];
  imports: string[];
}

/** A statement about `p`, and its proof. */
export type Fact = [statement: string, proof: string];

/** The kernel walks a board once for each move that a class tries, and once more for a reply. */
const KERNEL_CELLS = { any: Infinity, live: 64, terminal: 64, saturated: 25, ult: 25, penult: 12 };

/** On one line if it fits, and otherwise with a line for each part. */
export function quantified(quantifier: '∃' | '∀', { all, board }: Hypotheses, more: string[]): string {
  const parts = [...all.map(({ holds }) => holds), ...more];
  const space = parts.join().length > 80 ? '\n      ' : ' ';
  return `${quantifier} p : Position ${sizeTerm(board.grid)},${space}${parts.join(`${quantifier === '∃' ? ' ∧' : ' →'}${space}`)}`;
}

/** The theorem `occursN`, that a board with N tokens meets the hypotheses, and has this score if one is given. */
export function occurring({ question, hypotheses }: Setting, board: Board, score?: number): Part {
  const { game, load, all } = hypotheses;
  const { grid } = hypotheses.board;
  const [count, kind] = [countTokens(board), question.class ?? 'penult'] as const;
  const name = `board${count}`;
  const plain = decideBy(inKernel(board, game));
  const hasHints = kind === 'penult' && game.isPlain && grid.isRectangle;
  const proofs: Record<Hypothesis['name'], string> = {
    vacant: `by ${plain}`,
    kind: hasHints
      ? `${name}_is_penult.1`
      : `by rw [same]; ${decideBy(load <= 1 && grid.cells.length <= KERNEL_CELLS[kind])}`,
    full: `by ${plain}`,
    empty: `by ${plain}`,
    symmetric: `by ${plain}`,
    meets: `Linear.holds conditions (by ${UNFOLD}; ${decideBy(load <= 1)})`,
  };
  const facts: Fact[] = [[`${hypotheses.tokens} = ${count}`, `by rw [Game.tokens_eq]; ${plain}`]];
  if (score !== undefined)
    facts.push([`score p = ${score}`, `Affine.value_eq score (by ${UNFOLD}; ${plain})`]);
  const statement = quantified(
    '∃',
    hypotheses,
    facts.map(([fact]) => fact),
  );
  const proof = [name, ...all.map(({ name }) => proofs[name]), ...facts.map(([, each]) => each)];
  return {
    name: `occurs${count}`,
    statement,
    imports: [],
    evidence: [
      boardDefinition(name, board),
      ...(hasHints ? [boardTheorem(name, { game: question.game, board }, game)] : []),
      `theorem occurs${count} : ${statement} :=\n  ⟨${proof.join(', ')}⟩`,
    ],
  };
}

/**
 * Writes the refutation of a formula, or a sweep in its place. Returns its module, and a proof of `Question.Excludes`. `asked` is the Lean term for the
 * question with the subject's range of scores, if it has one.
 */
export async function excluding(
  setting: Setting,
  { subject, stored }: Subject,
  asked = 'question',
): Promise<{ module: string; proof: string }> {
  const swept = !stored && writeSweep(setting, subject, asked);
  if (swept) return swept;
  const { project, question, hypotheses } = setting;
  const { term, symmetries } = subjectTerm(question, subject);
  const module = await writeRefutation(project, {
    problem: problemOf(question, subject),
    stored,
    size: hypotheses.board.grid,
    formula: `${asked}.formula ${term}`,
    // Each symmetry is checked against all the sets and inequalities.
    isHeavy: (symmetries + 1) * hypotheses.load > 8,
    needs: 'Question',
  });
  return { module, proof: `(Question.excludes ${module}.noModel)` };
}

export const outside = (tokens: string, { tokens: [least, most] }: PenultSubject): string =>
  `(${tokens} < ${least} ∨ ${most} < ${tokens})`;

/** What follows by linear arithmetic from the facts, whose proofs may use `inClass` and `allows`. */
export function bounding(
  { hypotheses }: Setting,
  name: string,
  conclusion: string[],
  facts: Fact[],
  imports: string[],
): Part {
  const { all, board, tokens } = hypotheses;
  const names = ['p', ...all.map((each) => each.name)].join(' ');
  const statement = quantified('∀', hypotheses, conclusion);
  const room: Fact = [`${tokens} ≤ ${board.grid.open.length}`, 'allows.tokens_le (by decide +kernel)'];
  const tactics = [
    `intro ${names}`,
    `obtain ⟨inClass, allows⟩ := allowed ${names}`,
    ...[room, ...facts].map(([fact, proof]) => `have : ${fact} := ${proof}`),
    'omega',
  ];
  return {
    name,
    statement,
    imports,
    evidence: [`theorem ${name} : ${statement} := by\n  ${tactics.join('\n  ')}`],
  };
}

/** That no board has a count of tokens in the subjects' ranges, and so the conclusion holds. */
export async function tokensBound(
  setting: Setting,
  subjects: Subject[],
  conclusion: string[],
): Promise<Part> {
  const [facts, imports]: [Fact[], string[]] = [[], []];
  for (const each of subjects) {
    const { module, proof } = await excluding(setting, each);
    imports.push(module);
    facts.push([outside(setting.hypotheses.tokens, each.subject), `${proof} p inClass allows`]);
  }
  return bounding(setting, 'bounded', conclusion, facts, imports);
}
